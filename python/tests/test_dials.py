"""Dials and `explain`, with Python's own values."""

import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import xorboard as xb

STEPS = np.array([[1, -1, 0], [0, 1, 1], [-1, 0, 1]])
PLATES = {"states": 7, "goal": [3, 3, 3], "both_ways": True, "ends": "block"}


@pytest.mark.parametrize(
    "wiring",
    [
        {"effects": STEPS},
        {"effects": STEPS.tolist()},
        {"effects": STEPS.astype(float)},
        {"effects": pd.DataFrame(STEPS)},
        {"effects": sparse.csr_matrix(STEPS)},
        {"effects": {"a": STEPS[0], "b": [0, 1, 1], "c": "333>234"}},
        {"effects": ["a: 1 -1 0", "b: 0 1 1", "c: -1 0 1"]},
        {"matrix": STEPS.T},
    ],
)
def test_steps_keep_their_signs(wiring):
    found = xb.solve([6, 1, 0], **PLATES, **wiring)
    assert (found.solvable, found.total) == (True, 4)  # by breadth-first search
    plates = np.array([6, 1, 0])
    for _, button, *back in found.sequence:
        plates += STEPS[button] * (-1 if back else 1)
        assert 0 <= plates.min() <= plates.max() <= 6
    assert plates.tolist() == [3, 3, 3]
    assert xb.apply([6, 1, 0], found.sequence, **PLATES, **wiring).solved
    assert pickle.loads(pickle.dumps(found)).sequence == found.sequence
    with pytest.raises(xb.InputError, match="counts none"):
        _ = found.count


@pytest.mark.parametrize("steps", [STEPS, sparse.csr_matrix(STEPS)])
def test_steps_keep_their_signs_for_the_keys_of_a_level(steps):
    assert xb.solve({"board": [[6, 1, 0]], **PLATES}, effects=steps).total == 4


def test_levels_keep_the_names_of_their_buttons():
    levels = xb.generate([0, 0], states=12, effects={"up": [1, 0], "down": [11, 10]}, presses=2)
    found = xb.solve(levels[0].board, **levels.puzzle)
    assert (found.names, found.total) == (["up", "down"], 2)


@pytest.mark.parametrize("states", [[3, 5], (3, 5), np.array([[3, 5]]), "3,5", range(3, 6, 2)])
def test_presses_are_signed_and_go_back_to_apply(states):
    puzzle = {"states": states, "effects": {"both": [1, 1]}, "both_ways": True}
    found = xb.solve([1, 4], **puzzle)
    assert (found.presses.tolist(), found.total, found.names) == ([-4], 4, ["both"])
    assert xb.apply([1, 4], found.presses, **puzzle).solved
    assert xb.apply([1, 4], xb.hint([1, 4], **puzzle).press, **puzzle).board.tolist() == [[0, 3]]


def test_holes_and_labels():
    found = xb.solve([[1, None, 2]], states=[[4, None, 3]], both_ways=True)
    assert found.presses.tolist() == [[-1, None, 1]]
    assert xb.apply([[1, None, 2]], found.presses, states=[4, 3], both_ways=True).solved
    puzzle = {"graph": [("a", "b")], "states": {"a": 2, "b": 3}, "both_ways": True, "ends": "stop"}
    found = xb.solve({"a": 1, "b": 2}, **puzzle)
    assert found.sequence == [("a", -1), ("a", -1)]
    assert xb.apply({"a": 1, "b": 2}, found.sequence, **puzzle).solved


def test_levels_come_with_their_puzzle():
    levels = xb.generate([0, 0, 0], presses=5, number=3, effects=STEPS, **PLATES)
    for level in levels:
        assert xb.solve(level.board, **levels.puzzle).total == len(level.sequence) == 5
    [none] = xb.generate([0, 0, 0], unsolvable=True, effects=STEPS, **PLATES | {"both_ways": False})
    assert none.proof is None


def test_explain_works_a_drawn_board_through():
    assert "This board" not in xb.explain((2, 3)).markdown
    method = xb.explain(np.ones((2, 3), int))
    assert "The board is solved." in str(method)
    assert method.svg.startswith("<svg")
    assert pickle.loads(pickle.dumps(method)).table == method.table
