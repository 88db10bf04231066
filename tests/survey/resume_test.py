"""Real kills, and the surveys that go on after them."""

import os
import resource
import signal
import subprocess
import time
import unittest

from surveys import FIVE, HEADER, PROGRAM, SurveyTest

# The head of an unfinished survey in format 1, which every release must go on with.
FORMAT_1 = """\
# xorboard survey, format 1
# sizes 1..5
# --rule 010/111/010
# --states 2
# --wrap none
# --shard 1/1
# no --fewest
# no --method
# --format csv
# --value nullity
"""


class Resume(SurveyTest):
    def start(self, arguments):
        """Starts a survey, and returns once it has saved more rows."""

        def saved():
            return self.partial.read_text().count(",true\n") if self.partial.exists() else 0

        before = saved()
        process = subprocess.Popen(
            [PROGRAM, "survey", *arguments.split()],
            cwd=self.folder,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        while saved() == before:
            self.assertIsNone(process.poll())
            time.sleep(0.001)
        return process

    def test_killed_and_resumed(self):
        flags = "300000..300600 --threads 2"
        whole = self.survey(flags).stdout
        self.out.write_text("older")
        for stop in [signal.SIGKILL, signal.SIGINT, signal.SIGKILL]:
            process = self.start(flags + " -o out.csv --resume")
            process.send_signal(stop)
            self.assertEqual(process.wait(), 130 if stop == signal.SIGINT else -stop)
            self.assertEqual(self.out.read_text(), "older")
        self.survey("3e5..300600 --threads 1 --rule 010/111/010 -o out.csv --resume")
        self.assertEqual(self.out.read_text(), whole)
        self.assertEqual(self.files(), ["out.csv"])

    def test_resumed_from_any_byte(self):
        whole = FORMAT_1 + FIVE
        for end in [
            0,
            9,
            26,
            40,
            *range(len(FORMAT_1) + 20, len(whole) + 1, 2),
            len(whole),
        ]:
            self.partial.write_text(whole[:end])
            self.survey("1..5 -o out.csv --resume")
            self.assertEqual(self.out.read_text(), FIVE, end)
            self.assertEqual(self.files(), ["out.csv"])

    def test_saved_rows_are_kept_and_damaged_ones_redone(self):
        self.partial.write_text(FORMAT_1 + HEADER + "1,1,77,true\n2,2,\0\0\0\n3,3,0,true\n")
        self.survey("1..5 -o out.csv --resume")
        self.assertEqual(self.out.read_text(), FIVE.replace("1,1,0", "1,1,77"))

    @unittest.skipIf("XORBOARD_WINDOWS" in os.environ, "Wine dies of a limit on files")
    def test_a_full_disk_loses_nothing(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        self.survey("1..500 -o out.csv", 2, preexec_fn=limit)
        self.assertEqual(self.files(), ["out.csv.partial"])
        self.survey("1..500 -o out.csv --resume")
        self.assertEqual(self.out.read_text(), self.survey("1..500").stdout)

    def test_a_refused_partial_file_stays_as_it_was(self):
        started = FORMAT_1 + FIVE[:-5]
        others = ["--rule king", "--states 3", "--wrap both", "--shard 1/2", "--fewest"]
        cases = [(started, "1..5 --resume " + flags, "other flags") for flags in others] + [
            (started, "1..6 --resume", "sizes 1..5"),
            (started, "1..5", "--resume"),
            (started.replace("format 1", "format 2"), "1..5 --resume", "format '2'"),
            ("notes\n", "1..5", "in the way"),
        ]
        for text, flags, cause in cases:
            self.partial.write_text(text)
            self.refused(flags + " -o out.csv", cause)
            self.assertEqual(self.partial.read_text(), text)
            self.assertEqual(self.files(), ["out.csv.partial"])

    def test_two_runs_cannot_share_a_file(self):
        self.start("1..1e6 --threads 1 -o out.csv")
        self.refused("1..1e6 -o out.csv --resume", "another survey")


if __name__ == "__main__":
    unittest.main()
