"""What `apply` and `generate` print under --marks reads back under the same flags."""

import random
import shlex
import unittest

from program import ProgramTest

MARKS = ["RGB", "123", "210", "red,green,blue", "10,20,30", "-1,0,1", ".#x", "x12", "○◐●"]
SHAPES = [(1, 1), (1, 2), (2, 1), (3, 1), (3, 2), (1, 4), (3, 3), (4, 3)]


class Marks(ProgramTest):
    def test_boards_are_printed_in_marks(self):
        # The press adds 1 to the values 0, 1 and 2.
        self.assertEqual(self.output("apply 1231 0100 --states 3 --marks 123"), "2311\n")
        self.assertEqual(self.output("apply RG/B_ 00/00 --states 3 --marks RGB"), "RG\nB_\n")
        self.assertEqual(self.output("generate 1x2 --rule 0 --marks up,down"), "up up\n")

    def test_every_form_reads_back(self):
        draw = random.Random(1)
        for marks in MARKS:
            flags = f"--states 3 --rule 1 --marks={shlex.quote(marks)}"
            for rows, cols in SHAPES:
                values = [[draw.randrange(3) for _ in range(cols)] for _ in range(rows)]
                presses = "/".join("".join(map(str, row)) for row in values)
                words = marks.split(",") if "," in marks else marks
                self.write("dark", str([[words[0]] * cols] * rows))
                name = draw.choice(["b.txt", "b.txt", "b.csv", "b.json"])
                self.output(f"apply dark {presses} {flags} -o {name}")
                undone = [[-value % 3 for value in row] for row in values]
                found = self.answer(f"solve {name} {flags}")["presses"]
                self.assertEqual(found, undone, (marks, values, name))

    def test_a_pack_reads_back(self):
        for marks in ("123", "red,green,blue"):
            flags = f"--states 3 --marks {marks}"
            pack = self.output(f"generate 2x3 --presses 2 --number 5 {flags}")
            for line in self.output(f"solve --each - {flags}", pack).splitlines():
                self.assertEqual(sum(map(int, line.replace("/", ""))), 2)

    def test_values_in_json_are_not_taken_for_marks(self):
        flags = "--states 3 --marks 123"
        self.output(f"generate 2x3 --number 1 {flags} -o pack.json")
        self.refusal(f"solve pack.json {flags}", "leave out --marks")
        # The values 1 and 2 are marks too, for 0 and 1.
        self.write("after.json", self.output(f"apply 23/32 00/00 {flags} --json"))
        for question in ("solve after.json", "solve 11/11 --goal after.json"):
            self.refusal(f"{question} {flags}", "leave out --marks")
        self.write("own.json", '{"board": [[2, 3]], "solved": false, "marks": "123"}')
        self.assertEqual(self.answer(f"apply own.json 00 {flags}")["board"], [[1, 2]])

    def test_marks_that_would_read_back_as_something_else(self):
        self.refusal("apply '[[\"X\", null]]' 00 --marks _X", "holes")
        self.refusal("apply \uff11\uff11 00 --marks \uff11\uff12", "full-width")

    def test_a_value_with_no_mark(self):
        self.assertEqual(self.output("apply GG 10 --states 3 --marks RG"), "22\n")
        self.refusal("apply 22 10 --states 3 --marks 12", "more values")


if __name__ == "__main__":
    unittest.main()
