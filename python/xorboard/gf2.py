"""Linear algebra over GF(2).

A matrix is an array or a list of rows, of 0s and 1s; a `Matrix`; or one of SciPy's sparse matrices.
Any other value raises InputError: reduce with `a % 2` first. Results are arrays of uint8, but a
function that is given a `Matrix` gives a `Matrix`.
"""

# A Matrix is an ArrayLike too, and the first overload that fits is the one that holds.
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _bits, _core
from ._keywords import InfoKeywords
from ._matrix import Matrix, packed_of, product_of, result_of, right_side
from ._requests import machine

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Matrix", "echelon", "inverse", "kernel", "multiply", "rank", "solve", "transpose"]


class _Sparse(Protocol):
    def tocsr(self) -> Any: ...


_Plain: TypeAlias = ArrayLike | _Sparse
_Bits: TypeAlias = NDArray[np.uint8]


def rank(a: _Plain, **keywords: Unpack[InfoKeywords]) -> int:
    """The rank of `a`.

    >>> xb.gf2.rank([[1, 1, 0], [0, 1, 1], [1, 0, 1]])
    2
    """
    request = machine(keywords)
    if _bits.is_sparse(a):
        return _bits.sparse(a, "a", squeeze=True).rank(request)
    return packed_of(a, "a", request, own=True).rank(request)


@overload
def multiply(a: _Plain, b: Matrix, **keywords: Unpack[InfoKeywords]) -> Matrix: ...
@overload
def multiply(a: Matrix, b: _Plain, **keywords: Unpack[InfoKeywords]) -> Any: ...
@overload
def multiply(a: _Sparse, b: _Sparse, **keywords: Unpack[InfoKeywords]) -> Any: ...
@overload
def multiply(a: _Plain, b: _Plain, **keywords: Unpack[InfoKeywords]) -> _Bits: ...
def multiply(a: Any, b: Any, **keywords: Unpack[InfoKeywords]) -> Any:
    """The product `a @ b`. `b` may be a vector. The product of two sparse matrices is sparse.

    >>> xb.gf2.multiply([[1, 1], [0, 1]], [1, 1])
    array([0, 1], dtype=uint8)
    """
    return product_of(a, b, machine(keywords))


@overload
def kernel(a: Matrix, **keywords: Unpack[InfoKeywords]) -> Matrix: ...
@overload
def kernel(a: _Plain, **keywords: Unpack[InfoKeywords]) -> _Bits: ...
def kernel(a: Any, **keywords: Unpack[InfoKeywords]) -> Any:
    """A matrix whose rows are a basis of the x with `a @ x = 0`.

    >>> xb.gf2.kernel([[1, 1, 0], [0, 1, 1]])
    array([[1, 1, 1]], dtype=uint8)
    """
    request = machine(keywords)
    return result_of(_system(a, request).kernel(request), request, a)


@overload
def solve(a: _Plain, b: Matrix, **keywords: Unpack[InfoKeywords]) -> Matrix | None: ...
@overload
def solve(a: Matrix, b: _Plain, **keywords: Unpack[InfoKeywords]) -> Any: ...
@overload
def solve(a: _Plain, b: _Plain, **keywords: Unpack[InfoKeywords]) -> _Bits | None: ...
def solve(a: Any, b: Any, **keywords: Unpack[InfoKeywords]) -> Any:
    """Some x with `a @ x = b`, or None if there is none. `b` may be a vector.

    >>> xb.gf2.solve([[1, 1], [0, 1]], [0, 1])
    array([1, 1], dtype=uint8)
    >>> xb.gf2.solve([[1, 1], [1, 1]], [0, 1]) is None
    True
    """
    request = machine(keywords)
    right, vector = right_side(b, request, own=True)
    found = _system(a, request).solve(right, request)
    return None if found is None else result_of(found, request, a, b, vector=vector)


@overload
def echelon(a: Matrix, **keywords: Unpack[InfoKeywords]) -> tuple[Matrix, list[int]]: ...
@overload
def echelon(a: _Plain, **keywords: Unpack[InfoKeywords]) -> tuple[_Bits, list[int]]: ...
def echelon(a: Any, **keywords: Unpack[InfoKeywords]) -> tuple[Any, list[int]]:
    """The reduced row echelon form without its zero rows, and the column at which each row starts.

    >>> rows, pivots = xb.gf2.echelon([[1, 1, 0], [0, 1, 1], [1, 0, 1]])
    >>> rows.tolist(), pivots
    ([[1, 0, 1], [0, 1, 1]], [0, 1])
    """
    request = machine(keywords)
    rows, pivots = packed_of(a, "a", request, own=True).echelon(request)
    return result_of(rows, request, a), pivots


@overload
def transpose(a: Matrix, **keywords: Unpack[InfoKeywords]) -> Matrix: ...
@overload
def transpose(a: _Sparse, **keywords: Unpack[InfoKeywords]) -> Any: ...
@overload
def transpose(a: ArrayLike, **keywords: Unpack[InfoKeywords]) -> _Bits: ...
def transpose(a: Any, **keywords: Unpack[InfoKeywords]) -> Any:
    """`a` with its rows and columns exchanged. That of a sparse matrix is sparse.

    >>> xb.gf2.transpose([[1, 1, 0]]).tolist()
    [[1], [1], [0]]
    """
    request = machine(keywords)
    if _bits.is_sparse(a):
        return _bits.checked_rows(a, "a").astype(np.uint8).T
    return result_of(packed_of(a, "a", request).transpose(request), request, a)


@overload
def inverse(a: Matrix, **keywords: Unpack[InfoKeywords]) -> Matrix | None: ...
@overload
def inverse(a: _Plain, **keywords: Unpack[InfoKeywords]) -> _Bits | None: ...
def inverse(a: Any, **keywords: Unpack[InfoKeywords]) -> Any:
    """The inverse of a square matrix, or None if it is singular.

    >>> xb.gf2.inverse([[1, 1], [1, 0]]).tolist()
    [[0, 1], [1, 1]]
    """
    request = machine(keywords)
    found = packed_of(a, "a", request, own=True).inverse(request)
    return None if found is None else result_of(found, request, a)


def _system(a: Any, request: _core.Request) -> _core.Matrix | _core.Sparse:
    """`a`, for one elimination."""
    return _bits.sparse(a, "a") if _bits.is_sparse(a) else packed_of(a, "a", request, own=True)
