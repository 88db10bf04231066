import random

import numpy as np
import pytest
import twin

import xorboard as xb


@pytest.mark.parametrize("rows", [0, 1, 9, 64, 130])
@pytest.mark.parametrize("cols", [0, 1, 7, 65, 200])
def test_gf2_matches_numpy(rows, cols):
    draw = np.random.default_rng(rows + cols).integers
    a = draw(0, 2, (rows, 40)) @ draw(0, 2, (40, cols)) % 2
    x = draw(0, 2, (cols, 11))
    rank = twin.rank(a)
    for form in (a, a.astype(bool, order="F"), a.astype(">i2"), a.astype("i1")[::-1], a * 1.0):
        assert xb.gf2.rank(form) == rank
    b = a @ x % 2
    assert np.array_equal(xb.gf2.multiply(a, x), b)
    assert np.array_equal(xb.gf2.multiply(a, x[:, 0]), b[:, 0])
    assert np.array_equal(a @ xb.gf2.solve(a, b) % 2, b)
    kernel = xb.gf2.kernel(a)
    assert len(kernel) == twin.rank(kernel) == cols - rank
    assert not (a @ kernel.T % 2).any()
    other = draw(0, 2, rows)
    assert (xb.gf2.solve(a, other) is None) == (twin.rank(np.c_[a, other]) > rank)


@pytest.mark.parametrize(
    "matrix",
    [
        [[0, 2]],
        [[0, -1]],
        [[0, 256]],
        [[0, 2**64]],
        [[0, 0.5]],
        [[0, None]],
        [["0", "1"]],
        np.array([[0, 256]], ">u2"),
        np.ma.array([[0, 1]], mask=[[0, 1]]),
        [[0, 1], [1]],
        [0, 1],
    ],
)
def test_gf2_takes_only_matrices_of_bits(matrix):
    with pytest.raises(xb.InputError):
        xb.gf2.rank(matrix)


def test_gf2_shapes_must_match():
    with pytest.raises(xb.InputError, match="1x2"):
        xb.gf2.multiply([[1, 0]], [[1, 0]])


def test_nim_products_match_their_definition():
    expected = [[twin.nim_product(a, b) for b in range(20)] for a in range(20)]
    assert [[xb.nim.multiply(a, b) for b in range(20)] for a in range(20)] == expected
    assert xb.nim.multiply(np.arange(20)[:, None], np.arange(20, dtype=">u2")).tolist() == expected


@pytest.mark.parametrize("bits", [32, 64, 128, 4096, 2**15])
def test_wide_nimbers(bits):
    # A Fermat power times a smaller number is their plain product, and squared is 3/2 of itself.
    draw = random.Random(bits).getrandbits
    a, b = draw(bits), draw(bits + 7)
    assert xb.nim.multiply(2**bits, a) == a << bits
    assert xb.nim.multiply(2**bits, 2**bits) == 3 << (bits - 1)
    assert xb.nim.divide(xb.nim.multiply(a, b), b) == a


@pytest.mark.parametrize("bad", [-1, 0.5, "3", np.array([-1]), np.array([1.0]), np.arange(2)])
def test_nim_refuses_what_is_no_nimber(bad):
    with pytest.raises(xb.InputError):
        xb.nim.multiply(np.arange(3) if isinstance(bad, np.ndarray) else 3, bad)


def test_nim_division_by_0():
    with pytest.raises(xb.InputError, match="0"):
        xb.nim.divide(3, 0)


def test_nim_takes_lists_of_whole_words():
    assert xb.nim.multiply([2**63, 1], 1).tolist() == [2**63, 1]
    assert xb.nim.multiply([2**64 - 1, 2], np.array([1, 2])).tolist() == [2**64 - 1, 3]
    assert xb.nim.multiply([[2], [3]], (2, 3)).tolist() == [[3, 1], [1, 2]]
    for bad in ([2**64, 1], [-1, 2**63], [0.5], [True], [[1], 2]):
        with pytest.raises(xb.InputError):
            xb.nim.multiply(bad, 1)
