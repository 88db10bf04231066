"""A matrix over GF(2) that stays packed, and the ways to it from the other kinds."""

from __future__ import annotations

from typing import Any, Literal, NoReturn

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _bits, _core
from ._boards import PLAIN
from ._errors import InputError, shown
from ._values import whole

_REVERSED = np.packbits(np.unpackbits(np.arange(256, dtype=np.uint8)), bitorder="little")


def _in_order(packed: NDArray[np.uint8], bitorder: str) -> NDArray[np.uint8]:
    """From or to bytes that have their lowest bit first."""
    if bitorder not in ("big", "little"):
        raise InputError(f'`bitorder` must be "big" or "little", not {shown(bitorder)}')
    return packed if bitorder == "little" else _REVERSED[packed]


class Matrix:
    """A matrix over GF(2), with a bit for each entry. It never changes.

    It is made from anything that the functions of `gf2` take. Given one, they give one back.

    >>> a = xb.gf2.Matrix([[1, 1], [0, 1]])
    >>> a @ a.T + a
    Matrix([[1, 0], [1, 0]])
    >>> xb.gf2.inverse(a) == a
    True
    """

    __slots__ = ("_packed",)
    __iter__ = None  # an index is a pair
    __array_ufunc__ = None  # so that `array @ matrix` is ours, and not a product of integers

    _packed: _core.Matrix

    def __init__(self, entries: Any) -> None:
        self._packed = packed_of(entries, "entries", PLAIN)

    @classmethod
    def from_packed(
        cls, packed: ArrayLike, cols: int, bitorder: Literal["big", "little"] = "big"
    ) -> Matrix:
        """From what `numpy.packbits(a, axis=1, bitorder=bitorder)` gives.

        >>> xb.gf2.Matrix.from_packed(np.packbits([[1, 0, 1]], axis=1), 3)
        Matrix([[1, 0, 1]])
        """
        array, cols = np.asarray(packed), whole(cols, "`cols`")
        width = (cols + 7) // 8
        if array.dtype != np.uint8 or array.ndim != 2 or array.shape[1] != width:
            raise InputError(
                f"{cols} columns are packed as rows of {width} uint8, "
                f"but `packed` is {array.dtype} of shape {array.shape}"
            )
        lowest_first = np.ascontiguousarray(_in_order(array, bitorder))
        if cols % 8 != 0 and (lowest_first[:, -1] >> cols % 8).any():
            raise InputError(f"`packed` has bits past column {cols}; check `cols` and `bitorder`")
        return cls(_core.Matrix.from_packed(lowest_first, cols))

    def to_packed(self, bitorder: Literal["big", "little"] = "big") -> NDArray[np.uint8]:
        """What `numpy.packbits(a, axis=1, bitorder=bitorder)` would give."""
        return _in_order(_bits.packed_bytes(self._packed), bitorder)

    def to_numpy(self) -> NDArray[np.uint8]:
        """A new array, with a byte for each entry. `numpy.asarray` gives the same."""
        return _bits.unpack(self._packed, PLAIN)

    @property
    def shape(self) -> tuple[int, int]:
        return self._packed.shape

    @property
    def ndim(self) -> NoReturn:
        """SciPy asks for this on its way to a product of integers, and has no other way out."""
        raise AttributeError("a Matrix has no ndim; for `sparse @ matrix`, call gf2.multiply")

    @property
    def T(self) -> Matrix:
        return Matrix(self._packed.transpose(PLAIN))

    def __matmul__(self, other: Any) -> Any:
        return product_of(self, other, PLAIN)

    def __rmatmul__(self, other: Any) -> Any:
        array = _bits.as_array(other, "a", vector=True)
        if array.ndim == 1:
            return (Matrix(array[np.newaxis]) @ self).to_numpy()[0]
        return Matrix(array) @ self

    def __getitem__(self, place: tuple[int, int]) -> int:
        """The entry at [row, column]."""
        row, col = (range(side)[index] for side, index in zip(self.shape, place, strict=True))
        return int(self._packed.get(row, col))

    def __add__(self, other: Any) -> Matrix:
        if np.isscalar(other):
            return NotImplemented
        theirs = packed_of(other, "b", PLAIN)
        if theirs.shape != self.shape:
            raise InputError("cannot add {}x{} and {}x{}".format(*self.shape, *theirs.shape))
        return Matrix(self._packed.plus(theirs))

    __radd__ = __add__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, (np.ndarray, list)) or _bits.is_sparse(other):
            try:
                other = Matrix(other)
            except InputError:
                return False
        return self._packed.equals(other._packed) if isinstance(other, Matrix) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.shape, bytes(self._packed.to_packed())))

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a Matrix is packed, so its array is always a copy")
        return np.asarray(self.to_numpy(), dtype)

    def __reduce__(self) -> tuple[Any, ...]:
        return Matrix.from_packed, (self.to_packed("little"), self.shape[1], "little")

    def __repr__(self) -> str:
        rows, cols = self.shape
        if 0 < rows * cols <= 64:
            return f"Matrix({self.to_numpy().tolist()})"
        return f"<{rows}x{cols} Matrix>"


def packed_of(matrix: Any, name: str, request: _core.Request, *, own: bool = False) -> _core.Matrix:
    """With `own`, the caller may use the result up."""
    if isinstance(matrix, _core.Matrix):
        return matrix
    if isinstance(matrix, Matrix):
        request.require_memory(matrix.shape[0] * matrix.shape[1] / 8, "the matrix")
        return matrix._packed.copy() if own else matrix._packed
    if _bits.is_sparse(matrix):
        return _bits.sparse(matrix, name).packed(request)
    return _bits.pack(_bits.as_array(matrix, name), name, request)


def product_of(a: Any, b: Any, request: _core.Request) -> Any:
    if _bits.is_sparse(b) and b.ndim == 2:
        return _times_sparse(a, b, request)
    right, vector = right_side(b, request, own=False)
    left = _bits.sparse(a, "a") if _bits.is_sparse(a) else packed_of(a, "a", request)
    return result_of(left.multiply(right, request), request, a, b, vector=vector)


def right_side(b: Any, request: _core.Request, *, own: bool) -> tuple[_core.Matrix, bool]:
    """`b`, and whether it is a vector."""
    if isinstance(b, Matrix) or (_bits.is_sparse(b) and b.ndim == 2):
        return packed_of(b, "b", request, own=own), False
    array = _bits.as_array(b.toarray() if _bits.is_sparse(b) else b, "b", vector=True)
    return _bits.pack(array, "b", request), array.ndim == 1


def _times_sparse(a: Any, b: Any, request: _core.Request) -> Any:
    right = _bits.checked_rows(b, "b").astype(np.uint8)
    left = _bits.checked_rows(a, "a") if _bits.is_sparse(a) else packed_of(a, "a", request)
    if left.shape[1] != right.shape[0]:
        raise InputError("cannot multiply {}x{} by {}x{}".format(*left.shape, *right.shape))
    if isinstance(left, _core.Matrix):
        turned = _bits.sparse(right.T, "b").multiply(left.transpose(request), request)
        return result_of(turned.transpose(request), request, a)
    product = left.astype(np.uint8) @ right  # sums wrap at 256, which keeps their parity
    product.data &= 1
    product.eliminate_zeros()
    return product


def result_of(
    found: _core.Matrix, request: _core.Request, *given: object, vector: bool = False
) -> Matrix | NDArray[np.uint8]:
    if not vector and any(isinstance(each, Matrix) for each in given):
        return Matrix(found)
    array = _bits.unpack(found, request)
    return array[:, 0] if vector else array
