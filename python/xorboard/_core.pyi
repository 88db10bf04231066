"""The compiled module, from python/bindings. It trusts the package to check its arguments."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from numpy.typing import NDArray

_Span: TypeAlias = tuple[int, int]
_Factors: TypeAlias = list[tuple[int, int]] | None

VERSION: str
TIME_LIMIT: float
MAX_SIDE: int

class Settings:
    def __init__(
        self,
        threads: int,
        memory_limit: int,
        progress: Callable[[str, float], object] | None,
        method: str,
        fewest: bool,
        time_limit: float,
    ) -> None: ...
    def require_memory(self, size: float, what: str, /) -> None: ...

def info() -> tuple[str, str, list[str], int, int]: ...
def unknown_name(kind: str, name: str, known: Sequence[str], /) -> str: ...

# boards.cpp

class Source:
    @staticmethod
    def text(text: bytes, name: str, /) -> Source: ...
    @staticmethod
    def file(path: bytes, /) -> Source: ...
    @staticmethod
    def argument(typed: bytes, name: str, /) -> Source: ...

class Board:
    def __init__(self, rows: int, cols: int, fill: int, /) -> None: ...
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    def to_bytes(self, settings: Settings, /) -> tuple[_Span, bytearray, bytearray | None]:
        """The shape, the values, and the holes if there are any."""

def from_array(
    values: NDArray[Any], kind: str, holes: NDArray[Any] | None, name: str, settings: Settings
) -> Board:
    """From two dimensions of booleans or integers, in the machine's byte order."""

def from_lists(rows: list[Any], /) -> Board | None:
    """A short cut for a few rows of plain ints that cells hold; None for anything else."""

def read_board(
    source: Source,
    lit: str,
    empty: int,
    tails: bool,
    states: int,
    states_adjustable: bool,
    allow_any: bool,
    either_mark: bool,
    settings: Settings,
    /,
) -> tuple[Board, Rule | None, list[str], list[str]]:
    """The board, a Flip ID's rule, notes, and the keywords that had a part in the reading."""

def draw(board: Board, marks: Board, states: int, apart: bool, /) -> str: ...

# lights.cpp

class Rule: ...

def rule_names() -> list[str]: ...
def named_rule(name: str, /) -> Rule | None: ...
def drawn_rule(weights: Board, /) -> Rule: ...
def listed_buttons(lists: object, /) -> Rule: ...
def listed_graph(edges: object, itself: bool, /) -> Rule: ...
def read_list(
    source: Source, cells: int, itself: bool | None, settings: Settings, /
) -> tuple[Rule, list[str]]:
    """Reads a graph if `itself` is given, and else buttons."""

def check_not_misspelt(kind: str, typed: bytes, names: Sequence[str], /) -> None: ...
def methods() -> list[str]: ...

class Puzzle:
    def __init__(
        self,
        board: Board,
        rule: Rule,
        states: int,
        wrap: int,
        goal: Board | int,
        locked: Board | None,
        /,
    ) -> None: ...
    def count(self, settings: Settings, /) -> tuple[_Factors, int | None]: ...
    def solve(
        self, settings: Settings, /
    ) -> tuple[_Factors, int | None, str, Board, int, bool, int]:
        """Factors, nullity, method, the presses or else the proof, total, optimal, lower bound."""

    def apply(self, presses: Board, settings: Settings, /) -> tuple[Board, bool]: ...
    def quiet(self, settings: Settings, /) -> list[Board]: ...
    def generate(
        self, presses: int | None, hardest: bool, seed: int, number: int, settings: Settings, /
    ) -> list[tuple[Board, Board, int, bool]]: ...

def parse_survey_sizes(text: str, /) -> tuple[_Span, _Span | None]: ...
def survey(
    rows: _Span,
    cols: _Span | None,
    rule: Rule,
    states: int,
    wrap: int,
    shard: _Span,
    with_factors: bool,
    settings: Settings,
    /,
) -> tuple[bytearray, list[_Factors]]:
    """Six words a size: rows, cols, the nullity's low and high halves, solvable, fewest."""

# coins.cpp

class Position:
    def __init__(self, board: Board, /) -> None: ...

class Game:
    @property
    def dimensions(self) -> int: ...
    @property
    def live_face(self) -> str: ...
    def times(self, other: Game, /) -> Game: ...
    def solve(
        self, position: Position, settings: Settings, /
    ) -> tuple[int, tuple[list[tuple[int, ...]] | None, list[list[list[_Span]]] | None]]: ...
    def grundy(self, position: Position, settings: Settings, /) -> int: ...
    def count(self, position: Position, settings: Settings, /) -> int: ...
    def play(
        self, position: Position, move: Position, settings: Settings, /
    ) -> Board | list[tuple[int | range, ...]]: ...
    def table(
        self, sides: Sequence[int], guess: bool, settings: Settings, /
    ) -> tuple[bytearray | list[int], tuple[str, str, bool] | None]: ...

def parse_game(expression: bytes, settings: Settings, /) -> Game: ...
def own_game(name: str, dimensions: int, moves: Callable[..., object], /) -> Game: ...
def listed_coins(entries: object, /) -> Position: ...
def read_coins(source: Source, game: Game, settings: Settings, /) -> tuple[Position, list[str]]: ...
def games() -> list[tuple[str, int, str, str, str]]: ...

# algebra.cpp

class Matrix:
    """`rank`, `kernel` and `solve` use up their matrices."""

    def __init__(self, packed: NDArray[Any], cols: int, /) -> None: ...
    def to_packed(self) -> tuple[int, int, bytearray]: ...
    def rank(self, settings: Settings, /) -> int: ...
    def kernel(self, settings: Settings, /) -> Matrix: ...
    def multiply(self, b: Matrix, settings: Settings, /) -> Matrix: ...
    def solve(self, b: Matrix, settings: Settings, /) -> Matrix | None: ...

def nim_multiply(a: int, b: int, settings: Settings, /) -> int: ...
def nim_divide(a: int, b: int, settings: Settings, /) -> int: ...
def nim_multiply_in_place(a: NDArray[Any], b: NDArray[Any], /) -> None: ...
