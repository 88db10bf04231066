"""Python's values as a request takes them, by the form that the library asks for."""

from __future__ import annotations

import functools
import inspect
import json
import numbers
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from typing import Any

import numpy as np

from . import _core
from ._bits import is_sparse
from ._boards import TEXT, board_of, side, whole
from ._errors import InputError, shown

BOARD_FORMS = frozenset(["cells", "weights", "entries", "marks", "masks", "indices", "places"])


def converted(value: Any, name: str, request: _core.Request) -> object:
    """Text and paths stay as they are. The library refuses what is left of a wrong type."""
    form = request.form(name)
    if form == "game":
        return value if isinstance(value, str) else _game_of(value, request)
    if isinstance(value, TEXT):
        return value
    if form in BOARD_FORMS:
        return _board(value, name, form, request)
    if form == "integers":
        return _integers(value, name).encode()
    if form == "switch":
        is_bit = isinstance(value, (numbers.Integral, np.bool_)) and value in (0, 1)
        return bool(value) if is_bit else value
    if form == "each" and isinstance(value, Iterable):
        return _as_json(_plain(value, name), name)
    if form == "words":
        return _words(value, name)
    if form == "range" and isinstance(value, range):
        if value.step != 1 or not value:
            raise InputError(f"a range of `{name}` must rise in steps of 1, not {shown(value)}")
        return [[value[0], value[-1]]]
    if form == "sides":
        return [[side(each) for each in _numbers(value, name)]]
    if form in ("numbers", "place"):
        return [_numbers(value, name)]
    if form == "lists":
        return value if isinstance(value, range) else _lists(value, name)
    if form == "heap game":
        if not callable(value):
            raise InputError(f"`{name}` must be an expression or a function, not {shown(value)}")
        return _core.own_heap_game(_name_of(value), value, _limits_of(request))
    return value


def is_frame(value: object) -> bool:
    """A loop over a data frame gives its columns or their labels, and never its rows."""
    return hasattr(value, "columns") and hasattr(value, "__array__")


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


def _lists(value: Any, name: str) -> list[Any]:
    """Lists of numbers, such as places, of which the row comes first."""
    first = str(next(iter(value.columns), "")).lower() if is_frame(value) else ""
    if first in ("c", "x", "j", "col", "column"):
        raise InputError(f"in {_spelt(name)}, the row must come before the column {first!r}")
    entries = listed(value, name)
    return [_numbers(each, name) if is_frame(each) else each for each in entries]


def _spelt(name: str) -> str:
    return "the first argument" if name == "board" else f"`{name}`"


def _numbers(value: Any, name: str) -> list[Any]:
    """One number, a list of them, or a table with one row or one column."""
    if not isinstance(value, Iterable) and not is_frame(value):
        return [value]
    if is_frame(value) or isinstance(value, np.ndarray):
        table = np.asanyarray(value)
        if table.size not in (1, *table.shape):
            raise InputError(f"{_spelt(name)} must be one row or one column, not {table.shape}")
        value = table.reshape(-1)
    return listed(value, name, in_order=True)


def _integers(value: Any, name: str, depth: int = 0) -> str:
    """A list or a grid as JSON. Decimal writes an int of any length, which str() refuses."""
    if depth == 0 or (depth == 1 and isinstance(value, Iterable) and not isinstance(value, TEXT)):
        entries = listed(value, name, in_order=True)
        return "[" + ",".join(_integers(each, name, depth + 1) for each in entries) + "]"
    exact = isinstance(value, float) and value.is_integer() and abs(value) <= 2**53
    if not exact and not isinstance(value, numbers.Integral):
        raise InputError(f"{_spelt(name)} must hold whole numbers, not {shown(value)}")
    return str(Decimal(int(value)))


def _words(value: Any, name: str) -> object:
    """A list as the program takes it, with commas."""
    if not isinstance(value, (tuple, list)):
        return str(value) if type(value) is int and value.bit_length() <= 64 else value
    for word in value:
        if not isinstance(word, (str, numbers.Real)) or "," in str(word):
            raise InputError(f"`{name}` cannot hold {shown(word)}")
    return ",".join(map(str, value)) + "," * (len(value) == 1)


