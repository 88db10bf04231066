"""The lights commands: their flags, output and exit statuses."""

import json
import sys
import unittest

from program import ProgramTest

PLUS = [(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)]


def pressed(board, presses):
    """A two-state board after presses under the plus rule."""
    rows, cols = len(board), len(board[0])

    def near(r, c):
        return sum(
            presses[r + dr][c + dc] for dr, dc in PLUS if 0 <= r + dr < rows and 0 <= c + dc < cols
        )

    return [[(board[r][c] + near(r, c)) % 2 for c in range(cols)] for r in range(rows)]


def digits(text):
    return [[int(c) for c in row] for row in text.replace("/", " ").split()]


class Hints(ProgramTest):
    def test_a_hint_is_a_press_for_apply(self):
        for board, flags in [
            ("010/111/010", ""),
            ("011", "--buttons '1;2,3'"),
            ("110", "--graph 'hall attic\nattic vault'"),
            ("11", "--only-lit"),
        ]:
            press = self.output(f"hint {board} {flags}")
            self.assertTrue(self.answer(f"apply {board} {flags} --press -", press)["solved"], flags)

    def test_there_is_no_press_at_the_goal_or_without_a_solution(self):
        self.assertEqual(self.output("hint 000"), "")
        self.assertEqual(self.output("hint 10", status=1), "")

    def test_a_bad_press_is_refused(self):
        self.refusal("apply 2x2 --press 3,1", "--press", "2x2")
        self.refusal("apply 2x2 --press '1,1; 2,2'", "--press", "2 places")
        self.refusal("apply 11 --locked 10 --press 1,1", "locked")
        self.refusal("apply 11 10 --press 1,1", "--press", "PRESSES")
        self.refusal("apply 11", "PRESSES")
        self.refusal("apply 2x2 1,1", "--press")


class Count(ProgramTest):
    def test_forms(self):
        # Nullities from OEIS A159257; the knight's counts from TopCoder's KnightsOut.
        self.assertEqual(self.output("count 5x5"), "4\n")
        self.assertEqual(self.output("count 39x39 --factored"), "2^32\n")
        self.assertEqual(self.output("count 69x142 --rule knight --mod 123_456_789"), "77502052\n")
        self.assertEqual(self.output("count 79x79 --mod 18446744073709551615"), "1\n")
        self.assertEqual(self.output("count 10"), "0\n")
        self.assertEqual(
            self.output("count 999x999 --rule 0 --goal on --mod 10^30"),
            f"{pow(2, 999**2, 10**30)}\n",
        )

    def test_json(self):
        answer = self.answer("count 5x5 --states 3")
        self.assertIsInstance(answer.pop("method"), str)
        self.assertEqual(
            answer, {"solvable": True, "count": "27", "factors": [[3, 3]], "nullity": 3}
        )
        answer = self.answer("count 10 --states 4")
        self.assertEqual(
            [answer[key] for key in ("count", "factors", "nullity")], ["0", None, None]
        )

    def test_counts_of_many_digits(self):
        # Where no press changes anything, every choice of presses solves the dark board.
        self.write("dark.txt", ("0" * 600 + "\n") * 600)
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)
        self.assertTrue(self.output("count dark.txt --rule 0") == f"{2**360000}\n")
        self.assertIsNone(self.answer("count dark.txt --rule 0")["count"])
        self.refusal("count 1e18x1 --rule 0 --goal on", "10^8", "--factored", status=3)

    def test_judge(self):
        given = "1 1\r\n2 3\r\n\r\n34 34\r\n150 150"
        self.assertEqual(self.output("judge knights-out", given), "1\n4\n21521878\n16\n")
        self.refusal("judge knights-out", "standard input:1:", given="3\n")


