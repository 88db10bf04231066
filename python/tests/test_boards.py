"""Every form of a board is read as itself, and what does not fit is refused."""

import re
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import xorboard as xb

ROWS = [[1, 0, 1], [0, 0, 1]]
INTEGERS = [order + kind + size for order in "<>" for kind in "iu" for size in "1248"]


def read(board, shape=(2, 3), **keywords):
    return xb.apply(board, np.zeros(shape, int), **keywords).board.tolist()


@pytest.mark.parametrize("dtype", [*INTEGERS, bool, "f2", ">f8", object])
def test_arrays_of_any_type_order_and_stride(dtype):
    cells = np.random.default_rng(1).integers(0, 2 if dtype is bool else 128, (70, 90))
    array = cells.astype(dtype)
    views = [array, array.T, array[::-1, ::-3], array[5::7, 1:], np.broadcast_to(array[0], (4, 90))]
    if dtype is not object:
        views.append(np.frombuffer(b"\0" + array.tobytes(), dtype, offset=1).reshape(70, 90))
    for view in views:
        assert read(view, view.shape, states=128) == view.astype(int).tolist()


@pytest.mark.parametrize(
    "board",
    [
        ROWS,
        "101/001",
        "#.#\n..#\n",
        b"P1 3 2 1 0 1 0 0 1",
        "101/001".encode("utf-16"),
        ["101", "001"],
        [list("#.#"), list("..#")],
        np.array([list("101"), list("001")]),
        tuple(map(tuple, ROWS)),
        [np.array(row) for row in ROWS],
        [[True, False, 1.0], [np.int8(0), "0", np.True_]],
        pd.DataFrame(ROWS),
        np.ma.array(ROWS),
        np.array([[2, 0, 255], [0, 0, 1]], np.uint8).view(bool),
    ],
)
def test_other_forms(board):
    assert read(board) == ROWS


@pytest.mark.parametrize(
    "board",
    [
        "1_1/001",
        [[1, None, 1], [0, 0, 1]],
        [[1, "_", 1], [0, 0, 1]],
        np.ma.masked_equal([[1, -7, 1], [0, 0, 1]], -7),
        np.ma.masked_invalid([[1, 0], [np.nan, 0], [1, 1]]).T,
        [np.ma.array([1, 1, 1], mask=[0, 1, 0]), np.array([0, 0, 1])],
    ],
)
def test_holes(board):
    assert read(board) == [[1, None, 1], [0, 0, 1]]


@pytest.mark.parametrize("shape", [(1, 1), (64, 64), (64, 65), (1, 4097), (4097, 1)])
def test_lists_short_and_long(shape):
    rows = np.random.default_rng(2).integers(0, 256, shape).tolist()
    assert read(rows, shape, states=256) == rows


def test_only_a_tuple_of_two_numbers_is_a_size():
    assert read((np.int8(2), 3.0)) == [[1, 1, 1], [1, 1, 1]]
    for row in ([1, 0], (True, False), np.array([1, 0]), ["H", "T"]):
        assert read(row, (1, 2)) == [[1, 0]]


def test_presses_and_goals_are_never_sizes():
    after = xb.apply([0, 0], (1, 2), buttons=[[0], [1]], states=3, goal=(1, 2))
    assert (after.board.tolist(), after.solved) == ([[1, 2]], True)


def test_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("level.csv", "-"):
        Path(name).write_text("1,0,1\n0,0,1\n")
    assert read(Path("level.csv")) == read("level.csv") == read(Path("-")) == ROWS


def test_notes_are_warnings_from_the_callers_line():
    with pytest.warns(xb.InputWarning, match="title") as caught:
        assert read("My best level\n101\n001\n") == ROWS
    assert caught[0].filename == __file__
    with pytest.warns(xb.InputWarning, match="`lit` had no effect"):
        read(ROWS, lit="X")


@pytest.mark.parametrize("value", [-1, -128, 256, 257, 2**16, 2**32 + 1, 2**63, 2**64 + 1, 0.5])
def test_nothing_is_truncated(value):
    rows = [[0, 0, 0], [0, 0, value]]
    arrays = [np.array(rows, np.min_scalar_type(value)), np.array(rows), np.array(rows, object)]
    for board in [rows, *arrays]:
        with pytest.raises(xb.InputError, match="row 2, column 3 of `board`"):
            xb.count(board, states=256)


