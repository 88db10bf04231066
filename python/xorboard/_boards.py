"""Boards from text, files, lists and arrays, and back to arrays."""

from __future__ import annotations

import copyreg
import json
import numbers
import os
from collections.abc import Mapping, Sequence, Set
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import InputError, LimitError, shown, warn
from ._types import Cells

TEXT = (str, bytes, os.PathLike)
_UINT8 = np.dtype(np.uint8)
_VALUES = frozenset(range(256))
_LISTS = (list, tuple, range, np.ndarray)

PLAIN = _core.Request("info", None)
"""For work that no keyword limits."""

Scene: TypeAlias = (
    tuple[Cells | _core.Board, Cells | None, int, bool]
    | tuple[Cells | _core.Board, Cells | None, int, bool, str, int | None, bool]
)
"""What a result draws: a board, the cells to mark, and the other arguments of `_core.draw`."""

MOST_DRAWN = 100 * 100
"""Cells in a picture. This many make about a megabyte of SVG, which a notebook still bears."""


def is_networkx(graph: object) -> bool:
    return all(hasattr(graph, name) for name in ("nodes", "edges", "is_directed"))


def name_of(parameter: str) -> str:
    return "the locked cells" if parameter == "locked" else f"the {parameter}"


def whole(value: object, name: str, least: int) -> int:
    """`value` as an int from `least` up. A float serves only while it is exact, as 1e6 is."""
    exact = isinstance(value, float) and value.is_integer() and abs(value) <= 2**53
    if isinstance(value, bool) or not isinstance(value, float if exact else numbers.Integral):
        raise InputError(f"{name} must be an integer, not {shown(value)}")
    if int(value) < least:
        raise InputError(f"{name} must be {least} or more, not {shown(value)}")
    return int(value)


def side(value: object) -> int:
    number = value if type(value) is int and value > 0 else whole(value, "a side", 1)
    if number > _core.MAX_SIDE:
        raise LimitError(f"a side of {shown(number)} is past the limit of 10^18")
    return number


def _is_size(board: object) -> bool:
    return (
        isinstance(board, tuple)
        and len(board) == 2
        and _is_number(board[0])
        and _is_number(board[1])
    )


def _is_like_a_solid(board: object) -> bool:
    if not isinstance(board, tuple) or len(board) != 3 or not all(map(_is_number, board)):
        return False
    return bool(min(board) >= 1 and 2 <= max(board) <= 255)


def _is_number(value: object) -> bool:
    return type(value) is int or (isinstance(value, numbers.Real) and not isinstance(value, bool))


def stacked(board: Any, parameter: str) -> tuple[Any, int | None]:
    """A solid with its layers one below another, and their number; anything else as it is."""
    if isinstance(board, np.ndarray):
        if board.ndim != 3:
            return board, None
        layers, rows, cols = board.shape
        return board.reshape(layers * rows, cols), layers or None
    first = board
    for _ in range(3):
        if not isinstance(first, _LISTS) or getattr(first, "ndim", 1) == 0 or len(first) == 0:
            return board, None
        first = first[0]
    for number, layer in enumerate(board, 1):
        if not isinstance(layer, _LISTS) or len(layer) != len(board[0]):
            raise InputError(
                f"layer {number} of {name_of(parameter)} must have {len(board[0])} rows, as the "
                "first has; None is a hole"
            )
    return [row for layer in board for row in layer], len(board)


def board_of(board: Any, parameter: str, request: _core.Request) -> object:
    """A size, rows or an array, as a request takes it."""
    if type(board) is list and (plain := _core.from_lists(board)) is not None:
        return plain
    name = name_of(parameter)
    if type(board) is np.ndarray and board.dtype.kind in "biuf":
        return _read_array(board, name, request)
    if isinstance(board, tuple) and parameter not in ("board", "rule"):
        board = list(board)  # presses of (1, 2) are two numbers, and no size
    if _is_size(board):
        return _core.Board(side(board[0]), side(board[1]), 1)
    if parameter == "board" and _is_like_a_solid(board):
        sides = "x".join(map(str, board))
        words = f'read {board} as a row of three cells, and not as the size "{sides}"'
        warn("assumed", f"{words}; a list is plainly a row", parameter, None)
    if (array := _as_array(board, name)) is not None:
        return _read_array(array, name, request)
    return _with_marks_or_holes(board, name, request)


