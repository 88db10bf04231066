"""Arrays of any layout, packed matrices and sparse ones."""

import pickle

import numpy as np
import pytest
import twin
from scipy import sparse

import xorboard as xb
from xorboard import gf2

draw = np.random.default_rng(1).integers


@pytest.mark.parametrize("dtype", [bool, "i1", "u2", "i4", "u8", ">i2", float])
def test_any_layout_is_packed_alike(dtype):
    a = draw(0, 2, (1100, 2200)).astype(dtype)
    views = [a, a.T, a[::-1, ::-1], a[::2, ::2], a[5::7, 1::3].T, a[:, :1], a[:1].T, a[:0]]
    for view in [*views, np.broadcast_to(a[0, :70], (9, 70))]:
        assert np.array_equal(gf2.Matrix(view).to_numpy(), view)


@pytest.mark.parametrize("dtype", ["i1", "u2", "i8"])
def test_a_stray_entry_is_named_in_any_layout(dtype):
    a = np.zeros((70, 1100), dtype)
    a[3, 1050] = np.iinfo(dtype).min or 256
    for view, place in ((a, "3, 1050"), (a.T, "1050, 3"), (a[:, ::2], "3, 525")):
        with pytest.raises(xb.InputError, match=place):
            gf2.rank(view)


@pytest.mark.parametrize("side", [0, 1, 63, 64, 65, 130])
def test_echelon_and_inverse(side):
    a = draw(0, 2, (side, 30)) @ draw(0, 2, (30, side + 9)) % 2
    rows, pivots = gf2.echelon(a)
    assert len(pivots) == twin.rank(a)
    assert np.array_equal(a[:, pivots] @ rows % 2, a)
    assert [row.argmax() for row in rows] == pivots
    one = np.eye(side, dtype=int)
    square = (
        (np.tril(draw(0, 2, (side, side))) | one) @ (np.triu(draw(0, 2, (side, side))) | one) % 2
    )
    assert np.array_equal(gf2.inverse(square) @ square % 2, one)
    assert side <= 30 or gf2.inverse(a[:, :side]) is None
    assert np.array_equal(gf2.transpose(a), a.T)


def test_a_matrix_stays_packed_and_unchanged():
    a, b = draw(0, 2, (70, 65)), draw(0, 2, (70, 65))
    m = gf2.Matrix(a)
    for found, expected in (
        (m @ gf2.Matrix(b).T, a @ b.T % 2),
        (b.T @ m, b.T @ a % 2),
        (m + b, a ^ b),
        (b + m, a ^ b),
        (gf2.solve(m, m), gf2.solve(a, a)),
        (gf2.kernel(m.T), gf2.kernel(a.T)),
        (gf2.echelon(m)[0], gf2.echelon(a)[0]),
        (pickle.loads(pickle.dumps(m)), a),
    ):
        assert isinstance(found, gf2.Matrix)
        assert np.array_equal(found, expected)
    assert np.array_equal(m @ b[0], a @ b[0] % 2)
    assert np.array_equal(b[:, 0] @ m, b[:, 0] @ a % 2)
    assert gf2.rank(m) == twin.rank(a)
    assert m == gf2.Matrix(a) and m == a and m != gf2.Matrix(b) and m != m.T
    assert (m[3, 64], m[-1, 0]) == (a[3, 64], a[-1, 0])
    with pytest.raises(AttributeError, match=r"gf2\.multiply"):
        sparse.csr_array(b.T) @ m
    assert len({m, gf2.Matrix(a)}) == 1
    with pytest.raises(xb.InputError, match="70x65 and 65x70"):
        m + m.T


@pytest.mark.parametrize("order", ["big", "little"])
def test_packed_bits_are_numpys(order):
    a = draw(0, 2, (40, 67))
    packed = np.packbits(a, axis=1, bitorder=order)
    assert gf2.Matrix.from_packed(packed, 67, order) == a
    assert np.array_equal(gf2.Matrix(a).to_packed(order), packed)
    for cols, other in ((64, order), (65, order), (67, "big" if order == "little" else "little")):
        with pytest.raises(xb.InputError):
            gf2.Matrix.from_packed(packed, cols, other)


