"""Dials and `explain`, as a player types them."""

import json
import random
import shlex
import unittest
from xml.etree import ElementTree

from program import ProgramTest

CUBES = "1231 --states 4 --buttons '1,2;1,2,3;2,3,4;3,4'"
PLATES = "610 --states 7 --goal 333 --effects '1 -1 0; 0 1 1; -1 0 1' --both-ways --ends block"


class Dials(ProgramTest):
    def test_known_fewest_presses(self):
        """By breadth-first search."""
        for puzzle, fewest in (
            ("120 --states 3,4,4 --effects '1 1 0; 0 1 1; 1 0 1'", 2),
            (PLATES, 4),
            (CUBES, 6),
            (f"{CUBES} --both-ways", 4),
            (f"{CUBES} --both-ways --ends stop", 3),
            (f"{CUBES} --both-ways --ends block", 4),
        ):
            self.assertEqual(self.answer(f"solve {puzzle}")["total"], fewest, puzzle)
        for ends in ("stop", "block"):
            none = self.answer(f"solve {CUBES} --ends {ends}", status=1)
            self.assertEqual((none["solvable"], none["sequence"]), (False, None))

    def test_apply_takes_what_solve_prints(self):
        draw = random.Random(1)
        for _ in range(60):
            rows, cols = draw.choice([(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (3, 2)])
            lights = rows * cols
            most = draw.choice([3, 6, 20]) if lights < 5 else 3
            states = [draw.randint(2, most) for _ in range(lights)]
            flags = f"--states {','.join(map(str, states))}"
            if draw.random() < 0.6:
                names = draw.choice([[""] * 3, ["red: ", "7: ", "a b,-1: "]])[: draw.randint(1, 3)]
                steps = [" ".join(str(draw.randint(-2, 2)) for _ in states) for _ in names]
                flags += " --effects=" + shlex.quote(";".join(map(str.__add__, names, steps)) + ";")
            flags += draw.choice(["", " --both-ways"]) + draw.choice(["", " --ends stop"])
            made = self.answer(f"generate {rows}x{cols} {flags} --presses max")
            self.write("level.json", json.dumps(made))
            self.assertEqual(self.answer("solve level.json")["total"], made["levels"][0]["total"])
            self.write("start.json", json.dumps(made["levels"][0]["board"]))
            for form in ("", "--json"):
                printed = self.output(f"solve start.json {flags} {form}")
                after = self.answer(f"apply start.json - {flags}", printed)
                self.assertTrue(after["solved"], (flags, printed))

    def test_a_hint_goes_to_apply(self):
        puzzle = "1 --states 5 --effects 'up: 1' --both-ways"
        self.assertEqual(self.output(f"hint {puzzle}"), "up,-1\n")
        self.assertEqual(self.output(f"apply {puzzle} --press up,-1"), "0\n")
        self.assertEqual(self.answer(f"hint {puzzle}")["press"], [0, 0, -1])
        self.assertEqual(self.output(f"apply {puzzle} --press '[0,0,-1]'"), "0\n")

    def test_every_form_of_effects(self):
        for effects in (
            "red: 1 -1 0; blue: 0 1 1",
            "red: 1,-1,0\nblue: 0,1,1\n",
            'Buttons:\n# from the second room\nred: 111>201  # a -> b\n"blue": 0 1 1\n',
            "red: 1 1 1 -> 2 0 1; blue: 000>011",
            "red:;1;-1;0\nblue:;0;1;1\n",
            "red: BBB>CAB; blue: AAA>ABB",
            "red: BBB -> CAB; blue: 000 --> 011",
            "red: 111 → 201\nblue: 000→011",
            "red,1,-1,0\nblue,0,1,1\n",
            ",A,B,C\nred,1,-1,0\nblue,0,1,1\n",
            "lever\tL1\tL2\tL3\nred\t1\t-1\t0\nblue\t0\t1\t1\n",
            "| name | A | B | C |\n|:--|---|---|--:|\n| blue | 0 | 1 | 1 |\n| red | 1 | -1 | 0 |\n",
            '["red: 1 -1 0", "blue: 0 1 1"]',
            '{"red": [1, -1, 0], "blue": "000>011"}',
        ):
            self.write("effects", effects)
            line = "solve ABA --marks ABC --states 3 --goal BBB --ends block --effects effects"
            self.assertEqual(self.output(line), "red\nblue\n", effects)
        self.assertEqual(self.output("solve 110 --effects '...>##.; #.#>#..'"), "10\n")

    def test_no_button_is_lost_or_invented(self):
        line = "solve 440 --states 5 --effects e"
        self.write("e", "Lever #1: 1 1 0\nLever #2: 0 1 1\n")
        self.assertEqual(self.output(line), "Lever #1 1\n")
        self.refusal("solve 440 --states 5 --effects 'blue: 0 1 1; #2: 1 1 0'", "a comment")
        for heading in ("   1 2 3", "lever: 1 2 3", "red: right right none"):
            self.write("e", f"{heading}\nred: 1 1 0\nblue: 0 1 -1\n")
            self.refusal(line, "--skip 1")
            self.assertEqual(self.output(f"{line} --skip 1"), "red 1\n")
        for heading in ("lever,1,2,3", ",0,1,2", "green,1,x,0", "gr\teen\t,1,x,0"):
            self.write("e", f"{heading}\nred,1,1,0\nblue,0,1,-1\n")
            self.refusal(line, "--skip 1")
            self.assertEqual(self.output(f"{line} --skip 1"), "red 1\n")
        self.write("e", "red,1,1,0\nblue,0,1,-1\nTotal,1,2,-1\n")
        self.refusal(line, "the sum of the rows")

    def test_a_lone_minus_is_no_step_of_0(self):
        for steps in ("'+--; ++-'", "'a: + + -; b: 0 1 1'", "'- - 0' --lit=-", "'+ - 0; 0 + +'"):
            self.refusal(f"solve 440 --states 5 --effects {steps}", "could be a step back")
        self.refusal("solve 110 --effects '++-; -++'", "could be a step back")
        self.assertEqual(self.output("solve 110 --effects 'xx-; -xx'"), "10\n")
        self.assertEqual(self.output("solve XXO --lit X --effects 'a: XXO; b: 0 1 1'"), "a 1\n")

    def test_a_drawn_effect_lies_on_the_board(self):
        for question in (
            "100/010 --effects 'a: 10/00/10'",
            "100/010 --effects 'a: 00/00/00>10/00/10'",
            "1_1/111 --effects 'a: 11_/111'",
            "110 --effects 'a: 1 _ 1 0'",
        ):
            self.refusal(f"solve {question}", "the size and the holes")
        self.assertEqual(self.output("solve 1_1/011 --effects 'a: 1_1/011; b: 1 0 0 0 0'"), "a 1\n")

    def test_tables_of_steps_keep_their_numbers(self):
        # 300 is -1 modulo 7.
        self.assertEqual(
            self.answer("solve 44 --states 7 --matrix '[[300],[300]]'")["presses"], [4]
        )
        self.write("e", "| A | B | C |\n|---|---|---|\n| 1 | 1 | 0 |\n| 0 | 1 | -1 |\n")
        self.assertEqual(self.answer("solve 041 --states 5 --effects e")["presses"], [0, 1])
        self.assertEqual(
            self.output("apply 00 'l 1; m 2' --states 4 --effects 'l: 1 0; m: 0 1'"), "12\n"
        )

    def test_a_board_of_0s_is_worked_through(self):
        self.assertTrue(self.answer("explain 000/000 --goal on")["solvable"])
        self.assertNotIn("stages", self.answer("explain 2x3 --goal on"))

    def test_a_step_keeps_its_sign_and_size(self):
        self.write("m.mtx", "%%MatrixMarket matrix coordinate integer general\n1 1 1\n1 1 -1\n")
        for wiring in (
            "--effects=-1",
            "--matrix=-1",
            "--matrix m.mtx",
            "--rule=-1",
            "--effects '2>1'",
        ):
            self.assertEqual(self.answer(f"solve 2 --states 3 --ends block {wiring}")["total"], 2)
        self.assertEqual(self.output("apply 0 1 --states 3 --ends stop --effects 4"), "2\n")
        self.assertEqual(self.output("apply 00 1 --states 3,4 --effects '-1 -1'"), "23\n")

    def test_states_as_a_board(self):
        self.write("states.txt", "2_\n34\n")
        for states in ("2,3,4", "2_/34", "states.txt"):
            self.assertEqual(self.output(f"apply 1_/23 0_/10 --states {states}"), "0_\n00\n")
        self.refusal("solve 1_/23 --states 23/4_", "--states", "holes")
        self.refusal("solve 123 --states 3,4", "2 numbers", "3 lights")
        self.refusal("solve 123 --states 344", "3,4,4")
        self.refusal("solve 300 --states 3,4,4", "column 1", "3 states")
        self.refusal("solve 000 --states 3,1,4", "from 2 to 256")

    def test_each_level_has_its_own_dials(self):
        levels = [
            {"board": [[1, 2]], "states": [2, 3], "effects": [[1, 1]]},
            {"board": [[1, 2]], "states": 3, "effects": [[1, 2]], "bothWays": True},
            {"board": [[1, 2]], "states": 3, "effects": {"down": [-1, -1]}, "ends": "stop"},
        ]
        self.write("levels.json", json.dumps(levels))
        self.assertEqual(self.output("solve --each levels.json"), "1\n-1,\ndown; down\n")

    def test_what_has_no_meaning_is_refused(self):
        for command in ("count", "quiet", "matrix", "explain"):
            self.refusal(f"{command} {CUBES} --ends stop", "--ends")
        for line in ("quiet 11", "matrix 11", "survey 1..3"):
            self.refusal(f"{line} --states 2,3", "one number")
        self.refusal(f"solve {PLATES} --cost 111", "--ends", "--cost")
        self.refusal(f"apply {PLATES} 1", "blocked", "column 1")
        self.refusal("apply 00 '1 -1' --states 2,3", "--both-ways")
        self.refusal("solve 1 --states 3 --both-ways -o presses.png", ".txt")
        self.assertEqual(self.files(), [])
        self.refusal("solve 11 --effects 'a: 1 0; a: 0 1'", "two buttons")
        self.refusal("solve 11 --effects 'a: 1 0; b: 0 1 1'", "3 steps")
        self.refusal("solve 11 --effects '#1: 1 0\n2: 0 1'", "a comment")
        self.refusal("""solve 11 --effects '{"\\u001b[2J": [1, 1]}'""", "control character")

    def test_a_press_that_ends_at_a_stop_may_hide_a_step(self):
        line = "solve 21 --states 4 --ends stop --effects"
        self.refusal(f"{line} '21>00'", "cut short", "-2 -1")
        self.assertEqual(self.output(f"{line} '-2 -1'"), "1\n")

    def test_the_drawing_has_the_players_words(self):
        shown = self.on_terminal(
            "solve 'west,north' --states 4 --marks north,east,south,west --both-ways --ends block "
            "--effects 'lever: 1 0'",
            NO_COLOR="1",
        )
        self.assertRegex(shown, r"west +north\n")
        self.assertIn("3. lever, backwards", shown)

    def test_a_pack_keeps_the_names_of_its_buttons(self):
        # Back by 1 is on by 11, and a board that takes two such presses is at 2.
        self.output("generate 0 --states 12 --effects 'back: -1' --presses 2 --number 1 -o p.json")
        found = self.answer("solve p.json")
        self.assertEqual((found["names"], found["presses"]), (["back"], [2]))


class Explain(ProgramTest):
    def test_the_classic_method_in_words(self):
        words = self.output("explain 5x5")
        self.assertIn("rows 1 to 4 in turn, each from the left", words)
        self.assertIn("press the cell below it", words)
        self.assertIn("| 0 0 1 1 1 | . . . 1 . |", words)
        self.assertNotIn("This board", words)
        self.assertIn("The board is solved.", self.output("explain 11111/11111/11111/11111/11111"))
        self.assertIn("board cannot be solved.\n", self.output("explain 1000/0000/0000/0000"))

    def test_an_irregular_sweep_is_a_numbered_picture(self):
        self.assertIn("Take the numbers in turn", self.output("explain 2x2 --wrap cube"))

    def test_names_stay_text(self):
        line = "explain 11 --effects '<b>|*&: 1 1; x: 0 1'"
        self.output(f"{line} -o help.svg")
        self.assertIn(
            "<b>|*&", "".join(ElementTree.parse(self.folder / "help.svg").getroot().itertext())
        )
        self.output(f"{line} -o help.md")
        self.assertIn(r"Press \<b\>\|\*\& until", self.read("help.md"))

    def test_a_sheet_has_a_disc_for_each_press_of_the_quiet_patterns(self):
        for puzzle in ("4x4", "3x3", "5x5 --states 3", "2x2x5", "11 --buttons '1;1;2;2'"):
            self.output(f"quiet {puzzle} -o sheet.svg")
            presses = sum(self.output(f"quiet {puzzle}").count(digit) for digit in "12")
            self.assertEqual(self.read("sheet.svg").count("<circle"), presses, puzzle)
        self.output("quiet 4x4 -o sheet.png")
        self.assertEqual((self.folder / "sheet.png").read_bytes()[:4], b"\x89PNG")


if __name__ == "__main__":
    unittest.main()
