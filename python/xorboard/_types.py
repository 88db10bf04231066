"""What each kind of parameter takes. _keywords.py gives these to the keywords."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from typing import Any, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

Text: TypeAlias = str | bytes | os.PathLike[str]
Words: TypeAlias = int | Sequence[str | int]
Texts: TypeAlias = str | Sequence[str]
Integers: TypeAlias = Text | Iterable[int] | Iterable[Iterable[int]] | NDArray[Any]
Numbers: TypeAlias = Text | int | Iterable[int] | NDArray[np.integer[Any]]
ListsLike: TypeAlias = Text | Iterable[Any]
PressLike: TypeAlias = Hashable | Sequence[int]
BoardLike: TypeAlias = Text | tuple[int, int] | ArrayLike | Sequence[Any] | Mapping[str, Any]
ValuesLike: TypeAlias = BoardLike | Mapping[Any, int | str | None] | Set[Hashable]
Cells: TypeAlias = NDArray[np.uint8]
Moves: TypeAlias = Callable[..., Iterable[Iterable[Any]]]
GameLike: TypeAlias = str | Moves | tuple[str | Moves, ...]
HeapMoves: TypeAlias = Callable[[int], Iterable[int | Iterable[int]]]


class Callbacks(TypedDict, total=False):
    progress: Callable[[str, float], object] | None