class Solve(ProgramTest):
    def test_published_puzzles(self):
        for line, total in [
            ("1001/0110/0110/1001", 4),  # POJ 3279
            ("bwwb/bbwb/bwwb/bwww --goal same", 4),  # POJ 1753
            ("011/100/101 --goal on", 2),  # Luogu P2040
            ("1111/1111/111_", 5),
            ("11111111 --wrap horizontal", 8),
            (
                "0000 --goal 0110 --buttons '4;2,4;3;3,4;1,3;1,2'",
                2,
            ),  # Advent of Code 2025
        ]:
            answer = self.answer("solve " + line)
            self.assertEqual([answer[k] for k in ("total", "lower_bound")], [total, total], line)
            self.assertTrue(answer["optimal"])

    def test_shapes_of_presses(self):
        self.assertEqual(self.output("solve 111/111/001 --goal on"), "001\n011\n101\n")
        dials = "solve 30212 --states 4 --buttons '1,3;1,2,3;1,3,5;3,4,5;3,5'"
        self.assertEqual(self.answer(dials)["presses"], [0, 0, 1, 3, 2])
        self.assertEqual(self.answer("solve 1_")["presses"], [[1, 0]])
        self.assertEqual(self.output("solve 11 --locked 10"), "01\n")
        self.write("path.txt", "1 2\n2 3\n")
        self.assertEqual(self.answer("solve 111 --graph path.txt")["presses"], [0, 1, 0])
        self.assertEqual(self.output("solve 101 --graph path.txt --rule neighbors"), "010\n")
        flip = self.answer("solve 3x3:d074191345d1644c17058,f80")["presses"]
        self.assertEqual(pressed(digits("111/110/000"), flip), digits("000/000/000"))

    def test_no_solution(self):
        self.assertEqual(self.answer("solve 10", status=1)["proof"], [[1, 1]])
        self.refusal("solve 10", "no solution", "row 1, column 2", "stays odd", status=1)

    def test_terminal(self):
        shown = self.on_terminal("solve 010/111/010 --states 3", NO_COLOR="1")
        self.assertIn("[1]x2", shown)
        self.assertIn("row 2, column 2: twice", shown)
        self.assertNotIn("\x1b", shown)
        self.assertIn("\x1b[", self.on_terminal("solve 3x3"))

    def test_files_read_back(self):
        for name in ("p.txt", "p.csv", "p.json", "p.pbm"):
            self.assertNotIn("presses", self.answer(f"solve 7x9 -o {name}"))
            self.assertTrue(self.answer(f"apply 7x9 {name}")["solved"], name)
        self.assertTrue(self.answer("apply 5x5 -", self.output("solve 5x5 --json"))["solved"])

    def test_each(self):
        self.write("pack.txt", "111/111/111\n1x2\n10/0\n\n10\n3x3:d074191345d1644c17058,f80\n")
        self.assertEqual(self.output("count --each pack.txt", status=2), "1\n2\nerror\n0\n1\n")
        lines = self.output("solve --each pack.txt", status=2).splitlines()
        self.assertEqual([lines[0], *lines[2:4]], ["101/010/101", "error", "unsolvable"])
        answers = self.output("solve --each pack.txt --json", status=2).splitlines()
        self.assertIn("pack.txt:3", json.loads(answers[2])["error"])
        self.output("solve --each -", "1/1\n1/0\n", status=1)

    def test_answers_come_while_the_pipe_is_open(self):
        for line, question, answer in [
            ("count --each -", "1/1", "2"),
            ("nim multiply", "8 8", "13"),
            ("judge knights-out", "2 3", "4"),
            ("ask", '{"command": "nim divide", "a": 13, "b": 8}', '{"value":"8"}'),
        ]:
            process = self.start(line)
            for _ in range(3):
                print(question, file=process.stdin, flush=True)
                self.assertEqual(process.stdout.readline(), answer + "\n")


class Others(ProgramTest):
    def test_apply(self):
        self.assertEqual(self.output("apply 3x3 000/010/000"), "101\n000\n101\n")
        self.assertEqual(self.answer("apply 1_ 10"), {"board": [[0, None]], "solved": True})

    def test_quiet(self):
        patterns = self.answer("quiet 5x5")["patterns"]
        self.assertEqual([digits(line) for line in self.output("quiet 5x5").split()], patterns)
        self.assertEqual(len(patterns), 2)
        for pattern in patterns:
            self.assertEqual(pressed([[0] * 5] * 5, pattern), [[0] * 5] * 5)

    def test_generate(self):
        pack = self.output("generate 5x5 --presses 7 --number 4 --seed 3")
        self.assertEqual(len(set(pack.split())), 4)
        for line in self.output("solve --each - --json", pack).splitlines():
            self.assertEqual(json.loads(line)["total"], 7)
        # Each 3x3 board has one solution, so the hardest takes every button.
        (level,) = self.answer("generate 3x3 --presses max")["levels"]
        self.assertEqual((level["total"], level["optimal"]), (9, True))
        self.assertEqual(pressed(level["board"], level["presses"]), [[0] * 3] * 3)
        self.refusal("generate 3x3 --presses 10", status=3)
        self.refusal("generate 3x3 --presses 2^64", "limit", status=3)
        self.assertTrue(self.answer("solve 3x3 --fewest --time-limit -0.0")["optimal"])
        self.refusal("generate 5", "5x5")
        self.assertIn("10x10", self.finish(self.start("generate 10"))[1])


