"""The module gives what the wheel's own command prints with --json."""

import functools
import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import xorboard as xb
from xorboard import _keywords


def printed_by(*words, **flags):
    command = [Path(sys.executable).with_name("xorboard"), *map(str, words), "--json"]
    for name, value in flags.items():
        command.append(f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}"))
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout.removesuffix("\n")


def run(*words, **flags):
    return json.loads(printed_by(*words, **flags))


def plain(value, hole=0):
    if isinstance(value, np.ma.MaskedArray):
        return np.where(value.mask, hole, value.data).tolist()
    return value.tolist() if isinstance(value, np.ndarray) else json.loads(json.dumps(value))


PUZZLES = [
    ("5x5", {}),
    ("34x34", {"rule": "knight"}),
    ("10000/00000/00000/00000/00000", {}),
    ("1111/1111/111_", {}),
    ("1_/_1/01", {"rule": "neighbors"}),
    ("5x5", {"states": 3, "method": "chase"}),
    ("123/450", {"states": 6, "wrap": "horizontal"}),
    ("3x4", {"rule": "010/021/000", "states": 4, "wrap": "vertical"}),
    ("6x6", {"wrap": "both", "rule": "Hex"}),
    ("0110/1_01", {"rule": "cross"}),
    ("bwwb/bbwb/bwwb/bwww", {"goal": "same"}),
    ("011/100/101", {"goal": "on"}),
    ("3x3", {"goal": "0?0/?1?/000", "locked": "100/000/001"}),
    ("OXO/XXO", {"lit": "X"}),
    ("1,,1\n0,1,1", {"empty": "hole"}),
    ("1,,1\n0,1,1", {"empty": "off"}),
    ("30212", {"states": 4, "buttons": "1,3;1,2,3;1,3,5;3,4,5;3,5"}),
    ("10", {"buttons": "1,2;1,2;1,2"}),
    ("1101", {"graph": "1 2\n2 3\n3 4\n4 1"}),
    ("1010", {"graph": "1 2\n2 3\n3 4\n4 1", "rule": "neighbors"}),
    ("3x3:d074191345d1644c17058,f80", {}),
]


@pytest.mark.parametrize(("board", "flags"), PUZZLES)
def test_lights(board, flags):
    printed, solution = run("solve", board, **flags), xb.solve(board, **flags)
    assert json.loads(solution.to_json()) == printed
    printed["count"] = int(printed["count"])
    assert {key: plain(getattr(solution, key)) for key in printed} == printed
    assert xb.count(board, **flags) == printed["count"]
    assert xb.count(board, mod=7, **flags) == printed["count"] % 7
    assert plain(xb.count(board, factored=True, **flags)) == printed["factors"]
    if printed["nullity"] is not None:
        assert xb.nullity(board, **flags) == printed["nullity"]
    patterns = [plain(pattern) for pattern in xb.quiet(board, **flags)]
    assert patterns == run("quiet", board, **flags)["patterns"]
    if solution.solvable:
        flags = {name: value for name, value in flags.items() if name != "method"}
        after = xb.apply(board, solution.presses, **flags)
        assert after.solved
        assert run("apply", board, printed["presses"], **flags) == {
            "board": plain(after.board, None),
            "solved": True,
        }


@pytest.mark.parametrize(
    ("size", "flags"),
    [
        ("4x5", {"number": 3}),
        ("5x5", {"presses": 6, "rule": "knight"}),
        ("3x3", {"presses": "max", "states": 3}),
        ("1x3", {"buttons": "1,2;2,3;3;1"}),
    ],
)
def test_generate(size, flags):
    printed = run("generate", size, seed=5, **flags)["levels"]
    for level, expected in zip(xb.generate(size, seed=5, **flags), printed, strict=True):
        assert {key: plain(getattr(level, key)) for key in expected} == expected


@pytest.mark.parametrize(
    ("sizes", "flags"),
    [
        ("1..40", {}),
        ("3x1..30", {"rule": "knight"}),
        ("1..6x2..7", {"states": 3, "wrap": "both"}),
        ("1..6", {"states": 4}),
        ("1..9", {"rule": "neighbors"}),
    ],
)
def test_survey(sizes, flags):
    printed = run("survey", sizes, "--fewest", **flags)["table"]
    table = xb.survey(sizes, fewest=True, **flags)
    assert {key: column.tolist() for key, column in table.items()} == {
        key: [row[key] for row in printed] for key in printed[0]
    }


