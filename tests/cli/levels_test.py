"""Packs of levels, and sequences of lit presses."""

import json
import unittest

from program import ProgramTest

SHAPE = "__11__/_1111_/111111/111111/_1111_/__11__"


def images(level):
    rows = level.split("/")
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        yield tuple(rows)
        yield tuple(rows[::-1])


class Levels(ProgramTest):
    def test_a_pack_rises_and_reads_back(self):
        making = f"generate {SHAPE} --states 3 --presses 2..21 --number 10 --distinct"
        for name in ("pack.txt", "pack.json"):
            self.output(f"{making} -o {name}")
            lines = self.output(f"solve --each {name} --states 3 --json").splitlines()
            totals = [json.loads(line)["total"] for line in lines]
            self.assertEqual(totals, [2 + i // 10 for i in range(200)])
        self.assertEqual(len({min(images(level)) for level in self.read("pack.txt").split()}), 200)
        self.assertEqual(len(self.output("generate 5x5 --presses 2..4").split()), 3)

    def test_two_vertices_are_not_one_press(self):
        self.refusal("apply --graph '1,2;2,3' 111 '1 3' --only-lit", "is no press; one is a number")

    def test_the_puzzle_is_part_of_a_question(self):
        for flags in (
            "3x4 --rule knight --states 3 --wrap horizontal --goal same",
            "11_/111 --rule 010/021/000 --states 4 --goal 1?0/020 --locked 100/000",
            "3x3 --rule cross",
            "1x3 --graph '1 2;2 3' --directed --rule neighbors",
            "1x3 --buttons '1,2;2,3;3;1' --locked 0001",
            "--matrix 12/01/20 --states 3",
            "2x2:edb7,f --locked 10/00",
        ):
            made = self.answer(f"generate {flags} --presses 2")
            (level,) = made["levels"]
            question = {"command": "solve", "board": level["board"], **made["puzzle"]}
            self.assertEqual(json.loads(self.output("ask", json.dumps(question)))["total"], 2)
            for each in ("", "--each"):
                self.assertEqual(self.answer(f"solve - {each}", json.dumps(made))["total"], 2)

    def test_unsolvable_levels_have_the_proofs_of_solve(self):
        levels = self.answer("generate 5x5 --unsolvable --number 3")["levels"]
        lines = self.output("solve --each - --json", json.dumps(levels), status=1).splitlines()
        proofs = [json.loads(line)["proof"] for line in lines]
        self.assertEqual(proofs, [level["proof"] for level in levels])

    def test_refusals(self):
        self.refusal("generate 3x3 --unsolvable", "every board", status=3)
        self.refusal("generate 5x5 --unsolvable --presses 3", "--unsolvable")
        self.refusal("generate 5x5 --presses 1..2^60", "more than 15", status=3)
        self.refusal("generate 5x5 --presses 2..3 -o pack.png", "one board")
        for presses in ("5..3", "3..", "..3", "1..max", "1..2..3"):
            self.refusal(f"generate 5x5 --presses {presses}", "a rising range")


class OnlyLit(ProgramTest):
    def test_apply_reads_what_solve_writes(self):
        for puzzle in ("100/000/000", "000", "100 --graph '1 2;2 3'", "100 --graph 'a b;b c'"):
            board, _, rule = puzzle.partition(" ")
            for form in ("", "--json", "--each"):
                sequence = self.output(f"solve {puzzle} --only-lit {form}")
                self.assertTrue(
                    self.answer(f"apply {board} - {rule} --only-lit", sequence)["solved"]
                )

    def test_people_count_from_1_and_programs_from_0(self):
        self.assertEqual(self.output("solve 011 --only-lit"), "1,3\n")
        self.assertEqual(self.answer("solve 011 --only-lit")["sequence"], [[0, 2]])
        question = {"command": "apply", "board": "1x300", "presses": [[0, 299]], "only_lit": True}
        after = json.loads(self.output("ask", json.dumps(question)))
        self.assertEqual(after["board"], [[1] * 298 + [0, 0]])

    def test_no_sequence_has_no_proof(self):
        answer = self.answer("solve 010 --goal on --only-lit", status=1)
        self.assertEqual(
            [answer[key] for key in ("solvable", "sequence", "proof")], [False, None, None]
        )
        self.refusal("solve 010 --goal on --only-lit", "though the plain puzzle has one", status=1)
        self.assertEqual(self.answer("solve 10 --only-lit", status=1)["proof"], [[1, 1]])

    def test_refusals(self):
        self.refusal("apply 111 '1,1; 1,2' --only-lit", "press 2", "dark")
        self.refusal("apply 111 010 --only-lit", "a row and a column")
        self.refusal("apply 111 0,1 --only-lit", "count from 1")
        self.refusal("apply 111 '[[0,1]' --only-lit", "never closed")
        self.refusal("apply 111 - --only-lit", '"sequence"', given='{"presses": [[0, 1, 0]]}')
        self.refusal("apply 11 z --graph 'a b' --only-lit", "not a vertex")
        self.refusal("solve 11 --buttons 1,2 --only-lit", "no lights of their own")
        self.refusal("solve 111 --only-lit -o presses.png", ".txt or .json")


if __name__ == "__main__":
    unittest.main()
