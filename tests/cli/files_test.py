"""One board, as people save it: read as it was meant, or refused with the flag that settles it."""

import json
import random
import unittest

from program import ReadingTest

CROSS = "010/111/010"
FLIP = "3x3:d074191345d1644c17058,f80"


class Objects(ReadingTest):
    def test_a_flat_list_takes_its_shape_from_its_keys(self):
        cells = [0, 1, 0, 1, 1, 1]
        for keys in (
            {"rows": 2, "cols": 3},
            {"Rows": 2, "COLUMNS": 3},
            {"width": 3, "Height": 2},
            {"size": "2x3"},
            {"size": {"width": 3, "height": 2}},
            {"width": 3},
            {"width": 640, "height": 480, "rows": 2, "cols": 3},
        ):
            for level in ({**keys, "board": cells}, {"Board": "010111", **keys}):
                self.assertEqual(self.board(json.dumps(level)), "010/111", level)
        for key in ("size", "N"):
            level = json.dumps({"name": "first", key: 3, "board": [0, 1, 0, 1, 1, 1, 0, 1, 0]})
            self.assertEqual(self.board(level), CROSS)
        self.assertEqual(self.answer("solve level")["name"], "first")

    def test_a_size_that_does_not_fit_is_refused(self):
        self.refused('{"size":4,"board":[0,1,0,1,1,1,0,1,0]}', "", "4x4", "are 9")
        self.refused('{"width":4,"board":[0,1,0,1,1,1]}', "", "are 6")
        self.refused('{"size":[2,3],"board":[0,1,0,1,1,1]}', "", "--size")
        self.refused('{"rows":2,"cols":3,"board":[0,1,0,1,1,1]}', "--size 3x2", "2x3")
        self.refused("010/111", "--size 3x3", "9 cells")
        self.refused("5x5", "--size 3x3", "5x5")
        self.refused('{"size":3,"board":[0,1,0]}', "", "3x3")
        self.refused('{"rows":3,"cols":3,"board":[[0,1,0],[1,1,1]]}', "", "2x3")
        for text in ("[[0,1],[1,1],[0,0]]", "01/11/00"):
            self.refused(text, "--size 2x3", "3x2")
        self.refused("01\n11\n00", "--size 2x3", "rows first")
        self.refused("  1\n1 1 1\n  1", "--empty hole", "level:1")

    def test_rows_outweigh_a_key_that_means_something_else(self):
        level = '{"n":7,"board":[[0,1],[1,1]]}'
        self.assertEqual(self.board(level, note="another size"), "01/11")

    def test_the_board_is_never_another_array(self):
        level = '{"n":3,"board":"28","keys":[0,1]}'
        self.refused(level, "", "--from")
        self.refused(level.replace('"28"', "28"), "", "--from")
        self.assertEqual(self.board(level, "--from bits", "'board'"), "001/110/000")
        self.assertEqual(self.answer("solve level --from bits")["total"], 2)
        both = '{"start":[[0,1]],"solution":[[1,1]]}'
        self.refused(both, "", "--field", "'start'")
        self.assertEqual(self.board(both, "--field START", "'start'"), "01")
        self.refused(both, "--field grid", '"grid"')

    def test_one_file_gives_each_argument_its_own_key(self):
        self.write("level", '{"board":[[1,1,0]],"goal":[[1,1,1]],"presses":[[1,0,0]]}')
        self.assertEqual(self.output("apply level level"), "000\n")
        self.assertEqual(
            self.output("solve level --goal level"), self.output("solve 110 --goal 111")
        )

    def test_escapes_and_names(self):
        self.assertEqual(self.board(r'[["\u25a0", "."]]'), "10")
        self.assertEqual(self.board(r'{"board":"01\/10"}'), "01/10")
        self.assertEqual(
            self.board('{"name":"x","board":["\uff03\uff0e","\uff0e\uff03"]}'), "10/01"
        )
        for name in ("The “cross”", "Bob’s ❤️ １", 'a "b" [c] \\', "<b>\n😀"):  # noqa: RUF001
            for plain in (True, False):
                self.write("level", json.dumps({"name": name, "board": [[1]]}, ensure_ascii=plain))
                self.assertEqual(self.answer("solve level")["name"], name)


