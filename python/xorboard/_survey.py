"""Tables of the all-lit board over many sizes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ._keywords import SurveyKeywords
from ._requests import request_of
from ._results import multiplied_out
from .coins import Law

if TYPE_CHECKING:
    from typing_extensions import Unpack


def survey(
    sizes: str | range | tuple[int | range, int | range],
    *,
    count: bool = False,
    **keywords: Unpack[SurveyKeywords],
) -> dict[str, Any]:
    """Tabulates the all-lit board, in columns that pandas.DataFrame takes as they are.

    `sizes` is a range, for squares; a pair (rows, cols) of ranges or numbers; or text such as
    "7x1..500". `rule`, `states` and `wrap` are as in `solve`. With shard=(i, n), it does part i,
    from 0, of n balanced parts.

    The columns are rows, cols, nullity (masked unless the number of states is prime) and solvable.
    `count` adds the number of solutions. `fewest` adds the fewest presses, masked where there is no
    solution, or no proof within `time_limit` seconds a size. `solid` tabulates cubes in place of
    squares, and adds a first column, layers. `guess` adds the key law, with a `coins.Law` or None.

    >>> table = xb.survey(range(1, 7), fewest=True)
    >>> table["nullity"].tolist(), table["fewest"].tolist()
    ([0, 0, 0, 4, 2, 0], [1, 4, 5, 4, 15, 28])
    """
    request = request_of("survey", {**keywords, "value": "count"} if count else keywords, sizes)
    records, searched, solid, factors, guesses, law = request.answer()
    rows, cols, low, high, solvable, least = (
        np.frombuffer(records, np.int64).reshape(-1, 6).T.copy()
    )
    table: dict[str, Any] = {
        **({"layers": rows.copy()} if solid else {}),
        "rows": rows,
        "cols": cols,
        "nullity": _nullities(low, high),
        "solvable": solvable != 0,
    }
    if searched:
        table["fewest"] = np.ma.masked_less(least, 0)
    if factors is not None:
        bits = sum(power * prime.bit_length() for each in factors for prime, power in each or ())
        request.require_memory(bits / 7, "the column of counts")
        table["count"] = np.array([multiplied_out(each, request) for each in factors], object)
    if guesses:
        table["law"] = None if law is None else Law(*law)
    return table


def _nullities(low: NDArray[np.int64], high: NDArray[np.int64]) -> NDArray[Any]:
    """Joins the halves of 128-bit numbers, in which -1 is no value."""
    if (high < 0).any():
        return np.ma.masked_less(low, 0)
    if high.any() or (low < 0).any():
        return np.asarray((high.astype(object) << 64) + low.view(np.uint64).astype(object))
    return low
