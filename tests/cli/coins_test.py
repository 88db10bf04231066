"""The commands for coins and nimbers: their flags, their output and their exit statuses."""

import json
import math
import sys
import unittest

from program import ProgramTest


class Coins(ProgramTest):
    def test_the_live_face_follows_the_game(self):
        self.assertEqual(self.answer("coins solve HT")["grundy"], "2")
        self.assertEqual(self.answer("coins solve HT --live H")["grundy"], "1")
        self.assertEqual(self.answer("coins solve HT --game ruler")["grundy"], "1")
        self.assertEqual(self.answer("coins solve XO --game ruler --lit O")["grundy"], "2")
        _, err = self.finish(self.start("coins count HT --game Ruler --live t"))
        self.assertIn("game: ruler; live: tails", err)

    def test_moves_in_json_count_from_zero(self):
        lost = {"winner": "second", "grundy": "0", "move": None}
        self.assertEqual(self.answer("coins solve --at ''"), lost)
        self.assertEqual(self.answer("coins solve --game twins --at '3;3'")["move"], [[0], [2]])
        far = self.answer("coins solve --game turning-turtles --at 1e18")
        self.assertEqual(far["move"], [[str(10**18 - 1)]])

    def test_a_huge_move_comes_as_runs(self):
        # The first 2^20 coins of ruler sum to 2^20 + 2^19, and no shorter run does.
        answer = self.answer("coins solve 1x2^20 --game ruler")
        self.assertEqual(answer["move_runs"], [[[[0, 2**20 - 1]]]])
        self.assertNotIn("move", answer)
        self.assertEqual(len(self.answer("coins solve 1x2^19 --game ruler")["move"]), 2**19)

    def test_values_of_many_digits(self):
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)
        widest = int(100_000 / math.log10(2))
        line = f"coins solve --game motley --at {widest + 1}"
        self.assertEqual(self.answer(line)["grundy"], str(2**widest))
        line = f"coins solve --game motley --at {widest + 2}"
        self.assertIsNone(self.answer(line)["grundy"])
        self.assertIn(f"grundy: {2 ** (widest + 1)}\n", self.output(line))

    def test_each(self):
        out = self.output("coins count - --each --json --game twins", "011\n012\n1\n", status=2)
        first, bad, last = map(json.loads, out.splitlines())
        self.assertEqual((first, last), ({"count": "1"}, {"count": "0"}))
        self.assertIn("error", bad)

    def test_tables(self):
        grid = {"values": [["1", "2"], ["2", "4"]], "law": None}
        self.assertEqual(self.answer("coins table 2x2"), grid)
        law = self.answer("coins table 30 --game 'subtract(1,2)' --guess")["law"]
        self.assertEqual((law["kind"], law["proved"]), ("periodic", True))
        self.output("coins table 2x3 -o t.csv")
        self.assertEqual(self.read("t.csv"), "1,2,1\n2,4,8\n")
        self.output("coins table 50 --game grunt -o t.png")
        self.assertEqual((self.folder / "t.png").read_bytes()[1:4], b"PNG")

    def test_refusals(self):
        self.refusal("coins solve", "POSITION", "--at")
        self.refusal("coins solve 11 --at 1,1", "no meaning")
        self.refusal("coins solve --at 1,1 --live H", "--live has no meaning")
        self.refusal("coins solve HT --live H --lit T", "different faces")
        self.refusal("coins table 5", "5x5")
        self.refusal("coins table 2x3 --game ruler", "row")
        self.refusal("coins play -", "standard input")
        self.refusal("coins count 50x50", "6x6", status=3)
        self.refusal("judge zjoi2009", "standard input:2", given="1\n1 2 HX\n")

    def test_play(self):
        moves = "undo\n1 2 3\nhnit\n2,3\nundo\nhint\n"
        out = self.output("coins play 011 --game turning-turtles", moves)
        for said in ("nothing to undo", "at most 2 coins, not 3", "'hint'?", "you win"):
            self.assertIn(said, out)
        out = self.output("coins play 0011 --game turning-turtles", "3\nundo\nhint\n")
        self.assertIn("I turn 4\n", out)
        self.assertIn("you lose", out)
        out = self.output("coins play 111 --game 'up-to(1)'", "3\nundo\nquit\nhint\n")
        self.assertEqual(out.count("H H H"), 2)
        self.assertNotIn("Hint", out)
        out = self.output("coins play 1e9x1e9 --game rugs", "1..5,1..7 6,1..7\n")
        self.assertIn("I turn", out)

    def test_nimbers(self):
        self.assertEqual(self.answer("nim multiply 15 15"), {"value": "9"})
        self.assertEqual(self.output("nim divide", "13 8\r\n\r\n9,15"), "8\n15\n")
        self.refusal("nim divide 1 0", "by 0")
        self.refusal("nim multiply 1", "both")
        self.refusal("nim multiply", "standard input:1", "no partner", given="1\n2 3\n")


if __name__ == "__main__":
    unittest.main()
