"""Nim arithmetic: the field that the integers from 0 up make, with `^` as their sum."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import InputError
from ._keywords import InfoKeywords
from ._requests import machine, request_of
from ._values import whole

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["divide", "multiply"]

_MANY = (np.ndarray, list, tuple, range)
Nimbers: TypeAlias = NDArray[Any] | Sequence[Any] | int


@overload
def multiply(a: int, b: int, **keywords: Unpack[InfoKeywords]) -> int: ...
@overload
def multiply(a: Nimbers, b: Nimbers, **keywords: Unpack[InfoKeywords]) -> Any: ...
def multiply(a: Nimbers, b: Nimbers, **keywords: Unpack[InfoKeywords]) -> Any:
    """The nim product of two ints of any width, or of arrays or lists that broadcast, as uint64.

    >>> xb.nim.multiply(8, 8), xb.nim.multiply(2**64, 2**64) == 3 * 2**63
    (13, True)
    >>> xb.nim.multiply(np.arange(4), 2)
    array([0, 2, 3, 1], dtype=uint64)
    """
    if not isinstance(a, _MANY) and not isinstance(b, _MANY):
        return _ask("nim multiply", a, b, keywords)
    request = machine(keywords)
    left, right = _words(a), _words(b)
    try:
        left, right = np.broadcast_arrays(left, right)
    except ValueError:
        raise InputError(f"the shapes {left.shape} and {right.shape} do not broadcast") from None
    request.require_memory(16 * left.size, "the array of products")
    products = np.array(left, np.uint64, order="C")
    _core.nim_multiply_in_place(products, np.require(right, np.uint64, ["C", "A"]))
    return products


def divide(a: int, b: int, **keywords: Unpack[InfoKeywords]) -> int:
    """The x whose nim product with `b` is `a`. Raises InputError if `b` is 0.

    >>> xb.nim.divide(13, 8)
    8
    """
    return _ask("nim divide", a, b, keywords)


def _ask(command: str, a: object, b: object, keywords: Mapping[str, Any]) -> int:
    return int(request_of(command, keywords, whole(a, "a nimber"), whole(b, "a nimber")).answer())


def _words(nimbers: Any) -> NDArray[Any]:
    if isinstance(nimbers, np.ndarray) and nimbers.dtype.kind != "O":
        array = np.asarray(nimbers)
        fits = array.dtype.kind in "iu" and array.min(initial=0) >= 0
    else:
        # Left to choose a type, NumPy makes floats of [2**63, 1].
        array = np.asarray(nimbers, object)
        fits = all(map(_is_word, array.flat))
    if not fits or np.ma.is_masked(nimbers):
        raise InputError("in an array, nimbers must be integers from 0 to 2**64 - 1")
    return array


def _is_word(value: object) -> bool:
    return (
        isinstance(value, (int, np.integer)) and type(value) is not bool and 0 <= int(value) < 2**64
    )
