"""The types of the keywords. The library's table of parameters decides which a function takes."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

Text: TypeAlias = str | bytes | os.PathLike[str]
BoardLike: TypeAlias = Text | tuple[int, int] | ArrayLike | Sequence[Any] | Mapping[str, Any]
ValuesLike: TypeAlias = BoardLike | Mapping[Any, int | str | None] | Set[Hashable]
Cells: TypeAlias = NDArray[np.uint8]
Moves: TypeAlias = Callable[..., Iterable[Iterable[Any]]]
GameLike: TypeAlias = str | Moves | tuple[str | Moves, ...]
CoinsLike: TypeAlias = Text | Iterable[Any]
HeapsLike: TypeAlias = Text | int | Iterable[int] | NDArray[np.integer[Any]]
HeapMoves: TypeAlias = Callable[[int], Iterable[int | Iterable[int]]]


class MachineKeywords(TypedDict, total=False):
    threads: int | None
    memory_limit: float | str | None
    progress: Callable[[str, float], object] | None


class ReadingKeywords(MachineKeywords, total=False):
    lit: str | None
    empty: Literal["off", "hole"] | None


class LevelKeywords(ReadingKeywords, total=False):
    marks: str | Sequence[str] | None
    size: str | int | tuple[int, int] | tuple[int, int, int] | None
    from_: Literal["cells", "bits", "row-bits", "indices", "pairs"] | None
    high_first: bool
    base: Literal[0, 1] | None
    field: str | None
    skip: int | str | tuple[int, int] | None
    crop: str | tuple[int, int, int, int] | None
    colors: str | Sequence[str] | None


class GridKeywords(ReadingKeywords, total=False):
    rule: BoardLike | None
    states: int | None
    wrap: Literal["none", "horizontal", "vertical", "both", "all", "cube"] | None


class MatrixKeywords(GridKeywords, LevelKeywords, total=False):
    layers: int | None
    locked: ValuesLike | None
    buttons: Text | Iterable[Iterable[int]] | None
    graph: Text | Iterable[Any] | None
    directed: bool
    matrix: BoardLike | None
    effects: BoardLike | None


class PuzzleKeywords(MatrixKeywords, total=False):
    goal: ValuesLike | None


class SolveKeywords(PuzzleKeywords, total=False):
    fewest: bool
    cost: ValuesLike | None
    only_lit: bool
    time_limit: float | None
    method: str | None
    mod: int | None


class SurveyKeywords(GridKeywords, total=False):
    solid: bool
    value: Literal["nullity", "count", "fewest"] | None


class PositionKeywords(LevelKeywords, total=False):
    game: GameLike | None
    at: CoinsLike | None
    live: Literal["H", "T"] | None


class HeapKeywords(MachineKeywords, total=False):
    game: str | HeapMoves | None


class HeapPositionKeywords(HeapKeywords, total=False):
    skip: int | str | tuple[int, int] | None
