"""The compiled module, from python/bindings."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from numpy.typing import NDArray

_Span: TypeAlias = tuple[int, int]

VERSION: str
MAX_SIDE: int

def unknown_keyword(name: str, known: Sequence[str], /) -> str: ...

# requests.cpp

def keywords(command: str, /) -> dict[str, str]:
    """The command's keywords, each with its `Request.form` where no other is given."""

class Report:
    def json(self, labels: Iterable[object] | None, level: int | None, /) -> str: ...
    def screenshot(self) -> bytes: ...

class Request:
    def __init__(
        self, command: str, progress: Callable[[str, float], object] | None, /
    ) -> None: ...
    def set(self, name: str, value: object, /) -> None: ...
    def form(self, name: str, /) -> str:
        """What _values.py makes of a value for it. For a board, that depends on the others."""

    def number(self, name: str, /) -> int | None: ...
    def require_memory(self, size: float, what: str, /) -> None: ...
    def read(self, many: bool, /) -> None:
        """Checks and reads the question, unless that is done. `answer` does this too."""

    def set_board(self, board: object, layers: int | None, /) -> None:
        """The next of many."""

    def next_board(self, first: bool, /) -> bool:
        """Moves on in the file that is the board, and gives False after its last."""

    def names(self) -> tuple[str, list[str]]:
        """Those that files gave: the level's, and the vertices' or the buttons'."""

    def answer(self, command: str, /) -> Any:
        """The plain values that answers.cpp makes of the command's answer."""

    def report(self, command: str, /) -> tuple[Any, Report]:
        """The same, and what writes it as JSON."""

    def start(self) -> tuple[Board, int, str, int | None, bool, bool]:
        """A puzzle's board, its states, its shape for `draw`, and whether its buttons lie apart."""

    def lists_buttons(self) -> bool: ...
    def layers(self) -> int | None: ...
    def position(self) -> tuple[Board | None, int]:
        """The coins, unless they are listed, and the game's dimensions."""

    def game(self) -> Game: ...

# boards.cpp

class Board:
    def __init__(self, rows: int, cols: int, fill: int, /) -> None: ...
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    def to_bytes(self, request: Request, /) -> tuple[_Span, bytearray, bytearray | None]:
        """The shape, the values, and the holes if there are any."""

def from_array(
    values: NDArray[Any], kind: str, holes: NDArray[Any] | None, name: str, request: Request
) -> Board:
    """From two dimensions of booleans or integers, in the machine's byte order."""

def from_lists(rows: list[Any], /) -> Board | None:
    """A short cut for a few rows of plain ints that cells hold; None for anything else."""

def draw(
    board: Board,
    marks: Board,
    states: int,
    apart: bool,
    rule: str = "plus",
    layers: int | None = None,
    cube: bool = False,
) -> str: ...

# coins.cpp

class Game:
    def times(self, other: Game, /) -> Game: ...

def own_game(
    name: str, dimensions: int, moves: Callable[..., object], limits: Request, /
) -> Game: ...

# heaps.cpp

class HeapGame: ...

def own_heap_game(name: str, moves: Callable[[int], object], limits: Request, /) -> HeapGame: ...

# gf2.cpp

class Matrix:
    """`rank`, `kernel`, `echelon`, `inverse` and `solve` use up their matrices."""

    @staticmethod
    def from_packed(packed: NDArray[Any], cols: int, /) -> Matrix: ...
    @staticmethod
    def from_array(entries: NDArray[Any], /) -> Matrix | None:
        """None if an entry is neither 0 nor 1."""

    @property
    def shape(self) -> _Span: ...
    def to_packed(self) -> bytearray: ...
    def get(self, row: int, col: int, /) -> bool: ...
    def copy(self) -> Matrix: ...
    def equals(self, b: Matrix, /) -> bool: ...
    def plus(self, b: Matrix, /) -> Matrix: ...
    def transpose(self, request: Request, /) -> Matrix: ...
    def rank(self, request: Request, /) -> int: ...
    def kernel(self, request: Request, /) -> Matrix: ...
    def echelon(self, request: Request, /) -> tuple[Matrix, list[int]]: ...
    def inverse(self, request: Request, /) -> Matrix | None: ...
    def multiply(self, b: Matrix, request: Request, /) -> Matrix: ...
    def solve(self, b: Matrix, request: Request, /) -> Matrix | None: ...

class Sparse:
    def __init__(self, starts: NDArray[Any], columns: NDArray[Any], cols: int, /) -> None: ...
    def packed(self, request: Request, /) -> Matrix: ...
    def rank(self, request: Request, /) -> int: ...
    def kernel(self, request: Request, /) -> Matrix: ...
    def multiply(self, b: Matrix, request: Request, /) -> Matrix: ...
    def solve(self, b: Matrix, request: Request, /) -> Matrix | None: ...

# nim.cpp

def nim_multiply_in_place(a: NDArray[Any], b: NDArray[Any], /) -> None: ...
