"""The library's packed boards from arrays, back to arrays, and as pictures."""

from __future__ import annotations

import copyreg
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._types import Cells

_UINT8 = np.dtype(np.uint8)

PLAIN = _core.Request("info", None)
"""For work that no keyword limits."""

Scene: TypeAlias = (
    tuple[Cells | _core.Board, Cells | None, int, bool]
    | tuple[Cells | _core.Board, Cells | None, int, bool, str, int | None, bool]
)
"""What a result draws: a board, the cells to mark, and the other arguments of `_core.draw`."""

MOST_DRAWN = 100 * 100
"""Cells in a picture. This many make about a megabyte of SVG, which a notebook still bears."""


def packed(rows: NDArray[Any], request: _core.Request) -> _core.Board | None:
    """From two dimensions of numbers. None unless each is masked, or a value from 0 to 255."""
    holes = None
    if type(rows) is not np.ndarray:
        holes, rows = np.ma.getmaskarray(rows), np.asarray(rows)
    if rows.dtype.kind == "f":
        fits = (rows >= 0) & (rows <= 255) & (rows == np.floor(rows))
        rows = np.where(fits, rows, -1).astype(np.int16)
    elif not rows.dtype.isnative:
        rows = rows.astype(rows.dtype.newbyteorder("="))
    return _core.from_array(rows, rows.dtype.kind, holes, request)


def to_array(board: _core.Board, request: _core.Request) -> Cells:
    """A board with holes becomes a masked array, with 0 under the mask."""
    shape, values, holes = board.to_bytes(request)
    array: Cells = np.ndarray(shape, _UINT8, values)
    if holes is None:
        return array
    return np.ma.MaskedArray(array, np.ndarray(shape, np.bool_, holes), fill_value=0)


# A result keeps the library's board until it is drawn, but a pickle holds an array in its place.
copyreg.pickle(_core.Board, lambda board: to_array(board, PLAIN).__reduce__())


def _from_array(cells: Cells | _core.Board | None) -> _core.Board:
    if isinstance(cells, np.ndarray):
        cells = packed(cells.reshape(-1, cells.shape[-1]), PLAIN)
    return cells or _core.Board(0, 0, 0)


def draw(scene: Scene | None) -> str | None:
    if scene is None:
        return None
    return _core.draw(_from_array(scene[0]), _from_array(scene[1]), *scene[2:])
