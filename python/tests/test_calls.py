"""Progress, Ctrl-C, threads and processes."""

import multiprocessing
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import xorboard as xb


def large_matrix():
    packed = np.random.default_rng(0).integers(0, 256, (16_000, 2000), np.uint8)
    return np.unpackbits(packed, axis=1)


LONG_CALLS = {
    "count": lambda **how: xb.count((3_000_000, 3_000_000), rule="knight", **how),
    "search": lambda **how: xb.solve((79, 79), fewest=True, **how),
    "generate": lambda **how: xb.generate((19, 19), presses="max", **how),
    "survey": lambda **how: xb.survey("1..30000", rule="knight", **how),
    "coins": lambda **how: xb.coins.table(100_000, game="run(primes)", **how),
    "heaps": lambda **how: xb.heaps.table(10**8, game="grundy", **how),
    "gf2": lambda **how: xb.gf2.rank(large_matrix(), **how),
}


@pytest.mark.parametrize("name", LONG_CALLS)
def test_progress_runs_on_the_calling_thread_and_may_end_the_call(name):
    def progress(phase, fraction):
        raise LookupError(phase, fraction, threading.current_thread())

    with pytest.raises(LookupError) as caught:
        LONG_CALLS[name](progress=progress, threads=2)
    phase, fraction, thread = caught.value.args
    assert phase and 0 <= fraction <= 1 and thread is threading.current_thread()


@pytest.mark.parametrize(
    "call", ["survey('1..1e6')", "solve((79, 79), fewest=True, time_limit=1e5)"]
)
def test_ctrl_c_stops_a_call_while_another_thread_runs(call):
    # The timer's thread can send the signal only if the call has let go of the GIL. Unstopped,
    # the calls take hours, and the timeout is only a guard against that.
    script = f"""
import os, signal, threading, xorboard as xb
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    xb.{call}
except KeyboardInterrupt:
    print(xb.solve((5, 5)).total)
"""
    assert subprocess.check_output([sys.executable, "-c", script], timeout=120) == b"15\n"


def knights(side):
    return xb.solve((side, side), rule="knight", threads=2).presses.tobytes()


def own_game(length):
    return xb.coins.table(length, game=lambda n: [[k, n] for k in range(n)]).values.tolist()


def test_threads_get_the_answers_of_one():
    sides = range(690, 702)
    with ThreadPoolExecutor(4) as pool:
        tables, presses = pool.map(own_game, range(100, 108)), pool.map(knights, sides)
        assert list(presses) == [knights(side) for side in sides]
        assert list(tables) == [list(range(length)) for length in range(100, 108)]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_calls_work_after_fork():
    expected = knights(1500)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(knights, [1500, 1500]).get(120) == [expected, expected]


def test_python_may_exit_during_a_call_in_a_daemon_thread():
    script = """
import threading, time, xorboard as xb
class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)
slow, working = SlowExit(), threading.Event()
how = {"fewest": True, "progress": lambda *_: working.set()}
threading.Thread(target=xb.solve, args=[(79, 79)], kwargs=how, daemon=True).start()
working.wait()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
