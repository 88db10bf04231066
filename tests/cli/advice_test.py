"""Where a refusal names a flag, that flag leads to the right answer."""

import json
import unittest

from program import ReadingTest

CROSS = "010/111/010"
# Each press takes 1 from its own light alone, so the presses spell the board.
SHOW = "solve level --rule=-1"
EACH = SHOW + " --each"
STAR = "1 1 1/1 1 0/1 0 1"

# The file, the command, the advice in its refusal, and what the command then prints. A fifth item
# is the flags to give, where the advice leaves their values to the user.
BOARDS = [
    ("Saved in slot 101\n111\n010", SHOW, "--skip 1", "111/010"),
    (",x,y\n0,1,0\n1,0,1", EACH, "--skip 1,1", "10/01"),
    ("0\t1\t2\n1\t0\t1", SHOW + " --states 3", "--skip 1", "101"),
    ("| 0 | 1 |\n|--|--|\n| 1 | 0 |\n| 0 | 1 |", SHOW, "--skip 2", "10/01"),
    ("x,y\n1,2", SHOW + " --size 1x2 --from pairs", "--skip 1", "01"),
    ("2 9 6", EACH + " --size 2x2 --from bits", "--skip 0,1", "10/01/01/10"),
    ('{"board":"01/11","locked":false}', SHOW, "--field locked=", "01/11"),
    ('{"board":"02","setup":{"states":3}}', SHOW, "--field puzzle=setup", "02"),
    ('{"board":"01","setup":{"wrap":1}}', SHOW, "--field puzzle= ", "01"),
    ('{"board":"01","levels":[{"board":"11"}]}', EACH, "--field", "11", "--field levels"),
    ('{"size":2,"from":"indices","board":[1]}', SHOW, "--base", "01/00", "--base 0"),
    ("2 2\n1 0\n0 1", SHOW + " --states 3", "--skip 1", "10/01"),
    ("2 2\n1 0\n0 1", SHOW + " --states 3", "--skip 0", "22/10/01"),
    ("key,left,right\n0,1,0\n1,0,1", SHOW, "--skip 1,1", "10/01"),
    ("key,left,right\n0,1,0\n1,0,1", SHOW, "--skip 1 ", "010/101"),
    (",0,1\n0,1,0\n1,0,1", SHOW + " --empty off", "--skip 1,1", "10/01"),
    (",0,1\n0,1,0\n1,0,1", SHOW + " --empty off", "--skip 0", "001/010/101"),
    ("OXO\nXXX\nOXO", SHOW, "--lit", CROSS, "--lit X"),
    (" X \nXXX\n X ", SHOW + " --lit X", "--empty off", CROSS),
    ("1,,1", SHOW, "--empty hole", "1_1"),
    (",,\n,1,\n,,", SHOW, "--empty", "000/010/000", "--empty off"),
    ("11\n1", SHOW, "--empty", "11/10", "--empty off"),
    ("RGB", SHOW + " --states 3", "--marks", "012", "--marks RGB"),
    ("012", SHOW, "--states", "012", "--states 3"),
    ("123", SHOW + " --states 3", "--marks 123", "012"),
    ("1.0\n0.0", SHOW, "--size", "1/0", "--size 2x1"),
    ("[1,0,\n0,1]", SHOW, "--size", "10/01", "--size 2x2"),
    ("0xba", SHOW + " --size 3x3", "--from bits", CROSS),
    ("2 7 2", SHOW + " --from row-bits", "--size", CROSS, "--size 3x3"),
    ("0 3", SHOW + " --size 2x2 --from indices", "--base", "10/01", "--base 0"),
    ("0 0\n1 1", SHOW + " --size 2x2 --from pairs", "--base", "10/01", "--base 0"),
    ("2\n1\n4", SHOW + " --size 2x2 --from indices", "--skip 1", "10/01"),
    ("10\n01\n\n11\n00", SHOW, "--each", "10/01/11/00"),
    ("1\n0\n\n1\n1", "count level", "--layers 2", "1"),
    ('{"a":[[1,0]],"b":[[0,1]]}', SHOW, "--field", "01", "--field b"),
    ('{"start":"01/10","solution":[[1,1],[1,1]]}', SHOW, "--field", "01/10", "--field start"),
    ('{"side":2,"board":[1,0,0,1]}', SHOW, "--field size=", "10/01", "--field size=side"),
    ('{"size":[1,2],"board":[1,0]}', SHOW, "--size", "1/0", "--size 2x1"),
    ('{"size":2,"board":9}', SHOW, "--from bits", "10/01"),
    ("2\n01\n11\n10\n00", EACH, "--size", "01/11/10/00", "--size 2x2"),
    ("Level 1\n01\n11", EACH, "--size", "01/11", "--size 2x2"),
    ("0 1 0\n1 1 1", EACH, "--size", "010/111", "--size 1x3"),
    ("Board 101\n010\n111", SHOW, "--skip 1", "010/111"),
    ("0\n9\n6", EACH + " --size 2x2 --from bits", "--skip 1", "10/01/01/10"),
    ('{"a":[{"board":"01"}],"b":["1/0","1/1"]}', EACH, "--field", "1/0/1/1", "--field b"),
    ("1,9\n2,6", EACH + " --size 2x2 --from bits", "--skip 0,1", "10/01/01/10"),
    ("1\n10\n11", EACH, "--skip 0", "1/10/11"),
    ("2\n9\n6", EACH + " --size 2x2 --from bits", "--skip 1", "10/01/01/10"),
    ("2\n9\n6", EACH + " --size 2x2 --from bits", "--skip 0", "01/00/10/01/01/10"),
]
GRAPH = "matrix --graph level"
BUTTONS = "matrix 000 --buttons level"
LISTS = [
    ("3 2\n0 1\n0 2", GRAPH, "--skip 1", STAR),
    ("3 1\n1 2", GRAPH, "--skip 0", STAR),
    ("0,0,1\n1,0,2", GRAPH, "--skip 0,1", STAR),
    ("0,1,5\n1,2,5", GRAPH, "--skip 0 ", "1 1 0/1 1 1/0 1 1"),
    ("parent child\na b\na c", GRAPH, "--skip 1", STAR),
    ("My graph\n3 2\n0 1\n0 2", GRAPH, "--skip 2", STAR),
    ("1 2\n1 3\n0 0", GRAPH, "--base 1", STAR),
    ("0,1\n1,2", BUTTONS, "--base 0", "1 0/1 1/0 1"),
    ("0,1\n1,2\n2,3", BUTTONS, "--skip 1", "1 0/1 1/0 1"),
    ("2\n1 2\n2 3", BUTTONS, "--skip 1", "1 0/1 1/0 1"),
    ("3 2\n1 2\n2 3", BUTTONS, "--skip 1", "1 0/1 1/0 1"),
    ("2 1 2\n1 3", BUTTONS, "--skip 0,1", "1 0/1 0/0 1"),
    ("1,1,2\n2,2,3", BUTTONS, "--skip 0,1", "1 0/1 1/0 1"),
    ("2 2\n1 0\n0 1", "matrix --matrix level", "--skip 1", "1 0/0 1"),
    ("rooms\na b\na c", GRAPH, "--skip 1", STAR),
    ("0\n3\n3", "heaps count level --each", "--skip 1", "1/1"),
    ("0,1\n3,3\n2,2", "heaps count level --each", "--skip 0", "1/0/0"),
    ("2\n1\n3", "heaps count level", "--skip 1", "1"),
    ("2\n1\n3", "heaps count level", "--skip 0", "0"),
    ("3\n6\n0\n8", "heaps count level --each", "--skip 1", "1/0/1"),
    ("3\n6\n0\n8", "heaps count level --each", "--skip 0", "1/1/0/1"),
    ("0,1,2\n1,2,3", "heaps count level --each", "--skip 1", "0"),
    ("2\n2 1 2\n1 3", BUTTONS, "--skip 1,1", "1 0/1 0/0 1"),
    (",0,1\n3,1,2\n7,1,3", GRAPH, "--skip 1,1", STAR),
    ("from\tto\n3\t1\t2\n7\t1\t3", GRAPH, "--skip 1,1", STAR),
    ("Ann Lee,Bob\nCy Ng,Bob", GRAPH, "--skip 0", "1 1 0/1 1 1/0 1 1"),
    ("3 1 2 3\n2 4 4", "heaps count level --each", "--skip 0,1", "0/0"),
    ("1 1\n2 3", "heaps count level", "--each", "0/1"),
    ("2\n3\n4", "coins count --game twins --at level", "--skip 1", "1"),
    ("2\n3\n4", "coins count --game twins --at level", "--skip 0", "0"),
]


