"""Python's values as a request takes them, by the form of their parameter's kind."""

from __future__ import annotations

import functools
import inspect
import numbers
import os
from collections.abc import Callable, Iterable, Mapping, Set
from typing import Any

import numpy as np

from . import _core
from ._arrays import array_of, first_column, is_frame, sparse_array_of
from ._bits import is_sparse
from ._errors import InputError, shown

TEXT = (str, bytes, os.PathLike)


def converted(value: Any, name: str, form: str, request: _core.Request) -> object:
    """Text and paths stay as they are. The library refuses what is left of a wrong type."""
    convert = _CONVERTERS.get(form)
    return value if convert is None or isinstance(value, TEXT) else convert(value, name, request)


def whole(value: Any, name: str) -> int:
    """`value` as an int from 0 up."""
    if type(value) is int and value >= 0:
        return value
    number = _exact(value)
    if isinstance(number, bool) or not isinstance(number, numbers.Integral):
        raise InputError(f"{name} must be an integer, not {shown(value)}")
    if int(number) < 0:
        raise InputError(f"{name} must be 0 or more, not {shown(value)}")
    return int(number)


def listed(value: Any, name: str, *, in_order: bool = False) -> list[Any]:
    """The entries of any collection; of an array or a data frame, its rows."""
    if hasattr(value, "itertuples"):  # unlike an array, it keeps each column's own type
        return list(value.itertuples(index=False, name=None))
    if isinstance(value, np.ndarray) or is_frame(value):
        value = np.asanyarray(value).tolist()
    # NetworkX's views are both mappings and sets.
    unfit = (Mapping, Set) if in_order else () if isinstance(value, Set) else Mapping
    if isinstance(value, unfit) or not isinstance(value, Iterable) or hasattr(value, "toarray"):
        wanted = "a list, which has an order and may repeat" if in_order else "a list"
        raise InputError(f"{_spelt(name)} must be {wanted}, not {shown(value)}")
    return list(value)


def lists_of(value: Any, name: str, request: _core.Request) -> Any:
    """Lists of numbers, such as places, of which the row comes first."""
    if isinstance(value, range):
        return value
    if (first := first_column(value)) in ("c", "x", "j", "col", "column"):
        raise InputError(f"in {_spelt(name)}, the row must come before the column {first!r}")
    entries = listed(value, name)
    return [_numbers(each, name, request)[0] if is_frame(each) else each for each in entries]


def _spelt(name: str) -> str:
    return "the first argument" if name == "board" else f"`{name}`"


def _exact(number: Any) -> Any:
    """A float serves for an int only while it is exact, as 1e6 is."""
    is_exact = isinstance(number, float) and number.is_integer() and abs(number) <= 2**53
    return int(number) if is_exact else number


def _numbers(value: Any, name: str, request: _core.Request) -> list[list[Any]]:
    """One list, from one number, from several, or from a table with one row or one column."""
    if is_frame(value) or isinstance(value, np.ndarray):
        table = np.asanyarray(value)
        if table.size not in (1, *table.shape):
            raise InputError(f"{_spelt(name)} must be one row or one column, not {table.shape}")
        value = table.reshape(-1)
    entries = listed(value, name, in_order=True) if isinstance(value, Iterable) else [value]
    return [[_exact(each) if type(each) is not int else each for each in entries]]


def _switch(value: Any, name: str, request: _core.Request) -> object:
    is_bit = isinstance(value, (numbers.Integral, np.bool_)) and value in (0, 1)
    return bool(value) if is_bit else value


def _words(value: Any, name: str, request: _core.Request) -> object:
    """A list as the program takes it, with commas."""
    if not isinstance(value, (tuple, list)):
        return str(value) if type(value) is int and value.bit_length() <= 64 else value
    for word in value:
        if not isinstance(word, (str, numbers.Real)) or "," in str(word):
            raise InputError(f"`{name}` cannot hold {shown(word)}")
    return ",".join(map(str, value)) + "," * (len(value) == 1)


def _ranges(value: Any, name: str, request: _core.Request) -> object:
    """The first and the last of a range, or of each range or number in a tuple."""

    def ends(each: Any) -> list[Any]:
        if not isinstance(each, range):
            return [_exact(each)] * 2
        if each.step != 1 or not each:
            raise InputError(f"in {_spelt(name)}, {shown(each)} must rise in steps of 1")
        return [each[0], each[-1]]

    if isinstance(value, list):
        raise InputError(f"{_spelt(name)} takes a range, and not {shown(value)}")
    if isinstance(value, tuple) and len(value) == 2:
        return [ends(each) for each in value]
    return [ends(value)] if isinstance(value, range) else value


def _entries(value: Any, name: str, request: _core.Request) -> object:
    return (sparse_array_of if is_sparse(value) else array_of)(value, name, request)


def _game(game: object, name: str, request: _core.Request) -> _core.Game:
    if isinstance(game, tuple) and game:
        return functools.reduce(_core.Game.times, [_game(each, name, request) for each in game])
    if isinstance(game, str):
        return _core.named_game(game, request)
    if not callable(game):
        raise InputError(
            f"`{name}` must be an expression, a function or a tuple of them, not {shown(game)}"
        )
    parameters = inspect.signature(game).parameters.values()
    dimensions = sum(
        each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)
        and each.default is each.empty
        for each in parameters
    )
    if dimensions == 0:
        raise InputError("a game's function names each coordinate: moves(n), or moves(row, col)")
    return _core.own_game(_name_of(game), dimensions, game, request)


def _heap_game(game: object, name: str, request: _core.Request) -> _core.HeapGame:
    if not callable(game):
        raise InputError(f"`{name}` must be an expression or a function, not {shown(game)}")
    return _core.own_heap_game(_name_of(game), game, request)


def _name_of(game: object) -> str:
    return str(getattr(game, "__name__", "the game")).encode(errors="replace").decode()


_CONVERTERS: dict[str, Callable[[Any, str, _core.Request], object]] = {
    "switch": _switch,
    "words": _words,
    "ranges": _ranges,
    "numbers": _numbers,
    "lists": lists_of,
    "coins": lists_of,
    "array": array_of,
    "entries": _entries,
    "game": _game,
    "heap game": _heap_game,
}
