import pickle

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import twin

import xorboard as xb


@pytest.mark.parametrize("seed", range(60))
def test_random_puzzles_match_trying_every_press(seed):
    random = np.random.default_rng(seed)
    states = [2, 2, 3, 4, 6][seed % 5]
    shape = tuple(random.permutation([3, 4] if states == 2 else [2, 3]))
    stencil = random.integers(0, states, (3, 3))
    wrap = ["none", "horizontal", "vertical", "both"][seed % 4]
    board = np.ma.array(random.integers(0, states, shape), mask=random.random(shape) < 0.15)
    locked = random.random(shape) < 0.1
    lights = ~board.mask.ravel()
    buttons = lights & ~locked.ravel()
    matrix = twin.press_matrix(shape, stencil, wrap)[lights][:, buttons]
    expected = twin.solutions(matrix, board.compressed(), states)

    solution = xb.solve(board, rule=stencil, states=states, wrap=wrap, locked=locked)
    assert solution.count == len(expected)
    if solution.solvable:
        assert np.asarray(solution.presses).ravel()[buttons].tolist() in expected.tolist()
        assert solution.total == solution.presses.sum() == expected.sum(axis=1).min()
        assert (np.ma.getmaskarray(solution.presses) == board.mask).all()
    else:
        weights = np.asarray(solution.proof, int).ravel()[lights]
        assert not (weights @ matrix % states).any()
        assert weights @ board.compressed() % states != 0


def test_a_board_of_many_pieces_keeps_each_cell_in_place():
    random = np.random.default_rng(0)
    presses = random.integers(0, 5, (131, 257))
    padded = np.pad(presses, 1)
    effect = presses + padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
    after = xb.apply((131, 257), np.asfortranarray(presses), states=5)
    assert (after.board == (1 + effect) % 5).all()


def test_counts_of_any_length():
    # Under the stencil 0, every way to press leaves a dark board solved.
    assert xb.count(np.zeros((100, 200), int), rule=[[0]], states=6) == 6**20_000
    side = 10**18
    assert xb.nullity((side, side), rule=[[0]]) == side**2
    assert xb.count((side, side), rule=[[0]], goal="on", mod=10**30) == pow(2, side**2, 10**30)
    with pytest.raises(xb.LimitError, match="`mod`"):
        xb.count((side, side), rule=[[0]], goal="on")
    assert xb.count((5, 5), mod=1) == xb.count((3, 3), mod=1) == 0


def test_listed_buttons_count_from_0():
    buttons = [[0, 2], (0, 1, 2), np.array([0, 2, 4]), range(2, 5), {2, 4}]
    assert xb.solve([3, 0, 2, 1, 2], states=4, buttons=buttons).presses.tolist() == [0, 0, 1, 3, 2]


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("rule", ["plus", "neighbors"])
def test_graphs_answer_under_their_labels(seed, rule):
    labels = [7, "b", (0, 1), 2, frozenset("x"), -1, 0, "h"]
    graph = nx.relabel_nodes(nx.gnp_random_graph(8, 0.3, seed=seed), dict(enumerate(labels)))
    matrix = nx.to_numpy_array(graph, labels, int) + np.eye(8, dtype=int) * (rule == "plus")
    start = np.random.default_rng(seed).integers(0, 2, 8)
    expected = twin.solutions(matrix, start, 2).tolist()
    board = dict(reversed(list(zip(labels, start, strict=True))))
    lit = {label for label, value in board.items() if value}
    forms = [(given, graph) for given in (board, lit, start, pd.Series(board))]
    for given, edges in [*forms, (board, iter(graph.edges))]:
        solution = xb.solve(given, graph=edges, rule=rule)
        assert solution.count == len(expected)
        if solution.solvable:
            assert [solution.presses[label] for label in labels] in expected
        else:
            weights = np.array([solution.proof[label] for label in labels])
            assert not (weights @ matrix % 2).any()
            assert weights @ start % 2 == 1


@pytest.mark.filterwarnings("ignore:dropped the loops")
def test_every_function_takes_labels():
    path = nx.MultiGraph([("a", "b"), ("a", "b"), ("b", "c"), ("c", "c")])
    assert xb.apply(None, {"a": 1}, graph=path).board == {"a": 0, "b": 0, "c": 1}
    assert xb.quiet(graph=[("a", "b")]) == [{"a": 1, "b": 1}]
    assert not xb.solve(graph=path, locked={"b"}).solvable
    goal = {"a": 0, "b": "?", "c": 1}
    assert xb.solve(graph=path, goal=goal).presses == {"a": 1, "b": 0, "c": 0}
    holed = xb.solve({"a": 1, "b": None, "c": 0}, graph=path)
    assert holed.presses == {"a": 1, "b": None, "c": 0}
    [level] = xb.generate(graph=path, presses=2, seed=0)
    assert xb.apply(level.board, level.presses, graph=path).solved


def test_edges_beside_a_row_are_indices():
    assert xb.solve([1, 1, 1, 0], graph=np.array([[2, 1], [1, 0]])).presses.tolist() == [0, 1, 0, 0]


