"""The help, and what is made from it."""

import re
import subprocess
import unittest
from pathlib import Path

from program import ProgramTest

ROOT = Path(__file__).resolve().parents[2]
GENERATED = {
    "markdown": "docs/commands.md",
    "python": "python/xorboard/_keywords.py",
    "typescript": "js/src/options.ts",
}


class Manuals(ProgramTest):
    def test_the_generated_files_are_current(self):
        for form, path in GENERATED.items():
            current = (ROOT / path).read_text(encoding="utf-8") == self.output(f"manual {form}")
            self.assertTrue(current, f"{path} is stale; run scripts/generate")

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

    def test_the_help_begins_with_the_common_flags(self):
        text = self.output("solve --help")
        places = [text.index(f"\n  --{flag} ") for flag in ("rule", "fewest", "graph", "skip")]
        self.assertEqual(places, sorted(places))

    def test_the_manuals_explain_a_flag_once(self):
        for form in ("man", "markdown"):
            self.assertEqual(self.output(f"manual {form}").count("How many values a light has"), 1)

    def test_the_reference_names_just_the_flags_that_a_command_takes(self):
        def flags(text):
            return set(re.findall(r"^  (-\S+)", text, re.MULTILINE))

        commands, _, groups = self.output("manual markdown").partition("\n## Flags\n")
        group_flags = {part.split("\n")[0]: flags(part) for part in groups.split("\n### ")[1:]}
        for section in commands.split("\n## ")[1:]:
            line = " ".join(section.partition("\n  FLAGS ")[2].split()).partition(".")[0]
            common = "Output and resources"
            named = set() if common in line else set(group_flags[common])
            for group in line.split("; "):
                title, _, exception = group.partition(" (")
                listed = set(re.findall(r"-[\w-]+", exception))
                named |= listed if exception.startswith("only") else group_flags[title] - listed
            name = section.split("\n")[0]
            self.assertEqual(named, flags(self.output(name + " --help")), name)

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
