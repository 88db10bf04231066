"""A lights puzzle as a request, and its answers in the form in which it was asked."""

from __future__ import annotations

from collections.abc import Mapping, Set
from typing import Any

from . import _core, _graphs
from ._boards import MOST_DRAWN, TEXT, Scene, board_of, to_array
from ._errors import InputError
from ._keywords import Cells
from ._requests import put, request_of
from ._results import Solution

MANY = object()
"""In place of a board: they will come one at a time."""


class Question:
    __slots__ = ("_apart", "_flat", "_labels", "request")

    def __init__(
        self, command: str, board: Any, keywords: Mapping[str, Any], presses: Any = None
    ) -> None:
        graph = keywords.get("graph")
        self._labels: _graphs.Labels | None = None
        self._apart = keywords.get("buttons") is not None
        self._flat = self._apart or graph is not None
        if graph is not None and not isinstance(graph, TEXT):
            board, keywords = self._label(_graphs.from_series(board), keywords)
        self.request = request_of(command, keywords)
        if board is MANY:
            self.request.read(True)
            return
        put(self.request, "board", self._in_order(board, "the board", True), "board")
        if presses is not None:
            put(self.request, "presses", self._in_order(presses, "the presses", False), "board")
        self._check_vertices()

    def set_board(self, board: Any) -> None:
        board = self._in_order(board, "the board", True)
        self.request.set_board(board_of(board, "board", self.request))
        self._check_vertices()

    def _label(self, board: Any, keywords: Mapping[str, Any]) -> tuple[Any, Mapping[str, Any]]:
        """Numbers the vertices, unless the graph is an edge list of indices into a row."""
        graph = keywords["graph"]
        by_label = board is None or isinstance(board, (Mapping, Set))
        if not (by_label or _graphs.is_networkx(graph) or isinstance(graph, Mapping)):
            return board, keywords
        self._labels, edges = _graphs.number_vertices(graph, board)
        return (1, len(self._labels)) if board is None else board, {
            **keywords,
            "graph": edges,
            "goal": self._in_order(keywords.get("goal"), "the goal", True),
            "locked": self._in_order(keywords.get("locked"), "the locked cells", False),
        }

    def _in_order(self, values: Any, name: str, complete: bool) -> Any:
        if self._labels is None:
            return values
        return _graphs.in_order(values, self._labels, name, complete=complete)

    def _check_vertices(self) -> None:
        """The library sees only edges, and so would miss a vertex that has none."""
        if self._labels is None:
            return
        self.request.read(False)
        start, _ = self.request.start()
        if (cells := start.rows * start.cols) != len(self._labels):
            raise InputError(
                f"the graph has {len(self._labels)} vertices, but the board has {cells} cells"
            )

    def solution(self) -> Solution:
        factors, dimension, used, found, total, optimal, bound = self.request.answer("solve")
        cells = self.cells(found)
        scene = self.scene(None, cells, presses=factors is not None)
        if factors is None:
            proof = self.lights(cells)
            return Solution(None, dimension, used, None, None, False, None, proof, scene)
        presses, mod = self.presses(cells), self.request.number("mod")
        return Solution(factors, dimension, used, presses, total, optimal, bound, None, scene, mod)

    def cells(self, board: _core.Board) -> Cells:
        return to_array(board, self.request)

    def lights(self, cells: Cells) -> Any:
        """A value for each light, as the caller gets it."""
        if self._labels is None:
            return cells
        return dict(zip(self._labels, cells[0].tolist(), strict=True))

    def presses(self, cells: Cells) -> Any:
        """A value for each button, as the caller gets it."""
        if self._labels is not None:
            return self.lights(cells)
        return cells[0] if self._flat else cells

    def scene(self, board: Cells | None, marks: Cells | None, *, presses: bool) -> Scene | None:
        """The picture of `board`, or else of the start; None if it is too large to draw."""
        start, states = self.request.start()
        if marks is None:
            cells = start.rows * start.cols
        else:
            cells = marks.size + (start.rows * start.cols if self._apart else 0)
        if cells > MOST_DRAWN:
            return None
        return start if board is None else board, marks, states, presses and self._apart
