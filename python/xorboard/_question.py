"""A lights puzzle as a request, and its answers in the form in which it was asked."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Mapping, Set
from typing import Any, cast

import numpy as np

from . import _core, _graphs
from ._boards import MOST_DRAWN, TEXT, Scene, is_networkx, name_of, stacked, to_array
from ._errors import InputError, InputWarning
from ._report import reported
from ._requests import forms_of, put, request_of
from ._results import Hint, Press, Solution
from ._types import Cells, Text
from ._values import converted, listed

MANY = object()
"""In place of a board: they will come one at a time."""


def _in_order(keywords: Mapping[str, Any]) -> bool:
    return bool(keywords.get("only_lit")) or str(keywords.get("ends") or "wrap").lower() != "wrap"


class Question:
    __slots__ = ("_deep", "_layered", "_named", "_solids", "labels", "request")

    def __init__(
        self, command: str, board: Any, keywords: Mapping[str, Any], presses: Any = None
    ) -> None:
        if isinstance(presses, Press):
            presses, keywords = None, {**keywords, "press": presses}
        self.labels: _graphs.Labels | None = None
        self._solids: dict[str, int] = {}
        self._layered = keywords.get("layers") is not None
        graph = keywords.get("graph")
        given = dict(keywords)
        if isinstance(graph, TEXT):
            self._name(given, board, presses)
        elif graph is not None:
            board = self._label(_graphs.from_series(board), given)
        for name in keywords:
            form = forms_of(command).get(name)
            if form in ("cells", "each"):
                given[name] = self._flat(given[name], name)
            elif form == "place" and self.labels is not None and given[name] is not None:
                given[name] = self._place(given[name], name)
        board = self._flat_board(board)
        if "board" in self._solids and given.get("wrap") == "cube":
            raise InputError("a cube's surface is one net of 3n rows: _U__ over LFRB over _D__")
        if "board" in self._solids and not self._layered:
            given["layers"] = self._solids["board"]
        self.request = request_of(command, given, None if board is MANY else board)
        if presses is not None:
            put(self.request, "presses", self._presses(presses, keywords))
        if board is MANY:
            self.request.read(True)
        else:
            self._check_fit()
        if isinstance(graph, TEXT):
            self.labels = _graphs.numbered(self.request.names()[1])

    def _flat(self, values: Any, name: str) -> Any:
        """Values by label as one row, and a solid's layers one below another."""
        if self.labels is not None:
            complete = name not in ("locked", "presses")
            values = _graphs.in_order(values, self.labels, name_of(name), complete=complete)
        values, layers = stacked(values, name)
        if layers is not None:
            self._solids[name] = layers
        return values

    def _flat_board(self, board: Any) -> Any:
        self._solids.pop("board", None)
        board = self._flat(board, "board")
        # Answers about a solid have three dimensions, unless it was given by `layers` alone.
        self._deep = "board" in self._solids or not self._layered
        self._named = isinstance(board, (*TEXT, dict))
        return board

    def _place(self, label: Any, name: str) -> list[int]:
        labels = self.labels or {}
        if isinstance(label, tuple) and label[1:] == (-1,) and label not in labels:
            return [*self._place(label[0], name), -1]
        return [0, _graphs.index_of(label, labels, name_of(name))]

    def _presses(self, presses: Any, keywords: Mapping[str, Any]) -> Any:
        if not _in_order(keywords) or isinstance(presses, TEXT):
            return self._flat(presses, "presses")
        places = listed(presses, "presses", in_order=True)
        return places if self.labels is None else [self._place(at, "presses") for at in places]

    def set_board(self, board: Any) -> None:
        value = converted(self._flat_board(board), "board", self.request)
        self.request.set_board(value, self._solids.get("board"))
        self._check_fit()

    def each(self, boards: Text) -> Iterator[Solution]:
        """For a question of MANY."""
        put(self.request, "board", boards)
        self._named, first = True, True
        while self.request.next_board(first):
            first = False
            self._check_fit()
            yield self.solution()

    def _name(self, keywords: dict[str, Any], board: Any, presses: Any) -> None:
        """Values by label need the names in a graph's file before the question is read."""
        given = map(_graphs.from_series, (board, presses, *keywords.values()))
        in_turn = presses is not None and _in_order(keywords)
        if (
            not in_turn
            and keywords.get("press") is None
            and not any(isinstance(each, (Mapping, Set)) for each in given)
        ):
            return
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", InputWarning)  # the question itself will give them
            wiring = {
                name: keywords.get(name) for name in ("graph", "base", "skip", "memory_limit")
            }
            self.labels = _graphs.numbered(request_of("count", wiring).names()[1])

    def _label(self, board: Any, keywords: dict[str, Any]) -> Any:
        """Numbers the vertices, unless the graph is an edge list of indices into a row."""
        graph = keywords["graph"] = _graphs.without_weights(
            keywords["graph"], keywords.get("directed")
        )
        if is_networkx(graph):
            if keywords.get("directed") and not graph.is_directed():
                raise InputError("`directed` has no meaning with a graph that has no directions")
            if keywords.get("directed") is False and graph.is_directed():
                raise InputError("the graph is directed; give graph.to_undirected()")
            keywords["directed"] = graph.is_directed()
        elif board is not None and not isinstance(board, (Mapping, Set)):
            for name, value in keywords.items():
                labelled = _graphs.from_series(value)
                if labelled is not value and list(labelled) != list(range(len(labelled))):
                    raise InputError(f"`{name}` goes by labels, so the board must be a dict too")
            return board
        self.labels, keywords["graph"] = _graphs.number_vertices(graph, board)
        keywords["base"] = None
        return (1, len(self.labels)) if board is None else board

    def _check_fit(self) -> None:
        """The library sees only rows and edges. It would miss other layers, or a lone vertex."""
        for name, own in self._solids.items():
            self.request.read(False)
            if (layers := self.request.layers()) != own:
                fact = "the board is flat" if layers is None else f"the puzzle has {layers}"
                raise InputError(f"`{name}` has {own} layers, but {fact}; check `layers`")
        if self.labels is None:
            return
        self.request.read(False)
        start = self.request.start()[0]
        if (cells := start.rows * start.cols) != len(self.labels):
            raise InputError(
                f"the graph has {len(self.labels)} vertices, but the board has {cells} cells"
            )

    def solution(self) -> Solution:
        answer, report = self.request.report("solve")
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
            presses, mod = self.presses(cells), self.request.number("mod")
            made = Solution(
                factors, dimension, used, presses, total, optimal, bound, None, scene, mod, name
            )
            made.sequence = self.buttons(sequence)
        made.cost = cost
        if self.labels is None and self.request.lists_buttons():
            made.names = self.request.names()[1] or None
        return reported(made, report, self.labels)

    def hint(self) -> Hint:
        (solvable, press, total, optimal), report = self.request.report("hint")
        press = (self.buttons([Press(press)] if press else None) or [None])[0]
        return reported(Hint(solvable, press, total, optimal), report, self.labels)

    def buttons(self, places: list[tuple[int, ...]] | None) -> list[Any] | None:
        """A sequence, as the caller gets it."""
        labels = list(self.labels or ())
        if not labels or places is None:
            return places
        return [(labels[at[1]], -1) if len(at) == 3 else labels[at[1]] for at in places]

    def level_name(self) -> str | None:
        return (self._named and self.request.names()[0]) or None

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
        layers = self.request.layers() if self._deep else None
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
