"""The help, and what is made from it."""

import re
import subprocess
import unittest
from pathlib import Path

from program import ProgramTest

REFERENCE = Path(__file__).resolve().parents[2] / "docs" / "commands.md"


class Manuals(ProgramTest):
    def test_the_reference_is_current(self):
        self.assertTrue(
            REFERENCE.read_text() == self.output("manual markdown"),
            "run: build/xorboard manual markdown > docs/commands.md",
        )

    def test_every_command_has_help_and_a_place_in_the_man_page(self):
        names = re.findall(r"^  (\S+(?: \S+)?)  ", self.output("--help"), re.MULTILINE)
        self.assertIn("judge knights-out", names)
        man = self.output("manual man").replace("\\-", "-")
        for name in names:
            text = self.output(name + " --help")
            self.assertIn("xorboard " + name, text.partition("\nExample")[2])
            self.assertIn("xorboard " + name, man)
            for flag in re.findall(r"^  (--\S+)", text, re.MULTILINE):
                self.assertIn(flag, man)

    def test_bash_completions(self):
        self.write("completions", self.output("manual bash"))
        script = """source completions; COMP_WORDS=(xorboard "$@"); COMP_CWORD=$#
                    _xorboard; echo "${COMPREPLY[*]}" """
        for typed, offered in [
            ("gen", "generate"),
            ("judge k", "knights-out"),
            ("solve 5x5 --few", "--fewest"),
            ("count --rule k", "knight king"),
            ("count level", ""),
        ]:
            words = ["bash", "-c", script, "bash", *typed.split()]
            self.assertEqual(
                subprocess.check_output(words, cwd=self.folder).decode().strip(),
                offered,
            )


if __name__ == "__main__":
    unittest.main()
