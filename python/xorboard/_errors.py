"""Exceptions, warnings and their words."""

import re
import reprlib
import sys
import warnings
from collections.abc import Iterable


class Error(Exception):
    """The base of xorboard's exceptions. Raised as itself only if an answer fails its own check."""


class InputError(Error, ValueError):
    """The question is malformed, or a file cannot be read. The message counts from 1."""


class LimitError(Error):
    """The question is past a stated limit, such as `memory_limit`."""


class InputWarning(UserWarning):
    """Part of the input was passed over, such as a title above a board."""


# Quoted text is the user's own, and stays as it is.
_FLAG = re.compile(
    r"(?<!\w)'[^']*'|--(at|buttons|each|empty|fewest|goal|graph|lit|live|locked|memory-limit"
    r"|method|number|presses|rule|seed|shard|states|threads|time-limit|wrap)\b"
)


def with_keywords(message: str) -> str:
    """The library's message, with keywords where it names the program's flags."""

    def keyword(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        return "the program's --each" if found[1] == "each" else f"`{found[1].replace('-', '_')}`"

    return _FLAG.sub(keyword, message)


def shown(value: object) -> str:
    """A short repr. Python refuses to write a very long int in decimal."""
    if isinstance(value, int) and value.bit_length() > 128:
        return f"<{'-' * (value < 0)}int of {value.bit_length()} bits>"
    try:
        return reprlib.repr(value)
    except ValueError:
        return f"<{type(value).__name__}>"


def warn(notes: Iterable[str]) -> None:
    """Issues each note as an InputWarning, from the line that called this package."""
    for note in notes:
        frame, level = sys._getframe(), 1
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            frame, level = frame.f_back, level + 1
        warnings.warn(with_keywords(note), InputWarning, stacklevel=level)
