"""Keywords and arguments as a request to the library, which checks them and answers."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Mapping
from typing import Any

import numpy as np

from . import _core
from ._boards import PLAIN, board_of
from ._errors import Error, InputError, shown
from ._levels import level_of, plain_keyword, reduced

_keywords = functools.cache(_core.keywords)


def request_of(command: str, keywords: Mapping[str, Any]) -> _core.Request:
    """Raises TypeError for a keyword that `command` does not take."""
    progress = keywords.get("progress")
    if progress is not None and not callable(progress):
        raise InputError(f"`progress` must be a function, not {shown(progress)}")
    request = _core.Request(command, progress)
    if not keywords:
        return request
    kinds = _keywords(command)
    if (limit := keywords.get("memory_limit")) is not None:
        request.set("memory_limit", limit)  # before any array is copied
    if "states" in kinds:
        put(request, "states", keywords.get("states"))  # before any weight is reduced
    for keyword, value in keywords.items():
        name = "from" if keyword == "from_" else keyword
        if name not in kinds and name != "progress":
            known = ["from_" if each == "from" else each for each in kinds]
            raise TypeError(_core.unknown_keyword(keyword, [*known, "progress"]))
        if value is None or name in ("progress", "memory_limit", "states"):
            continue
        if name in ("size", "marks", "crop", "colors", "skip"):
            put(request, name, plain_keyword(name, value))
        elif name in ("rule", "matrix", "effects") and not isinstance(value, str):
            states = request.number("states") or 0
            put(request, name, reduced(value, states, all_numbers=name != "rule"), "board")
        elif name == "goal":
            put(request, name, *level_of(value, name, keywords))
        else:
            put(request, name, value, kinds[name])
    return request


def machine(keywords: Mapping[str, Any]) -> _core.Request:
    """For work that takes only `threads`, `memory_limit` and `progress`."""
    return request_of("info", keywords) if keywords else PLAIN


def put(request: _core.Request, name: str, value: Any, kind: str = "plain") -> None:
    """None leaves the parameter out."""
    if value is None:
        return
    try:
        if kind == "board":
            value = board_of(value, name, request)
        elif kind == "lists":
            value = _lists_of(value, name)
        elif kind == "game" and not isinstance(value, str):
            value = _game_of(value, request)
        elif kind == "heap game" and not isinstance(value, str):
            value = _heap_game_of(value, request)
        request.set(name, value)
    except Error as error:
        error.parameter = error.parameter or name
        raise


def _lists_of(lists: Any, name: str) -> object:
    if isinstance(lists, Mapping):
        raise InputError(f"`{name}` must be a list of lists, not a dict")
    return lists.tolist() if isinstance(lists, np.ndarray) else lists


def _game_of(game: object, request: _core.Request) -> _core.Game:
    if isinstance(game, tuple) and game:
        return functools.reduce(_core.Game.times, [_game_of(each, request) for each in game])
    if game is None or isinstance(game, str):
        keywords = {"game": game, "memory_limit": request.number("memory_limit")}
        return request_of("coins table", keywords).game()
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
    return _core.own_game(_name_of(game), dimensions, game, _limits_of(request))


def _heap_game_of(game: object, request: _core.Request) -> _core.HeapGame:
    if not callable(game):
        raise InputError(f"`game` must be an expression or a function, not {shown(game)}")
    return _core.own_heap_game(_name_of(game), game, _limits_of(request))


def _limits_of(request: _core.Request) -> _core.Request:
    """A game cannot keep the request itself, which keeps the game."""
    return request_of("info", {"memory_limit": request.number("memory_limit")})


def _name_of(game: object) -> str:
    return str(getattr(game, "__name__", "the game")).encode(errors="replace").decode()
