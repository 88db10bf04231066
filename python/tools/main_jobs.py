"""Runs the main jobs with an installed xorboard, as a module and as a command.

With --self-contained, also checks that the module loads the libraries that its wheel carries.
"""

import subprocess
import sys
import sysconfig
from importlib.metadata import files
from pathlib import Path

import xorboard as xb

KNIGHTS_OUT = 77502052  # TopCoder's KnightsOut, at 69x142

package = Path(xb.__file__).parent
assert package.resolve().is_relative_to(Path(sys.prefix).resolve()), package
assert (package / "py.typed").exists() and (package / "_core.pyi").exists()
notices = {"LICENSE", "fmt.txt", "LGPL-3.0.txt", "GPL-3.0.txt", "nanobind.txt"}
assert notices <= {file.name for file in files("xorboard") or []}

assert xb.count((69, 142), rule="knight") % 123456789 == KNIGHTS_OUT
presses = xb.solve((500, 500), rule="knight").presses
assert not xb.apply((500, 500), presses, rule="knight").board.any()
assert xb.coins.solve("HHH/TTH").winner == "first"  # ZJOI 2009's sample

command = [Path(sysconfig.get_path("scripts"), "xorboard"), "count", "69x142", "--rule", "knight"]
assert int(subprocess.check_output(command)) % 123456789 == KNIGHTS_OUT

if "--self-contained" in sys.argv and sys.platform == "linux":
    loaded = Path("/proc/self/maps").read_text().splitlines()
    for library in ("libfmt", "libpng", "libjpeg"):
        places = [line for line in loaded if library in line]
        assert places and all("xorboard.libs" in place for place in places), places