class Advice(ReadingTest):
    def test_each_flag_leads_to_the_right_answer(self):
        for text, line, advice, printed, *flags in BOARDS + LISTS:
            with self.subTest(text=text, advice=advice):
                self.save(text)
                self.assertIn(advice, self.finish(self.start(line), 2)[1])
                out = self.output(f"{line} {flags[0] if flags else advice}")
                self.assertEqual("/".join(out.splitlines()), printed)

    def test_advice_that_names_another_parameter(self):
        for text, wrong, right, presses in (
            ("1, 1, 0, 0\n0, 1, 1, 0\n0, 0, 1, 1", "--base 0 --buttons", "--effects", "111"),
            ("1, 1, 0, 0\n0, 1, 1, 0\n0, 0, 1, 1", "--buttons", "--effects", "111"),
            ("1100\n0110\n0011", "--buttons", "--effects", "111"),
            ("1 0 0 1\n0 1 0 0\n0 0 1 0\n1 0 0 0", "--graph", "--matrix", "1000"),
        ):
            self.save(text)
            self.refusal(f"solve 1001 {wrong} level", right)
            self.assertEqual(self.output(f"solve 1001 {right} level"), presses + "\n")

    def test_values_that_count_from_one(self):
        line = "solve 1231 --states 3 --goal 3333 --buttons '1,2;1,2,3;2,3,4;3,4'"
        self.refusal(line, "--marks 123")
        self.assertEqual(self.output(line + " --marks 123"), "1120\n")
        question = {"command": "count", "board": "123", "states": 3}
        error = json.loads(self.output("ask", json.dumps(question)))["error"]
        self.assertIn('"marks": "123"', error["message"])

    def test_a_survey_given_to_guess(self):
        for name in ("table.csv", "table.json"):
            self.output(f"survey 3x1..60 -o {name}")
            self.refusal(f"guess {name}", "--guess", "--format bfile")
        terms = self.output("survey 3x1..60 --format bfile")
        self.assertIn("period 6", self.output("guess -", terms))

    def test_skip_is_not_advised_below_a_board(self):
        self.assertEqual(self.solved("1,1\n1,0\n\n0,1\n1,1", "--each")[1].count("--skip"), 0)

    def test_skip_is_not_advised_where_it_would_reach_another_file(self):
        self.write("board", "111")
        self.save("2\n1 2\n2 3")
        self.assertNotIn("--skip", self.finish(self.start("solve board --buttons level"), 2)[1])
        self.refusal("solve board --skip 1", "leaves nothing")


if __name__ == "__main__":
    unittest.main()
