"""The commands for heap games: their input, their output and their exit statuses."""

import json
import unittest

from program import ProgramTest, unless_sanitized


class Heaps(ProgramTest):
    def test_equal_heaps_cancel(self):
        lost = {"winner": "second", "grundy": "0", "move": None}
        self.assertEqual(self.answer("heaps solve 5,5"), lost)
        won = {"winner": "first", "grundy": "3", "move": {"heap": 2, "leaves": []}}
        self.assertEqual(self.answer("heaps solve 5,5,3"), won)
        self.assertEqual(self.answer("heaps count 7,7,7"), {"count": "3"})
        self.assertEqual(
            self.output("heaps solve 3 --game kayles"),
            "winner: first\ngrundy: 3\nmove: heap 1 from 3 to 1 + 1\n",
        )

    def test_a_wide_size_is_a_string_in_json(self):
        move = self.answer("heaps solve 1e18 --game 'subtract(1,2)'")["move"]
        self.assertEqual(move, {"heap": 0, "leaves": [str(10**18 - 1)]})

    def test_forms_of_a_position(self):
        for typed in ("1,10,4", "1 10 4", "'1, 10, 4'", "[1,10,4]", "1 1e1 2^2"):
            self.assertEqual(self.answer(f"heaps solve {typed}")["grundy"], "15", typed)
        for text in ("1 10 4", "1\t10\t4\r\n", "1\n10\n4\n", "# sizes\n1,10,4\n", "3\n1 10 4\n"):
            self.write("heaps", text)
            self.assertEqual(self.answer("heaps solve heaps")["grundy"], "15", text)
            self.assertEqual(self.answer("heaps solve -", text)["grundy"], "15", text)

    def test_a_leading_count_gets_a_note(self):
        err = self.finish(self.start("heaps solve -"), given="3\n1 10 4\n")[1]
        self.assertIn("skipped the count", err)

    def test_a_count_above_a_column_is_not_guessed_at(self):
        for text in ("1\n5\n", "2\n1\n4\n"):
            self.refusal("heaps solve -", "--skip 1", given=text)
        self.assertEqual(self.answer("heaps solve -", "1\n5\n2\n")["grundy"], "6")

    def test_a_short_period_is_not_called_a_digit_sum(self):
        law = self.answer("coins table 20 --game 'subtract(1..3,1000)' --guess")["law"]
        self.assertEqual(law["kind"], "periodic")

    def test_a_heap_game_is_no_coin_game(self):
        self.refusal("coins solve HHT --game kayles", "use `heaps`")

    @unless_sanitized
    def test_the_search_for_a_far_period_is_brief_and_forecasts_no_years(self):
        dense = ".0115244302665740057566223302522527655572673747577577352474464375"
        _, err = self.finish(self.start(f"heaps solve 1e18 --game 'octal({dense})'"), 3)
        self.assertIn("can go up to", err)
        self.assertNotIn("years", err)

    @unless_sanitized
    def test_long_published_results(self):
        # Gangolli and Plambeck; Flammenkamp.
        for code, period, start in ((".376", 4, 2268248), (".354", 1180, 10061916)):
            found = self.output(f"heaps period --game 'octal({code})'")
            self.assertEqual(found, f"period: {period}\nstart: {start}\n")
        self.assertEqual(self.answer("heaps solve 1e6 --game grundy")["grundy"], "71")

    def test_each_line_is_a_position(self):
        self.assertEqual(self.output("heaps count --each -", "1 2 3\n\n7,7,7\n4\n"), "0\n3\n1\n")
        out, err = self.finish(self.start("heaps count --each -"), 2, "1 1\n1 x\n1\n")
        self.assertEqual(out, "0\nerror\n1\n")
        self.assertIn(":2:3: 'x'", err)

    def test_mistakes_name_their_cause(self):
        self.refusal("heaps solve 3,-5", "'-5'", "whole number")
        self.refusal("heaps solve 1,000", "thousands")
        self.refusal("heaps solve -", ":2:", "one line", given="1 2\n3 4\n")
        self.refusal("heaps solve -", "no heaps")
        self.refusal("heaps solve 2e18", "10^18", status=3)
        self.refusal("heaps solve 3 --game kayls", "did you mean 'kayles'")
        self.refusal("heaps solve 3 --game .137", "octal(.137)")
        self.refusal("heaps solve 3 --game 'octal(.18)'", "0 to 7")
        self.refusal("heaps solve 3 --game 'octal(2.7)'", "0 or 4")
        self.refusal(f"heaps solve 3 --game 'octal(.{'7' * 65})'", "limit is 64", status=3)
        self.refusal("heaps solve 3 --game 'subtract(0,1)'", "from 1 up")
        self.refusal("heaps solve 3 --game 'subtract(powers(1))'", "from 2 up")
        self.refusal("heaps solve 1e12 --game grundy", "it can go up to heap", status=3)

    def test_tables(self):
        self.assertEqual(self.output("heaps table 6 --game dawson"), "1 1 2 0 3 1\n")
        self.assertEqual(self.answer("heaps table 3"), {"values": ["1", "2", "3"], "law": None})
        law = self.answer("heaps table 200 --game kayles --guess")["law"]
        self.assertEqual((law["kind"], law["proved"]), ("periodic", True))
        self.output("heaps table 3 -o values.csv")
        self.assertEqual(self.read("values.csv"), "1,2,3\n")

    def test_periods(self):
        self.assertEqual(self.answer("heaps period --game kayles"), {"period": 12, "start": 71})
        self.refusal("heaps period --game officers --time-limit 0.05", "--time-limit", status=3)
        self.refusal("heaps period --game grundy", "no theorem", status=3)

    def test_play(self):
        shown = self.output("heaps play 2,3", "3: 0\n2: 3\nhint\n2: 2\n1: 0\n")
        for part in ("there is no heap 3", "cannot become 3", "heap 2 from 3 to 2"):
            self.assertIn(part, shown)
        self.assertIn("you win", self.output("heaps play 1,2", "2: 1\n1: 0\n"))
        self.assertIn("you lose", self.output("heaps play 1,1", "1: 0\n"))

    def test_json_questions(self):
        questions = [
            {"command": "heaps solve", "board": [3, "1000000000000000000"]},
            {"command": "heaps count", "board": "7 7 7"},
            {"command": "heaps table", "board": 2, "game": "kayles"},
            {"command": "heaps period", "game": "dawson", "time_limit": 60},
            {"command": "heaps solve", "board": [1, -1]},
        ]
        lines = self.output("ask", "".join(json.dumps(each) + "\n" for each in questions))
        solved, counted, table, period, refused = map(json.loads, lines.splitlines())
        self.assertEqual(solved["move"], {"heap": 1, "leaves": [3]})
        self.assertEqual(counted, {"count": "3"})
        self.assertEqual(table["values"], ["1", "2"])
        self.assertEqual(period, {"period": 34, "start": 52})
        self.assertEqual(refused["error"]["parameter"], "board")


if __name__ == "__main__":
    unittest.main()
