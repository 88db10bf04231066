"""Graphs whose vertices have labels of the caller's own."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Set
from numbers import Real
from typing import Any

import numpy as np

from ._errors import InputError, shown, warn

Labels = dict[Hashable, int]
"""Each vertex's label, in order, with its index."""


def is_networkx(graph: object) -> bool:
    return all(hasattr(graph, name) for name in ("nodes", "edges", "is_directed"))


def numbered(names: list[str]) -> Labels | None:
    return {name: index for index, name in enumerate(names)} or None


def from_series(values: Any) -> Any:
    """A pandas Series has labels too, and must not be read by position."""
    is_series = hasattr(values, "to_dict") and getattr(values, "ndim", 0) == 1
    return values.to_dict() if is_series else values


def without_weights(edges: Any) -> Any:
    """Pairs for (a, b, weight) and for NetworkX's (a, b, data)."""
    if is_networkx(edges) or isinstance(edges, Mapping) or not isinstance(edges, Iterable):
        return edges
    pairs = edges.tolist() if isinstance(edges, np.ndarray) else list(edges)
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


def number_vertices(graph: Any, board: object) -> tuple[Labels, list[tuple[int, int]]]:
    """The labels of a NetworkX graph or of an edge list, and its edges by index."""
    if is_networkx(graph):
        first, graph = graph.nodes, graph.edges()
    elif isinstance(graph, Mapping) or not isinstance(graph, Iterable):
        raise InputError(f"`graph` must be a list of edges or a NetworkX graph, not {shown(graph)}")
    else:
        first = board if isinstance(board, Mapping) else ()
    labels = {label: index for index, label in enumerate(first)}
    edges = []
    for edge in graph.tolist() if isinstance(graph, np.ndarray) else graph:
        try:
            a, b = edge
            edges.append((labels.setdefault(a, len(labels)), labels.setdefault(b, len(labels))))
        except (TypeError, ValueError):
            raise InputError(f"an edge must be a pair of labels, not {shown(edge)}") from None
    if not labels:
        raise InputError("the graph has no vertices")
    return labels, edges


def index_of(label: Any, labels: Labels, name: str) -> int:
    try:
        return labels[label]
    except (KeyError, TypeError):
        raise InputError(f"{shown(label)}, in {name}, is not a vertex of the graph") from None


def in_order(values: Any, labels: Labels, name: str, *, complete: bool) -> Any:
    """A dict or a set as one row, and anything else as it is.

    A set lists the vertices at 1. A `complete` dict must name every vertex.
    """
    values = from_series(values)
    if not isinstance(values, (Mapping, Set)):
        return values
    for label in values:
        index_of(label, labels, name)
    if not isinstance(values, Mapping):
        return [[int(label in values) for label in labels]]
    if complete and len(values) < len(labels):
        missing = next(label for label in labels if label not in values)
        raise InputError(f"{name} has no value for the vertex {shown(missing)}")
    return [[values.get(label, 0) for label in labels]]