class Tables(ReadingTest):
    def test_with_empty_the_cells_at_the_edge_count(self):
        self.write("level", "1,,\n,1,\n1,,\n")
        self.assertEqual(self.output("solve level --empty off"), "001\n111\n001\n")
        self.assertEqual(self.board(",,\n,1,\n,,\n", "--empty off"), "000/010/000")
        self.assertEqual(self.board("\t\t\n\t1\t\n\t\t\n", "--empty hole"), "___/_1_/___")
        self.assertEqual(self.board("|1| |\n|0|1|", "--empty off"), "10/01")
        self.assertEqual(self.board("1,0,\n0,1,\n", "", "--empty"), "10/01")

    def test_a_row_is_never_a_title(self):
        for text in (
            "010 # top row\n111\n010",
            "Row 1: 010\n111\n010",
            "Row 1: 0 1 0\n1 1 1\n0 1 0",
            "first row,0,1,0,and so on\n1,1,1\n0,1,0",
            "010<-top\n111\n010",
            "Level 1: 010\n111\n010",
            "#.# the top\n...\n...",
            "top: on off on\noff off on",
        ):
            self.refused(text, "", "level:1")
        self.assertEqual(self.board("RGB\nBBB", "--states 3 --marks RGB"), "012/222")
        self.assertEqual(self.board("A,B,C\nC,C,C", "--states 3 --marks ABC"), "012/222")

    def test_titles(self):
        for title in ("no_off", "all_on", "Level 12", "PUZZLE 3"):
            self.assertEqual(self.board(f"{title}\n#O#\nOOO\n#O#", "--lit O", "title"), CROSS)
        for text in ("Level 10\n01\n11", "## Level 1\n.#\n##", "Saved 12/25/26\n01\n11"):
            self.assertEqual(self.board(text, "", "title"), "01/11")

    def test_spaces_for_cells(self):
        for text, board in (
            (" ##\n## \n", "_11/11_"),
            (" ##\n##\n", "_11/11_"),
            ("# #\n###\n", "1_1/111"),
            ("   \n # \n   \n## \n", "___/_1_/___/11_"),
        ):
            self.refused(text, "--lit '#'", "--empty")
            self.assertEqual(self.board(text, "--lit '#' --empty hole"), board)
        self.assertEqual(self.board("010\n    111\n    010"), CROSS)
        self.refused("010\n 111\n010", "", "--empty")

    def test_a_short_row(self):
        self.refused("***\n***\n**", "--lit '*'", "level:3", "--empty")
        self.assertEqual(self.board("***\n***\n**", "--lit '*' --empty hole", "end"), "111/111/11_")
        self.assertEqual(self.answer("solve level --lit '*' --empty hole")["total"], 4)

    def test_cells_in_brackets(self):
        self.assertEqual(self.board("[X][O][X]\n[O][O][O]\n[X][O][X]", "--lit O"), CROSS)
        self.assertEqual(self.board("(1) (0)\n(0) (1)"), "10/01")
        self.assertEqual(self.board("[ ][x]\n[x][x]", "--lit x --empty off"), "01/11")
        self.assertEqual(self.board("[1], [0]"), "1/0")
        self.refused("[1][0]\n[1]", "", "level:2")

    def test_frames_and_footers(self):
        boxed = "+---+---+\n| 1 | 0 |\n+---+---+\n| 0 | 1 |\n+---+---+\n"
        self.assertEqual(self.board(boxed), "10/01")
        self.refused("10\n01\nmoves: 3\n", "", "level:3", "'moves: 3'")

    def test_three_marks_need_saying(self):
        for text in (".OX/OOX/XXO", "0OX/OOX/XXO", ".-X/--X/XX-"):
            self.refused(text, "--lit X", "hole", "--marks")

    def test_marks(self):
        self.assertEqual(self.board("RGB/GGB/BRR", "--states 3 --marks RGB"), "012/112/200")
        self.assertEqual(self.board("red _\nblue red", "--marks red,blue"), "0_/10")
        self.assertEqual(self.board("12/21", "--marks 12"), "01/10")
        self.assertEqual(self.board("■□/□■", "--marks □■"), "10/01")
        typed = "count ROYGB/BGYOR --states 5 --marks ROYGB --goal GGGGG/GGGGG"
        self.assertEqual(
            self.output(typed), self.output("count 01234/43210 --states 5 --goal 33333/33333")
        )
        self.refused("RGY", "--states 3 --marks RGB", "'Y'")
        self.refused("RG1", "--states 3 --marks RGB", "'1'")
        self.refused("RGB", "--marks RGB", "--states")
        self.refused("RG", "--marks RR", "twice")

    def test_with_a_size_any_layout(self):
        for text, note in (
            ("010111010", ""),
            ("[0, 1, 0,\n 1, 1, 1,\n 0, 1, 0]", ""),
            ("[0.0,\n1.0,\n0.0,\n1.0,\n1.0,\n1.0,\n0.0,\n1.0,\n0.0\n]", ""),
            ("0,1,0,1,\n1,1,0,1,\n0", ""),
            ("3 3\n010\n111\n010", "size"),
        ):
            self.assertEqual(self.board(text, "--size 3x3", note), CROSS)
        self.refused("010111010" * 2, "--size 3x3", "--each")


