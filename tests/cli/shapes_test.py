"""Solids, triangles, hexagons and the cube's surface, as the program reads and shows them."""

import json
import math
import struct
import unittest
from xml.etree import ElementTree

from program import ProgramTest

LAYERS = [[[1, 0, 0], [0, 0, 1]], [[0, 1, 1], [0, 0, 0]]]
STACKED = "100/001/011/000"


class Solids(ProgramTest):
    def test_a_size_is_its_layers_one_below_another(self):
        self.assertEqual(self.output("solve 2x3x4"), self.output("solve 6x4 --layers 2"))
        self.assertEqual(self.output("count 5x5x5 --factored"), "2^19\n")
        self.assertEqual(self.output("count 0x0x0"), self.output("count 01010"))

    def test_a_press_reaches_the_next_layers(self):
        press = "apply 000/000/000 010/000/000 --layers 3"
        self.assertEqual(self.output(press).split(), ["111", "010", "000"])
        self.assertEqual(self.output(press + " --wrap all").split(), ["111", "010", "010"])

    def test_every_form_of_a_solid_gives_one_answer(self):
        expected = self.output(f"apply {STACKED} {STACKED} --layers 2")
        for text in (
            "100\n001\n\n011\n000\n",
            "1,0,0\r\n0,0,1\r\n\r\n0,1,1\r\n0,0,0\r\n",
            "100/001\n011/000\n",
            json.dumps(LAYERS),
            json.dumps({"board": LAYERS}, indent=2),
            "[[[1 0 0]\n  [0 0 1]]\n\n [[0 1 1]\n  [0 0 0]]]\n",
        ):
            self.write("level", text)
            line = "apply level level"
            self.refusal(line, "--layers 2")
            for flags in ("--layers 2", "--size 2x2x3"):
                self.assertEqual(self.output(f"{line} {flags}"), expected, text)

    def test_layers_that_do_not_fit_are_refused(self):
        self.refusal("count 2x3x4 --layers 3", "has 2 layers")
        self.refusal("count 5x5 --layers 2", "does not divide")
        self.refusal("count 3x0x3", "side of 0")
        self.refusal(
            "count - --layers 2", "differ in their rows", given="11\n11\n\n11\n11\n11\n11\n"
        )
        self.refusal("count [[[1]],[[1],[1],[1]]] --layers 2", "this layer has 3 rows")
        self.refusal("count 3x3x3 --goal 1x9x3", "--goal has 1 layer")
        self.refusal("count 2x2x2 --graph 1-2", "--graph")
        self.refusal("count 6x2 --goal 2x3x2", "--goal is a solid")
        self.refusal("coins solve 2x2x2")

    def test_other_shapes_are_not_read_as_squares(self):
        self.output("generate 2x3x3 --seed 1 -o level.png")
        for flags in ("--size 2x3x3", "--size 3x7 --rule hex", "--size 3x7 --rule triangle"):
            self.refusal(f"solve level.png {flags}", "grid of squares")

    def test_a_survey_of_triangles_fixes_the_side_that_wraps(self):
        self.refusal("survey 2..8 --rule triangle --wrap both", "fix that side")
        table = self.output("survey 1..3x4 --rule triangle --wrap horizontal")
        self.assertEqual(len(table.split()), 4)

    def test_many_boards(self):
        self.assertEqual(
            self.output("count --each -", "2x2x2\n4x2\n2x2x2\n2x2x2\n").split(),
            ["16", "1", "16", "16"],
        )
        cube = "11\n11\n\n11\n11\n\n"
        self.assertEqual(self.output("count --each - --size 2x2x2", cube * 3).split(), ["16"] * 3)
        pack = json.dumps([[[[1, 1]] * 2] * 2] * 3)
        self.assertEqual(self.output("count --each - --size 2x2x2", pack).split(), ["16"] * 3)
        self.assertIn("2x1x2", self.finish(self.start("count --each - --layers 2"), 0, cube)[1])

    def test_levels_read_back(self):
        made = self.answer("generate 3x3x3 --presses 4 --number 3")
        self.assertEqual(made["puzzle"]["layers"], 3)
        _, err = self.finish(self.start("generate 3x3x3 --presses 4 --number 3 -o pack.txt"))
        self.assertIn("--layers 3", err)
        for line in self.output("solve --each pack.txt --layers 3").split():
            self.assertEqual(line.count("1"), 4)

    def test_a_json_question_takes_a_list_of_layers(self):
        asked = json.dumps({"command": "count", "board": [[[1, 1]] * 2] * 2})
        self.assertEqual(json.loads(self.output("ask", asked))["count"], "16")

    def test_surveys_of_cubes_merge(self):
        whole = self.output("survey 1..6 --solid")
        self.assertEqual(
            whole.split()[:3], ["layers,rows,cols,nullity,solvable", "1,1,1,0,true", "2,2,2,4,true"]
        )
        for form in ("csv", "json"):
            for shard in (1, 2):
                self.output(f"survey 1..6 --solid --shard {shard}/2 -o {shard}.{form}")
            self.assertEqual(self.output(f"survey --merge 1.{form} 2.{form}"), whole)
        self.output("survey 1..6 --solid --shard 1/2 --format bfile -o 1.txt")
        self.output("survey 1..6 --shard 2/2 --format bfile -o 2.txt")
        self.refusal("survey --merge 1.txt 2.txt", "different surveys")


