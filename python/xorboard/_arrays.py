"""Lists, arrays and tables as the library's arrays, whose entries it gives their meaning."""

from __future__ import annotations

import json
import numbers
from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._bits import is_sparse
from ._boards import packed
from ._errors import InputError, shown


def is_frame(value: object) -> bool:
    """A loop over a data frame gives its columns or their labels, and never its rows."""
    return hasattr(value, "columns") and hasattr(value, "__array__")


def is_networkx(graph: object) -> bool:
    return all(hasattr(graph, name) for name in ("nodes", "edges", "is_directed"))


def first_column(value: Any) -> str:
    return str(next(iter(value.columns), "")).lower() if is_frame(value) else ""


def array_of(value: Any, name: str, request: _core.Request) -> object:
    """A dict is a level, or names its rows, and so goes as the JSON of one."""
    if type(value) in (list, np.ndarray):
        return _of_entries(value, name, request)
    if isinstance(value, numbers.Number):
        return value
    if isinstance(value, Mapping) and not isinstance(value, Set):  # NetworkX's views are both
        if not all(isinstance(key, str) for key in value):
            raise InputError(f"`{name}` can be a dict by label only with a `graph` of labels")
        return _as_json(dict(value), name)
    if not isinstance(value, tuple) and is_networkx(value):
        raise InputError(f"`{name}` is a graph; give it as `graph`")
    array = _of_entries(_entries_of(value, name), name, request)
    if isinstance(value, (tuple, Set)):
        array.came_as("tuple" if isinstance(value, tuple) else "set")
    else:
        array.first_column = first_column(value)
    return array


def sparse_array_of(matrix: Any, name: str, request: _core.Request) -> _core.Array:
    """Its sides, and then the rows, the columns and the values of its entries."""
    entries = matrix.tocoo(copy=True)
    entries.sum_duplicates()
    if len(entries.shape) != 2 or 0 in entries.shape:
        raise InputError(f"`{name}` must be a table of whole numbers, not {shown(matrix)}")
    lists = [entries.shape, entries.row.tolist(), entries.col.tolist(), entries.data.tolist()]
    try:
        array = _of_entries(lists, name, request)
    except InputError:
        raise InputError(f"each entry of `{name}` must be a whole number") from None
    array.came_as("sparse")
    return array


def plain(item: Any) -> Any:
    """An entry or a row of another library's type, in one of Python's; or else the same object."""
    if isinstance(item, (np.ndarray, np.bool_)):
        return item.tolist()
    if isinstance(item, numbers.Integral):
        return int(item)
    if isinstance(item, numbers.Real) and float(item) == item:
        return float(item)
    is_row = isinstance(item, Iterable) and not isinstance(item, (Mapping, Set, bytes))
    return list(item) if is_row and not is_frame(item) else item


def _entries_of(value: Any, name: str) -> Any:
    if is_sparse(value):
        return value.toarray()
    if hasattr(value, "__array__"):
        return np.asanyarray(value)
    if not isinstance(value, Iterable):
        raise InputError(f"`{name}` must be text, a path, rows or an array, not {shown(value)}")
    return list(value)


def _of_entries(entries: Any, name: str, request: _core.Request) -> _core.Array:
    if isinstance(entries, list) and _are_like_rows(entries):
        entries = np.asarray(entries)
    if isinstance(entries, np.ndarray):
        if (array := _of_numpy(entries, request)) is not None:
            return array
        entries = entries.tolist()
    return _core.Array.of_lists(entries, name, request) or _of_strings(entries, name)


def _are_like_rows(rows: list[Any]) -> bool:
    return bool(rows) and all(
        type(row) is np.ndarray and (row.shape, row.dtype) == (rows[0].shape, rows[0].dtype)
        for row in rows
    )


def _of_numpy(entries: NDArray[Any], request: _core.Request) -> _core.Array | None:
    """The fast ways, for cells and for whole numbers below 2**53."""
    kind, ndim = entries.dtype.kind, entries.ndim
    if kind not in "biuf" or entries.size == 0 or not 1 <= ndim <= 3:
        return None
    rows = entries if ndim == 2 else entries.reshape(-1, entries.shape[-1])
    if (cells := packed(rows, request)) is not None:
        array = _core.Array.of_cells(cells, kind == "b")
    elif not np.ma.is_masked(rows) and _are_exact(rows):
        array = _core.Array.of_numbers(np.require(rows, np.int64, ["C", "A"]), request)
    else:
        return None
    if ndim != 2:
        array.flat, array.layers = (True, None) if ndim == 1 else (False, len(entries))
    return array


def _are_exact(rows: NDArray[Any]) -> bool:
    in_range = rows.min().item() > -(2**53) and rows.max().item() < 2**53
    return bool(in_range and (rows.dtype.kind != "f" or (rows == np.floor(rows)).all()))


def _of_strings(entries: Any, name: str) -> _core.Array:
    are_rows = all(isinstance(row, str) for row in entries) and max(map(len, entries)) > 1
    lines = "\n".join(entries).encode(errors="surrogatepass") if are_rows else None
    text = _as_json(entries, name)
    array = _core.Array.of_strings(text, lines)
    array.layers = len(entries) if text.startswith(b"[[[") else None
    return array


def _as_json(value: Any, name: str) -> bytes:
    def known(item: Any) -> Any:
        if (made := plain(item)) is item:
            raise InputError(f"`{name}` cannot hold {shown(item)}")
        return made

    return json.dumps(value, default=known, ensure_ascii=False).encode(errors="surrogatepass")
