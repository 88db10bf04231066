"""Other libraries' collections mean what their entries do, or are refused."""

from fractions import Fraction

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import xorboard as xb

PATH = [(0, 1), (1, 2), (2, 3), (3, 4)]  # all lit, a path of five has two solutions


@pytest.mark.parametrize(
    "heaps",
    [
        pd.DataFrame([3, 4, 5]),
        pd.DataFrame([[3, 4, 5]], columns=[7, 8, 9]),
        pd.Series([3, 4, 5], index=[7, 8, 9]),
        np.array([[3], [4], [5]]),
        {"a": 3, "b": 4, "c": 5}.values(),
        range(3, 6),
    ],
)
def test_heaps(heaps):
    assert xb.heaps.solve(heaps).grundy == 3 ^ 4 ^ 5


@pytest.mark.parametrize(
    "make",
    [
        lambda: nx.path_graph(5).edges,
        lambda: nx.path_graph(5).edges(data=True),
        lambda: pd.DataFrame(PATH),
        lambda: pd.DataFrame(PATH, columns=["ab", "cd"]),
        lambda: pd.DataFrame(PATH, columns=["source", "target"]).reset_index(),
        lambda: nx.to_pandas_edgelist(nx.path_graph(5)),
        lambda: pd.Series(PATH),
        lambda: iter(PATH),
        lambda: dict(PATH).items(),
        lambda: set(PATH),
    ],
)
def test_graphs(make):
    assert xb.count(graph=make()) == xb.count("11111", graph=make()) == 2
    assert [found.count for found in xb.LevelPack(graph=make()).solve_each("11111")] == [2]


def test_values_by_label():
    graph = nx.path_graph("abc")
    assert xb.solve(graph.nodes, graph=graph).presses == {"a": 0, "b": 1, "c": 0}
    lit = pd.DataFrame({"lit": [0, 1, 1]}, index=list("cba"))
    for board in (lit, lit.T):
        assert xb.solve(board, graph=graph).presses == {"a": 1, "b": 0, "c": 0}


def test_frames_are_lists_of_rows():
    rows = pd.DataFrame([[0, 1], [1, 2]])
    assert xb.solve("011", buttons=rows).presses.tolist() == [0, 1]
    assert xb.coins.grundy(at=rows + 1, game="turning-corners") == 2 ^ 1  # 1 * 2 + 2 * 3
    dark = np.zeros((2, 3), int)
    assert xb.apply(rows, dark, from_="pairs", size=(2, 3)).board.tolist() == [[0, 1, 0], [0, 0, 1]]
    masks = pd.DataFrame([1, 6])
    after = xb.apply(masks, dark, from_="row-bits", size=(2, 3))
    assert after.board.tolist() == [[1, 0, 0], [0, 1, 1]]
    assert xb.apply("110/001", rows, only_lit=True).board.tolist() == [[0, 0, 0], [0, 0, 0]]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: xb.heaps.solve(pd.DataFrame([[1, 2], [3, 4]])), "one row or one column"),
        (lambda: xb.heaps.solve(pd.Series([1, None])), "integer"),
        (lambda: xb.count(graph=nx.to_pandas_adjacency(nx.path_graph(2))), "adjacency"),
        (lambda: xb.count(graph=pd.DataFrame(PATH).reset_index()), "two columns"),
        (lambda: xb.count(graph=pd.DataFrame([[1, 2], [2, None]])), "missing"),
        (lambda: xb.count(graph=nx.path_graph(3).adj), "list"),
        (lambda: xb.count(graph=sparse.csr_array(np.ones((2, 2)))), "list"),
        (lambda: xb.count("11", buttons=[{0: 2, 1: 0}]), "list"),
        (lambda: xb.coins.solve(at={1: True, 2: False}, game="twins"), "list"),
        (lambda: xb.count({1, 2}, from_="row-bits", size=2), "list"),
        (lambda: xb.count([True, False], from_="indices", size=2), "true or false"),
        (lambda: xb.count(["0", "1"], from_="indices", size=2), "strings"),
        (lambda: xb.count({2, 0}, from_="pairs", size=3), "pairs"),
        (lambda: xb.count([[Fraction(10**20 + 1, 10**20)]]), "whole"),
        (lambda: xb.count(matrix=pd.DataFrame([[2**53 + 1, 0.0]])), "whole"),
        (lambda: xb.count([[True, False]], marks="on,off"), "not among"),
        (lambda: xb.count([-1], from_="bits", size=2), "from 0 up"),
        (lambda: xb.count(16, from_="bits", size=2), "5 bits"),
        (lambda: xb.count([[1, 0]], marks=[1, 2]), "column 2 .* not among"),
        (lambda: xb.count({"a", "b"}, marks="ab"), "only with a `graph`"),
        (lambda: xb.solve("1", fewest="no"), "true or false"),
        (lambda: xb.solve("1", fewest=print), "fewest"),
        (lambda: xb.solve("1", rule=print), "rule"),
        (lambda: xb.solve("1", states=float("nan")), "states"),
        (lambda: xb.solve("ab", marks=["a,b", "c"]), "cannot hold"),
    ],
)
def test_what_cannot_be_converted_is_refused(call, words):
    with pytest.raises(xb.InputError, match=words):
        call()


