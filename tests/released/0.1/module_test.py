"""A program written against release 0.1, which uses every name and keyword of its module."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import xorboard as xb

FILES = Path(__file__).with_name("files")
MACHINE = {"threads": 2**31, "memory_limit": "1.5 GiB", "progress": lambda phase, fraction: None}
PUZZLE = MACHINE | {
    "rule": "plus",
    "states": 2.0,
    "wrap": "none",
    "goal": "off",
    "locked": np.zeros((5, 5), bool),
    "buttons": None,
    "graph": None,
    "lit": None,
    "empty": None,
}


def test_solve():
    found = xb.solve(board=(5, 5), fewest=True, time_limit=float("inf"), method="chase", **PUZZLE)
    assert isinstance(found, xb.Solution) and found.solvable and found.optimal
    assert (found.total, found.lower_bound, found.count) == (15, 15, 4)  # OEIS A075464
    assert (found.factors, found.nullity, found.method) == ([(2, 2)], 2, "chase")
    assert found.proof is None and found.presses.dtype == np.uint8 and "svg" in found._repr_svg_()
    after = xb.apply(board=(5, 5), presses=found.presses, **PUZZLE)
    assert isinstance(after, xb.Applied) and after.solved and not after.board.any()
    assert xb.solve("10").proof.tolist() == [[1, 1]]


def test_count():
    assert xb.count(board=(69, 142), rule="knight", mod=123456789) == 77502052  # KnightsOut
    assert xb.count((69, 142), rule="knight", mod=10**30, factored=False) == 2**36
    assert xb.count((5, 5), factored=True, method="chase", **PUZZLE) == [(2, 2)]
    assert xb.nullity(board=(5, 5), method="chase", **PUZZLE) == 2
    assert len(xb.quiet(board=(5, 5), method="chase", **PUZZLE)) == 2


@pytest.mark.parametrize(
    ("board", "keywords", "presses"),
    [
        (b"111", {}, [[0, 1, 0]]),
        ([[1, None, 0]], {}, [[1, None, 0]]),
        (["11", "10"], {}, [[1, 0], [0, 0]]),
        (np.ma.masked_equal([[2, -1]], -1), {"states": 3}, [[1, None]]),
        ("XOX", {"lit": "X", "rule": [[1]]}, [[1, 0, 1]]),
        ("1,,1", {"empty": "hole"}, [[1, None, 1]]),
        ("1,,1", {"empty": "off", "rule": "1"}, [[1, 0, 1]]),
        ("1101", {"wrap": "horizontal"}, [[1, 0, 0, 0]]),
        ("10", {"rule": "1", "goal": "on"}, [[0, 1]]),
        ("100", {"rule": "1", "goal": "same"}, [[1, 0, 0]]),
        ("10", {"rule": "1", "goal": [["?", 1]]}, [[0, 1]]),
        ("11", {"locked": (1, 0)}, [[0, 1]]),
        ("10", {"buttons": [[0, 1], [1]]}, [1, 1]),
        ("10", {"buttons": "1,2;2"}, [1, 1]),
        ("111", {"graph": [(0, 1), (1, 2)]}, [0, 1, 0]),
        ("10", {"graph": "1 2", "rule": "neighbours"}, [0, 1]),
    ],
)
def test_boards_and_puzzles(board, keywords, presses):
    assert xb.solve(board, **keywords).presses.tolist() == presses


def test_labels():
    edges = [("a", "b"), ("b", "c")]
    for board in (None, {"a", "b", "c"}, {"a": 1, "b": 1, "c": 1}):
        assert xb.solve(board, graph=edges).presses == {"a": 0, "b": 1, "c": 0}


def test_generate():
    how = {"presses": 7, "seed": 1, "number": 2, "time_limit": 60, "method": "chase"}
    level, _ = xb.generate(board=(5, 5), **how, **PUZZLE)
    assert isinstance(level, xb.Level) and (level.total, level.optimal) == (7, None)
    assert xb.apply(level.board, level.presses).solved
    assert xb.generate((3, 3), presses="max")[0].total == 9
    assert xb.generate("111")[0].board.shape == (1, 3)


def test_survey():
    how = {"fewest": True, "count": True, "shard": (0, 1), "time_limit": 9, "method": "chase"}
    grid = {"rule": "plus", "states": 2, "wrap": "none", "lit": None, "empty": None}
    for sizes in (range(4, 6), "4..5"):
        table = xb.survey(sizes=sizes, **how, **grid, **MACHINE)
        assert {name: column.tolist() for name, column in table.items()} == {
            "rows": [4, 5],
            "cols": [4, 5],
            "nullity": [4, 2],
            "solvable": [True, True],
            "fewest": [4, 15],
            "count": [16, 4],
        }
    assert xb.survey((1, range(1, 4)))["nullity"].tolist() == [0, 1, 0]


def test_coins():
    # In twins, coin n is worth n.
    found = xb.coins.solve(position="THHT", game="twins", live="T", **MACHINE)
    assert isinstance(found, xb.coins.Solution) and "svg" in found._repr_svg_()
    assert (found.winner, found.grundy) == ("first", 3)
    assert (found.move, found.move_runs) == ([(0,), (3,)], None)
    assert xb.coins.grundy(position="OXXO", game="twins", lit="O", empty=None) == 3
    assert xb.coins.count(position=None, at=[0, range(3, 4)], game="twins") == 1
    assert xb.coins.grundy(at="3,4", game=("twins", lambda n: [[k, n] for k in range(n)])) == 1
    assert xb.coins.play(position="HTTH", move=[1, 3], game="twins").tolist() == [[1, 1, 0, 0]]
    assert xb.coins.play(at=[3], move="2; 4", game="twins") == [(1,)]

    table = xb.coins.table(size=30, game="subtract(1,3,4)", guess=True, **MACHINE)
    assert isinstance(table, xb.coins.Table) and isinstance(table.law, xb.coins.Law)
    assert table.values[:7].tolist() == [1, 0, 1, 2, 3, 2, 0]
    assert table.law.kind == "periodic" and "7" in table.law.text and table.law.proved
    assert xb.coins.table((2, 2, 2), game="twins*twins*twins").values[1, 1, 1] == 1
    [twins] = [game for game in xb.coins.games() if game.name == "twins"]
    assert isinstance(twins, xb.coins.CatalogueEntry)
    assert twins.dimensions == 1 and twins.moves and twins.law and twins.example == "twins"


def test_algebra():
    assert (xb.nim.multiply(a=8, b=8, **MACHINE), xb.nim.divide(a=13, b=8, **MACHINE)) == (13, 8)
    assert xb.nim.multiply(np.arange(4), 2).tolist() == [0, 2, 3, 1]
    a = [[1, 1, 0], [0, 1, 1]]
    assert xb.gf2.rank(a=a, **MACHINE) == 2
    assert xb.gf2.kernel(a=a, **MACHINE).tolist() == [[1, 1, 1]]
    x = xb.gf2.solve(a=a, b=[1, 0], **MACHINE)
    assert xb.gf2.multiply(a=a, b=x, **MACHINE).tolist() == [1, 0]


def test_info_and_errors():
    info = xb.info()
    assert isinstance(info, xb.Info) and info.version == xb.__version__
    assert info.isa in info.available and info.threads > 0 and info.memory_limit > 0
    assert issubclass(xb.InputError, (xb.Error, ValueError)) and str(xb.InputError("a")) == "a"
    with pytest.raises(xb.InputError):
        xb.solve("12")
    with pytest.raises(xb.LimitError):
        xb.solve((5000, 5000), memory_limit=1000)
    with pytest.raises(TypeError):
        xb.solve("1", rules="plus")
    with pytest.warns(xb.InputWarning):
        xb.solve("Level one\n10\n01")


def test_stored_boards_and_results():
    for name in ("bits.txt", "bits.csv", "bits.json", "bits.pbm"):
        board = xb.apply(FILES / name, np.zeros((3, 4), int)).board
        assert board.tolist() == [[0, 1, 1, 0], [1, 0, 1, 1], [0, 0, 0, 1]]
    solution, applied, level, coins = pickle.loads((FILES / "results.pickle").read_bytes())
    assert (solution.total, solution.count, applied.solved) == (15, 4, False)
    assert (level.total, coins.grundy) == (7, 3)
    assert all("svg" in result._repr_svg_() for result in (solution, applied, level, coins))
