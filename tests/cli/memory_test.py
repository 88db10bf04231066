"""No command's real peak of memory passes --memory-limit, whether it answers or refuses."""

import json
import random
import shlex
import shutil
import subprocess
import unittest

from program import PATIENCE, PROGRAM, ProgramTest, unless_sanitized

MIB = 1 << 20
# A child's peak includes that of the process it was forked from, so a small one must start it.
TIME = shutil.which("time")
# A trivial call shows neither a huge page that is partly used, nor all of the program's code.
SLACK = 3 * MIB
REFUSED = 3


def board(rows, cols, marks):
    """Rows that are cut from one random line, which is quicker than drawing each cell."""
    draw = random.Random(1)
    line = "".join(draw.choices(marks, k=cols + 1000))
    starts = (draw.randrange(1000) for _ in range(rows))
    return "".join(line[start : start + cols] + "\n" for start in starts)


def boxes(count):
    draw = random.Random(2)

    def side():
        first = draw.randrange(1, 10**6)
        return f"{first}..{first + draw.randrange(10**4)}"

    return "".join(f"{side()},{side()}\n" for _ in range(count))


@unless_sanitized
@unittest.skipUnless(TIME, "needs GNU time")
class Memory(ProgramTest):
    def setUp(self):
        super().setUp()
        self.own = self.measure("solve 5x5", MIB, "")[1]

    def measure(self, line, limit, given):
        """The finished process, and its peak in bytes."""
        flags = ["--memory-limit", str(limit), "--threads", "2"]
        ran = subprocess.run(
            [TIME, "-f", "%M", "-o", "peak", PROGRAM, *shlex.split(line), *flags],
            cwd=self.folder,
            input=given,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            timeout=PATIENCE,
            check=False,
        )
        return ran, int(self.read("peak").split()[-1]) * 1024

    def within(self, line, limit, given=""):
        """Whether it answers, after checking its peak."""
        ran, peak = self.measure(line, limit, given)
        self.assertIn(ran.returncode, (0, 1, REFUSED), ran.stderr)
        self.assertLessEqual(peak - self.own, limit + SLACK, f"{line}, within {limit} bytes")
        if ran.returncode == REFUSED:
            self.assertIn("--memory-limit", ran.stderr)
        return ran.returncode != REFUSED

    def press(self, line, given="", least=3 * MIB):
        """Raises the limit from one that is refused to the first that is not, the tightest."""
        with self.subTest(line):
            self.assertFalse(self.within(line, least, given), "this work is too small to tell")
            limit = least * 5 // 4
            while not self.within(line, limit, given):
                limit = limit * 5 // 4
                self.assertLess(limit, 200 * MIB, "it is never answered")

    def test_count(self):
        self.press("count 2500x2500 --rule knight --method fold")
        self.press("count 1000x1000 --rule knight --states 3 --method fold")
        self.press("count 300002x300002 --rule knight")
        self.press("count 200000x40000 --rule hex")
        self.press("count 16000x16000 --rule knight --states 7")
        self.press("count 3000001x5000001 --wrap both")
        self.press("count 30000x30000 --rule cross --states 6")
        self.press("count - --states 6", board(1500, 1500, "012"))

    def test_solve(self):
        self.press("solve 10000x10000")
        self.press("solve 984x984")
        self.press("solve 10002x10002 --rule knight")
        self.press("solve 2000x2000 --rule knight --states 5")
        self.press("solve 3000x3000 --rule cross --states 3")
        self.press("solve -", board(700, 700, "0101010101_"))
        self.write("edges", "".join(f"{i} {i + 1}\n{i} {i + 7}\n" for i in range(1, 40000)))
        self.press("solve 1x40006 --graph edges")

    def test_a_dense_matrix(self):
        self.press("count --matrix - --states 6", board(400, 400, "012345"))

    def test_fewest(self):
        line = "solve 999x999 --fewest --time-limit 0.2"
        self.press(line)
        # With more room, the search takes more.
        for limit in (40 * MIB, 100 * MIB):
            self.assertTrue(self.within(line, limit))

    def test_apply(self):
        self.write("board", board(2000, 2000, "012"))
        self.press("apply board board --states 3")

    def test_quiet(self):
        self.press("quiet 600x600 --rule neighbors")
        self.press("quiet 150x150 --rule cross --states 149")

    def test_generate(self):
        self.press("generate 5x5 --presses max")
        self.press("generate 5x5 --number 15000")
        self.press("generate 2000x2000 --number 10")
        self.press("generate 200x200 --number 2 --distinct")

    def test_only_lit(self):
        self.press("solve 300x300 --only-lit --time-limit 0.1")

    def test_survey(self):
        self.press("survey 100000..100003 --rule knight")
        self.press("survey 994..999 --fewest --time-limit 0.05")
        self.assertTrue(self.within("survey 1..250x1..250", 8 * MIB))

    def test_each_answers_a_board_again(self):
        line = "count --each - --rule neighbors"
        self.assertTrue(self.within(line, 4 * MIB, "929x1049\n" * 2))

    def test_each_counts_what_it_keeps(self):
        sizes = "".join(f"{929 - 30 * i}x1049\n" * 2 for i in range(15))
        self.press("solve --each - --rule neighbors", sizes)
        for command in ("count", "solve"):
            for limit in (10 * MIB, 20 * MIB):
                self.assertTrue(self.within(f"{command} --each - --rule neighbors", limit, sizes))

    def test_coins_solve(self):
        self.write("boxes", boxes(25000))
        self.press("coins solve --at boxes --game rugs")
        self.press("coins solve --at 3e6,3e6")
        for form in ("", "--json"):
            self.press(f"coins solve - --game motley {form}", board(1, 3_000_000, "01"))

    def test_coins_count(self):
        self.press("coins count --at 1..3e6 --game 'subtract(1,100000,250001)'")

    def test_coins_table(self):
        self.press("coins table 700x700 --game turning-corners")
        self.press("coins table 300x300")
        self.press("coins table 1000000 --game 'subtract(1,3,4)' --guess")

    def test_coins_play(self):
        self.write("boxes", boxes(15000))
        self.press("coins play --at boxes --game rugs", "hint\nquit\n")

    def test_heaps(self):
        self.press("heaps table 3000000 --game 'octal(.16)' --guess", least=MIB)
        self.press("heaps count -", "7 " * 1_000_000)

    def test_nim(self):
        self.press("nim multiply 2^8000000 3", least=MIB)
        self.press("nim divide 2^8000000 3", least=MIB)

    def test_ask(self):
        # A refusal is an answer like any other here, so only the peak is checked.
        rows = [[row % 2] * 1000 for row in range(1000)]
        question = json.dumps({"command": "apply", "board": rows, "presses": rows})
        question += "\n" + json.dumps({"command": "solve", "board": "3000x3000"})
        for limit in (4, 10, 16, 24, 40):
            self.assertTrue(self.within("ask", limit * MIB, question))

    def test_judges(self):
        self.press("judge knights-out", "100000 100000\n")
        self.press("judge zjoi2009", "1 6000 6000\n" + board(6000, 6000, "HT"))


if __name__ == "__main__":
    unittest.main()
