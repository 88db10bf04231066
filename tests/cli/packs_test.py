"""Many boards in one file: level packs in JSON, and the input of contests."""

import json
import random
import subprocess
import unittest

from program import PROGRAM, ReadingTest, unless_sanitized

BOARDS = ["010/111/010", "111/111/111"]
ROWS = [[[int(cell) for cell in row] for row in board.split("/")] for board in BOARDS]
FLAT = [[cell for row in rows for cell in row] for rows in ROWS]


class Packs(ReadingTest):
    def test_shapes_of_json(self):
        sized = [{"size": 3, "board": cells} for cells in FLAT]
        for pack, flags in (
            (ROWS, ""),
            (BOARDS, ""),
            ([board.split("/") for board in BOARDS], ""),
            (sized, ""),
            ({"version": 2, "tags": ["a", "b"], "author": {"name": "x"}, "levels": sized}, ""),
            ({"levels": ROWS}, ""),
            ({"levels": FLAT, "size": 3}, ""),
            ({"size": 3, "levels": [{"board": cells} for cells in FLAT]}, ""),
            ({"worlds": [{"levels": sized[:1]}, {"levels": sized[1:]}]}, ""),
            ({"one": sized[0], "two": sized[1]}, ""),
            ([{"grid": rows} for rows in ROWS], ""),
            ([{"grid": rows, "hint": [[1]]} for rows in ROWS], "--field grid"),
            ({"easy": ROWS, "hard": ROWS[::-1]}, "--field easy"),
            ({"easy": [{"grid": rows} for rows in ROWS], "hard": sized[:1]}, "--field easy"),
            ({"game": {"levels": ROWS}}, ""),
            (FLAT, "--size 3x3"),
            (FLAT[0] + FLAT[1], "--size 3x3"),
            ([186, "0x1ff"], "--size 3x3 --from bits"),
            ([{"n": 3, "board": mask} for mask in (186, 511)], "--from bits"),
            ([[2, 7, 2], [7, 7, 7]], "--size 3x3 --from row-bits"),
            ([[1, 3, 4, 5, 7], list(range(9))], "--size 3x3 --from indices --base 0"),
        ):
            for indent in (None, 1):
                text = json.dumps(pack, indent=indent)
                self.assertEqual(self.boards(text, flags), BOARDS, text)

    def test_json_lines_and_source_code(self):
        levels = [{"size": 3, "board": cells} for cells in FLAT]
        for text in (
            "\n".join(map(json.dumps, levels)),
            "\n".join(json.dumps(level, indent=2) for level in levels),
            f"const levels = {json.dumps(ROWS, indent=2)};\n",
            f"// levels\nexport default {json.dumps(ROWS, indent=2)};\n",
            f"```json\n{json.dumps(levels, indent=2)}\n```\n",
            f"b = {ROWS[0]}\nc = {ROWS[1]}",
            f"[ // easy\n{levels[0]},\n/* hard ] */ {levels[1]},\n]",
        ):
            self.assertEqual(self.boards(text), BOARDS, text)
        for encoding in ("utf-8-sig", "utf-16"):
            text = json.dumps({"levels": levels}, indent=1).replace("\n", "\r\n")
            self.assertEqual(self.boards(text.encode(encoding)), BOARDS)

    def test_a_bad_level_leaves_the_rest(self):
        levels = [
            {"name": name, "board": board}
            for name, board in zip("abc", ("1", "2", "0"), strict=True)
        ]
        out, err = self.solved(json.dumps(levels, indent=1), "--each --json", status=2)
        answers = [json.loads(line) for line in out.splitlines()]
        self.assertEqual([each["name"] for each in answers], ["a", "b", "c"])
        self.assertEqual([each.get("total") for each in answers], [1, None, 0])
        self.assertIn("level:8:", err)
        broken = '{"board":[[1]\n{"board":[[0]]}\n{"board":[[1\n{"board":[[1]]}'
        self.assertEqual(self.boards(broken, status=2), ["error", "0", "error", "1"])

    def test_what_is_in_doubt(self):
        self.refused(json.dumps({"easy": ROWS, "hard": ROWS}), "--each", "--field")
        self.refused(json.dumps(ROWS), "", "2 boards", "--each")
        self.assertEqual(self.boards(json.dumps(ROWS, indent=1)[:-1], status=2), [*BOARDS, "error"])
        # What is lost may have been the pack's puzzle.
        self.refused(json.dumps({"levels": ROWS}, indent=1)[:-1], "--each", "never closed")
        self.save("[" * 17 + "1" + "]" * 17)
        self.assertEqual(self.output("count --each level", status=3), "error\n")

    def test_commands_read_what_commands_write(self):
        for shape in ("4x4", "1_1/111 --states 12", "1x3 --graph '1 2;2 3'"):
            rule = shape.partition(" ")[2]
            made = self.answer(f"generate {shape} --presses 2 --number 2")
            for name in ("levels.json", "levels.txt"):
                self.output(f"generate {shape} --presses 2 --number 2 -o {name}")
                lines = self.output(f"solve --each {name} {rule} --json").splitlines()
                self.assertEqual([json.loads(line)["total"] for line in lines], [2, 2], name)
            self.write("one.json", json.dumps({"levels": made["levels"][:1]}))
            self.write("answer.json", self.output(f"solve one.json {rule} --json"))
            for presses in ("one.json", "answer.json"):
                self.assertTrue(self.answer(f"apply one.json {presses} {rule}")["solved"])
        self.output("quiet 5x5 -o quiet.json")
        self.assertEqual(self.boards(self.read("quiet.json")), self.output("quiet 5x5").split())

    @unless_sanitized
    def test_a_million_levels_stream(self):
        chance = random.Random(1)
        cells = [[chance.randrange(2) for _ in range(25)] for _ in range(100)]
        hundred = ",".join(
            json.dumps({"name": "level", "size": 5, "board": each}) for each in cells
        )
        self.write("pack.json", '{"levels":[' + ",".join([hundred] * 10_000) + "]}")
        self.write("hundred", "\n".join("".join(map(str, each)) for each in cells))
        done = subprocess.run(
            ["/usr/bin/time", "-f", "%M", PROGRAM, "count", "--each", "pack.json"],
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=True,
        )
        self.assertTrue(done.stdout == self.output("count --each hundred --size 5x5") * 10_000)
        self.assertLess(int(done.stderr), 100_000)

    def test_a_long_line_is_answered_before_the_next_comes(self):
        process = self.start("count --each - --rule 1")
        for side in (3, 300, 400):
            print("/".join(["1" * side] * side), file=process.stdin, flush=True)
            self.assertEqual(process.stdout.readline(), "1\n")

    def test_a_long_pack_drops_no_list(self):
        many = [ROWS[0]] * 40_000
        self.refused(json.dumps({"easy": many, "hard": ROWS}), "--each", "--field")
        self.assertEqual(
            self.boards(json.dumps({"levels": many, "bonus": ROWS}), status=2)[-1], "error"
        )
        pack = {"solutions": many, "levels": [{"board": rows} for rows in ROWS]}
        self.assertEqual(self.boards(json.dumps(pack)), BOARDS)

    def test_what_is_skipped_is_noted(self):
        pack = {"tag": 3, "a": {"board": [[1]]}, "b": {"grid": [[0]]}, "c": {"board": [[1]]}}
        err = self.solved(json.dumps(pack), "--each")[1]
        self.assertTrue("'tag'" in err and "'b'" in err, err)
        self.refused("1\n010\n111", "--each --size 3x2", "rows first")

    @unless_sanitized
    def test_plain_lines_take_little_more_than_their_text(self):
        self.assertEqual(set(self.boards("10110\n" * 200_000, "--memory-limit 4M")), {"10110"})

    def test_a_long_pack_may_have_its_size_and_its_puzzle_last(self):
        pack = {"levels": [{"board": FLAT[0]}] * 40_000, "size": 3, "puzzle": {"states": 3}}
        self.write("pack.json", json.dumps(pack))
        for name in ("pack.json", "-"):
            lines = self.output(f"solve --each {name}", json.dumps(pack)).split()
            self.assertEqual(lines, ["000/020/000"] * 40_000)


