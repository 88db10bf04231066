"""Runs the console examples of the README and the manual, and compares what they print.
Also checks their links, and the ratios in their tables of speeds.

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
SECONDS = {"s": 1.0, "ms": 1e-3, "µs": 1e-6}


def examples(page):
    """Yields each command with the output shown under it."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command = re.match(r"(?:.*\\\n)*.*\n", example).group()
            yield command.strip(), example[len(command) :]


def broken_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        file = page.parent / target if target else page
        if not file.exists() or (anchor and anchor not in anchors(file)):
            yield f"the link to {target}#{anchor} leads nowhere"


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def wrong_ratios(page):
    """In a row with our time, a peer's and a ratio, the last is their quotient as it rounds."""
    time = r"([\d.]+) (s|ms|µs)\b[^|]*"
    row = rf"\| {time}\|[^|]*: {time}\| ([\d.]+)× "
    for ours, our_unit, theirs, their_unit, ratio in re.findall(row, page.read_text()):
        quotient = float(theirs) * SECONDS[their_unit] / (float(ours) * SECONDS[our_unit])
        if abs(quotient - float(ratio)) > 0.51 / 10 ** len(ratio.partition(".")[2]):
            yield f"{theirs} {their_unit} over {ours} {our_unit} is not {ratio}"


def main():
    path = f"{Path(sys.argv[1]).resolve()}{os.pathsep}{os.environ['PATH']}"
    passed = failed = 0
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
        for fault in [*broken_links(page), *wrong_ratios(page)]:
            failed += 1
            print(f"{page.name}: {fault}")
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
