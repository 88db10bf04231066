"""The functions of lights puzzles."""

from __future__ import annotations

import json
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, overload

from . import _keywords as kw
from ._errors import InputError, shown
from ._question import MANY, Question
from ._report import keys_of, reported
from ._results import (
    Applied,
    Explanation,
    Factors,
    Hint,
    Level,
    Levels,
    Solution,
    Values,
    multiplied_out,
)
from ._types import Cells, Text, ValuesLike
from ._values import TEXT

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(board: ValuesLike | None = None, **keywords: Unpack[kw.SolveKeywords]) -> Solution:
    """Finds the presses that solve a puzzle, or a proof that none do.

    They are the fewest possible up to 2**20 solutions and 10**6 cells. `fewest` searches past
    that, for `time_limit` seconds (60 by default). `method` forces one method, and `mod` makes
    the solution's `count` a residue. With `only_lit`, a button can be pressed only while its own
    light is not 0, and the solution's `sequence` is the shortest found in `time_limit` seconds.
    `cost` is shaped like the presses, and gives each button's cost; the cheapest are then wanted.

    A board is a size (rows, cols) with every cell at 1, text, a path, rows or an array. None and
    masked cells are holes. A solid is an array of three dimensions, or text such as "3x4x5", and
    its answers have three too. These keywords describe the puzzle, here and in the other functions:

    rule
        "plus" (the default), "knight", "king", "diagonal", "neighbors", "hex", "triangle", "cross",
        or a board with odd sides, whose middle lies on the pressed cell.
    states
        From 2 (the default) to 256; or a list or a board, with a number for each light.
    both_ways
        A button also works backwards. Such presses are negative.
    ends
        At the end of its range a light may "wrap" (the default), "stop", or "block" the press. With
        the last two, the solution has a shortest `sequence`.
    wrap
        "none", "horizontal", "vertical" or "both"; "all" in a solid; or "cube", for a cube's net.
    layers
        The board's rows are this many layers of a solid, one below another.
    goal
        "off" (the default), "on", "same", or a board in which "?" is any value.
    locked
        A board whose lit cells cannot be pressed.
    buttons
        In place of a rule: for each button, the lights that it advances, in reading order.
    graph
        In place of a grid: a list of edges, a NetworkX graph or a file. Boards are then rows, dicts
        by label, or sets of the labels at 1; without a board, every vertex is at 1.
    directed
        An edge (a, b) means that pressing a advances b alone. A DiGraph says so itself.
    matrix
        In place of a rule: integers, with a row for each light and a column for each button.
    effects
        The same the other way round: a row for each button, and in it a step for each light. A
        dict names the buttons, and text may give a row as "BEFORE>AFTER".
    lit, marks, empty
        The mark that stands for 1; the marks for 0, 1, 2...; whether an empty cell is "off" or a
        "hole".
    size, from_, high_first, base
        The board's (rows, cols), for cells in any layout; whether its numbers are "bits",
        "row-bits", "indices" or "pairs"; whether the first cell is the highest bit; the first
        index.
    skip
        The leading lines of a file that are no data, or (lines, leading fields of each other line).
    field
        The key of the board in a dict or a JSON object.
    crop, colors
        For a screenshot: the board's (x, y, width, height), and the colour of each state.

    >>> xb.solve("010/111/010")
    Solution(total=1, optimal=True, count=1, presses=[[0, 0, 0], [0, 1, 0], [0, 0, 0]])
    >>> xb.solve([[1, 0]])
    Solution(solvable=False, proof=[[1, 1]])
    >>> xb.solve(graph=[("a", "b"), ("b", "c")]).presses
    {'a': 0, 'b': 1, 'c': 0}
    """
    return Question("solve", keywords, board).solution()


