"""A lights puzzle as a request, and its answers in the form in which it was asked."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from typing import Any, cast

import numpy as np

from . import _core, _graphs
from ._arrays import array_of, is_networkx
from ._boards import MOST_DRAWN, Scene, to_array
from ._errors import InputError
from ._report import reported
from ._requests import begun, parameters_of, put
from ._results import Hint, Press, Solution
from ._types import Cells, Text
from ._values import TEXT, listed, lists_of

MANY = object()
"""In place of a board: they will come one at a time."""


class Question:
    __slots__ = ("labels", "request")

    def __init__(self, command: str, keywords: Mapping[str, Any], *arguments: Any) -> None:
        self.request, given = begun(command, keywords, arguments)
        self.labels: _graphs.Labels | None = None
        forms = parameters_of(command).forms
        in_text = False
        for name in [name for name in given if forms[name] == "edges"]:
            graph = given.pop(name)
            if in_text := isinstance(graph, TEXT):
                put(self.request, name, "edges", graph)
                self._take_names(given)
            else:
                self._put_edges(name, graph, given)
        for name, value in given.items():
            if isinstance(value, Press):  # as a hint gives it, in place of all the presses
                name = next((each for each in forms if self.request.labels(each) == "one"), name)
            if value is not MANY:
                put(self.request, name, forms[name], self._by_index(value, name))
        self.request.read(arguments[0] is MANY)
        if in_text:
            self.labels = _graphs.numbered(self.request.names())

    def set_board(self, board: Any) -> None:
        board = self._by_index(board, "board")
        is_text = isinstance(board, TEXT)
        self.request.set_board(board if is_text else array_of(board, "board", self.request))

    def each(self, boards: Text) -> Iterator[Solution]:
        """For a question of MANY."""
        self.request.set("board", boards)
        first = True
        while self.request.next_board(first):
            first = False
            yield self.solution()

    def _take_names(self, given: dict[str, Any]) -> None:
        """Values by label need the names in a graph's text before the question is read."""
        if any(
            self.request.labels(name) in ("one", "sequence")
            or isinstance(_graphs.from_series(value), (Mapping, Set))
            for name, value in given.items()
        ):
            self.labels = _graphs.numbered(self.request.vertex_names())

    def _put_edges(self, name: str, graph: Any, given: dict[str, Any]) -> None:
        """Numbers the vertices, unless the graph is an edge list of indices into a row."""
        ways, graph = _graphs.ways_of(graph), _graphs.without_weights(graph)
        board = _graphs.from_series(given.get("board"))
        if is_networkx(graph) or board is None or isinstance(board, (Mapping, Set)):
            self.labels, pairs = _graphs.number_vertices(graph, board)
            self.request.set_edges(name, pairs, len(self.labels), ways)
            return
        for other, value in given.items():
            labelled = _graphs.from_series(value)
            if labelled is not value and list(labelled) != list(range(len(labelled))):
                raise InputError(f"`{other}` goes by labels, so the board must be a dict too")
        self.request.set_edges(name, lists_of(graph, name, self.request), None, ways)

    def _by_index(self, value: Any, name: str) -> Any:
        """Values by label as one row, and presses of labels as places."""
        if self.labels is None or (how := self.request.labels(name)) == "none":
            return value
        if how == "one":
            return _graphs.place_of(value, self.labels, name)
        if how != "sequence" or isinstance(value, TEXT):
            return _graphs.in_order(value, self.labels, name, complete=how == "all")
        presses = listed(value, name, in_order=True)
        return [_graphs.place_of(press, self.labels, name) for press in presses]

    def solution(self) -> Solution:
        answer, report = self.request.report()
        factors, dimension, used, solvable, found, turns, total, optimal, bound, sequence, cost = (
            answer
        )
        cells = self.cells(found, turns) if found.rows > 0 else None
        scene = self.scene(None, cells, presses=solvable)
        name = self.level_name()
        if not solvable or cells is None:
            proof = None if cells is None else self.lights(cells)
            made = Solution(None, dimension, used, None, None, False, None, proof, scene, name=name)
        else:
            presses, mod = self.presses(cells), self.request.modulus()
            made = Solution(
                factors, dimension, used, presses, total, optimal, bound, None, scene, mod, name
            )
            made.sequence = self.buttons(sequence)
        made.cost = cost
        if self.labels is None and self.request.lists_buttons():
            made.names = self.request.names() or None
        return reported(made, report, self.labels)

    def hint(self) -> Hint:
        (solvable, press, total, optimal), report = self.request.report()
        press = (self.buttons([Press(press)] if press else None) or [None])[0]
        return reported(Hint(solvable, press, total, optimal), report, self.labels)

    def buttons(self, places: list[tuple[int, ...]] | None) -> list[Any] | None:
        """A sequence, as the caller gets it."""
        labels = list(self.labels or ())
        if not labels or places is None:
            return places
        return [(labels[at[1]], -1) if len(at) == 3 else labels[at[1]] for at in places]

    def level_name(self) -> str | None:
        return self.request.level_name() or None

    def cells(self, board: _core.Board, turns: bytearray | None = None) -> Cells:
        """With `turns`, those numbers in the shape of `board`."""
        cells = to_array(board, self.request)
        if turns is None:
            return cells
        return cast("Cells", cells + np.frombuffer(turns, np.int64).reshape(cells.shape))

    def lights(self, cells: Cells) -> Any:
        """A value for each light, as the caller gets it."""
        if self.labels is None:
            return self._in_layers(cells)
        return dict(zip(self.labels, cells[0].tolist(), strict=True))

    def presses(self, cells: Cells) -> Any:
        """A value for each button, as the caller gets it."""
        if self.labels is not None:
            return self.lights(cells)
        return cells[0] if self.request.lists_buttons() else self._in_layers(cells)

    def _in_layers(self, cells: Cells) -> Cells:
        layers = self.request.layers()
        return cells if layers is None else cells.reshape(layers, -1, cells.shape[1])

    def scene(self, board: Cells | None, marks: Cells | None, *, presses: bool) -> Scene | None:
        """The picture of `board`, or else of the start; None if it is too large to draw."""
        start, states, rule, layers, cube, apart = self.request.start()
        apart = apart or (marks is not None and marks.shape != (start.rows, start.cols))
        if marks is None:
            cells = start.rows * start.cols
        else:
            cells = marks.size + (start.rows * start.cols if apart else 0)
        if cells > MOST_DRAWN or (
            marks is not None
            and marks.dtype != np.uint8
            and not 0 <= marks.min() <= marks.max() < 256
        ):
            return None
        shown_board = start if board is None else board
        return shown_board, marks, states, presses and apart, rule, layers, cube
