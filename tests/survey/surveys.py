"""Runs the survey command in a folder of its own."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(os.environ["XORBOARD"]).resolve()
EXAMPLES = Path(__file__).resolve().parents[2] / "examples" / "survey"
HEADER = "rows,cols,nullity,solvable\n"

# OEIS A159257 (Vallet, Alekseyev, Buchholz, Boyles).
FIVE = HEADER + "1,1,0,true\n2,2,0,true\n3,3,0,true\n4,4,4,true\n5,5,2,true\n"


class SurveyTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.out = self.folder / "out.csv"
        self.partial = self.folder / "out.csv.partial"

    def call(self, command, status=0, **options):
        done = subprocess.run(
            command,
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
            **options,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def survey(self, arguments, status=0, **options):
        return self.call([PROGRAM, "survey", *arguments.split()], status, **options)

    def refused(self, arguments, cause):
        done = self.survey(arguments, 2)
        self.assertIn(cause, done.stderr)
        self.assertEqual(done.stdout, "")

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())
