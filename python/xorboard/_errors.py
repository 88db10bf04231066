"""Exceptions, warnings and their words."""

import reprlib
import sys
import warnings
from typing import NamedTuple, TypeVar


class Place(NamedTuple):
    """Where in some text or file a message points. Lines and columns count from 1."""

    path: str | None
    line: int | None
    column: int | None


class Error(Exception):
    """The base of xorboard's exceptions. Raised as itself only if an answer fails its own check."""

    kind: str = "internal"
    """As in a JSON question's error: "input", "limit" or "internal"."""
    parameter: str | None = None
    """The keyword at fault. A function's first argument is "board"."""
    place: Place | None = None
    code: str | None = None
    """As in a JSON question's error."""


class InputError(Error, ValueError):
    """The question is malformed, or a file cannot be read. The message counts from 1."""

    kind = "input"


class LimitError(Error):
    """The question is past a stated limit, such as `memory_limit`."""

    kind = "limit"


class InputWarning(UserWarning):
    """A note on a question that was answered, such as that a title above its board was skipped."""

    kind: str = "skipped"
    """Or "assumed", for one of two readings; "unused", for a keyword; or "cut_short"."""
    parameter: str | None = None
    place: Place | None = None
    code: str | None = None


_Told = TypeVar("_Told", Error, InputWarning)
_RawPlace = tuple[str, int, int] | None


def _described(told: _Told, kind: str, parameter: str, place: _RawPlace, code: str) -> _Told:
    told.kind, told.parameter, told.code = kind, parameter or None, code or None
    if place is not None and any(place):
        told.place = Place(place[0] or None, place[1] or None, place[2] or None)
    return told


def error_of(kind: str, text: str, parameter: str, place: _RawPlace, code: str) -> Error:
    """For the compiled module."""
    error = {"input": InputError, "limit": LimitError}.get(kind, Error)(text)
    return _described(error, kind, parameter, place, code)


def warn(kind: str, text: str, parameter: str, place: _RawPlace, code: str = "") -> None:
    """For the compiled module. The warning comes from the line that called this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    if kind == "long_work":  # no fault of the input, which a caller may treat as an error
        warnings.warn(text, RuntimeWarning, stacklevel=level)
    else:
        warnings.warn(
            _described(InputWarning(text), kind, parameter, place, code), stacklevel=level
        )


def shown(value: object) -> str:
    """A short repr. Python refuses to write a very long int in decimal."""
    if isinstance(value, int) and value.bit_length() > 128:
        return f"<{'-' * (value < 0)}int of {value.bit_length()} bits>"
    try:
        return reprlib.repr(value)
    except ValueError:
        return f"<{type(value).__name__}>"