class Contests(ReadingTest):
    def test_each_part_with_each_other(self):
        for count in ("", "2\n"):
            for heading in ("3\n", "3 3\n", "3x3\n", "case one\n", "Puzzle #7:\n3 3\n", ""):
                for closing in ("", "end\n", "0 0\n"):
                    for cells, rows in ((" ", "\n"), ("", "\r\n")):
                        cases = [rows.join(map(cells.join, board.split("/"))) for board in BOARDS]
                        text = count + "".join(f"{heading}{case}\n" for case in cases) + closing
                        flags = "" if heading else "--size 3x3"
                        self.assertEqual(self.boards(text, flags), BOARDS, text)

    def test_sizes_may_differ_and_give_the_width_first(self):
        self.assertEqual(
            self.boards("2\n2\nww\nww\n3\nywy\nwww\nywy\n", "--lit w"), ["11/11", BOARDS[0]]
        )
        self.assertEqual(self.boards("3 2\n010\n111\n1 2\n1\n0\n0 0\n"), ["010/111", "1/0"])

    def test_names(self):
        text = "all_on\nOOO\nOOO\nno_off\n#O#\nOOO\nend\n"
        lines = self.solved(text, "--each --lit O --json")[0].splitlines()
        self.assertEqual([json.loads(line)["name"] for line in lines], ["all_on", "no_off"])
        self.assertEqual(self.boards("Level one\n01/11\nLevel two\n10/00\n"), ["01/11", "10/00"])
        self.assertEqual(self.boards("a\n010\n111\nt1\n000\n111\nend"), ["010/111", "000/111"])
        numbered = "".join(f"Level {number}\n010\n111\n" for number in range(99, 112))
        self.assertEqual(self.boards(numbered), ["010/111"] * 13)
        blocks = "1,,0\n0,1,1\n,,\n1,1,1\n1,1,1"
        self.assertEqual(self.boards(blocks, "--empty hole"), ["1_0/011", "111/111"])

    def test_counts_of_lines_and_blocks(self):
        self.assertEqual(self.boards("2\n01/11\n10/00\nend"), ["01/11", "10/00"])
        self.assertEqual(self.boards("2\n\n01\n11\n\n10\n00\n"), ["01/11", "10/00"])
        self.assertEqual(self.boards("2 010111010 111111111", "--size 3x3"), BOARDS)
        self.assertEqual(self.boards("2\n186\n511", "--size 3x3 --from bits --skip 1"), BOARDS)
        self.assertEqual(self.boards("0xba, 0x1ff", "--size 3x3 --from bits"), BOARDS)
        self.assertEqual(self.boards("2 7 2\n7 7 7", "--size 3x3 --from row-bits"), BOARDS)
        self.assertEqual(
            self.boards("1 4\n[]\n2", "--size 2x2 --from indices"), ["10/01", "00/00", "01/00"]
        )

    def test_nothing_is_taken_unless_the_whole_file_agrees(self):
        rows = "\n".join(BOARDS).replace("/", "\n")
        self.refused(f"2\n{rows}", "--each", "--size")
        self.refused("1\n010\n111\n010", "--each", "--size")
        self.assertEqual(len(self.boards("3, 5, 7, 9", "--size 2x2 --from bits")), 4)
        self.refused(f"3\n{rows}", "--each --size 3x3", "3 boards", "2 follow")
        self.refused(rows[:-1], "--each --size 3x3", "17 cells")
        self.refused("2 3\n010\n111\n2 3\n010\n", "--each", "level:4")
        self.assertEqual(self.boards("01/11\nend\n10/00", status=2), ["01/11", "error", "10/00"])
        self.assertEqual(self.boards("1\n10\n11", "--skip 0"), ["1", "10", "11"])
        self.refused("#./.# first\n../.#", "--each", "level:1", "--skip")
        self.refused("010 # top row\n111", "--each", "level:1", "--skip")


if __name__ == "__main__":
    unittest.main()
