"""Prints the rows of bench/python/run. Its argument is the program built from peer.cpp."""

import statistics
import subprocess
import sys
import time
import timeit
from importlib.metadata import version

import binar
import bitgauss
import ldpc.mod2
import numpy as np
from scipy import sparse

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


def beside_package(work, ours, package, routines, target=""):
    """Beside the fastest of the package's routines."""
    races = [race(timer(ours), timer(routine), 5) for routine in routines]
    (seconds, answer), (theirs, their_answer) = min(races, key=lambda sides: sides[1][0])
    expect(answer == their_answer, f"{work} beside {package}")
    print_row(f"{work}, beside {package}", seconds, f"{package} {version(package)}", theirs, target)


def ldpc_ranks(matrix):
    return [lambda way=way: ldpc.mod2.rank(matrix, method=way) for way in ("dense", "sparse")]


def dense_ranks():
    """Each side starts from its own form of the matrix, and has one thread."""
    bits = np.random.default_rng(1).integers(0, 2, (4096, 4096), np.uint8)
    packed = xb.gf2.Matrix(bits)
    rows = bits.astype(bool).tolist()
    of_binar, of_bitgauss = binar.BitMatrix(rows), bitgauss.BitMatrix.from_list(rows)
    for package, routine in (
        ("binar", lambda: binar.rank(of_binar)),
        ("bitgauss", of_bitgauss.rank),
    ):
        beside_package(
            "`gf2.rank` 4096²", lambda: xb.gf2.rank(packed, threads=1), package, [routine]
        )


def layouts():
    wide = np.random.default_rng(1).integers(0, 2, (4096, 8192), np.uint8)
    plain = wide[:, ::2].copy()
    views = {"`A.T`": plain.T, "`A[:, ::-1]`": plain[:, ::-1], "every second column": wide[:, ::2]}
    for name, view in views.items():
        (seconds, ours), (straight, theirs) = race(
            timer(lambda view=view: xb.gf2.rank(view, threads=1)),
            timer(lambda: xb.gf2.rank(plain, threads=1)),
            21,
        )
        expect(ours == theirs, f"the rank of {name}")
        print_row(f"`gf2.rank` 4096², of {name}", seconds, "of `A`", straight, "near 1×")


def toric_code():
    side = 100
    one = sparse.eye(side, dtype=np.uint8)
    ring = sparse.csr_matrix(one + np.roll(one.toarray(), 1, axis=1))
    checks = sparse.hstack([sparse.kron(ring, one), sparse.kron(one, ring.T)], "csr", np.uint8)
    checks.eliminate_zeros()
    work = "`gf2.rank` of a toric code's sparse 10,000×20,000 checks"
    beside_package(work, lambda: xb.gf2.rank(checks, threads=1), "ldpc", ldpc_ranks(checks), "1×")


if __name__ == "__main__":
    small_calls()
    large_calls(sys.argv[1])
    dense_ranks()
    layouts()
    toric_code()