class Numbers(ReadingTest):
    def test_masks_and_indices_by_their_definition(self):
        chance = random.Random(1)
        for rows, cols in ((1, 1), (5, 5), (3, 70), (13, 7)):
            cells = [[chance.randrange(2) for _ in range(cols)] for _ in range(rows)]
            flat = [cell for row in cells for cell in row]
            board = "/".join("".join(map(str, row)) for row in cells)
            size = f"--size {rows}x{cols} "
            for flag, order in (("", 1), (" --high-first", -1)):
                masks = [
                    sum(c << i for i, c in enumerate(each[::order])) for each in [flat, *cells]
                ]
                for spell in (str, hex, bin):
                    self.assertEqual(
                        self.board(spell(masks[0]), size + "--from bits" + flag), board
                    )
                    listed = ", ".join(map(spell, masks[1:]))
                    self.assertEqual(self.board(listed, size + "--from row-bits" + flag), board)
            for base in (0, 1):
                lit = str([i + base for i, cell in enumerate(flat) if cell])
                self.assertEqual(self.board(lit, f"{size}--from indices --base {base}"), board)

    def test_doubtful_numbers(self):
        self.refused("0x00023880", "", "--from bits")
        self.refused("28", "--from bits", "--size")
        self.refused("512", "--from bits --size 3x3", "10 bits")
        self.refused("0101", "--from bits --size 3x3", "0b")
        self.refused("1.23457E+19", "--from bits --size 8x8", "all its digits")
        self.refused("1 2", "--from row-bits --size 3x3", "3 numbers")
        self.refused("0 4", "--from indices --size 3x3", "--base")
        self.assertEqual(self.board("1 4", "--from indices --size 2x2", "--base 0"), "10/01")
        self.refusal("solve 3x3 --high-first", "--from bits")
        self.assertEqual(self.output("count 0xabcdef --size 4x6 --from bits"), "1\n")


class OtherForms(ReadingTest):
    def test_links_to_flip(self):
        page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/flip.html#"
        escaped = FLIP.replace(":", "%3A").replace(",", "%2C")
        for typed in (page + FLIP, page + escaped, FLIP[2:], page + FLIP[2:]):
            self.assertEqual(self.answer(f"solve '{typed}'"), self.answer(f"solve {FLIP}"))
        self.refusal(f"solve '{page}3x3c%23123'", "random seed")

    def test_pbm_with_comments(self):
        self.assertEqual(self.board("P1\n2 2\n1 0\n0 1\nmade by hand\n", "", "after"), "10/01")
        self.refused("P1\n2 2\n1 0\n0 1\n1 1\n", "", "more after")
        for gap in (b"\n# note\n", b"# note\n", b"#a\n#b\n", b"# note\n\n"):
            self.assertEqual(self.board(b"P4\n2 2" + gap + b"\x80\x40"), "10/01", gap)
        # These two bytes are a comment's start and end, but here they are the raster.
        for end in (b"", b"\n"):
            self.assertEqual(self.board(b"P4\n8 2\n#\n" + end), "00100011/00001010")


if __name__ == "__main__":
    unittest.main()