def _read_array(array: NDArray[Any], name: str, request: _core.Request) -> _core.Board:
    if array.ndim == 1:
        array = array[np.newaxis]
    elif array.ndim != 2:
        raise InputError(f"{name} cannot have {array.ndim} dimensions")
    holes = None
    if type(array) is not np.ndarray:
        holes, array = np.ma.getmaskarray(array), np.asarray(array)
    dtype = array.dtype
    if dtype.kind == "f":
        # What is not a whole number that a cell holds becomes one that is refused.
        fits = (array >= 0) & (array <= 255) & (array == np.floor(array))
        array = np.where(fits, array, -1).astype(np.int16)
    elif not dtype.isnative:
        array = array.astype(dtype.newbyteorder("="))
    return _core.from_array(array, array.dtype.kind, holes, name, request)


def _as_array(board: Any, name: str) -> NDArray[Any] | None:
    """`board` as an array of numbers, if it holds nothing else."""
    if isinstance(board, np.ndarray):
        array = board
    elif isinstance(board, (list, tuple)):
        for row in board:
            if type(row) is not list and isinstance(row, np.ma.MaskedArray):
                return None  # np.asarray would drop its mask
        try:
            array = np.asarray(board)
        except ValueError:
            return None
    elif isinstance(board, (Mapping, Set)):
        raise InputError(f"{name} can be a dict or a set only with a `graph` of labels")
    elif is_networkx(board):
        raise InputError(f"{name} is a graph; give it as `graph`")
    elif (array := np.asanyarray(board)).ndim == 0:
        raise InputError(
            f"{name} must be text, a path, rows, an array or (rows, cols), not {shown(board)}"
        )
    if array.dtype.kind in "biuf":
        return array
    if array.dtype.kind not in "OU" or array.ndim == 0:
        raise InputError(f"{name} must hold integers, not {array.dtype}")
    return None


def _with_marks_or_holes(board: Any, name: str, request: _core.Request) -> _core.Board | bytes:
    """Marks and words are text, for the library's reader."""
    rows: Sequence[Any] = (
        board if isinstance(board, (list, tuple)) else np.asanyarray(board).tolist()
    )
    if all(isinstance(row, str) for row in rows) and any(len(row) > 1 for row in rows):
        return "\n".join(rows).encode(errors="surrogatepass")
    if not any(isinstance(row, _LISTS) and row is not np.ma.masked for row in rows):
        rows = [rows]
    cells = []
    for number, row in enumerate(rows, 1):
        if not isinstance(row, _LISTS) or getattr(row, "ndim", 1) != 1:
            raise InputError(f"row {number} of {name} must be a list, not {shown(row)}")
        if len(row) != len(rows[0]):
            raise InputError(
                f"row {number} of {name} has {len(row)} cells, but the rows above have "
                f"{len(rows[0])}; None is a hole"
            )
        cells.append([_cell(cell, number, col, name) for col, cell in enumerate(row, 1)])
    if any(isinstance(cell, str) for row in cells for cell in row):
        return json.dumps(cells, ensure_ascii=False).encode(errors="surrogatepass")
    return _read_array(np.ma.masked_invalid(np.array(cells, float)), name, request)


def _cell(cell: Any, row: int, col: int, name: str) -> int | str | None:
    if cell is None or cell is np.ma.masked:
        return None
    if isinstance(cell, str) and json.dumps(cell, ensure_ascii=False) == f'"{cell}"':
        return cell
    if isinstance(cell, (numbers.Real, np.bool_)) and cell in _VALUES:
        return int(float(cell))
    raise InputError(f"row {row}, column {col} of {name} is not a value from 0 to 255")


def to_array(board: _core.Board, request: _core.Request) -> Cells:
    """A board with holes becomes a masked array, with 0 under the mask."""
    shape, values, holes = board.to_bytes(request)
    array: Cells = np.ndarray(shape, _UINT8, values)
    if holes is None:
        return array
    return np.ma.MaskedArray(array, np.ndarray(shape, np.bool_, holes), fill_value=0)


# A result keeps the library's board until it is drawn, but a pickle holds an array in its place.
copyreg.pickle(_core.Board, lambda board: to_array(board, PLAIN).__reduce__())


def _from_array(cells: NDArray[Any]) -> _core.Board:
    return _read_array(cells, "the board", PLAIN)


def draw(scene: Scene | None) -> str | None:
    if scene is None:
        return None
    board, marks = scene[:2]
    return _core.draw(
        board if isinstance(board, _core.Board) else _from_array(board),
        _core.Board(0, 0, 0) if marks is None else _from_array(marks),
        *scene[2:],
    )
