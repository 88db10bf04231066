"""Coin-turning games and their positions, as the library takes them."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypeAlias

from . import _core
from ._boards import TEXT, BoardReader, encoded, source_of
from ._errors import InputError, shown, warn
from ._keywords import ReadingKeywords, Text, choice, printable, settings_of

Moves: TypeAlias = Callable[..., Iterable[Iterable[Any]]]
GameLike: TypeAlias = str | Moves | tuple[str | Moves, ...]
CoinsLike: TypeAlias = Text | Iterable[Any]


class PositionKeywords(ReadingKeywords, total=False):
    game: GameLike | None
    at: CoinsLike | None
    live: Literal["H", "T"] | None


_KNOWN = frozenset(PositionKeywords.__annotations__)


def read_game(game: object, settings: _core.Settings) -> _core.Game:
    if game is None or isinstance(game, str):
        return _core.parse_game(encoded("connected" if game is None else game, "game"), settings)
    if isinstance(game, tuple) and game:
        return functools.reduce(_core.Game.times, [read_game(each, settings) for each in game])
    if not callable(game):
        raise InputError(
            f"`game` must be an expression, a function or a tuple of them, not {shown(game)}"
        )
    parameters = inspect.signature(game).parameters.values()
    dimensions = sum(
        each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)
        and each.default is each.empty
        for each in parameters
    )
    if dimensions == 0:
        raise InputError("a game's function names each coordinate: moves(n), or moves(row, col)")
    return _core.own_game(printable(getattr(game, "__name__", "the game")), dimensions, game)


def read_coins(coins: Any, name: str, game: _core.Game, settings: _core.Settings) -> _core.Position:
    if isinstance(coins, TEXT):
        position, notes = _core.read_coins(source_of(coins, name), game, settings)
        warn(notes)
        return position
    return _core.listed_coins([coins] if isinstance(coins, range) and coins.step == 1 else coins)


class Question:
    """A game and a position. `board` is None where the live coins are listed."""

    def __init__(self, position: Any, keywords: Mapping[str, Any]) -> None:
        self.settings = settings_of(keywords, _KNOWN)
        self.game = read_game(keywords.get("game"), self.settings)
        self.board: _core.Board | None = None
        if (at := keywords.get("at")) is not None:
            given = {"position": position, **keywords}
            for name in ("position", "live", "lit", "empty"):
                if given.get(name) is not None:
                    raise InputError(f"`{name}` has no meaning with `at`, which lists the coins")
            self.position = read_coins(at, "at", self.game, self.settings)
        elif position is None:
            raise InputError("give a position, such as 'HTTH', or list the live coins with `at`")
        else:
            self.board = self._read_board(position, keywords)
            self.position = _core.Position(self.board)

    def _read_board(self, position: Any, keywords: Mapping[str, Any]) -> _core.Board:
        reader = BoardReader(keywords, self.settings)
        face = self.game.live_face
        if (live := keywords.get("live")) is not None:
            face = "HT"[choice(live, "live", ("h", "t"))]
            lit = keywords.get("lit")
            if lit is None:
                reader.expect_use("live")
            elif lit.upper() in ("H", "T") and lit.upper() != face:
                raise InputError("`live` and `lit` name different faces")
        board = reader.read(position, "the position", 2, face=face)
        if reader.flip_rule is not None:
            raise InputError("a game ID of Flip is a lights puzzle, not a position of coins")
        reader.finish()
        return board
