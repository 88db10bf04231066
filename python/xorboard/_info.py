from dataclasses import dataclass

from . import _core
from ._report import Reported, keys_of, reported


@dataclass(frozen=True)
class Info(Reported):
    """What `info` returns."""

    version: str
    isa: str
    """The vector instructions in use. XORBOARD_ISA caps them."""
    available: list[str]
    """Those that this machine offers, slowest first."""
    threads: int
    """The default of `threads`."""
    memory_limit: int
    """The default of `memory_limit`, in bytes."""


def info() -> Info:
    """Describes this build, and what it may use of the machine.

    >>> xb.info().isa in xb.info().available
    True
    """
    _, report = _core.Request("info", None).report()
    return reported(Info(**keys_of(report)), report)
