from dataclasses import asdict, dataclass

from . import _core, _json


@dataclass(frozen=True)
class Info:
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

    def to_json(self) -> str:
        """What the program's `info --json` prints, without the line end."""
        return _json.line(asdict(self) | {"memory_limit": _json.exact(self.memory_limit)})


def info() -> Info:
    """Describes this build, and what it may use of the machine.

    >>> xb.info().isa in xb.info().available
    True
    """
    return Info(*_core.Request("info", None).answer("info"))
