"""The keywords that functions share, and the checks of plain values."""

from __future__ import annotations

import numbers
import operator
import os
import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence, Set
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errors import InputError, LimitError, shown

Text: TypeAlias = str | bytes | os.PathLike[str]
BoardLike: TypeAlias = Text | tuple[int, int] | ArrayLike | Sequence[Any]
ValuesLike: TypeAlias = BoardLike | Mapping[Any, int | str | None] | Set[Hashable]
Cells: TypeAlias = NDArray[np.uint8]


class MachineKeywords(TypedDict, total=False):
    threads: int | None
    memory_limit: int | str | None
    progress: Callable[[str, float], object] | None


class ReadingKeywords(MachineKeywords, total=False):
    lit: str | None
    empty: Literal["off", "hole"] | None


class GridKeywords(ReadingKeywords, total=False):
    rule: BoardLike | None
    states: int | None
    wrap: Literal["none", "horizontal", "vertical", "both"] | None


class PuzzleKeywords(GridKeywords, total=False):
    goal: ValuesLike | None
    locked: ValuesLike | None
    buttons: Text | Iterable[Iterable[int]] | None
    graph: Text | Iterable[Any] | None


MACHINE = frozenset(MachineKeywords.__annotations__)
READING = frozenset(ReadingKeywords.__annotations__)
GRID = frozenset(GridKeywords.__annotations__)
PUZZLE = frozenset(PuzzleKeywords.__annotations__)

MOST_WORD = 2**64 - 1
_DEFAULTS = _core.Settings(0, 0, None, "", False, _core.TIME_LIMIT)
_LONGEST_SEARCH = 1e9  # seconds, which a clock of nanoseconds can still add
_AMOUNT = re.compile(r"\s*(\d{1,20}(?:\.\d*)?)\s*(?:([KMGT])(?:i?B)?|B)?\s*", re.IGNORECASE)


def whole(value: object, name: str, least: int = 0, most: int | None = None) -> int:
    """`value` as an int within the bounds. A float serves only while it is exact, as 1e6 is."""
    if type(value) is int:
        number = value
    elif isinstance(value, float) and value.is_integer() and abs(value) <= 2**53:
        number = int(value)
    elif isinstance(value, numbers.Integral) and not isinstance(value, bool):
        number = operator.index(value)
    else:
        raise InputError(f"{name} must be an integer, not {shown(value)}")
    if number < least or (most is not None and number > most):
        bounds = f"{least} or more" if most is None else f"from {least} to {most}"
        raise InputError(f"{name} must be {bounds}, not {shown(number)}")
    return number


def side(value: object) -> int:
    number = value if type(value) is int and value > 0 else whole(value, "a side", 1)
    if number > _core.MAX_SIDE:
        raise LimitError(f"a side of {shown(number)} is past the limit of 10^18")
    return number


def choice(value: object, kind: str, names: Sequence[str]) -> int:
    """The index of `value` among `names`, which are in lower case."""
    if not isinstance(value, str):
        raise InputError(f"`{kind}` must be one of {', '.join(names)}, not {shown(value)}")
    if value.lower() not in names:
        raise InputError(_core.unknown_name(kind, printable(value), names))
    return names.index(value.lower())


def printable(text: str) -> str:
    """`text` without the lone surrogates that UTF-8 cannot hold."""
    return text.encode(errors="replace").decode()


def settings_of(
    keywords: Mapping[str, Any],
    known: Collection[str] = MACHINE,
    method: str | None = None,
    fewest: bool = False,
    time_limit: float | None = None,
) -> _core.Settings:
    """How a call may use the machine. Raises TypeError for a keyword that is not `known`."""
    for name in keywords:
        if name not in known:
            raise TypeError(_core.unknown_name("keyword", printable(name), sorted(known)))
    if method is None and not fewest and time_limit is None and MACHINE.isdisjoint(keywords):
        return _DEFAULTS
    threads, progress = keywords.get("threads"), keywords.get("progress")
    if progress is not None and not callable(progress):
        raise InputError(f"`progress` must be a function, not {shown(progress)}")
    methods = _core.methods()
    return _core.Settings(
        0 if threads is None else whole(threads, "`threads`", 1, 2**31),
        _bytes_of(keywords.get("memory_limit")),
        progress,
        "" if method is None else methods[choice(method, "method", methods)],
        bool(fewest),
        _seconds_of(time_limit),
    )


def _bytes_of(amount: object) -> int:
    if amount is None:
        return 0
    if isinstance(amount, str):
        found = _AMOUNT.fullmatch(amount)
        if not found:
            raise InputError(f"`memory_limit` takes an amount such as '4G', not {shown(amount)}")
        amount = int(float(found[1]) * 1024 ** " KMGT".index((found[2] or " ").upper()))
    return min(whole(amount, "`memory_limit`", 1), MOST_WORD)


def _seconds_of(limit: float | None) -> float:
    if limit is None:
        return _core.TIME_LIMIT
    if not isinstance(limit, numbers.Real) or not limit >= 0:
        raise InputError(f"`time_limit` must be 0 seconds or more, not {shown(limit)}")
    return float(min(limit, _LONGEST_SEARCH))
