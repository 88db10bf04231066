# Generated from src/question/parameters.cpp by scripts/generate. Do not edit.
# ruff: noqa: E501
# fmt: off
from typing import Literal

from . import _types as t


class CoinsGamesKeywords(t.Callbacks, total=False):
    threads: int | str | None
    memory_limit: float | str | None

class InfoKeywords(CoinsGamesKeywords, total=False): ...

class HeapsPeriodKeywords(InfoKeywords, total=False):
    game: str | t.HeapMoves | None
    time_limit: float | str | None

class NimMultiplyKeywords(InfoKeywords, total=False):
    skip: t.Numbers | None
    time_limit: float | str | None

class NimDivideKeywords(NimMultiplyKeywords, total=False): ...

class CoinsTableKeywords(InfoKeywords, total=False):
    game: t.GameLike | None
    guess: bool | None
    time_limit: float | str | None

class HeapsCountKeywords(NimDivideKeywords, total=False):
    game: str | t.HeapMoves | None

class HeapsTableKeywords(HeapsPeriodKeywords, total=False):
    guess: bool | None

class GuessKeywords(NimDivideKeywords, total=False):
    base: int | str | None
    at: t.ListsLike | None

class HeapsSolveKeywords(HeapsCountKeywords, total=False):
    all_moves: bool | None
    misere: bool | None

class SumKeywords(NimDivideKeywords, total=False):
    base: int | str | None
    all_moves: bool | None
    misere: bool | None

class SurveyKeywords(InfoKeywords, total=False):
    rule: t.ValuesLike | None
    states: int | t.ValuesLike | None
    wrap: Literal["none", "horizontal", "vertical", "both", "all", "cube"] | None
    lit: str | t.Words | None
    empty: Literal["off", "hole"] | None
    fewest: bool | None
    method: Literal["chase", "shift", "cross", "polynomial", "doubling", "fold", "rings", "frame"] | None
    guess: bool | None
    solid: bool | None
    value: Literal["nullity", "count", "fewest"] | None
    shard: t.Numbers | None
    time_limit: float | str | None

class CoinsSolveKeywords(NimDivideKeywords, total=False):
    game: t.GameLike | None
    at: t.ListsLike | None
    live: Literal["H", "T"] | None
    lit: str | t.Words | None
    empty: Literal["off", "hole"] | None
    marks: str | t.Words | None
    size: t.Numbers | None
    from_: Literal["cells", "bits", "row-bits", "indices", "pairs"] | None
    high_first: bool | None
    base: int | str | None
    field: str | t.Words | None
    crop: t.Numbers | None
    colors: str | t.Words | None

class CoinsCountKeywords(CoinsSolveKeywords, total=False): ...

class CoinsGrundyKeywords(CoinsCountKeywords, total=False): ...

class CoinsBestMoveKeywords(CoinsGrundyKeywords, total=False): ...

class CoinsMoveKeywords(CoinsBestMoveKeywords, total=False): ...

class MatrixKeywords(NimDivideKeywords, total=False):
    rule: t.ValuesLike | None
    states: int | t.ValuesLike | None
    wrap: Literal["none", "horizontal", "vertical", "both", "all", "cube"] | None
    layers: int | str | None
    locked: t.ValuesLike | None
    both_ways: bool | None
    ends: Literal["wrap", "stop", "block"] | None
    buttons: t.ListsLike | None
    graph: t.ListsLike | None
    directed: bool | None
    matrix: t.ValuesLike | None
    effects: t.ValuesLike | None
    lit: str | t.Words | None
    empty: Literal["off", "hole"] | None
    marks: str | t.Words | None
    size: t.Numbers | None
    from_: Literal["cells", "bits", "row-bits", "indices", "pairs"] | None
    high_first: bool | None
    base: int | str | None
    field: str | t.Words | None
    crop: t.Numbers | None
    colors: str | t.Words | None

class ExplainKeywords(MatrixKeywords, total=False):
    goal: t.ValuesLike | None

class NullityKeywords(ExplainKeywords, total=False):
    method: Literal["chase", "shift", "cross", "polynomial", "doubling", "fold", "rings", "frame"] | None

class QuietKeywords(NullityKeywords, total=False): ...

class CountKeywords(QuietKeywords, total=False):
    mod: int | str | None

class ApplyKeywords(ExplainKeywords, total=False):
    only_lit: bool | None
    press: t.PressLike | None

class HintKeywords(QuietKeywords, total=False):
    only_lit: bool | None
    fewest: bool | None
    cost: t.ValuesLike | None

class SolveKeywords(HintKeywords, total=False):
    mod: int | str | None

class GenerateKeywords(QuietKeywords, total=False):
    presses: int | range | str | None
    seed: int | str | None
    number: int | str | None
    distinct: bool | None
    unsolvable: bool | None
