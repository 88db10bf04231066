"""The compiled module, from python/bindings."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, TypeAlias

from numpy.typing import NDArray

_Span: TypeAlias = tuple[int, int]

VERSION: str

def unknown_keyword(name: str, known: Sequence[str], /) -> str: ...

# requests.cpp

def forms(command: str, flags: bool, /) -> dict[str, str]:
    """The command's flags, or else its arguments, each with the form of its kind."""

class Report:
    def json(self, labels: Iterable[object] | None, level: int | None, /) -> str: ...
    def screenshot(self) -> bytes: ...

class Request:
    def __init__(
        self, command: str, progress: Callable[[str, float], object] | None, /
    ) -> None: ...
    def set(self, name: str, value: object, /) -> None: ...
    def set_edges(self, name: str, pairs: object, vertices: int | None, ways: int, /) -> None:
        """`vertices` is their number, if they were numbered by their labels."""

    def labels(self, name: str, /) -> Literal["none", "all", "some", "one", "sequence"]:
        """How its value names the vertices of a graph with labels."""

    def vertex_names(self) -> list[str]:
        """Those in the text of the graph, before the question is read."""

    def modulus(self) -> int | None: ...
    def require_memory(self, size: float, what: str, /) -> None: ...
    def read(self, many: bool, /) -> None:
        """Checks and reads the question, unless that is done. `answer` does this too."""

    def set_board(self, board: object, /) -> None:
        """The next of many."""

    def next_board(self, first: bool, /) -> bool:
        """Moves on in the file that is the board, and gives False after its last."""

    def level_name(self) -> str: ...
    def names(self) -> list[str]:
        """Those that text gave to the vertices or the buttons."""

    def answer(self, command: str | None = None) -> Any:
        """The plain values that answers.cpp makes of the answer, or of another command's."""

    def report(self) -> tuple[Any, Report]:
        """The same, and what writes it as JSON."""

    def start(self) -> tuple[Board, int, str, int | None, bool, bool]:
        """A puzzle's board, its states, its shape for `draw`, and whether its buttons lie apart."""

    def lists_buttons(self) -> bool: ...
    def layers(self) -> int | None: ...
    def position(self) -> tuple[Board | None, int]:
        """The coins, unless they are listed, and the game's dimensions."""

# arrays.cpp

class Array:
    """A request uses it up."""

    flat: bool
    layers: int | None
    first_column: str
    @staticmethod
    def of_lists(entries: object, name: str, request: Request, /) -> Array | None:
        """None if they hold a string."""

    @staticmethod
    def of_numbers(rows: NDArray[Any], request: Request, /) -> Array:
        """From two dimensions of int64 below 2**62 in size, in C's order."""

    @staticmethod
    def of_cells(cells: Board, truths: bool, /) -> Array: ...
    @staticmethod
    def of_strings(json: bytes, lines: bytes | None, /) -> Array: ...
    def came_as(self, container: Literal["tuple", "set", "sparse"], /) -> None: ...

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
    values: NDArray[Any], kind: str, holes: NDArray[Any] | None, request: Request
) -> Board | None:
    """From two dimensions of booleans or integers, in the machine's byte order."""

def draw(
    board: Board,
    marks: Board,
    states: int,
    apart: bool,
    rule: str = "plus",
    layers: int | None = None,
    cube: bool = False,
) -> str: ...

# games.cpp

class Game:
    def times(self, other: Game, /) -> Game: ...

class HeapGame: ...

def named_game(expression: str, request: Request, /) -> Game: ...
def own_game(
    name: str, dimensions: int, moves: Callable[..., object], request: Request, /
) -> Game: ...
def own_heap_game(name: str, moves: Callable[[int], object], request: Request, /) -> HeapGame: ...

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
