"""Every command of the table keeps the limits on memory and time, and users' text stays text."""

import json
import re
import subprocess
import time
import unittest

from memory_test import MIB, SLACK, TIME
from program import PATIENCE, PROGRAM, ProgramTest, unless_sanitized

# Each would take minutes or gigabytes. Every command gets them all, and must take at least one.
HEAVY = [
    {"board": "30000x30000", "rule": "king", "states": 4},
    {"board": "1000x1000", "rule": "1101011/0110110/1011101", "states": 4, "wrap": "both"},
    {"board": "1000x1000", "rule": "knight", "states": 4, "wrap": "horizontal", "fewest": True},
    {"board": "1e5x1e5", "presses": "1e5x1e5", "rule": "knight", "states": 3},
    {"board": "5x5", "presses": 7, "number": 400_000},
    {"board": "1..1e6", "rule": "king", "states": 4},
    {"board": "1e7x1e7", "game": "run(triangular)*run(squares)"},
    {"board": "1x5e7", "game": "grunt"},
    {"board": "2e7", "game": "grundy"},
    {"game": "officers"},
    {"board": "kayles:1000", "misere": True},
    {"board": "1,2,3,4,5,6,7,8,9", "at": "1..1e9"},
    {"a": "2^1000000000", "b": "2^999999999"},
]


@unless_sanitized
@unittest.skipUnless(TIME, "needs GNU time")
class Limits(ProgramTest):
    def ask(self, question, *flags):
        """The answer's error or {}, and the peak in bytes."""
        ran = subprocess.run(
            [TIME, "-f", "%M", "-o", "peak", PROGRAM, "ask", "--threads", "2", *flags],
            cwd=self.folder,
            input=question if isinstance(question, str) else json.dumps(question),
            text=True,
            capture_output=True,
            timeout=PATIENCE,
            check=True,
        )
        return json.loads(ran.stdout).get("error", {}), int(self.read("peak")) * 1024

    def setUp(self):
        super().setUp()
        error, self.own = self.ask({"command": "-" * 50})
        self.commands = re.split(", | or ", error["message"].partition("choose ")[2])

    def test_every_command_keeps_both_limits(self):
        self.assertIn("heaps table", self.commands)
        for command in self.commands:
            if "has no parameter" in str(self.ask({"command": command, "time_limit": 1})):
                self.assertEqual(self.ask({"command": command})[0], {}, "it needs no input")
                continue
            refusals = 0
            for question in HEAVY:
                for limit in (32 * MIB, 1024 * MIB):
                    limits = {"memory_limit": limit, "time_limit": 0.05}
                    error, peak = self.ask({"command": command} | question | limits)
                    self.assertLess(peak, self.own + limit + SLACK, (command, question))
                    self.assertIn(error.get("kind"), (None, "input", "limit"), (command, question))
                    refusals += error.get("kind") == "limit"
                    if error.get("kind") == "input":
                        break
            self.assertGreater(refusals, 0, f"no question is heavy for {command}")

    def test_an_answer_of_known_size_is_refused_before_any_work(self):
        market = "%%MatrixMarket matrix coordinate integer general\n30000000 30000000 1\n1 1 1\n"
        for question in (
            {"command": "matrix", "board": "256x256"},
            {"command": "matrix", "board": "256x256", "locked": [[1] + [0] * 255] * 256},
            {"command": "matrix", "matrix": market},
            {"command": "count", "matrix": market},
            {"command": "solve", "board": "50000x50000"},
            {"command": "heaps table", "board": 10**9, "game": "kayles"},
        ):
            error, peak = self.ask(question | {"memory_limit": "4G"})
            self.assertEqual(error.get("kind"), "limit", question)
            self.assertLess(peak, self.own + SLACK, question)

    def test_a_long_question_counts_against_the_limit(self):
        row = [1, 0, 0, 1] * 500
        text = "".join(map(str, row))
        for board in ([row] * 1950, "/".join([text] * 3900), [text] * 3900):
            question = json.dumps({"command": "count", "board": board}, separators=(",", ":"))
            for limit in (13, 20, 30):
                for asked in (
                    (question, "--memory-limit", f"{limit}M"),
                    (question[:-1] + f',"memory_limit":"{limit}M"}}',),
                ):
                    self.assertLess(self.ask(*asked)[1], self.own + limit * MIB + SLACK, limit)
            self.assertEqual(self.ask(question, "--memory-limit", "60M")[0], {})


class Time(ProgramTest):
    def test_work_with_no_best_so_far_ends_with_status_3(self):
        self.write("kept.txt", "as it was")
        line = "solve 3000x3000 --rule 1101011/0110110/1011101 --states 4 -o kept.txt"
        for search in ("", "--fewest"):
            self.refusal(f"{line} {search} --time-limit 0.01", "--time-limit 0.01", status=3)
        self.assertEqual(self.read("kept.txt"), "as it was")

    def test_writing_counts_too(self):
        for line in ("matrix 150x150 -o m.csv", "solve 20000x20000 -o m.png"):
            self.refusal(f"{line} --time-limit 0.3", "--time-limit", status=3)
        self.assertEqual(self.files(), [])

    def test_a_search_does_not_pay_for_a_slow_pipe(self):
        solving = self.start("solve - --fewest --time-limit 0")
        time.sleep(1.2)  # past the second that the work before a search may take
        self.assertEqual(self.finish(solving, given="11/11")[0], "11\n11\n")

    def test_each_board_has_the_time_to_itself(self):
        line = "count --each - --rule 1101011/0110110/1011101 --states 4 --time-limit 0.2"
        self.assertEqual(self.output(line, "1x1\n5000x5000\n1x1\n", status=3), "0\nerror\n0\n")

    def test_a_search_with_no_time_gives_its_first_answer(self):
        self.assertTrue(self.answer("solve 159x159 --fewest --time-limit 0")["solvable"])


class Text(ProgramTest):
    def test_no_control_character_reaches_the_terminal(self):
        for line, given in (
            ("solve --graph -", r'[["a\u009b2J", "b"], ["b", "c"]]'),
            ("solve -", r'{"board": [[1]], "\u009b2J\u001b[2J": 1}'),
            ("solve - --json", r'{"board": [[1]], "name": "\u009b2J\u007f"}'),
            ("ask", r'{"command": "solve", "\u009b2J\u001b": 1}'),
            ("solve 'no\x1bc\x9b.txt'", ""),
            ("solve 1 -o 'no\x1b[2J/a.txt'", ""),
        ):
            shown = "".join(self.start(line).communicate(given, timeout=PATIENCE))
            self.assertNotRegex(shown, "[\x00-\x09\x0b-\x1f\x7f-\x9f]", line)
            self.assertRegex(shown, r"\\u00(9b|1b)|control character", line)


if __name__ == "__main__":
    unittest.main()
