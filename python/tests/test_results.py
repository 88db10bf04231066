import json
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import xorboard as xb

# A result, and the cells and the discs of its picture.
RESULTS = [
    (lambda: xb.solve((5, 5)), 25, 15),
    (lambda: xb.solve("1111/1111/111_"), 11, 5),
    (lambda: xb.solve([[1, 0]]), 2, 2),
    (lambda: xb.solve([1, 1], buttons=[[0], [1], [0, 1]]), 2 + 3, 1),
    (lambda: xb.solve([1, 0], buttons=[[0, 1]]), 2, 2),
    (lambda: xb.solve(graph=[("<a>", "&"), ("&", "c")]), 3, 1),
    (lambda: xb.apply((2, 3), "100/000", states=3), 6, 0),
    (lambda: xb.generate((3, 4), seed=1)[0], 12, 0),
    (lambda: xb.coins.solve("HTTH", game="twins"), 4, 2),
    (lambda: xb.coins.solve("H/T/T/H", game="twins"), 4, 2),
    (lambda: xb.coins.solve("HHH/HHH"), 6, 0),
    (lambda: xb.coins.table((3, 4), guess=True), 12, 0),
]


@pytest.mark.parametrize(("make", "cells", "discs"), RESULTS)
def test_results_draw_and_pickle(make, cells, discs):
    result = make()
    picture = ElementTree.fromstring(result._repr_svg_())
    assert (len(picture.findall("{*}rect")), len(picture.findall("{*}circle"))) == (cells, discs)
    stored = pickle.dumps(result)
    assert b"xorboard._" not in stored
    copy = pickle.loads(stored)
    for name in vars(result).keys() - {"_scene", "_json"}:
        np.testing.assert_equal(getattr(copy, name), getattr(result, name))
    assert (repr(copy), copy._repr_svg_()) == (repr(result), result._repr_svg_())


def test_a_picture_keeps_the_board_as_it_was():
    board = np.ones((3, 3), np.uint8)
    solution = xb.solve(board)
    board[:] = 0
    assert solution._repr_svg_() == xb.solve((3, 3))._repr_svg_()


def test_json_outlives_the_next_board_and_follows_a_list_of_levels():
    first, second = xb.LevelPack().solve_each('[{"name": "a", "board": [[1]]}, {"board": [[0]]}]')
    assert [json.loads(each.to_json()).get("name") for each in (first, second)] == ["a", None]
    levels = xb.generate((3, 3), presses=range(1, 4))
    levels.reverse()
    assert [level["total"] for level in json.loads(levels.to_json())["levels"]] == [3, 2, 1]
    assert json.loads(xb.solve(graph=[(7, (0, 1))]).to_json())["names"] == ["7", "(0, 1)"]


def test_large_results_stay_short():
    for result in (
        xb.solve(np.zeros((120, 150), bool), rule=[[0]]),
        xb.coins.solve(at=[(9000, 8000)]),
        xb.coins.solve(at=[2**39 - 1, 2**40 - 1], game="ruler"),
        xb.coins.table(20_000, game="motley"),
    ):
        assert len(repr(result)) < 300
        assert result._repr_svg_() is None


def test_errors_pickle():
    with pytest.raises(xb.Error) as caught:
        xb.solve("012")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), copy.args) == (xb.InputError, caught.value.args)
