"""Graphs whose vertices have labels of the caller's own."""

from __future__ import annotations

import enum
import math
from collections.abc import Hashable, Mapping, Set
from numbers import Real
from typing import Any

from ._arrays import is_frame, is_networkx
from ._errors import InputError, shown, warn
from ._values import listed

Labels = dict[Hashable, int]
"""Each vertex's label, in order, with its index."""


def numbered(names: list[str]) -> Labels | None:
    return {name: index for index, name in enumerate(names)} or None


def from_series(values: Any) -> Any:
    """A Series has labels too, and so has a frame's one row or column. It goes by those."""
    if is_frame(values) and hasattr(values, "iloc") and 1 in values.shape:
        values = values.iloc[:, 0] if values.shape[1] == 1 else values.iloc[0]
    is_series = hasattr(values, "to_dict") and getattr(values, "ndim", 0) == 1
    if is_series and not values.index.is_unique:
        raise InputError("a Series has one of its labels twice")
    return values.to_dict() if is_series else values


def _edges_in(frame: Any) -> list[Any]:
    names = list(getattr(frame, "column_names", frame.columns))
    rows = listed(frame, "graph")
    if {"source", "target"} <= set(names):
        kept = [names.index(name) for name in ("source", "target", "weight") if name in names]
        return [[row[column] for column in kept] for row in rows]
    is_matrix = list(getattr(frame, "index", ())) == names
    if len(names) == 2 and not (is_matrix and all(end in (0, 1) for row in rows for end in row)):
        return rows
    raise InputError(
        "a data frame as `graph` needs two columns, or columns named source and target; "
        "give an adjacency matrix as `matrix`"
    )


class Ways(enum.IntEnum):
    """What is known of the edges' directions, in the order of the library's Edges::Ways."""

    UNTOLD = 0
    BOTH_WAYS = 1
    ONE_WAY = 2
    DROPPED = 3


def _view_name(edges: object) -> str:
    return type(edges).__name__ if type(edges).__module__.startswith("networkx") else ""


def ways_of(graph: Any) -> Ways:
    if is_networkx(graph):
        return Ways.ONE_WAY if graph.is_directed() else Ways.BOTH_WAYS
    return Ways.DROPPED if _view_name(graph).startswith(("Out", "In")) else Ways.UNTOLD


def without_weights(edges: Any) -> Any:
    """Pairs for (a, b, weight) and for NetworkX's (a, b, data)."""
    if is_networkx(edges):
        return edges
    view = _view_name(edges)
    if view.startswith("Node") or view.endswith("DegreeView"):
        raise InputError(f"`graph` is a {view}, which has no edges; give the graph itself")
    pairs = _edges_in(edges) if is_frame(edges) else listed(edges, "graph")
    weighted = [
        isinstance(edge, (tuple, list)) and len(edge) == 3 and isinstance(edge[2], (Real, Mapping))
        for edge in pairs
    ]
    if not pairs or not all(weighted):
        return pairs
    if len(pairs) == 3 and all(entry in (0, 1) for edge in pairs for entry in edge):
        raise InputError(
            "`graph` is an adjacency matrix, and no list of edges; give it as `matrix`"
        )
    if any(edge[2] != {} for edge in pairs):
        words = "the weights are not used; for presses of several steps, give a `matrix`"
        warn("skipped", words, "graph", None)
    return [edge[:2] for edge in pairs]


def _is_missing(label: object) -> bool:
    is_nan = isinstance(label, float) and math.isnan(label)
    return is_nan or label is None or type(label).__name__ in ("NAType", "NaTType")


def number_vertices(graph: Any, board: object) -> tuple[Labels, list[tuple[int, int]]]:
    """The labels of a NetworkX graph or of an edge list, and its edges by index."""
    if is_networkx(graph):
        first, graph = graph.nodes, graph.edges()
    else:
        first = board if isinstance(board, Mapping) else ()
    labels = {label: index for index, label in enumerate(first)}
    edges = []
    for edge in graph:
        try:
            a, b = [] if isinstance(edge, str) else edge
            edges.append((labels.setdefault(a, len(labels)), labels.setdefault(b, len(labels))))
        except (TypeError, ValueError):
            raise InputError(f"an edge must be a pair of labels, not {shown(edge)}") from None
    if any(map(_is_missing, labels)):
        raise InputError("an edge of `graph` has a missing value at one end")
    if not labels:
        raise InputError("the graph has no vertices")
    return labels, edges


def _index_of(label: Any, labels: Labels, name: str) -> int:
    try:
        return labels[label]
    except (KeyError, TypeError):
        raise InputError(f"{shown(label)}, in `{name}`, is not a vertex of the graph") from None


def place_of(press: Any, labels: Labels, name: str) -> list[int]:
    """A label, or (label, -1) for a backward press, as a row and a column."""
    if isinstance(press, tuple) and press[1:] == (-1,) and press not in labels:
        return [*place_of(press[0], labels, name), -1]
    return [0, _index_of(press, labels, name)]


def in_order(values: Any, labels: Labels, name: str, *, complete: bool) -> Any:
    """A dict or a set as one row, and anything else as it is.

    A set lists the vertices at 1. A `complete` dict must name every vertex.
    """
    values = from_series(values)
    if not isinstance(values, (Mapping, Set)):
        return values
    for label in values:
        _index_of(label, labels, name)
    if isinstance(values, Set):  # as NetworkX's views are, though they are mappings too
        return [[int(label in values) for label in labels]]
    if complete and len(values) < len(labels):
        missing = next(label for label in labels if label not in values)
        raise InputError(f"`{name}` has no value for the vertex {shown(missing)}")
    return [[values.get(label, 0) for label in labels]]
