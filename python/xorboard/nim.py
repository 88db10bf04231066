"""Nim arithmetic: the field that the integers from 0 up make, with `^` as their sum."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import InputError
from ._keywords import MachineKeywords, settings_of, whole

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["divide", "multiply"]


@overload
def multiply(a: int, b: int, **keywords: Unpack[MachineKeywords]) -> int: ...
@overload
def multiply(
    a: NDArray[Any] | int, b: NDArray[Any] | int, **keywords: Unpack[MachineKeywords]
) -> Any: ...
def multiply(
    a: NDArray[Any] | int, b: NDArray[Any] | int, **keywords: Unpack[MachineKeywords]
) -> Any:
    """The nim product of two ints of any width, or of arrays that broadcast, as uint64.

    >>> xb.nim.multiply(8, 8), xb.nim.multiply(2**64, 2**64) == 3 * 2**63
    (13, True)
    >>> xb.nim.multiply(np.arange(4), 2)
    array([0, 2, 3, 1], dtype=uint64)
    """
    settings = settings_of(keywords)
    if not isinstance(a, np.ndarray) and not isinstance(b, np.ndarray):
        return _core.nim_multiply(whole(a, "a nimber"), whole(b, "a nimber"), settings)
    left, right = _words(a), _words(b)
    try:
        left, right = np.broadcast_arrays(left, right)
    except ValueError:
        raise InputError(f"the shapes {left.shape} and {right.shape} do not broadcast") from None
    settings.require_memory(16 * left.size, "the array of products")
    products = np.array(left, np.uint64, order="C")
    _core.nim_multiply_in_place(products, np.require(right, np.uint64, ["C", "A"]))
    return products


def divide(a: int, b: int, **keywords: Unpack[MachineKeywords]) -> int:
    """The x whose nim product with `b` is `a`. Raises InputError if `b` is 0.

    >>> xb.nim.divide(13, 8)
    8
    """
    return _core.nim_divide(whole(a, "a nimber"), whole(b, "a nimber"), settings_of(keywords))


def _words(nimbers: Any) -> NDArray[Any]:
    array = np.asarray(nimbers)
    if array.dtype.kind not in "iu" or np.ma.is_masked(nimbers) or array.min(initial=0) < 0:
        raise InputError("in an array, nimbers must be integers from 0 to 2**64 - 1")
    return array