class Refusals(ProgramTest):
    def test_flags_without_meaning(self):
        self.write("g.txt", "1 2\n")
        for line, flag in [
            ("count 11 --graph g.txt --wrap both", "--wrap"),
            ("count 11 --graph g.txt --rule knight", "--rule"),
            ("count 11 --buttons 1 --rule plus", "--rule"),
            ("count 11 --buttons 1 --graph g.txt", "--graph"),
            ("count 3x3 --rule cross --wrap both", "--wrap"),
            ("count 2x1:d,4 --rule king", "Flip"),
            ("count 3x3 --mod 5 --factored", "--factored"),
            ("count 3x3 --fewest", "a flag of solve"),
            ("count 3x3 --rule king --rule plus", "twice"),
        ]:
            self.refusal(line, flag)
        self.assertIn("no effect", self.finish(self.start("count 11 --lit X"))[1])

    def test_slips(self):
        self.refusal("cuont 3x3", "'count'")
        self.refusal("count 3x3 --rule knigth", "'knight'")
        self.refusal("count 3x3 --goal smae", "'same'")
        self.refusal("count 3x3 --stats 3", "'--states'")
        self.refusal("count 010 111 010", "'/'")
        self.refusal("count level.txt", "no such file")
        self.refusal("count -x-/xxx", "'--'")
        self.assertEqual(self.output("count -- -x-/xxx/-x-"), "1\n")
        self.refusal("count 3x3 --goal 00/00", "3x3", "2x2")
        self.refusal("apply 3x3 00/00", "3x3", "2x2")
        self.refusal("apply - -", "both", given="1")
        self.refusal("count 3x3 --states 257", "256")
        self.refusal("count 3x3 --mod 0", "--mod")
        self.refusal("solve 3x3 -o p.jpg", ".png")

    def test_only_a_near_name_is_offered(self):
        self.refusal("coins solve 1 --game marbles", "choose", "motley", "ruler")
        self.refusal("count 3x3 --wrap horiz", "did you mean 'horizontal'")
        for line in ("coins solve 1 --game kayles", "count 3x3 --rule bishop", "count 1 --zebra"):
            self.assertNotIn("did you mean", self.finish(self.start(line), 2)[1])

    def test_a_long_name_is_cut_between_characters(self):
        for name in ("é" * 99, "a" + "é" * 99, "ab" + "語" * 99):
            self.refusal(f"count 1 --wrap {name}", name[:10], "...'")  # which decodes it as UTF-8

    def test_arguments_arrive_as_they_were_typed(self):
        self.assertEqual(self.output("solve [[11]] --states 12 --goal [[10]]"), "11,\n")
        self.assertEqual(self.output("count --rule=knight 3x3 --factored --factored"), "1\n")
        self.refusal("count 3x3 --rule", "needs a value")
        self.refusal("count 3x3 --factored=1", "takes no value")
        self.refusal("count 3x3 -o a.txt -o b.txt", "twice")

    def test_limits(self):
        self.refusal("count 1000000000000000001x1", "10^18", status=3)
        self.refusal("count 3x3 --rule 65x1", "63x63", status=3)
        self.refusal("count " + "[" * 17 + "1" + "]" * 17, "16", status=3)
        self.refusal("solve 1e9x1e9 --rule knight", "--memory-limit", status=3)
        self.write("zeros", "\0" * 100)
        self.refusal("count zeros", "0x00")

    def test_costs(self):
        self.write(
            "costs.csv", "\n".join(",".join(str(5 * r + c + 1) for c in range(5)) for r in range(5))
        )
        found = self.answer("solve 5x5 --cost costs.csv")
        self.assertEqual([found[key] for key in ("total", "cost", "lower_bound")], [15, 189, 189])
        self.assertIsNone(self.answer("solve 10 --cost 12", status=1)["cost"])
        self.refusal("solve 1x2 --cost '1 256'", "up to 255")
        self.refusal("solve 1x2 --cost 12 --only-lit", "--cost has no meaning with --only-lit")


if __name__ == "__main__":
    unittest.main()