def _board(value: Any, name: str, form: str, request: _core.Request) -> object:
    if form == "cells" and type(value) is np.ndarray:
        return board_of(value, name, request)
    is_size = name == "board" and isinstance(value, tuple) and len(value) == 2
    if isinstance(value, Mapping) and not isinstance(value, Set):
        return _as_json(dict(value), name)  # a level
    if form == "marks" and not is_size:
        return _as_json(_plain(value, name), name)
    if form == "masks":
        # In hex, since Python refuses to write a very long int in decimal.
        masks = _numbers(value, name)
        words = (each if isinstance(each, str) else hex(whole(each, "a mask", 0)) for each in masks)
        return " ".join(words).encode(errors="replace")
    if form == "indices":
        return [_numbers(list(value) if isinstance(value, Set) else value, name)]
    if form == "places":
        return _lists(value, name)
    if form == "entries" and is_sparse(value):
        return _sparse_entries(value, name, request.number("states") or 0)
    if form == "entries" and isinstance(value, list) and any(isinstance(row, str) for row in value):
        return _as_json(value, name)
    if form in ("weights", "entries"):
        value = _reduced(value, request.number("states") or 0, all_numbers=form == "entries")
    return board_of(value, name, request)


def _plain(table: Any, name: str) -> Any:
    """An array or a list, for any other kind of table."""
    if is_sparse(table):
        return table.toarray()
    return (
        listed(table, name, in_order=True)
        if isinstance(table, Iterable) and not isinstance(table, np.ndarray)
        else table
    )


def _as_json(value: Any, name: str) -> bytes:
    def plain(item: Any) -> Any:
        if not hasattr(item, "tolist"):
            raise InputError(f"`{name}` cannot hold {shown(item)}")
        return item.tolist()

    if isinstance(value, dict) and not all(isinstance(key, str) for key in value):
        raise InputError(f"`{name}` can be a dict by label only with a `graph` of labels")
    return json.dumps(value, default=plain).encode()


def _sparse_entries(matrix: Any, name: str, states: int) -> list[Any]:
    """Its sides, and then the rows, the columns and the values of its entries."""
    entries = matrix.tocoo(copy=True)
    entries.sum_duplicates()
    values = entries.data
    if len(entries.shape) != 2 or 0 in entries.shape or values.dtype.kind not in "biuf":
        raise InputError(f"`{name}` must be a table of whole numbers, not {shown(matrix)}")
    if values.dtype.kind == "f" and not ((np.abs(values) <= 2**53) & (values % 1 == 0)).all():
        raise InputError(f"each entry of `{name}` must be a whole number, of 2^53 at most")
    wide = values.astype(np.uint64 if values.dtype.kind == "u" else np.int64)
    return [entries.shape, entries.row.tolist(), entries.col.tolist(), (wide % states).tolist()]


def _reduced(weights: Any, states: int, *, all_numbers: bool) -> Any:
    """An array of integers modulo the states: its negative entries, or all."""
    if hasattr(weights, "toarray"):  # one of SciPy's sparse matrices
        weights = weights.toarray()
    if np.ma.is_masked(weights):
        return weights
    try:
        array = np.asarray(weights)
    except ValueError:
        return weights  # the reader of boards names the short row
    if array.dtype.kind == "O" and all(isinstance(each, numbers.Integral) for each in array.flat):
        array = np.vectorize(lambda each: int(each) % states)(array) if all_numbers else array
    if array.dtype.kind == "f" and not (np.abs(array) <= 2**53).all():
        return weights
    if array.dtype.kind not in "iuf" or not (all_numbers or (array < 0).any()):
        return weights
    wide = array if array.dtype.itemsize > 1 else array.astype(np.int16)
    return wide % states if all_numbers else np.where(wide < 0, wide % states, wide)


def _game_of(game: object, request: _core.Request) -> _core.Game:
    if isinstance(game, tuple) and game:
        return functools.reduce(_core.Game.times, [_game_of(each, request) for each in game])
    if isinstance(game, str):
        named = _limits_of(request, "coins table")
        named.set("game", game)
        return named.game()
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


def _limits_of(request: _core.Request, command: str = "info") -> _core.Request:
    """A game cannot keep the request itself, which keeps the game."""
    limits = _core.Request(command, None)
    if (limit := request.number("memory_limit")) is not None:
        limits.set("memory_limit", limit)
    return limits


def _name_of(game: object) -> str:
    return str(getattr(game, "__name__", "the game")).encode(errors="replace").decode()