def test_survey_goes_into_pandas():
    frame = pd.DataFrame(xb.survey(range(1, 10), fewest=True, count=True))
    assert list(frame) == ["rows", "cols", "nullity", "solvable", "fewest", "count"]
    assert frame["nullity"].tolist() == [0, 0, 0, 4, 2, 0, 0, 0, 8]  # OEIS A159257
    assert frame["fewest"].tolist() == [1, 4, 5, 4, 15, 28, 33, 40, 25]  # OEIS A075464
    assert frame["count"].tolist() == [1, 1, 1, 16, 4, 1, 1, 1, 256]
    unsolvable = pd.DataFrame(xb.survey((1, range(1, 3)), rule="neighbors", fewest=True))
    assert unsolvable["fewest"].isna().tolist() == [True, False]


def test_survey_keeps_wide_nullities():
    for side in (2**32 - 1, 10**18):
        assert xb.survey((side, side), rule=[[0]])["nullity"].tolist() == [side**2]


def test_shards_hold_each_size_once():
    parts = [xb.survey((range(1, 4), range(2, 5)), shard=(i, 12)) for i in range(12)]
    sizes = [size for part in parts for size in zip(part["rows"], part["cols"], strict=True)]
    assert sorted(sizes) == [(rows, cols) for rows in (1, 2, 3) for cols in (2, 3, 4)]


@pytest.mark.parametrize("states", [2, 3, 6])
def test_a_level_pack_gives_the_answers_of_single_calls(states):
    random, how = np.random.default_rng(states), {"states": states, "wrap": "horizontal"}
    pack = xb.LevelPack(**how)
    for _ in range(60):
        board = random.integers(0, states, (random.integers(1, 3), 3))
        single, shared = xb.solve(board, **how), pack.solve(board)
        assert (pack.count(board), shared.total) == (single.count, single.total)
        assert not shared.solvable or xb.apply(board, shared.presses, **how).solved


def test_a_level_pack_goes_on_after_a_bad_board_or_a_flip_id():
    pack = xb.LevelPack()
    with pytest.raises(xb.InputError):
        pack.count("12")
    assert pack.solve("2x1:9,c").presses.tolist() == [[1, 1]]  # each press flips its own cell
    assert [pack.count("11"), pack.count("11"), pack.count("10")] == [2, 2, 0]
    assert xb.LevelPack(graph=nx.path_graph("abc")).solve({"a", "b"}).presses["a"] == 1


def test_errors_and_warnings_say_where(tmp_path):
    path = tmp_path / "level--seed-3.txt"
    path.write_text("01\n21\n")
    with pytest.raises(xb.InputError, match="set `states`") as caught:
        xb.solve((2, 2), goal=path)
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error).startswith(f"{path}:2:1: ")
    assert (error.kind, error.parameter, error.place) == ("input", "goal", (str(path), 2, 1))
    with pytest.warns(xb.InputWarning) as notes:
        xb.solve("Level one\n10\n01", lit="X")
    assert [(note.message.kind, note.message.parameter) for note in notes] == [
        ("skipped", "board"),
        ("unused", "lit"),
    ]
    assert notes[0].message.place.line == 1 and notes[0].filename == __file__


def test_a_sequence_replays():
    solution = xb.solve("100/000/000", only_lit=True)
    assert (solution.total, solution.optimal, solution.sequence[0]) == (9, True, (0, 0))
    for sequence in (solution.sequence, np.array(solution.sequence), solution.to_json()):
        assert xb.apply("100/000/000", sequence, only_lit=True).solved
    assert xb.LevelPack(only_lit=True).solve("100/000/000").sequence == solution.sequence
    assert xb.solve("000", only_lit=True).sequence == []
    assert xb.apply("000", [], only_lit=True).solved
    for graph in ([("a", "b"), ("b", "c")], "a b\nb c"):
        sequence = xb.solve({"a"}, graph=graph, only_lit=True).sequence
        assert sequence[0] == "a"
        assert xb.apply({"a"}, sequence, graph=graph, only_lit=True).solved
    none = xb.solve("010", goal="on", only_lit=True)
    assert (none.solvable, none.sequence, none.proof) == (False, None, None)
    for presses, words in (([(0, 0), (0, 0)], "press 2 .* dark"), ([(0,)], "row"), (5, "list")):
        with pytest.raises(xb.InputError, match=words):
            xb.apply("111", presses, only_lit=True)


def test_levels_know_their_puzzle():
    flags = {"rule": "010/021/000", "states": 3, "goal": "1?0/000", "locked": "100/000"}
    levels = xb.generate("111/11_", presses=range(1, 4), number=2, **flags)
    assert [xb.solve(level.board, **levels.puzzle).total for level in levels] == [1, 1, 2, 2, 3, 3]
    with pytest.raises(xb.InputError, match="steps of 1"):
        xb.generate((5, 5), presses=range(1, 9, 2))
