"""Runs the console examples of the README and the manual, and compares what they print.

    examples_test.py FOLDER_OF_THE_PROGRAM

A page's commands run in order, in a temporary folder of its own. Each must succeed, so an example
of a failure shows its status, with `|| echo "status $?"`.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def examples(page):
    """Yields each command with the output shown under it."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command = re.match(r"(?:.*\\\n)*.*\n", example).group()
            yield command.strip(), example[len(command) :]


def main():
    path = f"{Path(sys.argv[1]).resolve()}{os.pathsep}{os.environ['PATH']}"
    passed = failed = 0
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
        with tempfile.TemporaryDirectory() as folder:
            for command, shown in examples(page):
                ran = subprocess.run(
                    ["bash", "-o", "pipefail", "-c", command],
                    cwd=folder,
                    env={**os.environ, "PATH": path},
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    text=True,
                    timeout=300,
                    check=False,
                )
                if ran.stdout == shown and ran.returncode == 0:
                    passed += 1
                    continue
                failed += 1
                print(f"{page.name}: $ {command}\nshows:\n{shown}prints:\n{ran.stdout}{ran.stderr}")
                print(f"and exits with status {ran.returncode}")
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
