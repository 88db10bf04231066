"""Prints the rows of bench/python/run. Its argument is the program built from peer.cpp."""

import statistics
import subprocess
import sys
import time
import timeit

import galois
import numpy as np

import xorboard as xb


def timer(work):
    """A function that gives the seconds of a call to `work`, and its answer."""

    def run():
        start = time.perf_counter()
        answer = work()
        return time.perf_counter() - start, answer

    return run


def loop_timer(statement, repeats, **names):
    """The same for a statement so short that a function around it would count."""
    loop = timeit.Timer(statement, globals=names)
    return lambda: (loop.timeit(repeats) / repeats, None)


def race(ours, peer, rounds):
    """The median seconds and the answer of each. They take turns, so that both see one load."""
    runs = [(ours(), peer()) for _ in range(rounds)]
    return [
        (statistics.median(seconds for seconds, _ in side), side[-1][1])
        for side in zip(*runs, strict=True)
    ]


def duration(seconds):
    if seconds < 1e-3:
        return f"{seconds * 1e6:.3g} µs"
    return f"{seconds * 1e3:.3g} ms" if seconds < 1 else f"{seconds:.2f} s"


def expect(holds, what):
    if not holds:
        sys.exit(f"wrong answer: {what}")


def print_row(work, seconds, peer, peer_seconds, target="", note=""):
    ratio = peer_seconds / seconds
    digits = 3 if ratio < 0.1 else 2 if ratio < 10 else 0
    print(
        f"| Python: {work} | {duration(seconds)} | {peer}: {duration(peer_seconds)} "
        f"| {ratio:.{digits}f}× | {target} | {note} |",
        flush=True,
    )


def small_calls():
    lit = np.ones((5, 5), int)
    for form, board in {"a size": (5, 5), "an array": lit, "lists": lit.tolist()}.items():
        (seconds, _), (zeros, _) = race(
            loop_timer("xb.solve(board)", 20, xb=xb, board=board),
            loop_timer("np.zeros((5, 5))", 2000, np=np),
            1001,
        )
        expect(xb.solve(board).total == 15, "OEIS A075464")
        note = f"{seconds / zeros:.0f} times as long"
        print_row(f"`solve` 5×5, from {form}", seconds, "`numpy.zeros`", zeros, "0.01×", note)


def large_calls(program):
    side = 4000
    lit = np.ones((side, side), np.uint8)
    keywords = {"rule": "knight", "threads": 1}
    calls = [
        ("count", "a size", lambda: xb.nullity((side, side), **keywords)),
        ("solve", "a size", lambda: xb.solve((side, side), **keywords).total),
        ("solve", "an array", lambda: xb.solve(lit, **keywords).total),
    ]
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as peer:
        for work, form, call in calls:

            def in_cpp(work=work):
                print(work, side, file=peer.stdin, flush=True)
                seconds, answer = peer.stdout.readline().split()
                return float(seconds), int(answer)

            (seconds, ours), (native, theirs) = race(timer(call), in_cpp, 9)
            expect(ours == theirs, f"{work} beside C++")
            name = f"`{work}` {side}×{side} knight, from {form}, one thread"
            print_row(name, seconds, "C++", native, "0.91×")


def rank():
    bits = np.random.default_rng(1).integers(0, 2, (2000, 2000), np.uint8)
    field_bits = galois.GF2(bits)
    np.linalg.matrix_rank(field_bits[:50, :50])  # galois compiles its loops at the first call
    theirs, their_rank = timer(lambda: np.linalg.matrix_rank(field_bits))()
    runs = [timer(lambda: xb.gf2.rank(bits, threads=1))() for _ in range(101)]
    expect(runs[0][1] == their_rank, "rank beside galois")
    seconds = statistics.median(seconds for seconds, _ in runs)
    print_row("`gf2.rank` 2000², one thread", seconds, f"galois {galois.__version__}", theirs)


if __name__ == "__main__":
    small_calls()
    large_calls(sys.argv[1])
    rank()
