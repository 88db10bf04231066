"""Values as the program's --json writes them."""

from __future__ import annotations

import decimal
import json
from collections.abc import Mapping
from typing import Any

import numpy as np

MOST_DIGITS = 100_000
"""A count or a Grundy value with more is null."""


def line(members: Mapping[str, Any]) -> str:
    return json.dumps(members, separators=(",", ":"), ensure_ascii=False)


def digits(number: int) -> str | None:
    if number.bit_length() > 4 * MOST_DIGITS:
        return None
    text = str(decimal.Decimal(number))  # str itself refuses a long int
    return text if len(text) <= MOST_DIGITS else None


def exact(numbers: Any) -> Any:
    """Ints in lists of any depth, as strings where a double would round them."""
    if isinstance(numbers, (list, tuple)):
        return [exact(each) for each in numbers]
    return str(numbers) if numbers is not None and numbers > 2**53 else numbers


def values(table: Any) -> Any:
    """Grundy values in lists of any depth."""
    return [values(each) for each in table] if isinstance(table, list) else digits(table)


def _rows(cells: Any) -> Any:
    """A solid's layers are one below another."""
    return (cells.reshape(-1, cells.shape[2]) if cells.ndim == 3 else cells).tolist()


def presses(given: Any) -> Any:
    if isinstance(given, dict):
        return list(given.values())
    return None if given is None else _rows(np.ma.filled(given, 0))


def proof(given: Any) -> Any:
    return [presses(given)] if isinstance(given, dict) else presses(given)


def board(given: Any) -> Any:
    return [presses(given)] if isinstance(given, dict) else _rows(given)


def name(level: str | None) -> dict[str, str]:
    return {"name": level} if level else {}


def names(given: Any) -> dict[str, list[str]]:
    """The labels, if the values come under them."""
    return {"names": [str(label) for label in given]} if isinstance(given, dict) else {}
