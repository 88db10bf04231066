"""The functions of lights puzzles."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Literal, overload

from ._errors import InputError
from ._keywords import MOST_WORD, PUZZLE, PuzzleKeywords, ValuesLike, choice, settings_of, whole
from ._question import Question
from ._results import Applied, Factors, Level, Solution, Values, multiplied_out

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(
    board: ValuesLike | None = None,
    *,
    fewest: bool = False,
    time_limit: float | None = None,
    method: str | None = None,
    **keywords: Unpack[PuzzleKeywords],
) -> Solution:
    """Finds the presses that solve a puzzle, or a proof that none do.

    They are the fewest possible up to 2**20 solutions and 10**6 cells. `fewest` searches past
    that, for `time_limit` seconds (60 by default). `method` forces one method.

    A board is a size (rows, cols) with every cell at 1, text, a path, rows or an array. None and
    masked cells are holes. These keywords describe the puzzle, here and in the other functions:

    rule
        "plus" (the default), "knight", "king", "diagonal", "neighbors", "hex", "cross", or a board
        with odd sides, whose middle lies on the pressed cell.
    states
        From 2 (the default) to 256.
    wrap
        "none", "horizontal", "vertical" or "both".
    goal
        "off" (the default), "on", "same", or a board in which "?" is any value.
    locked
        A board whose lit cells cannot be pressed.
    buttons
        In place of a rule: for each button, the lights that it advances, in reading order.
    graph
        In place of a grid: a list of edges or a NetworkX graph. Boards are then rows, dicts by
        label, or sets of the labels at 1; without a board, every vertex is at 1.
    lit, empty
        For text: the mark that stands for 1; whether an empty cell is "off" or a "hole".

    >>> xb.solve("010/111/010")
    Solution(total=1, optimal=True, count=1, presses=[[0, 0, 0], [0, 1, 0], [0, 0, 0]])
    >>> xb.solve([[1, 0]])
    Solution(solvable=False, proof=[[1, 1]])
    >>> xb.solve(graph=[("a", "b"), ("b", "c")]).presses
    {'a': 0, 'b': 1, 'c': 0}
    """
    if time_limit is not None and not fewest:
        raise InputError("`time_limit` has no meaning without `fewest`, whose search it limits")
    question = Question(board, keywords, settings_of(keywords, PUZZLE, method, fewest, time_limit))
    question.reader.finish()
    factors, dimension, used, found, total, optimal, bound = question.puzzle.solve(
        question.settings
    )
    cells = question.cells(found)
    scene = question.scene(None, cells, presses=factors is not None)
    if factors is None:
        proof = question.lights(cells)
        return Solution(None, dimension, used, None, None, False, None, proof, scene)
    presses = question.presses(cells)
    return Solution(factors, dimension, used, presses, total, optimal, bound, None, scene)


@overload
def count(
    board: ValuesLike | None = None,
    *,
    mod: int | None = None,
    factored: Literal[False] = False,
    method: str | None = None,
    **keywords: Unpack[PuzzleKeywords],
) -> int: ...
@overload
def count(
    board: ValuesLike | None = None,
    *,
    factored: Literal[True],
    method: str | None = None,
    **keywords: Unpack[PuzzleKeywords],
) -> Factors: ...
def count(
    board: ValuesLike | None = None,
    *,
    mod: int | None = None,
    factored: bool = False,
    method: str | None = None,
    **keywords: Unpack[PuzzleKeywords],
) -> int | Factors:
    """Counts a puzzle's solutions, without finding one. The keywords are those of `solve`.

    A count can be too long for any memory: `mod` gives its residue, and `factored` gives
    [(prime, exponent), ...], or None for 0.

    >>> xb.count((5, 5), states=3)
    27
    >>> xb.count((69, 142), rule="knight", mod=123456789)
    77502052
    >>> xb.count((69, 142), rule="knight", factored=True)
    [(2, 36)]
    """
    if mod is not None:
        if factored:
            raise InputError("give `mod` or `factored`, not both")
        mod = whole(mod, "`mod`", 1)
    question = Question(board, keywords, settings_of(keywords, PUZZLE, method))
    question.reader.finish()
    factors, _ = question.puzzle.count(question.settings)
    if factored:
        return factors
    if mod is None or factors is None:
        return multiplied_out(factors, question.settings)
    return math.prod(pow(prime, exponent, mod) for prime, exponent in factors) % mod


def nullity(
    board: ValuesLike | None = None,
    *,
    method: str | None = None,
    **keywords: Unpack[PuzzleKeywords],
) -> int:
    """The dimension of the quiet patterns, solvable or not. The number of states must be prime.

    The keywords are those of `solve`.

    >>> xb.nullity((5, 5)), xb.nullity((999_999, 999_999))
    (2, 256)
    """
    question = Question(board, keywords, settings_of(keywords, PUZZLE, method))
    question.reader.finish()
    states = question.states
    if any(states % divisor == 0 for divisor in range(2, states)):
        raise InputError(f"there is no nullity with {states} states, which is not prime; use count")
    _, dimension = question.puzzle.count(question.settings)
    assert dimension is not None
    return dimension


def apply(
    board: ValuesLike | None, presses: ValuesLike, **keywords: Unpack[PuzzleKeywords]
) -> Applied:
    """The board after `presses`, by plain simulation. The keywords are those of `solve`.

    >>> xb.apply((2, 3), [[1, 0, 0], [0, 0, 0]])
    Applied(solved=False, board=[[0, 0, 1], [0, 1, 1]])
    """
    question = Question(board, keywords, settings_of(keywords, PUZZLE))
    pressed = question.read(presses, "the presses")
    question.reader.finish()
    after, solved = question.puzzle.apply(pressed, question.settings)
    cells = question.cells(after)
    return Applied(question.lights(cells), solved, question.scene(cells, None, presses=False))


def quiet(
    board: ValuesLike | None = None,
    *,
    method: str | None = None,
    **keywords: Unpack[PuzzleKeywords],
) -> list[Values]:
    """Patterns of presses that change nothing, and that generate all such patterns.

    Where the number of states is prime, they are a basis. The keywords are those of `solve`.

    >>> xb.quiet((1, 5))
    [array([[1, 1, 0, 1, 1]], dtype=uint8)]
    """
    question = Question(board, keywords, settings_of(keywords, PUZZLE, method))
    question.reader.finish()
    patterns = question.puzzle.quiet(question.settings)
    cells = sum(pattern.rows * pattern.cols for pattern in patterns)
    question.settings.require_memory(cells, "listing the quiet patterns as arrays")
    return [question.presses(question.cells(pattern)) for pattern in patterns]


def generate(
    board: ValuesLike | None = None,
    *,
    presses: int | Literal["max"] | None = None,
    seed: int = 0,
    number: int = 1,
    time_limit: float | None = None,
    method: str | None = None,
    **keywords: Unpack[PuzzleKeywords],
) -> list[Level]:
    """Makes `number` distinct solvable levels, with the size and holes of `board`.

    They are drawn uniformly; or their shortest solutions have exactly `presses`; or with "max"
    they are the hardest found in `time_limit` seconds. A `seed` gives the same levels everywhere.
    The keywords are those of `solve`.

    >>> [level] = xb.generate((5, 5), presses=7, seed=1)
    >>> xb.solve(level.board).total
    7
    """
    if time_limit is not None and presses is None:
        raise InputError("`time_limit` has no meaning without `presses`, whose search it limits")
    hardest = isinstance(presses, str) and choice(presses, "presses", ("max",)) == 0
    exact = None if presses is None or hardest else whole(presses, "`presses`", 0, MOST_WORD)
    settings = settings_of(keywords, PUZZLE, method, time_limit=time_limit)
    question = Question(board, keywords, settings)
    question.reader.finish()
    made = question.puzzle.generate(
        exact,
        hardest,
        whole(seed, "`seed`", 0, MOST_WORD),
        whole(number, "`number`", 1, MOST_WORD),
        settings,
    )
    held = sum(start.rows * start.cols + answer.rows * answer.cols for start, answer, *_ in made)
    settings.require_memory(held, "listing the levels as arrays")
    levels = []
    for start, answer, total, optimal in made:
        cells = question.cells(start)
        levels.append(
            Level(
                question.lights(cells),
                question.presses(question.cells(answer)),
                total,
                optimal if hardest else None,
                question.scene(cells, None, presses=False),
            )
        )
    return levels
