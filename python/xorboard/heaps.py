"""Heap games, such as Nim and Kayles.

Two players take turns. A move replaces one heap by smaller ones, or by none. Whoever cannot move
loses. A position is a list of sizes, in which equal heaps are separate heaps.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Set
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _core, _json
from ._errors import InputError, shown
from ._keywords import HeapKeywords, HeapPositionKeywords, HeapsLike
from ._requests import put, request_of
from .coins import Law

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Law", "Move", "Period", "Solution", "Table", "count", "period", "solve", "table"]


@dataclass(frozen=True)
class Move:
    """One heap, and what it becomes."""

    heap: int
    """Its index in the position."""
    leaves: tuple[int, ...]
    """The sizes that are left: rising, and without zeros."""


@dataclass(frozen=True, repr=False)
class Solution:
    """What `solve` returns."""

    grundy: int
    move: Move | None
    """A winning move; None if the position is lost."""

    @property
    def winner(self) -> Literal["first", "second"]:
        return "first" if self.grundy else "second"

    def to_json(self) -> str:
        """What the program's `heaps solve --json` prints, without the line end."""
        move = self.move and {"heap": self.move.heap, "leaves": _json.exact(self.move.leaves)}
        return _json.line({"winner": self.winner, "grundy": str(self.grundy), "move": move})

    def __repr__(self) -> str:
        return f"Solution(winner={self.winner!r}, grundy={self.grundy}, move={self.move})"


@dataclass(eq=False, repr=False)
class Table:
    """What `table` returns."""

    values: NDArray[np.signedinteger[Any]]
    """The Grundy values from heap 1: int64, or past 10**7 heaps int16 if they fit that."""
    law: Law | None

    def to_json(self) -> str:
        """What the program's `heaps table --json` prints, without the line end."""
        law = asdict(self.law) if self.law else None
        return _json.line({"values": _json.values(self.values.tolist()), "law": law})

    def __repr__(self) -> str:
        words = np.array2string(self.values, separator=", ")
        return f"Table(values={words}, law={self.law})".replace("\n", "\n" + " " * 13)


@dataclass(frozen=True)
class Period:
    """Each heap from `start` on has the value of the heap `period` larger."""

    period: int
    start: int

    def to_json(self) -> str:
        """What the program's `heaps period --json` prints, without the line end."""
        return _json.line({"period": _json.exact(self.period), "start": _json.exact(self.start)})


def solve(heaps: HeapsLike, **keywords: Unpack[HeapPositionKeywords]) -> Solution:
    """Says who wins, with the Grundy value and a winning move.

    `heaps` is a list of sizes, one size, or text such as "3,5,5". This keyword serves the other
    functions too:

    game
        "nim" by default, "subtract(1,3,4)", "octal(.137)", "kayles", "dawson", "officers" or
        "grundy". Or a function that takes a heap's size, from 1 up, and lists what it may become:
        for each move a smaller size, or a list of smaller sizes.

    >>> xb.heaps.solve([3, 5, 5])
    Solution(winner='first', grundy=3, move=Move(heap=0, leaves=()))
    >>> xb.heaps.solve([10**18, 7], game="kayles").grundy
    3
    >>> xb.heaps.solve(10**18, game=lambda n: [n // 2, (n // 3, n // 5)]).winner
    'second'
    """
    value, move = _request("heaps solve", heaps, keywords).answer("heaps solve")
    return Solution(value, None if move is None else Move(move[0], tuple(move[1])))


def _request(command: str, heaps: object, keywords: Mapping[str, Any]) -> _core.Request:
    request = request_of(command, keywords)
    if isinstance(heaps, np.ndarray):
        heaps = heaps.tolist()
    if isinstance(heaps, (Mapping, Set)):
        raise InputError(f"`heaps` must be a list, in which sizes may repeat, not {shown(heaps)}")
    if not isinstance(heaps, (str, bytes, os.PathLike)):
        heaps = [heaps if isinstance(heaps, Iterable) else [heaps]]
    put(request, "board", heaps)
    return request


def count(heaps: HeapsLike, **keywords: Unpack[HeapPositionKeywords]) -> int:
    """The number of winning moves. A move is a heap and the sizes that it leaves, in any order.

    >>> xb.heaps.count([3, 5, 7])
    3
    """
    return int(_request("heaps count", heaps, keywords).answer("heaps count"))


def table(n: int | str, *, guess: bool = False, **keywords: Unpack[HeapKeywords]) -> Table:
    """The Grundy values of heaps 1 to `n`; `guess` seeks a law.

    >>> xb.heaps.table(12, game="kayles")
    Table(values=[1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4], law=None)
    >>> xb.heaps.table(200, game="kayles", guess=True).law.proved
    True
    """
    request = request_of("heaps table", {**keywords, "guess": guess})
    put(request, "board", n)
    found, size, law = request.answer("heaps table")
    values: NDArray[Any] = np.frombuffer(found, np.int16 if len(found) == 2 * size else np.int64)
    return Table(values, None if law is None else Law(*law))


def period(*, time_limit: float | None = None, **keywords: Unpack[HeapKeywords]) -> Period:
    """The least period of the values, proved. LimitError if none is, in `time_limit` seconds.

    >>> xb.heaps.period(game="dawson")
    Period(period=34, start=52)
    """
    request = request_of("heaps period", {**keywords, "time_limit": time_limit})
    return Period(*request.answer("heaps period"))