@pytest.mark.parametrize(
    ("board", "keywords", "words"),
    [
        ([[1, 2]], {}, "set `states`"),
        ([[1, float("nan")]], {}, "column 2"),
        ([[1, 0], [1]], {}, "row 2 of `board` has 1 cell,"),
        ([[1], [1, 0]], {}, "row 2 of `board` has 2 cells"),
        ([[1, 0], 1], {}, "unequal depth, at row 2"),
        ([[1, [0]]], {}, "column 2"),
        ([[1j]], {}, "column 1 of `board` is not a whole number"),
        (np.ones((2, 2, 2, 2)), {}, "4 dimensions"),
        ([], {}, "no cells"),
        ([[]], {}, "no cells"),
        (None, {}, "give a board"),
        (5, {}, "(rows, cols)"),
        ((0, 5), {}, "1 or more"),
        ((5, 2.5), {}, "column 2 of `board` is not a whole number"),
        ("OXO/XXO", {}, "`lit`"),
        ("level.txt", {}, "no such file"),
        (Path("no such level"), {}, "no such level"),
        ("1\ud800", {}, "surrogate"),
        ({"a": 1}, {}, "`field`"),
        ({1}, {}, "only with a `graph`"),
        ((3, 3), {"rule": "knigth"}, "did you mean 'knight'"),
        ((3, 3), {"rule": [[1, 1]]}, "odd sides"),
        ((3, 3), {"goal": "sane"}, "did you mean 'same'"),
        ((3, 3), {"goal": "2x2"}, "2x2"),
        ((3, 3), {"wrap": True}, "none, horizontal"),
        ((3, 3), {"wrap": "both", "rule": "cross"}, "`wrap` has no meaning"),
        ((3, 3), {"states": 2**32 + 2}, "from 2 to 256"),
        ((3, 3), {"threads": 0}, "`threads`"),
        ((3, 3), {"memory_limit": "much"}, "'4G'"),
        ((3, 3), {"progress": True}, "must be a function"),
        ((3, 3), {"method": "chace"}, "did you mean 'chase'"),
        ((3, 3), {"fewest": True, "time_limit": float("nan")}, "0 seconds or more"),
        ("3x3:d074191345d1644c17058,f80", {"rule": "plus"}, "Flip ID"),
        ([1, 1], {"buttons": [[0]], "rule": "plus"}, "`rule` has no meaning"),
        ([1, 1], {"buttons": [[-1]]}, "not -1"),
        ([1, 1], {"buttons": [[0.5]]}, "not 0.5"),
        ([1, 1], {"buttons": np.eye(2, dtype=bool)}, "not True"),
        ([1, 1], {"buttons": [0, 1]}, "each entry of `buttons` must be a list"),
        ([1, 1], {"buttons": [[2]]}, "2 lights"),
        ([1, 1], {"graph": [(0, 1, 1, 1)]}, "a pair"),
        ([1, 1], {"graph": [("a", "b")]}, "each number in `graph` must be an integer"),
        ([1, 1], {"graph": [(0, 1)], "rule": "king"}, "plus or neighbors"),
        ([1, 1], {"graph": nx.path_graph(3)}, "3 vertices"),
        (None, {"graph": nx.Graph([(0, 1)]), "directed": True}, "no directions"),
        (None, {"graph": {"ab": "cd"}}, "`graph` must be a list"),
        ({"a": 1}, {"graph": [("a", "b")]}, "no value for the vertex 'b'"),
        (nx.path_graph(2), {}, "give it as `graph`"),
        ({"c"}, {"graph": [("a", "b")]}, "'c', in `board`, is not a vertex"),
    ],
)
def test_bad_questions_name_their_cause(board, keywords, words):
    with pytest.raises(xb.InputError, match=re.escape(words)) as caught:
        xb.solve(board, **keywords)
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: xb.solve((5, 5), rules="king"), TypeError, "did you mean 'rule'"),
        (lambda: xb.survey("1..5", goal="on"), TypeError, "'goal'"),
        (lambda: xb.survey(range(1, 9, 2)), xb.InputError, "steps of 1"),
        (lambda: xb.survey(range(9)), xb.InputError, "start at 1"),
        (lambda: xb.survey("1..5", shard=(2, 2)), xb.InputError, "from 0 to 1"),
        (lambda: xb.nullity((5, 5), states=4), xb.InputError, "not prime"),
        (lambda: xb.count((5, 5), mod=0), xb.InputError, "`mod`"),
        (lambda: xb.generate((5, 5), seed=-1), xb.InputError, "`seed`"),
        (lambda: xb.generate((2, 2), presses=5), xb.LimitError, "press"),
        (lambda: xb.count((10**5000, 1)), xb.LimitError, "10^18"),
        (lambda: xb.solve((10**9, 10**9)), xb.LimitError, "`memory_limit`"),
        (lambda: xb.solve((3000, 3000), memory_limit="1M"), xb.LimitError, "1 MiB"),
        (lambda: xb.survey("1..1e8", memory_limit=10**9), xb.LimitError, "table"),
        (lambda: xb.count(np.broadcast_to(True, (10**9, 10**9))), xb.LimitError, "the board"),
    ],
)
def test_other_refusals(call, kind, words):
    with pytest.raises(kind, match=re.escape(words)):
        call()
