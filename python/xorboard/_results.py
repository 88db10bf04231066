"""The answers to lights puzzles."""

from __future__ import annotations

import json
import math
import reprlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from . import _core
from ._boards import PLAIN, Scene, draw
from ._errors import InputError
from ._report import Reported

Factors: TypeAlias = list[tuple[int, int]] | None

Values: TypeAlias = Any
"""An array of uint8, masked at any holes; or a dict by label, for a graph with labels. The presses
of dials are int64."""


def multiplied_out(factors: Factors, request: _core.Request, mod: int | None = None) -> int:
    if factors is None:
        return 0
    if mod is not None:
        return math.prod(pow(prime, exponent, mod) for prime, exponent in factors) % mod
    bits = sum(exponent * math.log2(prime) for prime, exponent in factors)
    # Python's products hold a few numbers of the result's size.
    request.require_memory(bits / 2, "the count as an int (`mod` and `factors` need none)")
    count = math.prod(prime**exponent for prime, exponent in factors if prime != 2)
    return int(count) << dict(factors).get(2, 0)


def _sketch(values: Values) -> str:
    if not isinstance(values, np.ndarray):
        return reprlib.repr(values)
    if values.size > 64:
        return f"<{'x'.join(map(str, values.shape))} array>"
    return str(values.tolist())


@dataclass(eq=False, repr=False)
class Solution(Reported):
    """What `solve` returns. A notebook draws the board, with a disc on each press.

    Without a solution, `presses`, `total` and `lower_bound` are None, and the discs mark the proof.
    """

    factors: Factors
    """The number of solutions as [(prime, exponent), ...]: [] for 1, and None for 0."""
    nullity: int | None
    """The dimension of the quiet patterns, where the number of states is prime."""
    method: str
    presses: Values
    """How often to press each button."""
    total: int | None
    optimal: bool
    """Whether `total` is proved the least."""
    lower_bound: int | None
    """No solution has fewer presses."""
    proof: Values
    """Without a solution, a weight for each light; else None. No press changes the weighted sum of
    the lights, and the start's sum is that of no board that meets the goal."""
    _scene: Scene | None = None
    _mod: int | None = None
    name: str | None = None
    """The level's name, where its file gives one."""
    sequence: list[Any] | None = None
    """With `only_lit` or `ends`, the presses in order: each a (row, column), or a vertex's label.
    A backward one is (row, column, -1) or (label, -1). Where no sequence exists, `proof` may be
    None too."""
    cost: int | None = None
    """With `cost`, what the presses cost. `optimal` and `lower_bound` then speak of this."""
    names: list[str] | None = None
    """Those that `effects` gives to the buttons."""

    @property
    def solvable(self) -> bool:
        return self.total is not None

    @property
    def count(self) -> int:
        """The number of solutions; with `mod`, its residue."""
        if self.solvable and self.factors is None:
            raise InputError("a search of the positions finds one sequence, and counts none")
        return multiplied_out(self.factors, PLAIN, self._mod)

    def screenshot(self) -> bytes:
        """A PNG of the picture that was the board, with a disc on each cell to press."""
        kept = vars(self).get("_json")
        if not isinstance(kept, tuple):
            raise InputError("a copy of a solution keeps no picture")
        return bytes(kept[0].screenshot())

    def __repr__(self) -> str:
        if not self.solvable:
            return f"Solution(solvable=False, proof={_sketch(self.proof)})"
        count = " * ".join(f"{prime}**{exponent}" for prime, exponent in self.factors or ()) or "1"
        proved = "optimal=True" if self.optimal else f"lower_bound={self.lower_bound}"
        if self.cost is not None:
            proved = f"cost={self.cost}, {proved}"
        if self.sequence is not None:
            return f"Solution(total={self.total}, {proved}, sequence={_sketch(self.sequence)})"
        return (
            f"Solution(total={self.total}, {proved}, count={count}, "
            f"presses={_sketch(self.presses)})"
        )

    def _repr_svg_(self) -> str | None:
        return draw(self._scene)


class Press(tuple[int, ...]):
    """A row, a column and perhaps -1, which `apply` tells from a number for each button."""

    __slots__ = ()


@dataclass(eq=False, repr=False)
class Explanation(Reported):
    """What `explain` returns. Printing it gives `markdown`, which a notebook shows too.

    The other fields are the keys of its JSON, with places as [row, column].
    """

    markdown: str
    svg: str
    steps: list[dict[str, list[int]]]
    """In order: press the "button" until the "light" is at its goal."""
    checks: list[list[int]]
    """The lights that may be wrong after the steps."""
    table: list[dict[str, Any]]
    """Where the checks have the values "left", make the "presses" and do the steps again."""
    complete: bool
    """Whether the table has every leftover. If not, each row mends its first wrong check."""
    tests: list[list[list[int]]]
    """Weights for the lights. A board can be solved just when each weighted sum is the goal's."""

    def __str__(self) -> str:
        return self.markdown

    def __repr__(self) -> str:
        return f"Explanation({len(self.steps)} steps, {len(self.table)} rows in its table)"

    def _repr_markdown_(self) -> str:
        return self.markdown


@dataclass(frozen=True)
class Hint(Reported):
    """What `hint` returns."""

    solvable: bool
    press: Any
    """A (row, column) or a vertex's label. None if the board is solved, or cannot be."""
    total: int | None
    """The presses of the solution that this one starts."""
    optimal: bool
    """Whether that solution is proved the shortest, or with `cost` the cheapest."""


@dataclass(eq=False, repr=False)
class Applied(Reported):
    """What `apply` returns. A notebook draws the board."""

    board: Values
    solved: bool
    """Whether `board` meets the goal."""
    _scene: Scene | None = None
    name: str | None = None
    """The level's name, where its file gives one."""

    def __repr__(self) -> str:
        return f"Applied(solved={self.solved}, board={_sketch(self.board)})"

    def _repr_svg_(self) -> str | None:
        return draw(self._scene)


@dataclass(eq=False, repr=False)
class Level(Reported):
    """One of `generate`'s levels. A notebook draws the board, without its presses."""

    board: Values
    presses: Values
    """A solution; a shortest one if a number of presses was asked for."""
    total: int | None
    """The sum of the presses. Both are None for an unsolvable level."""
    optimal: bool | None
    """With presses="max", whether it is proved that no board needs more; else None."""
    _scene: Scene | None = None
    upper_bound: int | None = None
    """With presses="max", no board needs more presses than this."""
    proof: Values = None
    """For an unsolvable level, as in a `Solution`."""
    sequence: list[Any] | None = None
    """With `ends`, as in a `Solution`."""

    def __repr__(self) -> str:
        proved = "" if self.optimal is None else f", optimal={self.optimal}"
        return f"Level(total={self.total}{proved}, board={_sketch(self.board)})"

    def _repr_svg_(self) -> str | None:
        return draw(self._scene)


class Levels(list[Level], Reported):
    """What `generate` returns: a list, which knows the puzzle that its levels were made for."""

    puzzle: dict[str, Any]
    """The keywords that `solve` needs for these boards. Vertices go by their indices."""

    def __init__(self, levels: Iterable[Level] = (), puzzle: dict[str, Any] | None = None) -> None:
        super().__init__(levels)
        self.puzzle = puzzle or {}

    def to_json(self) -> str:
        """What the program's `generate --json` prints, with the levels that the list has now."""
        levels = [json.loads(level.to_json()) for level in self]
        whole = json.loads(super().to_json()) | {"levels": levels}
        return json.dumps(whole, separators=(",", ":"), ensure_ascii=False)
