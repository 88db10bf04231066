"""Runs the main jobs with an installed xorboard, as a module and as a command.

With --self-contained, also checks that the module loads the libraries that its wheel carries.
"""

import subprocess
import sys
from pathlib import Path

import xorboard as xb

KNIGHTS_OUT = 77502052  # TopCoder's KnightsOut, at 69x142

package = Path(xb.__file__).parent
assert package.is_relative_to(sys.prefix), package
assert (package / "py.typed").exists() and (package / "_core.pyi").exists()

assert xb.count((69, 142), rule="knight") % 123456789 == KNIGHTS_OUT
presses = xb.solve((500, 500), rule="knight").presses
assert not xb.apply((500, 500), presses, rule="knight").board.any()
assert xb.coins.solve("HHH/TTH").winner == "first"  # ZJOI 2009's sample

command = [Path(sys.executable).with_name("xorboard"), "count", "69x142", "--rule", "knight"]
assert int(subprocess.check_output(command)) % 123456789 == KNIGHTS_OUT

if "--self-contained" in sys.argv:
    loaded = Path("/proc/self/maps").read_text().splitlines()
    for library in ("libfmt", "libpng"):
        places = [line for line in loaded if library in line]
        assert places and all("xorboard.libs" in place for place in places), places
