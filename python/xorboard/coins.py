"""Coin-turning games.

Two players take turns. A move turns over a set of coins that the game allows, and the last of them
must be live. Whoever cannot move loses. Coordinates count from 0.
"""

from __future__ import annotations

import reprlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _core
from . import _keywords as kw
from ._boards import MOST_DRAWN, Scene, draw, to_array
from ._errors import shown
from ._report import Reported, keys_of, reported
from ._requests import request_of
from ._types import BoardLike, ListsLike, Numbers

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "CatalogueEntry",
    "Law",
    "Solution",
    "Table",
    "best_move",
    "count",
    "games",
    "grundy",
    "play",
    "solve",
    "table",
]


@dataclass(eq=False, repr=False)
class Solution(Reported):
    """What `solve` returns. A notebook draws a board of coins, with a disc on each coin to turn."""

    grundy: int
    move: list[tuple[int, ...]] | None
    """The coins that a winning move turns; None if the position is lost, or past 10**6 coins."""
    move_runs: list[list[list[tuple[int, int]]]] | None
    """Past 10**6 coins: disjoint products of inclusive (first, last) ranges in each dimension."""
    _scene: Scene | None = None

    @property
    def winner(self) -> Literal["first", "second"]:
        return "first" if self.grundy else "second"

    def __repr__(self) -> str:
        name = "move" if self.move_runs is None else "move_runs"
        move = reprlib.repr(getattr(self, name))
        return f"Solution(winner={self.winner!r}, grundy={shown(self.grundy)}, {name}={move})"

    def _repr_svg_(self) -> str | None:
        return draw(self._scene)


@dataclass(frozen=True)
class Law:
    """A law that fits a table."""

    kind: str
    text: str
    """The law in words, counting coins from 1."""
    proved: bool
    """Whether a theorem makes the table enough to prove it."""
    checked: int = 0
    """How many values it was compared with."""


@dataclass(eq=False, repr=False)
class Table(Reported):
    """What `table` returns. A notebook draws the values, if all are below 256."""

    values: NDArray[Any]
    """Each lone coin's Grundy value: int64, or Python's ints if one is too wide for that."""
    law: Law | None

    def __repr__(self) -> str:
        words = np.array2string(self.values, separator=", ", formatter={"object": shown})
        return f"Table(values={words}, law={self.law})".replace("\n", "\n" + " " * 13)

    def _repr_svg_(self) -> str | None:
        if self.values.ndim > 2 or self.values.size > MOST_DRAWN or self.values.max() > 255:
            return None
        return draw((self.values, None, max(2, int(self.values.max()) + 1), False))


@dataclass(frozen=True)
class CatalogueEntry:
    """One of the games that `games` returns. Its words count coins from 1."""

    name: str
    dimensions: int | None
    """None where the parameters decide."""
    moves: str
    law: str | None
    example: str


def solve(position: BoardLike | None = None, **keywords: Unpack[kw.CoinsSolveKeywords]) -> Solution:
    """Says who wins, with the Grundy value and a winning move.

    `position` is a board whose 1s are live. These keywords serve the other functions too:

    game
        A name or an expression (see `games`); "connected" by default. Or a function that takes a
        coin's coordinates, and lists the moves that end at it. Or a tuple, for a product of games.
    at
        The live coins, in place of a position. A coin is a tuple of coordinates, or in a row a
        number; a coordinate may be a range.
    live
        The live face in text, "H" or "T". By default it is "T" in "connected", and else "H".

    >>> xb.coins.solve("HTTH", game="twins")
    Solution(winner='first', grundy=3, move=[(0,), (3,)])
    >>> xb.coins.solve(at=[(2, 3)], game="turning-corners").grundy
    1
    >>> xb.coins.solve("TTH", game=lambda n: [[k, n] for k in range(n)]).move
    [(0,), (2,)]
    """
    request = request_of("coins solve", keywords, position)
    (value, (move, runs)), report = request.report()
    return reported(Solution(value, move, runs, _scene(request, move)), report)


def _scene(request: _core.Request, move: list[tuple[int, ...]] | None) -> Scene | None:
    cells, dimensions = request.position()
    if cells is None or cells.rows * cells.cols > MOST_DRAWN:
        return None
    board = to_array(cells, request)
    marks = np.zeros(board.shape, np.uint8)
    places = marks.reshape(-1) if dimensions == 1 else marks
    for coin in move or ():
        if coin[0] >= len(places):
            return None  # a listed game may turn a coin past the row's end
        places[coin] = 1
    return board, marks, 2, False


def grundy(position: BoardLike | None = None, **keywords: Unpack[kw.CoinsGrundyKeywords]) -> int:
    """The Grundy value alone, without the work of finding a move.

    >>> xb.coins.grundy(at=[99], game="motley") == 2**99
    True
    """
    return int(request_of("coins grundy", keywords, position).answer())


def count(position: BoardLike | None = None, **keywords: Unpack[kw.CoinsCountKeywords]) -> int:
    """The number of winning moves.

    >>> xb.coins.count((100, 100), game="run(triangular)*run(squares)")
    31395
    """
    return int(request_of("coins count", keywords, position).answer())


def best_move(
    position: BoardLike | None = None, **keywords: Unpack[kw.CoinsBestMoveKeywords]
) -> list[tuple[int | range, ...]] | None:
    """A perfect player's move: a winning one, or in a lost position any. None if there is no move.

    It lists the coins to turn, as `play` takes them; past 10**6 coins, with ranges.

    >>> xb.coins.best_move("HTTH", game="twins")
    [(0,), (3,)]
    """
    request = request_of("coins best-move", keywords, position)
    move: list[tuple[int | range, ...]] | None = request.answer()
    return move


def play(
    position: BoardLike | None = None, *, move: ListsLike, **keywords: Unpack[kw.CoinsMoveKeywords]
) -> Any:
    """The position after turning the coins of `move`: an array, or with `at` a list of coins.

    An illegal move raises InputError, which says why.

    >>> xb.coins.play("HTTH", move=[1, 3], game="twins")
    array([[1, 1, 0, 0]], dtype=uint8)
    """
    request = request_of("coins move", keywords, position, move)
    after = request.answer()
    return to_array(after, request) if isinstance(after, _core.Board) else after


def table(size: Numbers, **keywords: Unpack[kw.CoinsTableKeywords]) -> Table:
    """Each lone coin's Grundy value. `size` has a side for each dimension; `guess` seeks a law.

    >>> xb.coins.table(8, game="mock-turtles")
    Table(values=[ 1,  2,  4,  7,  8, 11, 13, 14], law=None)
    >>> xb.coins.table(30, game="subtract(1,3,4)", guess=True).law.proved
    True
    """
    (found, sides, law), report = request_of("coins table", keywords, size).report()
    values = np.array(found, object) if isinstance(found, list) else np.frombuffer(found, np.int64)
    return reported(Table(values.reshape(sides), None if law is None else Law(*law)), report)


def games() -> list[CatalogueEntry]:
    """Every game that an expression can name.

    >>> "mock-turtles" in [game.name for game in xb.coins.games()]
    True
    """
    _, report = request_of("coins games", {}).report()
    return [CatalogueEntry(**game) for game in keys_of(report)["games"]]