@pytest.mark.parametrize(
    ("position", "flags"),
    [
        ("HHH/TTH", {}),
        ("HHH/HHH", {}),
        ("HHT/TTH", {"live": "H"}),
        ("HTTHH", {"game": "mock-turtles"}),
        ("9x9", {"game": "motley*motley"}),
        (None, {"game": "rugs", "at": "5,4; 1..3,2..9"}),
    ],
)
def test_coins(position, flags):
    words = [position] if position else []
    solution = xb.coins.solve(position, **flags)
    assert run("coins", "solve", *words, **flags) == {
        "winner": solution.winner,
        "grundy": str(solution.grundy),
        "move": plain(solution.move),
    }
    assert xb.coins.grundy(position, **flags) == solution.grundy
    if position != "9x9":
        counted = run("coins", "count", *words, **flags)["count"]
        assert xb.coins.count(position, **flags) == int(counted)


def test_huge_move_comes_as_runs():
    printed = run("coins", "solve", game="rugs", at="2^32,2^32; 2^31,2^31")
    solution = xb.coins.solve(game="rugs", at=[(2**32 - 1, 2**32 - 1), (2**31 - 1, 2**31 - 1)])
    assert (solution.move, plain(solution.move_runs)) == (None, printed["move_runs"])


def test_tables_and_catalogue():
    printed = run("coins", "table", 30, "--guess", game="subtract(1,3,4)")
    table = xb.coins.table(30, game="subtract(1,3,4)", guess=True)
    assert printed == {"values": table.values.astype(str).tolist(), "law": vars(table.law)}
    wide = xb.coins.table((30, 40)).values
    assert wide.astype(str).tolist() == run("coins", "table", "30x40")["values"]
    assert [vars(game) for game in xb.coins.games()] == run("coins", "games")["games"]


NAMED = {"graph": "hall attic\nhall café\ncafé vault"}


@pytest.mark.parametrize(
    ("command", "arguments", "flags"),
    [
        ("solve", ['{"name": "bar", "board": [[1, 1]]}'], {"mod": 7}),
        ("solve", ["1x20000"], {"rule": "0", "goal": "on"}),
        ("solve", ["1x400000"], {"rule": "0", "goal": "on"}),
        ("solve", ["1001"], NAMED),
        ("solve", ["1001"], {**NAMED, "only_lit": True}),
        ("solve", ["1001"], {**NAMED, "only_lit": True, "goal": "on"}),
        ("solve", ["100/000/00_"], {"only_lit": True}),
        ("solve", ["10"], {"only_lit": True}),
        ("apply", ["1_/11", "1,1; 2,2"], {"only_lit": True}),
        ("apply", ["1001", "0100"], NAMED),
        ("generate", ["1_1/111"], {"presses": "1..3", "number": 2, "distinct": True, "states": 3}),
        ("generate", ["4x4"], {"unsolvable": True, "number": 2}),
        ("generate", ["1x4"], {**NAMED, "presses": "max"}),
        ("coins solve", [], {"game": "ruler", "at": "2^59; 3"}),
        ("coins solve", ["HHH/HHH"], {}),
        ("coins table", [20], {"game": "subtract(1,3,4)", "guess": True}),
        ("heaps solve", ["10^18,7"], {"game": "kayles"}),
        ("heaps solve", ["5,5"], {}),
        ("heaps table", [12], {"game": "kayles"}),
        ("heaps period", [], {"game": "kayles"}),
        ("heaps solve", ["1,1"], {"misere": True, "all_moves": True}),
        ("sum", ["hackenbush(a b; b c; c a):a"], {"all_moves": True}),
        ("guess", ["1,2,1,4,1,2,1,8,1,2,1,4"], {"at": "1e18"}),
        ("hint", ["1001"], NAMED),
        ("hint", ["10"], {}),
        ("solve", ["Level one\n10\n01"], {}),
        ("coins solve", ['{"name": "bar", "board": [[1, 1]]}'], {}),
        ("info", [], {}),
        ("solve", ["4x4"], {"cost": "1199/1199/1111/1111"}),
        ("solve", ["10"], {"cost": "12"}),
    ],
)
@pytest.mark.filterwarnings("ignore::xorboard.InputWarning")
def test_results_turn_into_the_json_that_the_program_prints(command, arguments, flags):
    result = functools.reduce(getattr, command.split(), xb)(*arguments, **flags)
    printed = printed_by(*command.split(), *arguments, **flags)
    assert result.to_json() == printed
    assert pickle.loads(pickle.dumps(result)).to_json() == printed


def test_info():
    printed = run("info")
    assert {key: getattr(xb.info(), key) for key in printed} == printed
    assert xb.__version__ == printed["version"]


@pytest.mark.parametrize("command", ["solve", "hint", "apply", "coins solve", "heaps table"])
def test_typed_keywords_are_those_of_the_table(command):
    typed = getattr(_keywords, command.title().replace(" ", "") + "Keywords")
    offered = {name.removesuffix("_") for name in typed.__annotations__} - {"progress"}
    assert offered == set(xb._core.forms(command, True))
