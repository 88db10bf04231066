"""Joins the rows of several runs, from standard input, into medians with their ranges."""

import statistics
import sys
from typing import NamedTuple

SECONDS = {"s": 1.0, "ms": 1e-3, "µs": 1e-6}


class Run(NamedTuple):
    time: str
    peer: str
    note: str


def seconds(text: str) -> float:
    amount, unit = text.split()[-2:]
    return float(amount) * SECONDS[unit]


def figure(value: float) -> str:
    return f"{value:.0f}" if value >= 99.5 else f"{value:.{1 if value >= 9.95 else 2}f}"


def median(times: list[float]) -> str:
    middle = statistics.median(times)
    unit = next((unit for unit, size in SECONDS.items() if middle >= size), "µs")
    return f"{figure(middle / SECONDS[unit])} {unit}"


def duration(times: list[float]) -> str:
    size = SECONDS[median(times).split()[-1]]
    return f"{median(times)} ({figure(min(times) / size)}–{figure(max(times) / size)})"


def ratio(peer: str, time: str) -> str:
    """Divides the two times as they are shown, so that a reader can check the result."""
    value = seconds(peer) / seconds(time)
    return f"{value:.2g}×" if value < 0.1 else f"{figure(value)}×"


def row(work: str, runs: list[Run]) -> list[str]:
    if runs[0].time.split()[-1] not in SECONDS:  # a size, which is the same in every run
        return [work, runs[0].time, "", "", ""]
    times = [seconds(run.time) for run in runs]
    note = runs[times.index(statistics.median_low(times))].note
    if not runs[0].peer:
        return [work, duration(times), "", "", note]
    peers = [seconds(run.peer) for run in runs]
    peer = f"{runs[0].peer.rpartition(':')[0]}: {duration(peers)}"
    return [work, duration(times), peer, ratio(median(peers), median(times)), note]


def main() -> None:
    table: dict[str, list[Run]] = {}
    for line in sys.stdin:
        work, time, peer, _ratio, _target, note = map(str.strip, line.split("|")[1:-1])
        table.setdefault(work, []).append(Run(time, peer, note))
    print("| work | time | peer | ratio | notes |\n|---|---|---|---|---|")
    for work, runs in table.items():
        print("|", " | ".join(row(work, runs)), "|")


if __name__ == "__main__":
    main()
