"""The law of anyone's numbers."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING

from ._keywords import GuessKeywords
from ._report import Reported, keys_of, reported
from ._requests import request_of
from ._types import Integers
from .coins import Law

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Guess(Reported):
    """What `guess` returns."""

    law: Law | None
    values: list[int | None]
    """The law's values at the places of `at`; None where it does not tell, or is too long."""


def guess(values: Integers, **keywords: Unpack[GuessKeywords]) -> Guess:
    """Looks for the law of a list or a grid of whole numbers, or of a file of them.

    The law's words count places from 1, or from `base`. A list for `at` holds indices from 0,
    unless `base` is given.

    >>> found = xb.guess([n * n for n in range(20)], base=0, at=[1000])
    >>> found.law.text, found.values
    ('g(n) = n^2', [1000000])
    """
    _, report = request_of("guess", keywords, values).report()
    found = keys_of(report)
    # int() alone refuses text of more than 4,300 digits.
    far = [None if digits is None else int(Decimal(digits)) for digits in found["values"]]
    return reported(Guess(found["law"] and Law(**found["law"]), far), report)
