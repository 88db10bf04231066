"""Dense linear algebra over GF(2).

A matrix is an array, or a list of rows, of 0s and 1s. Any other value raises InputError: reduce
with `a % 2` first. Results are arrays of uint8.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errors import InputError
from ._keywords import MachineKeywords
from ._requests import machine

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["kernel", "multiply", "rank", "solve"]


def rank(a: ArrayLike, **keywords: Unpack[MachineKeywords]) -> int:
    """The rank of `a`.

    >>> xb.gf2.rank([[1, 1, 0], [0, 1, 1], [1, 0, 1]])
    2
    """
    return _pack(_bits(a, "a")).rank(machine(keywords))


def multiply(a: ArrayLike, b: ArrayLike, **keywords: Unpack[MachineKeywords]) -> NDArray[np.uint8]:
    """The product `a @ b`. `b` may be a vector.

    >>> xb.gf2.multiply([[1, 1], [0, 1]], [1, 1])
    array([0, 1], dtype=uint8)
    """
    request = machine(keywords)
    right = _bits(b, "b", vector=True)
    return _unpack(_pack(_bits(a, "a")).multiply(_pack(right), request), right.ndim, request)


def kernel(a: ArrayLike, **keywords: Unpack[MachineKeywords]) -> NDArray[np.uint8]:
    """A matrix whose rows are a basis of the x with `a @ x = 0`.

    >>> xb.gf2.kernel([[1, 1, 0], [0, 1, 1]])
    array([[1, 1, 1]], dtype=uint8)
    """
    request = machine(keywords)
    return _unpack(_pack(_bits(a, "a")).kernel(request), 2, request)


def solve(
    a: ArrayLike, b: ArrayLike, **keywords: Unpack[MachineKeywords]
) -> NDArray[np.uint8] | None:
    """Some x with `a @ x = b`, or None if there is none. `b` may be a vector.

    >>> xb.gf2.solve([[1, 1], [0, 1]], [0, 1])
    array([1, 1], dtype=uint8)
    >>> xb.gf2.solve([[1, 1], [1, 1]], [0, 1]) is None
    True
    """
    request = machine(keywords)
    right = _bits(b, "b", vector=True)
    found = _pack(_bits(a, "a")).solve(_pack(right), request)
    return None if found is None else _unpack(found, right.ndim, request)


def _bits(matrix: Any, name: str, *, vector: bool = False) -> NDArray[Any]:
    """`matrix`, checked, with a byte for each entry."""
    rows = matrix if isinstance(matrix, (list, tuple)) else [matrix]
    if any(type(row) is not list and np.ma.is_masked(row) for row in rows):
        raise InputError(f"`{name}` has masked entries, which a matrix cannot hold")
    try:
        array = np.asarray(matrix)
    except ValueError:
        raise InputError(f"the rows of `{name}` differ in length") from None
    if array.ndim != 2 and not (vector and array.ndim == 1):
        raise InputError(f"`{name}` must have two dimensions, not {array.ndim}")
    kind = array.dtype.kind
    if kind not in "biufO":
        raise InputError(f"`{name}` must hold 0s and 1s, not {array.dtype}")
    if kind == "b":
        return array
    # Read as unsigned, a negative number is a large one, so one pass finds both faults.
    if kind in "iu" and array.view(array.dtype.str.replace("i", "u")).max(initial=0) <= 1:
        return array if array.itemsize == 1 else array.astype(np.uint8)
    ones: NDArray[np.bool_] = array == 1
    if len(faults := np.argwhere(~ones & (array != 0))) > 0:
        raise InputError(f"{name}{faults[0].tolist()} is neither 0 nor 1")
    return ones


def _pack(bits: NDArray[Any]) -> _core.Matrix:
    if bits.ndim == 1:
        bits = bits[:, np.newaxis]
    packed = np.packbits(bits, axis=1, bitorder="little")
    return _core.Matrix(np.ascontiguousarray(packed), bits.shape[1])


def _unpack(matrix: _core.Matrix, dimensions: int, request: _core.Request) -> NDArray[np.uint8]:
    rows, cols, data = matrix.to_packed()
    request.require_memory(rows * cols, "the answer as an array")
    packed = np.frombuffer(data, np.uint8).reshape(rows, (cols + 7) // 8)
    bits = np.unpackbits(packed, axis=1, count=cols, bitorder="little")
    return bits if dimensions == 2 else bits[:, 0]