class Looks(ProgramTest):
    def cells(self, line):
        """The corners of each cell of a picture."""
        self.output(line + " -o shape.svg")
        found = []
        for cell in ElementTree.fromstring(self.read("shape.svg")):
            if cell.tag.endswith("polygon"):
                found.append(
                    [tuple(map(float, each.split(","))) for each in cell.get("points").split()]
                )
            elif cell.tag.endswith("rect"):
                x, y, width, height = (
                    float(cell.get(key)) for key in ("x", "y", "width", "height")
                )
                found.append([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
        return found

    def test_cells_that_share_a_side_are_those_that_a_press_changes(self):
        for rule, sides in (("hex", 6), ("triangle", 3), ("plus", 4)):
            cells = self.cells(f"generate 4x5 --rule {rule}")
            self.assertEqual({len(cell) for cell in cells}, {sides})
            touching = [
                [int(sum(math.dist(p, q) < 5 for p in a for q in b) >= 2) for b in cells]
                for a in cells
            ]
            self.assertEqual(touching, self.answer(f"matrix 4x5 --rule {rule}")["matrix"], rule)

    def test_a_long_board_of_hexagons_is_drawn_small(self):
        self.output("generate 30000x3 --rule hex -o long.png")
        self.assertEqual(
            struct.unpack(">II", (self.folder / "long.png").read_bytes()[16:24]), (3, 30000)
        )

    def test_layers_stand_side_by_side(self):
        corners = [cell[0] for cell in self.cells("solve 3x2x2")]
        self.assertEqual((len({x for x, _ in corners}), len({y for _, y in corners})), (6, 2))
        self.assertEqual(len(self.cells("solve 3x3 --wrap cube")), 54)

    def test_the_terminal_shows_the_shape(self):
        def shown(line):
            return self.on_terminal(line, NO_COLOR="1")

        self.assertIn(
            "  1  △  ▼  △\n  2  ▼  △  ▽\n", shown("apply 010/100 000/000 --rule triangle")
        )
        self.assertIn("  1    ⬢   ⬡\n  2  ⬡   ⬢\n", shown("apply 10/01 00/00 --rule hex"))
        solid = shown("solve 11/10/10/00 --layers 2")
        self.assertRegex(solid, r"layer 1 +layer 2\n.*\n  1 \[1\] 1 +1  \.\n")
        self.assertIn("layer 1, row 1, column 1: once", solid)


if __name__ == "__main__":
    unittest.main()
