"""A board and its keywords, as a puzzle for the library; and the form of its answers."""

from __future__ import annotations

from collections.abc import Mapping, Set
from typing import Any

import numpy as np

from . import _core, _graphs
from ._boards import MOST_DRAWN, TEXT, BoardReader, Scene, encoded, source_of, to_array
from ._errors import InputError, shown, warn
from ._keywords import MOST_WORD, Cells, choice, whole

# In the order of the library's enums.
_WRAPS = ("none", "horizontal", "vertical", "both")
_GOALS = ("off", "on", "same")
_SAME = _GOALS.index("same")

_RULES = {
    name: named for name in (*_core.rule_names(), "neighbours") if (named := _core.named_rule(name))
}
_PLUS = _RULES["plus"]
_PRESSES_ITSELF = {"plus": True, "neighbors": False, "neighbours": False}


def read_states(keywords: Mapping[str, Any]) -> int:
    states = keywords.get("states")
    return 2 if states is None else whole(states, "`states`", 2, 256)


def read_wrap(keywords: Mapping[str, Any]) -> int:
    wrap = keywords.get("wrap")
    return 0 if wrap is None else choice(wrap, "wrap", _WRAPS)


def read_rule(rule: Any, states: int, reader: BoardReader) -> _core.Rule:
    if rule is None:
        return _PLUS
    if isinstance(rule, str):
        if (named := _RULES.get(rule.lower())) is not None:
            return named
        _core.check_not_misspelt("rule", encoded(rule, "the rule"), _core.rule_names())
    return _core.drawn_rule(reader.read(rule, "the rule", states))


class Question:
    __slots__ = (
        "_apart",
        "_board",
        "_flat",
        "_labels",
        "puzzle",
        "reader",
        "settings",
        "states",
    )

    def __init__(self, board: Any, keywords: Mapping[str, Any], settings: _core.Settings) -> None:
        self.settings = settings
        self.reader = BoardReader(keywords, settings)
        self.states = states = read_states(keywords)
        self._labels: _graphs.Labels | None = None
        rule, buttons, graph = keywords.get("rule"), keywords.get("buttons"), keywords.get("graph")
        self._apart = buttons is not None
        self._flat = self._apart or graph is not None
        if self._apart and (rule is not None or graph is not None):
            other = "rule" if graph is None else "graph"
            raise InputError(
                f"`{other}` has no meaning with `buttons`, which lists what they change"
            )
        if graph is not None and not isinstance(graph, TEXT):
            board, graph = self._label(board, graph)
        if board is None:
            raise InputError("give a board, such as (5, 5) or '010/111/010'")

        goal = self._read_goal(keywords.get("goal"))
        locked = keywords.get("locked")
        if locked is not None:
            locked = self.read(locked, "the locked cells")
        either_mark = goal == _SAME and states == 2
        self._board = self.reader.read(board, "the board", states, either_mark=either_mark)
        if (wiring := self.reader.flip_rule) is not None:
            for name in ("rule", "buttons", "graph", "wrap"):
                if keywords.get(name) is not None and (name != "wrap" or read_wrap(keywords)):
                    raise InputError(f"`{name}` has no meaning with a Flip ID, which has its rule")
        elif self._flat:
            wiring = self._read_lists(buttons, graph, rule)
        else:
            wiring = read_rule(rule, states, self.reader)
        self.puzzle = _core.Puzzle(self._board, wiring, states, read_wrap(keywords), goal, locked)

    def read(self, values: Any, name: str, *, is_goal: bool = False) -> _core.Board:
        """Reads presses, locked cells or a goal."""
        if isinstance(values, tuple):
            values = list(values)  # presses of (1, 2) are two numbers, and no size
        values = self._in_order(values, name, complete=is_goal)
        return self.reader.read(values, name, self.states, allow_any=is_goal)

    def _in_order(self, values: Any, name: str, *, complete: bool) -> Any:
        if self._labels is None:
            return values
        return _graphs.in_order(values, self._labels, name, complete=complete)

    def _label(self, board: Any, graph: Any) -> tuple[Any, Any]:
        """Numbers the vertices, unless the graph is an edge list of indices into a row."""
        board = _graphs.from_series(board)
        by_label = board is None or isinstance(board, (Mapping, Set))
        if by_label or _graphs.is_networkx(graph) or isinstance(graph, Mapping):
            self._labels, graph = _graphs.number_vertices(graph, board)
            if board is None:
                board = (1, len(self._labels))
            board = self._in_order(board, "the board", complete=True)
        return board, graph

    def _read_goal(self, goal: Any) -> _core.Board | int:
        if goal is None:
            return 0
        if isinstance(goal, str):
            if goal.lower() in _GOALS:
                return _GOALS.index(goal.lower())
            _core.check_not_misspelt("goal", encoded(goal, "the goal"), _GOALS)
        return self.read(goal, "the goal", is_goal=True)

    def _read_lists(self, buttons: Any, graph: Any, rule: Any) -> _core.Rule:
        cells = self._board.rows * self._board.cols
        itself = None
        if graph is not None:
            name = "plus" if rule is None else rule
            itself = _PRESSES_ITSELF.get(name.lower()) if isinstance(name, str) else None
            if itself is None:
                raise InputError(f"with `graph` the rule is plus or neighbors, not {shown(rule)}")
        if self._labels is not None and cells != len(self._labels):
            raise InputError(
                f"the graph has {len(self._labels)} vertices, but the board has {cells} cells"
            )
        lists = buttons if graph is None else graph
        if isinstance(lists, TEXT):
            source = source_of(lists, "the buttons" if graph is None else "the graph")
            wiring, notes = _core.read_list(source, min(cells, MOST_WORD), itself, self.settings)
            warn(notes)
            return wiring
        if isinstance(lists, Mapping):
            raise InputError("`buttons` must be a list, with the lights of each button, not a dict")
        if isinstance(lists, np.ndarray):
            lists = lists.tolist()
        return _core.listed_buttons(lists) if itself is None else _core.listed_graph(lists, itself)

    def cells(self, board: _core.Board) -> Cells:
        return to_array(board, self.settings)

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
        if marks is None:
            cells = self._board.rows * self._board.cols
        elif self._apart:
            cells = self._board.rows * self._board.cols + marks.size
        else:
            cells = marks.size
        if cells > MOST_DRAWN:
            return None
        return self._board if board is None else board, marks, self.states, presses and self._apart