@pytest.mark.parametrize("form", [sparse.csr_matrix, sparse.csc_array, sparse.coo_array])
@pytest.mark.parametrize("shape", [(0, 3), (3, 0), (1, 1), (40, 70), (70, 40), (64, 64)])
def test_sparse_matrices_agree_with_dense_ones(form, shape):
    a = (draw(0, 12, shape) == 0).astype(int)
    s, x = form(a), draw(0, 2, (shape[1], 3))
    b, rank = a @ x % 2, twin.rank(a)
    assert gf2.rank(s) == rank
    kernel = gf2.kernel(s)
    assert len(kernel) == twin.rank(kernel) == shape[1] - rank
    assert not (a @ kernel.T % 2).any()
    assert np.array_equal(gf2.multiply(s, x), b)
    assert np.array_equal(gf2.multiply(x.T, s.T), b.T)
    assert np.array_equal(gf2.multiply(s, s.T).toarray(), a @ a.T % 2)
    assert np.array_equal(a @ gf2.solve(s, b) % 2, b)
    assert np.array_equal(a @ gf2.solve(a, form(b)) % 2, b)
    other = draw(0, 2, shape[0])
    assert (gf2.solve(s, other) is None) == (twin.rank(np.c_[a, other]) > rank)
    assert np.array_equal(gf2.echelon(s)[0], gf2.echelon(a)[0])
    assert np.array_equal(gf2.transpose(s).toarray(), a.T)


def test_a_sparse_matrix_is_never_made_dense():
    side = 200_000  # 5 GB as bits
    ring = sparse.eye(side, k=1) + sparse.eye(side) + sparse.eye(side, k=1 - side)
    assert gf2.rank(ring, memory_limit="200M") == side - 1
    assert gf2.kernel(ring, memory_limit="200M").all()
    assert gf2.rank(sparse.coo_array(([1], ([1], [5])), (2, 10**8)), memory_limit="1M") == 1
    ends = np.zeros(side, bool)
    ends[[5, 1000]] = True
    assert gf2.solve(ring, ends, memory_limit="200M").sum() in (995, side - 995)


def test_a_sparse_matrix_of_presses_stays_sparse():
    side = 100_001  # a path has a quiet pattern just when 3 divides side + 1
    path = sparse.eye(side, k=1) + sparse.eye(side) + sparse.eye(side, k=-1)
    assert xb.count(matrix=path, memory_limit="200M") == 2
    entries = draw(-9, 9, (4, 3))
    for name, table in (("matrix", entries), ("effects", entries.T)):
        assert np.array_equal(xb.matrix(states=6, **{name: sparse.csr_array(table)}), entries % 6)
    with pytest.raises(xb.InputError, match="whole number"):
        xb.count(matrix=sparse.csr_array([[0.5]]))


def test_any_call_takes_a_time_limit():
    with pytest.raises(xb.LimitError, match="time_limit"):
        xb.count((30_000, 30_000), rule="king", states=4, time_limit=0.01)


def test_sparse_entries_are_checked_after_they_are_summed():
    twice = sparse.coo_array(([1, 1, 0], ([1, 1, 0], [2, 2, 0])), shape=(2, 3))
    with pytest.raises(xb.InputError, match=r"a\[1, 2\]"):
        gf2.rank(twice)
    assert twice.nnz == 3


@pytest.mark.parametrize("work", [gf2.transpose, gf2.echelon, gf2.inverse])
def test_a_packed_matrix_is_refused_before_it_is_copied(work):
    packed = gf2.Matrix.from_packed(np.zeros((4096, 512), np.uint8), 4096)
    with pytest.raises(xb.LimitError, match="the matrix needs 2 MiB"):
        work(packed, memory_limit="1M")
