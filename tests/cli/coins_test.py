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
        empty = self.answer("coins solve --at ''")
        self.assertIn("no coins", empty.pop("notes")[0]["message"])
        self.assertEqual(empty, lost)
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
        self.assertEqual((first["count"], last), ("1", {"count": "0"}))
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
        self.refusal("nim multiply", "standard input:1", "no partner", given="2\n2 3\n")

    def test_a_first_line_may_count_the_pairs(self):
        self.assertEqual(self.output("nim multiply", "2\n3 5\n8 8\n"), "15\n13\n")
        self.assertEqual(self.output("nim divide", "\n2\r\n15 5 13 8"), "3\n8\n")
        self.assertEqual(self.output("nim multiply", "0\n"), "")
        for count in "13":
            given = count + "\n3 5\n8 8\n"
            self.refusal("nim multiply", "standard input:1", "which is 2", given=given)
        self.refusal("nim multiply", "standard input:3", "no partner", given="2\n3 5\n8\n8\n")

    def noted(self, line, given=""):
        """The answer, and the notes."""
        out, err = self.finish(self.start(line + " --json"), given=given)
        return json.loads(out), err

    def test_a_repeated_coin_gets_a_note(self):
        for game, repeated, plain in [
            ("turning-turtles", "3;3", "3"),
            ("turning-turtles", "1..3;3..4", "1..2;3..4"),
            ("rugs", "2,1..5;1..3,4", "2,1..5;1,4;3,4"),
        ]:
            answer, notes = self.noted(f"coins solve --game {game} --at '{repeated}'")
            self.assertEqual(answer.pop("notes")[0]["parameter"], "at")
            self.assertEqual(self.noted(f"coins solve --game {game} --at '{plain}'"), (answer, ""))
            self.assertRegex(notes, "note: --at .* repeats count once.* heaps")

    def test_a_list_without_coins_gets_a_note(self):
        self.write("empty.txt", "")
        self.write("comment.txt", "# none yet\n\n")
        for at in ("empty.txt", "comment.txt", "-", "''"):
            answer, notes = self.noted(f"coins solve --at {at}")
            self.assertEqual(answer["winner"], "second")
            self.assertRegex(notes, "note: .*no coins")

    def test_the_end_of_a_file_of_moves_is_no_law(self):
        # Coin n turns with coin n - 1 or n - 2, so it is worth (n - 1) mod 3.
        moves = (f"{n - d} {n}\n" for n in range(1, 61) for d in (1, 2) if n > d)
        self.write("m.txt", "".join(moves))
        for game in ("moves(m.txt)", "within(3,moves(m.txt))", "either(moves(m.txt),moves(m.txt))"):
            answer, notes = self.noted(f"coins table 70 --guess --game '{game}'")
            self.assertEqual(answer["values"], [str(n % 3) for n in range(60)] + ["0"] * 10)
            self.assertRegex(answer["law"]["text"], "period 3 from coin 1.* ends at coin 60")
            self.assertFalse(answer["law"]["proved"])
            self.assertIn("ends at coin 60", notes)
        for line, end in [
            ("coins table 60 --guess --game 'moves(m.txt)'", None),
            ("coins solve --at 60 --game 'moves(m.txt)'", None),
            ("coins solve --at 61 --game 'moves(m.txt)'", "coin 60"),
            ("coins count 1x61 --game 'moves(m.txt)'", "coin 60"),
            ("coins table 3x61 --guess --game 'twins*moves(m.txt)'", "column 60"),
            ("coins table 61x3 --guess --game 'acrostic(moves(m.txt),twins)'", "row 60"),
        ]:
            self.assertRegex(self.noted(line)[1], f"ends at {end}" if end else "^$")
        # Here the file only adds moves to a game that goes on.
        line = "coins table 99 --guess --game 'either(moves(m.txt),subtract(1))'"
        self.assertTrue(self.noted(line)[0]["law"]["proved"])


if __name__ == "__main__":
    unittest.main()