@pytest.mark.parametrize(
    ("board", "keywords"),
    [
        ((4, 4), {"states": 6}),
        ((2, 15), {"rule": "cross", "goal": "same", "states": 3}),
        ([1, 2], {"states": 3, "effects": [[1, -1], [0, 1], [1, 1]]}),
        ("000/001/001", {"only_lit": True}),
        ({"a", "c"}, {"graph": [("a", "b"), ("b", "c")]}),
        ({"a", "c"}, {"graph": "a b\nb c", "only_lit": True}),
        (np.ones((2, 2, 2), int), {}),
    ],
)
def test_a_hint_is_a_press_for_apply(board, keywords):
    for left in range(xb.hint(board, **keywords).total, 0, -1):
        hint = xb.hint(board, **keywords)
        assert hint.total == left
        after = xb.apply(board, press=hint.press, **keywords)
        board = after.board
    assert xb.hint(board, **keywords) == xb.Hint(True, None, 0, True)


@pytest.mark.parametrize(
    ("board", "keywords"),
    [
        (None, {"graph": pd.DataFrame({"source": [1, 2], "target": [2, None]}).convert_dtypes()}),
        (None, {"graph": [(1, None)]}),
        (None, {"graph": nx.grid_2d_graph(2, 2).nodes}),
        (None, {"graph": nx.path_graph(3).degree}),
        (None, {"graph": ["ab", "bc"]}),
        (pd.DataFrame({"col": [0], "row": [2]}), {"from_": "pairs", "size": (3, 3)}),
        (pd.Series([1, 1, 0], index=[0, 1, 1]), {"graph": [(0, 1)]}),
        ([1, 0], {"graph": [(0, 1)], "locked": pd.Series([1, 0], index=[1, 0])}),
    ],
)
def test_what_has_another_meaning_is_refused(board, keywords):
    with pytest.raises(xb.InputError):
        xb.solve(board, **keywords)


def test_a_frame_inside_a_list_is_its_values():
    assert xb.solve([0, 0, 1], buttons=[pd.DataFrame([2])]).total == 1


def test_the_edges_of_a_directed_graph_say_that_they_lose_their_directions():
    with pytest.warns(xb.InputWarning, match="directed"):
        assert xb.count(graph=nx.cycle_graph(3, nx.DiGraph).edges) == 4


def test_a_hint_is_one_press_even_among_two_buttons():
    wiring = {"buttons": [[0], [1]]}
    assert xb.apply([1, 0], xb.hint([1, 0], **wiring).press, **wiring).solved
