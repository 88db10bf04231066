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
from ._errors import InputError, shown, warn
from ._graphs import is_networkx
from ._keywords import Cells, choice, printable, settings_of, side

TEXT = (str, bytes, os.PathLike)
_UINT8 = np.dtype(np.uint8)
_VALUES = frozenset(range(256))
_LISTS = (list, tuple, range, np.ndarray)

Scene: TypeAlias = tuple[Cells | _core.Board, Cells | None, int, bool]
"""What a result draws: a board, the cells to mark, the states, and whether the marks lie apart."""

MOST_DRAWN = 100 * 100
"""Cells in a picture. This many make about a megabyte of SVG, which a notebook still bears."""


def source_of(text: Any, name: str) -> _core.Source:
    """A path is a file, and bytes are contents. A str names a file if there is one."""
    if isinstance(text, bytes):
        return _core.Source.text(text, name)
    if isinstance(text, str):
        # For the program "-" is standard input; a library leaves that alone.
        read = _core.Source.text if text == "-" else _core.Source.argument
        return read(encoded(text, name), name)
    path = os.fsencode(text)
    if b"\0" in path:
        raise InputError(f"the path of {name} holds a null byte")
    return _core.Source.file(b"./-" if path == b"-" else path)


def encoded(text: str, name: str) -> bytes:
    try:
        return text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        raise InputError(f"{name} holds a lone surrogate, which is not text") from None


def _is_size(board: object) -> bool:
    return (
        isinstance(board, tuple)
        and len(board) == 2
        and _is_number(board[0])
        and _is_number(board[1])
    )


def _is_number(value: object) -> bool:
    return type(value) is int or (isinstance(value, numbers.Real) and not isinstance(value, bool))


class BoardReader:
    """Reads the boards of one call, with its `lit` and `empty`."""

    __slots__ = ("_empty", "_lit", "_unused", "flip_rule", "settings")

    def __init__(self, keywords: Mapping[str, Any], settings: _core.Settings) -> None:
        self.settings = settings
        self.flip_rule: _core.Rule | None = None
        """The press matrix of the last board, if that was a game ID of Flip."""
        self._lit, self._empty = "", 0
        self._unused: list[str] = []
        if (lit := keywords.get("lit")) is not None:
            if not isinstance(lit, str) or not lit:
                raise InputError(f"`lit` must be a mark, such as 'X', not {shown(lit)}")
            self._lit = printable(lit)
            self._unused.append("lit")
        if (empty := keywords.get("empty")) is not None:
            self._empty = 1 + choice(empty, "empty", ("off", "hole"))
            self._unused.append("empty")

    def expect_use(self, keyword: str) -> None:
        self._unused.append(keyword)

    def finish(self) -> None:
        if self._unused:
            warn(f"`{name}` had no effect: no board needs it" for name in self._unused)

    def read(
        self,
        board: Any,
        name: str,
        states: int,
        *,
        face: str | None = None,
        allow_any: bool = False,
        either_mark: bool = False,
    ) -> _core.Board:
        """`face` is the live one, for a position of coins."""
        self.flip_rule = None
        if type(board) is np.ndarray and board.dtype.kind in "biuf":
            return self._read_array(board, name)
        if type(board) is list and (plain := _core.from_lists(board)) is not None:
            return plain
        if _is_size(board):
            return _core.Board(side(board[0]), side(board[1]), 1)
        if isinstance(board, TEXT):
            source = source_of(board, name)
        elif (array := _as_array(board, name)) is not None:
            return self._read_array(array, name)
        else:
            source = _core.Source.text(encoded(_as_text(board, name), name), name)
        cells, self.flip_rule, notes, used = _core.read_board(
            source,
            self._lit,
            self._empty,
            face == "T",
            states,
            face is None,
            allow_any,
            either_mark,
            self.settings,
        )
        if notes:
            warn(notes)
        if used:
            self._unused = [keyword for keyword in self._unused if keyword not in used]
        return cells

    def _read_array(self, array: NDArray[Any], name: str) -> _core.Board:
        if array.ndim == 1:
            array = array[np.newaxis]
        elif array.ndim != 2:
            raise InputError(f"{name} must have one or two dimensions, not {array.ndim}")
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
        return _core.from_array(array, array.dtype.kind, holes, name, self.settings)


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


def _as_text(board: Any, name: str) -> str:
    """Rows that hold marks, words or None, as text for the library's reader."""
    rows: Sequence[Any] = (
        board if isinstance(board, (list, tuple)) else np.asanyarray(board).tolist()
    )
    if all(isinstance(row, str) for row in rows) and any(len(row) > 1 for row in rows):
        return "\n".join(rows)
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
    return json.dumps(cells, ensure_ascii=False)


def _cell(cell: Any, row: int, col: int, name: str) -> int | str | None:
    if cell is None or cell is np.ma.masked:
        return None
    if isinstance(cell, str) and json.dumps(cell, ensure_ascii=False) == f'"{cell}"':
        return cell
    if isinstance(cell, (numbers.Real, np.bool_)) and cell in _VALUES:
        return int(float(cell))
    raise InputError(f"row {row}, column {col} of {name} is not a value from 0 to 255")


def to_array(board: _core.Board, settings: _core.Settings) -> Cells:
    """A board with holes becomes a masked array, with 0 under the mask."""
    shape, values, holes = board.to_bytes(settings)
    array: Cells = np.ndarray(shape, _UINT8, values)
    if holes is None:
        return array
    return np.ma.MaskedArray(array, np.ndarray(shape, np.bool_, holes), fill_value=0)


# A result keeps the library's board until it is drawn, but a pickle holds an array in its place.
copyreg.pickle(_core.Board, lambda board: to_array(board, settings_of({})).__reduce__())


def draw(scene: Scene | None) -> str | None:
    if scene is None:
        return None
    board, marks, states, apart = scene
    reader = BoardReader({}, settings_of({}))
    return _core.draw(
        board if isinstance(board, _core.Board) else reader.read(board, "the board", 256),
        _core.Board(0, 0, 0) if marks is None else reader.read(marks, "the presses", 256),
        states,
        apart,
    )
