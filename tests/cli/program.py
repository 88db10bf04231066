"""Runs the program that XORBOARD names, each test in a folder of its own."""

import json
import os
import pty
import re
import shlex
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = str(Path(os.environ["XORBOARD"]).resolve())
# Only a hang takes this long.
PATIENCE = 120

# The program leaves an ignored SIGINT ignored, and whatever runs these tests may have ignored it.
signal.signal(signal.SIGINT, signal.default_int_handler)

unless_sanitized = unittest.skipIf(
    "XORBOARD_SANITIZED" in os.environ, "a sanitizer needs memory of its own"
)


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, line, **settings):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            [PROGRAM, *shlex.split(line)],
            cwd=self.folder,
            text=True,
            **pipes | settings,
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def finish(self, process, status=0, given=None):
        """Standard output and standard error."""
        out, err = process.communicate(given, timeout=PATIENCE)
        self.assertEqual(process.returncode, status, f"{process.args[1:]}: {err}")
        return out, err

    def output(self, line, given="", status=0):
        return self.finish(self.start(line), status, given)[0]

    def answer(self, line, given="", status=0):
        return json.loads(self.output(line + " --json", given, status))

    def refusal(self, line, *parts, status=2, given="", **settings):
        out, err = self.finish(self.start(line, **settings), status, given)
        self.assertFalse(out, line)
        for part in parts:
            self.assertIn(part, err, line)

    def on_terminal(self, line, **environment):
        """All that a terminal shows."""
        ours, theirs = pty.openpty()
        plain = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
        self.start(
            line,
            stdout=theirs,
            stderr=theirs,
            env=plain | {"TERM": "xterm"} | environment,
        )
        os.close(theirs)
        shown = b""
        with open(ours, "rb", buffering=0) as screen:
            try:
                while more := screen.read(4096):
                    shown += more
            except OSError:
                pass  # Linux reports the other side's end as an error
        # Wine's console adds returns, and hides the cursor while it draws.
        return re.sub(r"\r+(?=\n)|\x1b\[\?25[hl]", "", shown.decode())

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.005)

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def read(self, name):
        return (self.folder / name).read_text()

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())


class ReadingTest(ProgramTest):
    """Shows what the program makes of a file. Each press here takes 1 from its own light alone,
    so the presses that turn a board off spell that board."""

    def save(self, text):
        (self.folder / "level").write_bytes(text if isinstance(text, bytes) else text.encode())

    def solved(self, text, flags, status=0):
        self.save(text)
        return self.finish(self.start(f"solve level --rule=-1 {flags}"), status)

    def board(self, text, flags="", note=""):
        """The one board, with "/" between its rows. Any note must hold `note`."""
        out, err = self.solved(text, flags)
        self.assertEqual("note:" in err, bool(note), err)
        self.assertIn(note, err)
        return "/".join(out.split())

    def boards(self, text, flags="", status=0):
        return self.solved(text, "--each " + flags, status)[0].split()

    def refused(self, text, flags, *parts):
        out, err = self.solved(text, flags, status=2)
        self.assertIn(out, ("", "error\n"))
        for part in parts:
            self.assertIn(part, err)
