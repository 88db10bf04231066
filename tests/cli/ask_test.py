"""JSON questions. tests/front_ends compares their answers with those of the other front ends."""

import json
import subprocess
import unittest

from program import PROGRAM, ProgramTest


class Ask(ProgramTest):
    def ask(self, question):
        text = question if isinstance(question, str) else json.dumps(question)
        return json.loads(self.output("ask", text))

    def refused(self, question, parameter, part, kind="input"):
        error = self.ask(question)["error"]
        self.assertEqual((error["kind"], error["parameter"]), (kind, parameter), error)
        self.assertIn(part, error["message"])
        return error

    def test_every_line_gets_a_line(self):
        count = b'{"command": "count", "board": "5x5"}'
        lines = b"\xef\xbb\xbf" + count + b'\r\n\n  \n{"command": "\xff"}\nnonsense\n' + count
        done = subprocess.run([PROGRAM, "ask"], input=lines, capture_output=True, check=True)
        answers = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual([answer.get("count") for answer in answers], ["4", None, None, "4"])

    def test_a_line_past_the_memory_limit_costs_only_its_own_answer(self):
        lines = json.dumps({"command": "count", "board": "1" * 10**6}) + '\n{"command": "info"}\n'
        first, second = map(json.loads, self.output("ask --memory-limit 500K", lines).splitlines())
        self.assertEqual((first["error"]["kind"], second["memory_limit"]), ("limit", 500 << 10))

    def test_a_question_may_lower_the_memory_limit_but_not_raise_it(self):
        for asked, limit in (("1M", 1 << 20), ("1G", 2 << 20)):
            given = json.dumps({"command": "info", "memory_limit": asked})
            answer = json.loads(self.output("ask --memory-limit 2M", given))
            self.assertEqual(answer["memory_limit"], limit)
        vast = self.ask({"command": "info", "memory_limit": "1000T"})
        self.assertEqual(vast["memory_limit"], self.answer("info")["memory_limit"])

    def test_no_file_is_opened(self):
        for name in ("11", "knigth", "moves.txt", "-"):
            self.write(name, "1 2\n")
        self.assertEqual(self.ask({"command": "count", "board": "11"})["count"], "2")
        self.assertEqual(self.ask({"command": "solve", "board": "-"})["total"], 0)
        self.refused({"command": "count", "board": "moves.txt"}, "board", "no files")
        self.refused({"command": "count", "board": "1", "rule": "knigth"}, "rule", "'knight'")
        self.refused({"command": "coins count", "at": [1], "game": "moves(11)"}, "game", "no files")
        self.refused({"command": "survey", "board": "1..2", "merge": "11"}, "merge", "no parameter")

    def test_names_and_forms(self):
        for question, key, value in [
            ({"command": "count", "board": "5x5", "rule": None, "factored": False}, "count", "4"),
            ({"command": "count", "board": "5x5", "memory_limit": "1G"}, "count", "4"),
            ({"command": "solve", "board": [[True, 1.0], [False, 1]]}, "total", 1),
            ({"command": "solve", "board": [["\u25a0", "."]], "rule": [[1]]}, "total", 1),
            ('{"command": "solve", "board": "\u201c101\u201d", "rule": "1"}', "total", 2),
            ({"command": "coins solve", "board": "HTTH", "game": "twins"}, "grundy", "3"),
            ({"command": "coins solve", "at": [0, "10"], "game": "twins"}, "grundy", "10"),
            ({"command": "coins table", "board": 2.0, "game": "twins"}, "values", ["0", "1"]),
            ({"command": "nim multiply", "a": 2**70 + 1, "b": 1}, "value", str(2**70 + 1)),
        ]:
            self.assertEqual(self.ask(question).get(key), value, question)

    def test_malformed_questions(self):
        solve = {"command": "solve", "board": "11"}
        self.refused("[1]", None, "not a JSON object")
        self.refused('{"command": "info"} {}', None, "more text")
        error = self.refused('{"command": "info" "a"}', None, "not JSON")
        self.assertEqual(error["place"], {"line": 1, "column": 20})
        self.refused('{"command": "count", "board": "1", "board": "0"}', "board", "twice")
        self.refused('{"command": "count", "board": [[1, 0,]]}', None, "not JSON")
        self.refused('{"a": ' + "[" * 17 + "]" * 17 + "}", None, "16", "limit")
        self.refused({"board": "1"}, "command", "solve")
        self.refused({"command": "slove"}, "command", "'solve'")
        self.refused({"command": "coins play"}, "command", "unknown")
        self.refused({"command": "solve"}, "board", "give a board")
        self.refused(solve | {"stats": 3}, "stats", "'states'")
        self.refused(solve | {"states": -3}, "states", "-3")
        self.refused(solve | {"fewest": "yes"}, "fewest", "true or false")
        self.refused(solve | {"board": 101}, "board", "a board")
        self.refused(solve | {"board": []}, "board", "no cells")
        self.refused(solve | {"board": [[1, 0], [1]]}, "board", "row 2")
        self.refused(solve | {"board": [[1, 0], 1]}, "board", "depth")
        self.refused(solve | {"board": [[1, 0.5]]}, "board", "column 2")
        self.refused(solve | {"buttons": [0, 1]}, "buttons", "lists")
        self.refused({"command": "coins solve", "at": [3, 4]}, "at", "2 coordinates")
        self.refused(solve | {"graph": [[0, 1, 1, 1]]}, "graph", "a pair")

    def test_a_message_comes_in_parts_too(self):
        error = self.refused({"command": "solve", "board": "1,,1"}, "board", '"empty": "off"')
        self.assertIn({"parameter": "empty", "value": "hole"}, error["parts"])
        self.assertEqual(error["place"], {"line": 1, "column": 3})

    def test_notes_are_in_the_answer_and_on_standard_error(self):
        given = json.dumps({"command": "count", "board": "Level one\n10\n01"})
        out, err = self.finish(self.start("ask"), given=given)
        answer = json.loads(out)
        (note,) = answer.pop("notes")
        self.assertEqual(answer, self.answer("count 10/01"))
        self.assertEqual((note["kind"], note["parameter"]), ("skipped", "board"))
        self.assertEqual(note["place"], {"line": 1, "column": None})
        self.assertEqual(note["parts"], ["skipped 'Level one' as a title"])
        self.assertIn("skipped 'Level one'", err)


if __name__ == "__main__":
    unittest.main()
