"""Arrays, lists and SciPy's sparse matrices as the library's matrices of bits, and back."""

from __future__ import annotations

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import InputError


def is_sparse(matrix: object) -> bool:
    """Whoever has such a matrix has imported SciPy."""
    scipy = sys.modules.get("scipy.sparse")
    return scipy is not None and bool(scipy.issparse(matrix))


def checked_rows(matrix: Any, name: str) -> Any:
    """A sparse matrix as a new one in CSR, with no stored entry but its 1s."""
    if matrix.ndim != 2:
        raise InputError(f"`{name}` must have two dimensions, not {matrix.ndim}")
    rows = matrix.tocsr(copy=True)
    rows.sum_duplicates()
    rows.eliminate_zeros()
    if len(faults := np.flatnonzero(rows.data != 1)) > 0:
        row = np.searchsorted(rows.indptr, faults[0], side="right") - 1
        raise InputError(f"{name}[{row}, {rows.indices[faults[0]]}] is neither 0 nor 1")
    return rows


def sparse(matrix: Any, name: str, *, squeeze: bool = False) -> _core.Sparse:
    """`squeeze` drops the empty columns, where they are the most."""
    rows = checked_rows(matrix, name)
    columns, width = rows.indices, rows.shape[1]
    if squeeze and width > 2 * len(columns):
        used, columns = np.unique(columns, return_inverse=True)
        width = len(used)
    return _core.Sparse(rows.indptr.astype(np.int64), columns.astype(np.int64), width)


def as_array(matrix: Any, name: str, *, vector: bool = False) -> NDArray[Any]:
    """Its entries are checked when it is packed."""
    rows = matrix if isinstance(matrix, (list, tuple)) else [matrix]
    if any(type(row) is not list and np.ma.is_masked(row) for row in rows):
        raise InputError(f"`{name}` has masked entries, which a matrix cannot hold")
    try:
        array = np.asarray(matrix)
    except ValueError:
        raise InputError(f"the rows of `{name}` differ in length") from None
    if array.ndim != 2 and not (vector and array.ndim == 1):
        raise InputError(f"`{name}` must have two dimensions, not {array.ndim}")
    if array.dtype.kind not in "biufO":
        raise InputError(f"`{name}` must hold 0s and 1s, not {array.dtype}")
    return array


def pack(array: NDArray[Any], name: str, request: _core.Request) -> _core.Matrix:
    """A vector becomes a column."""
    request.require_memory(array.size / 8, "the matrix")
    table = array[:, np.newaxis] if array.ndim == 1 else array
    plain = array.dtype.kind in "biu" and array.dtype.isnative
    if plain and (packed := _core.Matrix.from_array(table)) is not None:
        return packed
    ones = array == 1
    if not (fine := ones | (array == 0)).all():
        raise InputError(f"{name}{np.argwhere(~fine)[0].tolist()} is neither 0 nor 1")
    return pack(ones, name, request)


def packed_bytes(matrix: _core.Matrix) -> NDArray[np.uint8]:
    """A row of bytes for each row, lowest bit first."""
    rows, cols = matrix.shape
    return np.frombuffer(matrix.to_packed(), np.uint8).reshape(rows, (cols + 7) // 8)


def unpack(matrix: _core.Matrix, request: _core.Request) -> NDArray[np.uint8]:
    rows, cols = matrix.shape
    request.require_memory(rows * cols, "the answer as an array")
    return np.unpackbits(packed_bytes(matrix), axis=1, count=cols, bitorder="little")
