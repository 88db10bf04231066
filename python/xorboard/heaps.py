"""Heap games, such as Nim and Kayles.

Two players take turns. A move replaces one heap by smaller ones, or by none. Whoever cannot move
loses. A position is a list of sizes, in which equal heaps are separate heaps.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _keywords as kw
from ._report import Reported, keys_of, reported
from ._requests import request_of
from ._types import Numbers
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
class Solution(Reported):
    """What `solve` returns."""

    grundy: int | None
    """None in misère play."""
    move: Move | None
    """A winning move; None if the position is lost, or the game is over."""
    moves: list[Move] | None = None
    """With `all_moves`, every winning move."""
    _won_misere: bool = False

    @property
    def winner(self) -> Literal["first", "second"]:
        return "first" if self.grundy or self._won_misere else "second"

    def __repr__(self) -> str:
        moves = f"move={self.move}" if self.moves is None else f"moves={self.moves}"
        return f"Solution(winner={self.winner!r}, grundy={self.grundy}, {moves})"


@dataclass(eq=False, repr=False)
class Table(Reported):
    """What `table` returns."""

    values: NDArray[np.signedinteger[Any]]
    """The Grundy values from heap 1: int64, or past 10**7 heaps int16 if they fit that."""
    law: Law | None

    def __repr__(self) -> str:
        words = np.array2string(self.values, separator=", ")
        return f"Table(values={words}, law={self.law})".replace("\n", "\n" + " " * 13)


@dataclass(frozen=True)
class Period(Reported):
    """Each heap from `start` on has the value of the heap `period` larger."""

    period: int
    start: int


def solve(heaps: Numbers, **keywords: Unpack[kw.HeapsSolveKeywords]) -> Solution:
    """Says who wins, with the Grundy value and a winning move.

    `heaps` is a list of sizes, one size, or text such as "3,5,5". This keyword serves the other
    functions too:

    game
        "nim" by default, "subtract(1,3,4)", "octal(.137)", "kayles", "dawson", "officers",
        "grundy", "lasker" or "divisors". Or a function that takes a heap's size, from 1 up, and
        lists what it may become: for each move a smaller size, or a list of smaller sizes.

    >>> xb.heaps.solve([3, 5, 5])
    Solution(winner='first', grundy=3, move=Move(heap=0, leaves=()))
    >>> xb.heaps.solve([10**18, 7], game="kayles").grundy
    3
    >>> xb.heaps.solve(10**18, game=lambda n: [n // 2, (n // 3, n // 5)]).winner
    'second'
    """
    request = request_of("heaps solve", keywords, heaps)
    (won, value, found, listed), report = request.report()
    moves = [Move(heap, tuple(leaves)) for heap, leaves in found]
    first = moves[0] if moves else None
    return reported(Solution(value, first, moves if listed else None, won and not value), report)


def count(heaps: Numbers, **keywords: Unpack[kw.HeapsCountKeywords]) -> int:
    """The number of winning moves. A move is a heap and the sizes that it leaves, in any order.

    >>> xb.heaps.count([3, 5, 7])
    3
    """
    return int(request_of("heaps count", keywords, heaps).answer())


def table(n: int | str, **keywords: Unpack[kw.HeapsTableKeywords]) -> Table:
    """The Grundy values of heaps 1 to `n`; `guess` seeks a law.

    >>> xb.heaps.table(12, game="kayles")
    Table(values=[1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4], law=None)
    >>> xb.heaps.table(200, game="kayles", guess=True).law.proved
    True
    """
    (found, size, law), report = request_of("heaps table", keywords, n).report()
    values: NDArray[Any] = np.frombuffer(found, np.int16 if len(found) == 2 * size else np.int64)
    return reported(Table(values, None if law is None else Law(*law)), report)


def period(**keywords: Unpack[kw.HeapsPeriodKeywords]) -> Period:
    """The least period of the values, proved. LimitError if none is, in `time_limit` seconds.

    >>> xb.heaps.period(game="dawson")
    Period(period=34, start=52)
    """
    _, report = request_of("heaps period", keywords).report()
    found = keys_of(report)
    return reported(Period(int(found["period"]), int(found["start"])), report)
