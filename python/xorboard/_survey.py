"""Tables of the all-lit board over many sizes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._boards import BoardReader
from ._errors import InputError, shown
from ._keywords import GRID, MOST_WORD, GridKeywords, printable, settings_of, side, whole
from ._question import read_rule, read_states, read_wrap
from ._results import multiplied_out

if TYPE_CHECKING:
    from typing_extensions import Unpack


def survey(
    sizes: str | range | tuple[int | range, int | range],
    *,
    fewest: bool = False,
    count: bool = False,
    shard: tuple[int, int] = (0, 1),
    time_limit: float | None = None,
    method: str | None = None,
    **keywords: Unpack[GridKeywords],
) -> dict[str, NDArray[Any]]:
    """Tabulates the all-lit board, in columns that pandas.DataFrame takes as they are.

    `sizes` is a range, for squares; a pair (rows, cols) of ranges or numbers; or text such as
    "7x1..500". `rule`, `states` and `wrap` are as in `solve`. With shard=(i, n), it does part i,
    from 0, of n balanced parts.

    The columns are rows, cols, nullity (masked unless the number of states is prime) and solvable.
    `count` adds the number of solutions. `fewest` adds the fewest presses, masked where there is no
    solution, or no proof within `time_limit` seconds a size.

    >>> table = xb.survey(range(1, 7), fewest=True)
    >>> table["nullity"].tolist(), table["fewest"].tolist()
    ([0, 0, 0, 4, 2, 0], [1, 4, 5, 4, 15, 28])
    """
    if time_limit is not None and not fewest:
        raise InputError("`time_limit` has no meaning without `fewest`, whose search it limits")
    settings = settings_of(keywords, GRID, method, fewest, time_limit)
    reader = BoardReader(keywords, settings)
    states = read_states(keywords)
    rule = read_rule(keywords.get("rule"), states, reader)
    reader.finish()
    records, factors = _core.survey(
        *_read_sizes(sizes),
        rule,
        states,
        read_wrap(keywords),
        _read_shard(shard),
        bool(count),
        settings,
    )
    rows, cols, low, high, solvable, least = (
        np.frombuffer(records, np.int64).reshape(-1, 6).T.copy()
    )
    table = {
        "rows": rows,
        "cols": cols,
        "nullity": _nullities(low, high),
        "solvable": solvable != 0,
    }
    if fewest:
        table["fewest"] = np.ma.masked_less(least, 0)
    if count:
        bits = sum(power * prime.bit_length() for each in factors for prime, power in each or ())
        settings.require_memory(bits / 7, "the column of counts")
        table["count"] = np.array([multiplied_out(each, settings) for each in factors], object)
    return table


def _nullities(low: NDArray[np.int64], high: NDArray[np.int64]) -> NDArray[Any]:
    """Joins the halves of 128-bit numbers, in which -1 is no value."""
    if (high < 0).any():
        return np.ma.masked_less(low, 0)
    if high.any() or (low < 0).any():
        return np.asarray((high.astype(object) << 64) + low.view(np.uint64).astype(object))
    return low


def _read_sizes(sizes: object) -> tuple[tuple[int, int], tuple[int, int] | None]:
    if isinstance(sizes, str):
        return _core.parse_survey_sizes(printable(sizes))
    if isinstance(sizes, range):
        return _read_sides(sizes), None
    if isinstance(sizes, tuple) and len(sizes) == 2:
        return _read_sides(sizes[0]), _read_sides(sizes[1])
    raise InputError(
        f"the sizes must be a range, a pair of ranges or text such as '1..100', not {shown(sizes)}"
    )


def _read_sides(sides: object) -> tuple[int, int]:
    if not isinstance(sides, range):
        return side(sides), side(sides)
    if sides.step != 1 or not sides:
        raise InputError(f"a range of sides must rise in steps of 1, but {shown(sides)} does not")
    return side(sides[0]), side(sides[-1])


def _read_shard(shard: object) -> tuple[int, int]:
    if not isinstance(shard, (tuple, list)) or len(shard) != 2:
        raise InputError(f"`shard` must be a pair (i, n), not {shown(shard)}")
    parts = whole(shard[1], "the number of shards", 1, MOST_WORD)
    return whole(shard[0], "a shard's index", 0, parts - 1), parts
