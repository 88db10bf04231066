import json
import pickle

import numpy as np
import pytest

import xorboard as xb


def pressed(presses):
    """What presses under `plus` add to a solid, by its definition."""
    padded = np.pad(presses.astype(int), 1)
    around = sum(np.roll(padded, step, axis) for step in (-1, 1) for axis in range(3))
    return (padded + around)[1:-1, 1:-1, 1:-1]


def test_a_solid_is_an_array_of_three_dimensions():
    board = -pressed(np.random.default_rng(1).integers(0, 3, (2, 3, 4))) % 3
    for form in (board, board.tolist(), np.asfortranarray(board), list(board)):
        presses = xb.solve(form, states=3).presses
        assert presses.shape == board.shape
        assert not ((board + pressed(presses)) % 3).any()
    assert xb.apply(board, presses, states=3).board.shape == board.shape
    flat = xb.solve(board.reshape(6, 4), states=3, layers=2).presses
    assert np.array_equal(flat, presses.reshape(6, 4))


def test_a_size_as_text():
    assert xb.nullity("5x5x5") == 19
    assert [pattern.shape for pattern in xb.quiet("2x2x2")] == [(2, 2, 2)] * 4
    assert xb.matrix("2x3x4").shape == (24, 24)
    levels = xb.generate("3x3x3", presses=5)
    assert xb.solve(levels[0].board, **levels.puzzle).total == 5
    assert np.shape(json.loads(levels.to_json())["levels"][0]["board"]) == (9, 3)


def test_holes_goals_and_locks_are_shaped_alike():
    locked = np.zeros((2, 1, 2), bool)
    locked[0, 0, 0] = True
    found = xb.solve([[[0, 0]], [[0, None]]], goal=[[[1, 1]], [[0, "?"]]], locked=locked)
    assert found.presses.tolist() == [[[0, 1]], [[0, None]]]


def test_a_pack_takes_solids_among_flat_boards():
    pack = xb.LevelPack()
    cube, flat = np.ones((2, 2, 2), int), np.ones((4, 2), int)
    assert [pack.count(board) for board in (cube, cube, flat, flat, cube)] == [16, 16, 1, 1, 16]
    assert pack.solve(cube).presses.shape == (2, 2, 2)


def test_a_pack_holds_each_board_against_a_solid_goal():
    pack = xb.LevelPack(goal=np.ones((2, 2, 2), int))
    assert pack.solve(np.ones((2, 2, 2), int)).total == 0
    with pytest.raises(xb.InputError, match="solid"):
        pack.solve(np.ones((4, 2), int))


@pytest.mark.parametrize(
    ("board", "keywords"),
    [
        (np.ones((2, 2, 2)), {"layers": 4}),
        (np.ones((2, 2, 2)), {"goal": np.ones((4, 1, 2))}),
        ((4, 2), {"goal": np.ones((2, 2, 2))}),
        (np.ones((6, 3, 3)), {"wrap": "cube"}),
        ([[[1]], [[1], [1], [1]]], {}),
        (np.ones((2, 2, 2, 2)), {}),
        (np.ones((0, 2, 2)), {}),
    ],
)
def test_solids_that_do_not_fit(board, keywords):
    with pytest.raises(xb.InputError):
        xb.count(board, **keywords)


def test_notebooks_draw_the_shape():
    assert xb.solve((2, 4), rule="triangle")._repr_svg_().count("<polygon") == 8
    assert xb.solve((3, 3), wrap="cube")._repr_svg_().count("<rect") == 54
    assert "2x3x4 solid" in pickle.loads(pickle.dumps(xb.solve("2x3x4")))._repr_svg_()


def test_a_survey_of_cubes():
    table = xb.survey(range(1, 7), solid=True)
    assert list(table) == ["layers", "rows", "cols", "nullity", "solvable"]
    assert table["nullity"].tolist() == [0, 4, 0, 0, 19, 24]
