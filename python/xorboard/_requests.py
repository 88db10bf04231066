"""Keywords and arguments as a request to the library, which checks them and answers."""

from __future__ import annotations

import functools
import keyword
from collections.abc import Mapping
from typing import Any

from . import _core
from ._boards import PLAIN
from ._errors import Error, InputError, shown
from ._values import TEXT, converted, listed

_SETTINGS = frozenset(["scalar", "switch", "words"])
"""The forms that come first, since such values as the memory limit hold for the others."""


class Parameters:
    """A command's rows in the library's table."""

    def __init__(self, command: str) -> None:
        flags, arguments = _core.forms(command, True), _core.forms(command, False)
        self.forms = arguments | flags
        self.arguments = list(arguments)
        self.keywords = {name + "_" * keyword.iskeyword(name): name for name in flags}
        self._names = self.keywords | {name: name for name in flags}

    def name_of(self, word: str) -> str:
        if word not in self._names:
            raise TypeError(_core.unknown_keyword(word, [*self.keywords, "progress"]))
        return self._names[word]


parameters_of = functools.cache(Parameters)


def begun(
    command: str, keywords: Mapping[str, Any], arguments: tuple[Any, ...]
) -> tuple[_core.Request, dict[str, Any]]:
    """A request with its settings, and the values that are yet to be put. None is left out."""
    progress = keywords.get("progress")
    if progress is not None and not callable(progress):
        raise InputError(f"`progress` must be a function, not {shown(progress)}")
    request, rows = _core.Request(command, progress), parameters_of(command)
    given = dict(zip(rows.arguments, arguments, strict=False))
    for word, value in keywords.items():
        if word != "progress":
            given[rows.name_of(word)] = value
    rest = {}
    for name, value in given.items():
        if value is None:
            continue
        if (form := rows.forms[name]) in _SETTINGS:
            put(request, name, form, value)
        else:
            rest[name] = value
    return request, rest


def request_of(command: str, keywords: Mapping[str, Any], *arguments: Any) -> _core.Request:
    """Raises TypeError for a keyword that `command` does not take."""
    request, rest = begun(command, keywords, arguments)
    for name, value in rest.items():
        put(request, name, parameters_of(command).forms[name], value)
    return request


def machine(keywords: Mapping[str, Any]) -> _core.Request:
    """For work that takes only `threads`, `memory_limit` and `progress`."""
    return request_of("info", keywords) if keywords else PLAIN


def put(request: _core.Request, name: str, form: str, value: Any) -> None:
    try:
        if form == "texts" and not isinstance(value, TEXT):
            for each in listed(value, name, in_order=True):
                request.set(name, each)
        else:
            request.set(name, converted(value, name, form, request))
    except Error as error:
        error.parameter = error.parameter or name
        raise
