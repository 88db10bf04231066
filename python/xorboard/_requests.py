"""Keywords and arguments as a request to the library, which checks them and answers."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any

from . import _core
from ._boards import PLAIN, TEXT
from ._errors import Error, InputError, shown
from ._values import BOARD_FORMS, converted, listed

forms_of = functools.cache(_core.keywords)
_LATE_FORMS = BOARD_FORMS | {"place", "game", "heap game"}
"""The others, such as the states and the memory limit, say how to convert these."""


def request_of(command: str, keywords: Mapping[str, Any], board: Any = None) -> _core.Request:
    """Raises TypeError for a keyword that `command` does not take."""
    progress = keywords.get("progress")
    if progress is not None and not callable(progress):
        raise InputError(f"`progress` must be a function, not {shown(progress)}")
    request = _core.Request(command, progress)
    forms = forms_of(command)
    late = []
    for keyword, value in keywords.items():
        name = "from" if keyword == "from_" else keyword
        if forms.get(name) in _LATE_FORMS:
            late.append((name, value))
        elif name in forms:
            put(request, name, value)
        elif name != "progress":
            known = ["from_" if each == "from" else each for each in forms]
            raise TypeError(_core.unknown_keyword(keyword, [*known, "progress"]))
    for name, value in late:
        put(request, name, value)
    put(request, "board", board)
    return request


def machine(keywords: Mapping[str, Any]) -> _core.Request:
    """For work that takes only `threads`, `memory_limit` and `progress`."""
    return request_of("info", keywords) if keywords else PLAIN


def put(request: _core.Request, name: str, value: Any) -> None:
    """None leaves the parameter out."""
    if value is None:
        return
    try:
        several = not isinstance(value, TEXT) and request.form(name) == "texts"
        for each in listed(value, name, in_order=True) if several else [value]:
            request.set(name, converted(each, name, request))
    except Error as error:
        error.parameter = error.parameter or name
        raise
