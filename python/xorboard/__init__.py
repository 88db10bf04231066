"""An exact, very fast engine for lights puzzles, coin-turning games and heap games.

>>> import xorboard as xb
>>> xb.count((69, 142), rule="knight") % 123456789
77502052
>>> xb.solve("010/111/010").total
1
>>> xb.coins.solve("HTTH", game="mock-turtles").winner
'first'

Places count from 0. Text is read as the program reads it, so lists written as text count from 1,
and so do error messages.

Every long call takes these keywords, lets other threads run, and stops on Ctrl-C:

threads
    By default XORBOARD_THREADS, or else the cores available.
memory_limit
    Bytes, or text such as "4G". Work that needs more raises LimitError.
progress
    Called with a phase and the fraction of it that is done, some tens of times a second, on the
    calling thread. An exception from it ends the call.
"""

from . import _core, coins, gf2, heaps, nim
from ._errors import Error, InputError, InputWarning, LimitError
from ._guess import Guess, guess
from ._info import Info, info
from ._lights import LevelPack, apply, count, explain, generate, hint, matrix, nullity, quiet, solve
from ._results import Applied, Explanation, Hint, Level, Levels, Solution
from ._sums import SumMove, SumSolution, sum
from ._survey import survey

__version__: str = _core.VERSION

__all__ = [
    "Applied",
    "Error",
    "Explanation",
    "Guess",
    "Hint",
    "Info",
    "InputError",
    "InputWarning",
    "Level",
    "LevelPack",
    "Levels",
    "LimitError",
    "Solution",
    "SumMove",
    "SumSolution",
    "apply",
    "coins",
    "count",
    "explain",
    "generate",
    "gf2",
    "guess",
    "heaps",
    "hint",
    "info",
    "matrix",
    "nim",
    "nullity",
    "quiet",
    "solve",
    "sum",
    "survey",
]

# Pickles and tracebacks then hold public names, which later releases keep.
for _name in __all__:
    if callable(globals()[_name]):
        globals()[_name].__module__ = __name__
del _name
