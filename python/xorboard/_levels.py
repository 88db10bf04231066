"""Values that are not plain cells: masks, indices, marks, and numbers to be reduced."""

from __future__ import annotations

import json
import numbers
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ._boards import TEXT, side, whole
from ._errors import InputError, shown


def _as_json(value: Any, name: str) -> bytes:
    def plain(item: Any) -> Any:
        if not hasattr(item, "tolist"):
            raise InputError(f"`{name}` cannot hold {shown(item)}")
        return item.tolist()

    return json.dumps(value, default=plain, skipkeys=True).encode()


def _mask(number: object) -> str:
    """In hex, since Python refuses to write a very long int in decimal."""
    return hex(whole(number, "a mask", 0))


def level_of(board: Any, name: str, keywords: Mapping[str, Any]) -> tuple[Any, str]:
    """`board` and its kind, as `put` takes them, where `from_` or `marks` says how to read it."""
    if board is None or isinstance(board, TEXT):
        return board, "board"
    if isinstance(board, Mapping) and keywords.get("graph") is None:
        return _as_json(dict(board), name), "board"
    form = str(keywords.get("from_") or keywords.get("from") or "cells").lower()
    if form != "cells" and name == "board":
        board = board.tolist() if hasattr(board, "tolist") else board
        items = list(board) if isinstance(board, Iterable) else [board]
        if form == "indices":
            return [items], "plain"
        if form == "pairs":
            return items or [[]], "plain"
        words = (item if isinstance(item, str) else _mask(item) for item in items)
        return " ".join(words).encode(errors="replace"), "board"
    is_size = name == "board" and isinstance(board, tuple) and len(board) == 2
    if keywords.get("marks") is not None and not is_size:
        return _as_json(board, name), "board"
    return board, "board"


def reduced(weights: Any, states: int, *, all_numbers: bool) -> Any:
    """An array of integers modulo the states: its negative entries, or all."""
    if hasattr(weights, "toarray"):  # one of SciPy's sparse matrices
        weights = weights.toarray()
    if isinstance(weights, TEXT) or np.ma.is_masked(weights):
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


def plain_keyword(name: str, value: Any) -> Any:
    """The keywords of reading, from Python's own values."""
    if value is None or isinstance(value, str):
        return value
    if name == "size":
        return [[side(each) for each in (value if isinstance(value, (tuple, list)) else [value])]]
    if name == "marks" and isinstance(value, int):
        return str(value)
    if isinstance(value, (tuple, list)):
        return ",".join(map(str, value)) + "," * (name == "marks" and len(value) == 1)
    return value
