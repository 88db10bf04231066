"""Results that the library writes as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any, TypeVar

from . import _core
from ._errors import Error

_Result = TypeVar("_Result", bound="Reported")


class Reported:
    def to_json(self) -> str:
        """What the program prints for this answer with --json, without the line end."""
        kept = vars(self).get("_json")
        if kept is None:
            raise Error("this result has no JSON, since no call of this release made it")
        return kept if isinstance(kept, str) else str(kept[0].json(*kept[1:]))

    def __getstate__(self) -> dict[str, Any]:
        """A pickle holds the JSON, in place of the library's answer."""
        return vars(self) | ({"_json": Reported.to_json(self)} if "_json" in vars(self) else {})


def keys_of(report: _core.Report) -> Any:
    """The answer's JSON as a dict."""
    return json.loads(report.json(None, None))


def reported(
    result: _Result,
    report: _core.Report,
    labels: Iterable[object] | None = None,
    level: int | None = None,
) -> _Result:
    vars(result)["_json"] = report, labels, level  # even in a frozen dataclass
    return result
