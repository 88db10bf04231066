"""Several games side by side."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ._keywords import SumKeywords
from ._report import Reported, reported
from ._requests import request_of
from ._types import Texts

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class SumMove:
    """A move in one part of a sum."""

    part: int
    """Its index among the parts."""
    position: str
    """That part's position afterwards; in Hackenbush, the edge that is cut."""


@dataclass(frozen=True)
class SumSolution(Reported):
    """What `sum` returns."""

    winner: Literal["first", "second"]
    grundy: int | None
    """None in misère play, and for a far position of Wythoff's game that is won."""
    move: SumMove | None
    moves: list[SumMove] | None
    """With `all_moves`, every winning move."""


def sum(parts: Texts, **keywords: Unpack[SumKeywords]) -> SumSolution:
    """Says who wins several games side by side. Each part is text: "GAME:POSITION".

    >>> xb.sum(["kayles:9,4", "wythoff:5,7"]).grundy
    4
    >>> xb.sum("nim:1,1", misere=True).move
    SumMove(part=0, position='0,1')
    """
    (won, value, found, listed), report = request_of("sum", keywords, parts).report()
    moves = [SumMove(*move) for move in found]
    first = moves[0] if moves else None
    result = SumSolution("first" if won else "second", value, first, moves if listed else None)
    return reported(result, report)
