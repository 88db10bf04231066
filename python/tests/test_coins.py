import itertools
import re

import numpy as np
import pytest
import twin

import xorboard as xb


def halving(n):
    return [[n], *([k, n] for k in range(n // 2, n))]


def twins(n):
    return ([k, n] for k in range(n))


def test_a_function_is_a_game():
    for row in itertools.product([0, 1], repeat=7):
        live = frozenset(np.flatnonzero(row).tolist())
        after = [live ^ frozenset(move) for coin in live for move in halving(coin)]
        winning = [position for position in after if twin.game_value(halving, position) == 0]
        solution = xb.coins.solve(row, game=halving)
        assert solution.grundy == twin.game_value(halving, live)
        assert xb.coins.count(at=live, game=halving) == len(winning)
        if winning:
            assert live ^ {coin for (coin,) in solution.move} in winning
        else:
            assert (solution.winner, solution.move) == ("second", None)


def test_functions_on_grids_and_in_products():
    def corners(row, col):
        return [[(r, c), (r, col), (row, c)] for r in range(row) for c in range(col)]

    products = [[twin.nim_product(a, b) for b in range(9)] for a in range(7)]
    for game in (corners, (twins, twins), ("twins", twins)):
        assert xb.coins.table((7, 9), game=game).values.tolist() == products


def test_an_exception_from_a_game_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        xb.coins.table(5, game=lambda n: [[n]] * (1 // (3 - n)))


def test_forms_of_listed_coins():
    # In twins coin n is worth n, and in turning-corners a coin is worth its nim product.
    for at in ([4, 5, 6], {(4,), (5,), (6,)}, range(4, 7), [range(4, 6), 6], "5..7"):
        assert xb.coins.grundy(at=at, game="twins") == 4 ^ 5 ^ 6
    assert xb.coins.grundy(at=range(1, 6, 2), game="twins") == 1 ^ 3 ^ 5
    assert xb.coins.grundy(at=range(10**18 - 1), game="twins") == 10**18 - 1
    for at in (np.array([[2, 3], [4, 3]]), [(2, 3), (range(4, 5), 3), (range(0), 1)]):
        assert xb.coins.grundy(at=at, game="turning-corners") == twin.nim_product(2 ^ 4, 3)
    assert xb.coins.solve(at=[]).winner == "second"


def test_doubtful_lists_of_coins_get_a_warning(tmp_path):
    for at in ([2, 2], [range(2, 3), 2], "3;3"):
        with pytest.warns(xb.InputWarning, match="`at` lists a coin more than once"):
            assert xb.coins.grundy(at=at, game="twins") == 2
    (tmp_path / "empty.txt").touch()
    with pytest.warns(xb.InputWarning, match="no coins"):
        assert xb.coins.solve(at=tmp_path / "empty.txt").winner == "second"


def test_the_end_of_a_file_of_moves_is_no_law(tmp_path):
    (tmp_path / "m.txt").write_text("".join(f"{n - 1} {n}\n" for n in range(2, 61)))
    with pytest.warns(xb.InputWarning, match="ends at coin 60"):
        law = xb.coins.table(70, game=f"moves({tmp_path / 'm.txt'})", guess=True).law
    assert law.text.startswith("period 2 from coin 1") and not law.proved


def test_wide_values():
    assert xb.coins.solve(at=[(9000, 8000)]).grundy == 2**17_000
    assert xb.coins.table(70, game="motley").values.tolist() == [2**n for n in range(70)]


def test_a_winning_move_leaves_a_lost_position():
    board = np.random.default_rng(3).integers(0, 2, (6, 7))
    move = xb.coins.solve(board).move
    after = xb.coins.play(board, move=move)
    assert np.argwhere(after != board).tolist() == [list(coin) for coin in move]
    assert xb.coins.grundy(after) == 0
    assert xb.coins.grundy(at=xb.coins.play(at=np.argwhere(board), move=move)) == 0


@pytest.mark.parametrize(
    ("position", "keywords", "words"),
    [
        (None, {}, "give a position"),
        ("HT", {"at": [1]}, "`position` has no meaning"),
        (None, {"at": [(1, 1)], "live": "H"}, "`live` has no meaning"),
        ("HT", {"live": "H", "lit": "T"}, "different faces"),
        ("HT", {"game": "mock-turtle"}, "did you mean 'mock-turtles'"),
        ("HT", {"game": 3}, "`game` must be"),
        ([[1, 2]], {}, "column 2"),
        (None, {"at": [(1, -1)]}, "not -1"),
        (None, {"at": [(1, 1.5)]}, "not 1.5"),
        (None, {"at": [(1, range(0, 9, 2))]}, "step"),
        (None, {"at": [1]}, "coordinate"),
        ("HH", {"game": lambda: []}, "each coordinate"),
        ("HH", {"game": lambda n: None}, "must be a list"),
        ("HH", {"game": lambda n: [n]}, "a move must be a list"),
        ("HH", {"game": lambda n: [[n - 1, n]]}, "not -1"),
        ("HH", {"game": lambda n: [[n + 1]]}, "past"),
        ("HH", {"game": lambda n: [[n // 2, n]]}, "ends at coin 0 lists coin 0 twice"),
        ("HH", {"game": lambda r, c: [[(r, 0), (r, c)]]}, "lists coin (0, 0) twice"),
    ],
)
def test_bad_questions_name_their_cause(position, keywords, words):
    with pytest.raises(xb.InputError, match=re.escape(words)):
        xb.coins.solve(position, **keywords)


def test_an_illegal_move_is_explained():
    with pytest.raises(xb.InputError, match="live"):
        xb.coins.play("HT", move=[0, 1], game="twins")


def test_best_move_wins_or_else_moves_until_none_is_left():
    # In twins, coin n is worth n.
    assert xb.coins.best_move("HTTH", game="twins") == [(0,), (3,)]
    lost = [1, 2, 3]
    after = xb.coins.play(at=lost, move=xb.coins.best_move(at=lost, game="twins"), game="twins")
    assert xb.coins.grundy(at=after, game="twins") != 0
    assert xb.coins.best_move("HTTT", game="twins") is None
    far = {"at": [(2**32 - 1, 2**32 - 1), (2**31 - 1, 2**31 - 1)], "game": "rugs"}
    after = xb.coins.play(move=xb.coins.best_move(**far), **far)
    assert xb.coins.grundy(at=after, game="rugs") == 0