def hint(board: ValuesLike | None = None, **keywords: Unpack[kw.HintKeywords]) -> Hint:
    """The next press, which `apply` takes as `press`. Following hints always leads to the goal.

    The keywords are those of `solve`, but for `mod`. With `fewest` or `only_lit`, it raises
    LimitError unless a solution is proved the shortest in time.

    >>> xb.hint("010/111/010")
    Hint(solvable=True, press=(1, 1), total=1, optimal=True)
    """
    return Question("hint", keywords, board).hint()


@overload
def count(
    board: ValuesLike | None = None,
    *,
    factored: Literal[False] = False,
    **keywords: Unpack[kw.CountKeywords],
) -> int: ...
@overload
def count(
    board: ValuesLike | None = None,
    *,
    factored: Literal[True],
    **keywords: Unpack[kw.CountKeywords],
) -> Factors: ...
def count(
    board: ValuesLike | None = None, *, factored: bool = False, **keywords: Unpack[kw.CountKeywords]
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
    request = Question("count", keywords, board).request
    mod = request.modulus()
    if mod is not None and factored:
        raise InputError("give `mod` or `factored`, not both")
    factors: Factors = request.answer()[0]
    return factors if factored else multiplied_out(factors, request, mod)


def nullity(board: ValuesLike | None = None, **keywords: Unpack[kw.NullityKeywords]) -> int:
    """The dimension of the quiet patterns, solvable or not. The number of states must be prime.

    The keywords are those of `solve`.

    >>> xb.nullity((5, 5)), xb.nullity((999_999, 999_999))
    (2, 256)
    """
    return int(Question("nullity", keywords, board).request.answer()[1])


def apply(
    board: ValuesLike | None,
    presses: ValuesLike | None = None,
    **keywords: Unpack[kw.ApplyKeywords],
) -> Applied:
    """The board after `presses`, by plain simulation. The keywords are those of `solve`.

    `press` is one press in their place, as `hint` gives it.
    With `only_lit` or `ends`, `presses` is a solution's `sequence`, and a press that is not allowed
    is refused.

    >>> xb.apply((2, 3), [[1, 0, 0], [0, 0, 0]])
    Applied(solved=False, board=[[0, 0, 1], [0, 1, 1]])
    """
    question = Question("apply", keywords, board, presses)
    (after, solved), report = question.request.report()
    cells = question.cells(after)
    scene = question.scene(cells, None, presses=False)
    applied = Applied(question.lights(cells), solved, scene, question.level_name())
    return reported(applied, report, question.labels)


def explain(board: ValuesLike | None = None, **keywords: Unpack[kw.ExplainKeywords]) -> Explanation:
    """A method by which a person can solve the puzzle. The keywords are those of `solve`.

    A board that is more than a size is also worked through, in the Markdown and the SVG.

    >>> method = xb.explain((5, 5))
    >>> method.steps[0], method.table[1]["left"]
    ({'light': [0, 0], 'button': [1, 0]}, [0, 0, 1, 1, 1])
    """
    question = Question("explain", keywords, board)
    (markdown, svg), report = question.request.report()
    keys = keys_of(report)
    fields = (keys[name] for name in ("steps", "checks", "table", "complete", "tests"))
    return reported(Explanation(markdown, svg, *fields), report, question.labels)


def quiet(board: ValuesLike | None = None, **keywords: Unpack[kw.QuietKeywords]) -> list[Values]:
    """Patterns of presses that change nothing, and that generate all such patterns.

    Where the number of states is prime, they are a basis. The keywords are those of `solve`.

    >>> xb.quiet((1, 5))
    [array([[1, 1, 0, 1, 1]], dtype=uint8)]
    """
    question = Question("quiet", keywords, board)
    patterns = question.request.answer()
    cells = sum(pattern.rows * pattern.cols for pattern in patterns)
    question.request.require_memory(cells, "listing the quiet patterns as arrays")
    return [question.presses(question.cells(pattern)) for pattern in patterns]


def matrix(board: ValuesLike | None = None, **keywords: Unpack[kw.MatrixKeywords]) -> Cells:
    """The puzzle's matrix: a row for each light and a column for each button, in reading order.

    Holes and locked buttons are left out. The keywords are those of `solve`, but for `goal`.

    >>> xb.matrix((1, 3)).tolist()
    [[1, 1, 0], [1, 1, 1], [0, 1, 1]]
    """
    question = Question("matrix", keywords, board)
    return question.cells(question.request.answer())


def generate(board: ValuesLike | None = None, **keywords: Unpack[kw.GenerateKeywords]) -> Levels:
    """Makes a list of `number` different levels, with the size and holes of `board`.

    They are drawn uniformly from the solvable boards, or the `unsolvable` ones; or their shortest
    solutions have exactly `presses`; or with "max" they are the hardest found in `time_limit`
    seconds. A range of `presses`, such as range(3, 9) or "3..8", gives `number` of each length.
    With `distinct`, none is a turn or reflection of another. A `seed` gives the same levels
    everywhere, unless a warning says that the time limit cut the search short. The other keywords
    are those of `solve`.

    >>> [level] = xb.generate((5, 5), presses=7, seed=1)
    >>> xb.solve(level.board).total
    7
    >>> [level.total for level in xb.generate((5, 5), presses=range(2, 5), number=2)]
    [2, 2, 3, 3, 4, 4]
    """
    question = Question("generate", keywords, board)
    (made, unsolvable, puzzle), report = question.request.report()
    held = sum(start.rows * start.cols + answer.rows * answer.cols for start, answer, *_ in made)
    question.request.require_memory(held, "listing the levels as arrays")
    levels = Levels(puzzle=json.loads(puzzle))
    for start, answer, turns, sequence, total, optimal, bound in made:
        cells, marks = question.cells(start), question.cells(answer, turns)
        lights, scene = question.lights(cells), question.scene(cells, None, presses=False)
        if unsolvable:
            proof = question.lights(marks) if answer.rows > 0 else None
            level = Level(lights, None, None, None, scene, proof=proof)
        else:
            level = Level(lights, question.presses(marks), total, optimal, scene, bound)
            level.sequence = question.buttons(sequence)
        levels.append(reported(level, report, None, len(levels)))
    return reported(levels, report, question.labels)


class LevelPack:
    """Answers one puzzle for many boards, and shares the work between those of one shape.

    The keywords are those of `solve`, and the answers those of `count` and `solve`.

    >>> pack = xb.LevelPack(wrap="horizontal")
    >>> [pack.solve(board).total for board in ("1101", "1111")], pack.count("111")
    ([1, 4], 4)
    """

    def __init__(self, **keywords: Unpack[kw.SolveKeywords]) -> None:
        # `solve_each` reads them again, when a generator would have nothing left.
        self._keywords = {
            name: list(value) if isinstance(value, Iterator) else value
            for name, value in keywords.items()
        }
        self._question = Question("solve", self._keywords, MANY)
        self._turn = threading.Lock()  # the library's pack is for one thread at a time

    def count(self, board: ValuesLike) -> int:
        """The number of solutions."""
        request = self._question.request
        with self._turn:
            self._question.set_board(board)
            return multiplied_out(request.answer("count")[0], request, request.modulus())

    def solve(self, board: ValuesLike) -> Solution:
        """The presses, or a proof that there are none."""
        with self._turn:
            self._question.set_board(board)
            return self._question.solution()

    def solve_each(self, boards: Text) -> Iterator[Solution]:
        """Solves the boards of a file as they are read, in any form that --each takes.

        >>> levels = '[{"name": "dot", "board": [[1]]}, {"name": "bar", "board": [[1, 1]]}]'
        >>> [(found.name, found.total) for found in xb.LevelPack().solve_each(levels)]
        [('dot', 1), ('bar', 1)]
        """
        if not isinstance(boards, TEXT):
            raise InputError(f"`boards` must be a path or text, not {shown(boards)}")
        return Question("solve", self._keywords, MANY).each(boards)
