import pickle

import numpy as np
import pytest

import xorboard as xb


def kayles(n):
    return ([a, rest - a] for rest in (n - 1, n - 2) for a in range(rest + 1))


def test_a_function_is_a_game():
    values = xb.heaps.table(90, game=kayles).values
    assert values[:12].tolist() == [1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4]  # Winning Ways
    assert np.array_equal(values, xb.heaps.table(90, game="kayles").values)
    for position in np.random.default_rng(1).integers(0, 40, (20, 3)):
        assert xb.heaps.solve(position, game=kayles).grundy == np.bitwise_xor.reduce(
            [values[heap - 1] if heap else 0 for heap in position]
        )
        assert xb.heaps.count(position, game=kayles) == xb.heaps.count(position, game="kayles")


def test_a_function_is_asked_only_about_what_play_reaches():
    asked = []

    def halve(n):
        asked.append(n)
        return [n // 2]

    assert xb.heaps.solve(10**6, game=halve).winner == "second"
    assert asked == [10**6 >> shift for shift in range(20)]
    asked.clear()
    assert xb.coins.grundy(at=[10**6], game=lambda n: [[n, *halve(n)]] if n else []) == 0
    assert len(asked) == 20


def test_forms_of_a_position(tmp_path):
    (tmp_path / "heaps").write_text("5 5 3\n")
    won = xb.heaps.Solution(3, xb.heaps.Move(2, ()))
    for form in ([5, 5, 3], (5, 5, 3), np.array([5, 5, 3]), iter([5, 5, 3]), "5,5,3"):
        assert xb.heaps.solve(form) == won
    assert xb.heaps.solve(tmp_path / "heaps") == pickle.loads(pickle.dumps(won))
    assert xb.heaps.solve([]) == xb.heaps.Solution(0, None)


@pytest.mark.parametrize(
    ("position", "game", "error", "words"),
    [
        ({3, 5}, "nim", xb.InputError, "may repeat"),
        ([3, -1], "nim", xb.InputError, "from 0 up"),
        ([1.5], "nim", xb.InputError, "from 0 up"),
        ([10**18 + 1], "nim", xb.LimitError, r"10\^18"),
        ([10**12], "grundy", xb.LimitError, "can go up to"),
        ([3], "ruler", xb.InputError, "unknown heap game"),
        ([3], lambda n: [n], xb.InputError, "no smaller"),
        ([3], lambda n: [-1], xb.InputError, "a heap that a move leaves"),
        ([4], lambda n: [{n // 2}], xb.InputError, "a set drops equal heaps"),
        ([3], lambda n: None, xb.InputError, "the result of a game"),
        ([3], lambda n: [n // 0], ZeroDivisionError, "zero"),
    ],
)
def test_mistakes(position, game, error, words):
    with pytest.raises(error, match=words):
        xb.heaps.solve(position, game=game)


def test_endless_moves_stop_at_the_memory_limit():
    with pytest.raises(xb.LimitError, match="listing the moves"):
        xb.heaps.solve(10**12, game=range, memory_limit="5M")
    with pytest.raises(xb.LimitError, match="listing the moves"):
        xb.coins.solve(at=[10**12], game=lambda n: ([n, k] for k in range(n)), memory_limit="5M")


def test_a_long_table_is_narrow():
    values = xb.heaps.table(10**7 + 1, game="subtract(1,2)").values
    assert (values.dtype, values[-3:].tolist()) == (np.int16, [0, 1, 2])


def test_no_period_in_time():
    with pytest.raises(xb.LimitError, match="time_limit"):
        xb.heaps.period(game="officers", time_limit=0.01)


def test_guess_takes_arrays_and_ints_of_any_length():
    places = np.arange(8)
    assert xb.guess(places[:, None] ^ places, at=[(100, 7)]).values == [100 ^ 7]
    assert xb.guess((-(7**n) for n in range(30)), at=[6000]).values == [-(7**6000)]
    for values in ([1, 2.5], [1, None], [[[1]]], {1, 2}, [[1, 2], [3]], [[1, 2], 3], 5):
        with pytest.raises(xb.InputError):
            xb.guess(values)


def test_a_survey_has_a_law():
    table = xb.survey("2x1..8", guess=True)
    assert table["law"].text == "period 4 from side 1: 1 0 2 0"
    assert table["nullity"].tolist() == [1, 0, 2, 0] * 2
