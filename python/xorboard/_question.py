"""A lights puzzle as a request, and its answers in the form in which it was asked."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any

from . import _core, _graphs
from ._boards import MOST_DRAWN, TEXT, Scene, board_of, stacked, to_array
from ._errors import InputError, InputWarning, shown
from ._keywords import Cells, Text
from ._levels import level_of
from ._requests import put, request_of
from ._results import Solution

MANY = object()
"""In place of a board: they will come one at a time."""


def _stack_others(
    presses: Any, keywords: Mapping[str, Any]
) -> tuple[Any, dict[str, Any], dict[str, int]]:
    """The presses and the keywords with their solids stacked, and the layers that each had."""
    flat = dict(keywords)
    found = {}
    presses, found["presses"] = stacked(presses, "presses")
    for name in ("goal", "locked", "cost"):
        if name in flat:
            flat[name], found[name] = stacked(flat[name], name)
    return presses, flat, {name: layers for name, layers in found.items() if layers is not None}


class Question:
    __slots__ = ("_apart", "_deep", "_flat", "_keywords", "_labels", "_named", "_solids", "request")

    def __init__(
        self, command: str, board: Any, keywords: Mapping[str, Any], presses: Any = None
    ) -> None:
        graph = keywords.get("graph")
        self._labels: _graphs.Labels | None = None
        self._named = False
        self._apart = any(
            keywords.get(name) is not None for name in ("buttons", "matrix", "effects")
        )
        self._flat = self._apart or graph is not None
        if isinstance(graph, TEXT):
            in_turn = presses is not None and bool(keywords.get("only_lit"))
            keywords = self._name(keywords, (board, presses), always=in_turn)
        elif graph is not None:
            board, keywords = self._label(_graphs.from_series(board), keywords)
        board, layers = stacked(board, "board")
        # Answers about a solid have three dimensions, unless it was given by `layers` alone.
        self._deep = layers is not None or keywords.get("layers") is None
        self._solids: dict[str, int] = {}
        if keywords or presses is not None:
            presses, keywords, self._solids = _stack_others(presses, keywords)
        if layers is not None:
            if keywords.get("wrap") == "cube":
                raise InputError("a cube's surface is one net of 3n rows: _U__ over LFRB over _D__")
            self._solids["board"] = layers
            if keywords.get("layers") is None:
                keywords = {**keywords, "layers": layers}
        self._keywords = keywords
        self.request = request_of(command, keywords)
        if board is MANY:
            self.request.read(True)
        else:
            put(self.request, "board", *self._level(board))
            if presses is not None and keywords.get("only_lit"):
                put(self.request, "presses", self._places(presses))
            elif presses is not None:
                put(self.request, "presses", self._in_order(presses, "the presses", False), "board")
            self._check_fit()
        if isinstance(graph, TEXT):
            self._labels = _graphs.numbered(self.request.names()[1])

    def _level(self, board: Any) -> tuple[Any, str]:
        board = self._in_order(board, "the board", True)
        self._named = isinstance(board, (*TEXT, dict))
        if not self._keywords and type(board) is not dict:
            return board, "board"
        return level_of(board, "board", self._keywords)

    def set_board(self, board: Any) -> None:
        board, layers = stacked(board, "board")
        self._deep = layers is not None or self._keywords.get("layers") is None
        board, kind = self._level(board)
        value = board_of(board, "board", self.request) if kind == "board" else board
        self.request.set_board(value, layers)
        self._check_fit()

    def each(self, boards: Text) -> Iterator[Solution]:
        """For a question of MANY."""
        put(self.request, "board", boards, "board")
        self._named, first = True, True
        while self.request.next_board(first):
            first = False
            self._check_fit()
            yield self.solution()

    def _places(self, sequence: Any) -> Any:
        """Presses in order, as text or as a list of [row, column]."""
        if isinstance(sequence, TEXT):
            return sequence
        if isinstance(sequence, (Mapping, Set)) or not isinstance(sequence, Iterable):
            raise InputError(f"with `only_lit`, the presses must be a list, not {shown(sequence)}")
        if self._labels is None:
            return sequence.tolist() if hasattr(sequence, "tolist") else list(sequence)
        return [[0, _graphs.index_of(label, self._labels, "the presses")] for label in sequence]

    def _name(
        self, keywords: Mapping[str, Any], given: tuple[Any, ...], *, always: bool
    ) -> Mapping[str, Any]:
        """Values by label need the names in a graph's file before the question is read."""
        given += (keywords.get("goal"), keywords.get("locked"), keywords.get("cost"))
        by_label = (isinstance(_graphs.from_series(each), (Mapping, Set)) for each in given)
        if not always and not any(by_label):
            return keywords
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", InputWarning)  # the question itself will give them
            wiring = {name: keywords.get(name) for name in ("graph", "base", "memory_limit")}
            self._labels = _graphs.numbered(request_of("count", wiring).names()[1])
        return self._in_graph_order(keywords)

    def _label(self, board: Any, keywords: Mapping[str, Any]) -> tuple[Any, Mapping[str, Any]]:
        """Numbers the vertices, unless the graph is an edge list of indices into a row."""
        graph = _graphs.without_weights(keywords["graph"])
        keywords = {**keywords, "graph": graph}
        by_label = board is None or isinstance(board, (Mapping, Set))
        if _graphs.is_networkx(graph):
            if keywords.get("directed") and not graph.is_directed():
                raise InputError("`directed` has no meaning with a graph that has no directions")
            if keywords.get("directed") is False and graph.is_directed():
                raise InputError("the graph is directed; give graph.to_undirected()")
            keywords["directed"] = graph.is_directed()
        elif not by_label and not isinstance(graph, Mapping):
            return board, keywords
        self._labels, keywords["graph"] = _graphs.number_vertices(graph, board)
        keywords["base"] = None
        return (1, len(self._labels)) if board is None else board, self._in_graph_order(keywords)

    def _in_graph_order(self, keywords: Mapping[str, Any]) -> Mapping[str, Any]:
        ordered = dict(keywords)
        named = {"goal": "the goal", "locked": "the locked cells", "cost": "the cost"}
        for name, words in named.items():
            if name in keywords:
                ordered[name] = self._in_order(keywords[name], words, name != "locked")
        return ordered

    def _in_order(self, values: Any, name: str, complete: bool) -> Any:
        if self._labels is None:
            return values
        return _graphs.in_order(values, self._labels, name, complete=complete)

    def _check_fit(self) -> None:
        """The library sees only rows and edges. It would miss other layers, or a lone vertex."""
        for name, own in self._solids.items():
            self.request.read(False)
            if (layers := self.request.layers()) != own:
                fact = "the board is flat" if layers is None else f"the puzzle has {layers}"
                raise InputError(f"`{name}` has {own} layers, but {fact}; check `layers`")
        if self._labels is None:
            return
        self.request.read(False)
        start = self.request.start()[0]
        if (cells := start.rows * start.cols) != len(self._labels):
            raise InputError(
                f"the graph has {len(self._labels)} vertices, but the board has {cells} cells"
            )

    def solution(self) -> Solution:
        answer = self.request.answer("solve")
        factors, dimension, used, found, total, optimal, bound, sequence, cost = answer
        cells = self.cells(found) if found.rows > 0 else None
        scene = self.scene(None, cells, presses=factors is not None)
        name = self.level_name()
        if factors is None or cells is None:
            proof = None if cells is None else self.lights(cells)
            made = Solution(None, dimension, used, None, None, False, None, proof, scene, name=name)
        else:
            presses, mod = self.presses(cells), self.request.number("mod")
            made = Solution(
                factors, dimension, used, presses, total, optimal, bound, None, scene, mod, name
            )
        made.cost, made._costed = cost, self._keywords.get("cost") is not None
        if sequence is not None:
            made._only_lit, made._labels = True, self._labels
            if self._labels is not None:
                labels = list(self._labels)
                sequence = [labels[vertex] for _, vertex in sequence]
            made.sequence = sequence if made.solvable else None
        return made

    def level_name(self) -> str | None:
        return (self._named and self.request.names()[0]) or None

    def cells(self, board: _core.Board) -> Cells:
        return to_array(board, self.request)

    def lights(self, cells: Cells) -> Any:
        """A value for each light, as the caller gets it."""
        if self._labels is None:
            return self._in_layers(cells)
        return dict(zip(self._labels, cells[0].tolist(), strict=True))

    def presses(self, cells: Cells) -> Any:
        """A value for each button, as the caller gets it."""
        if self._labels is not None:
            return self.lights(cells)
        flat = self._flat or (self._named and self.request.lists_buttons())
        return cells[0] if flat else self._in_layers(cells)

    def _in_layers(self, cells: Cells) -> Cells:
        layers = self.request.layers() if self._deep else None
        return cells if layers is None else cells.reshape(layers, -1, cells.shape[1])

    def scene(self, board: Cells | None, marks: Cells | None, *, presses: bool) -> Scene | None:
        """The picture of `board`, or else of the start; None if it is too large to draw."""
        start, states, rule, layers, cube = self.request.start()
        apart = self._apart or (marks is not None and marks.shape != (start.rows, start.cols))
        if marks is None:
            cells = start.rows * start.cols
        else:
            cells = marks.size + (start.rows * start.cols if apart else 0)
        if cells > MOST_DRAWN:
            return None
        shown_board = start if board is None else board
        return shown_board, marks, states, presses and apart, rule, layers, cube
