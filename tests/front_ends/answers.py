"""Puts each question of questions.jsonl to `xorboard ask`, the program's flags and the module.

Each line of that file has a question and what is known of its answer, from the definition or from
the sources that the other tests name. web/tests/native.spec.ts asks the page's engine too, and
compares them all.
"""

import functools
import json
import os
import subprocess
from pathlib import Path

import numpy as np

import xorboard as xb

PROGRAM = os.environ["XORBOARD"]


def split(question):
    """The command, its arguments and its flags."""
    flags = dict(question)
    command = flags.pop("command")
    names = ["board", "a", "b", *(["presses"] if command == "apply" else [])]
    return command, [flags.pop(name) for name in names if name in flags], flags


def typed(name, value):
    if name in ("buttons", "graph", "at") and isinstance(value, list):
        return ";".join(",".join(str(index + 1) for index in entry) for entry in value)
    if name == "board" and value == [12]:
        return "12,"  # as text, a lone 12 is two cells
    return value if isinstance(value, str) else json.dumps(value)


def from_program(question):
    command, arguments, flags = split(question)
    if command == "sum":
        arguments = arguments[0]
    words = [PROGRAM, *command.split(), "--json", *(typed("board", each) for each in arguments)]
    for name, value in flags.items():
        words += ["--" + name.replace("_", "-"), *([] if value is True else [typed(name, value)])]
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    if done.returncode < 2:
        return json.loads(done.stdout)
    return {"error": {"kind": {2: "input", 3: "limit"}[done.returncode]}}


def plain(value):
    """As in JSON, where presses have 0 at a hole."""
    if isinstance(value, np.ndarray):
        return np.ma.filled(value, 0).tolist()
    return [plain(each) for each in value] if isinstance(value, (list, tuple)) else value


def keys_of(result, names):
    return {name: plain(getattr(result, name)) for name in names.split()}


SHAPES = {
    "solve": lambda found: (
        keys_of(found, "solvable factors method presses total optimal proof")
        | (keys_of(found, "sequence") if found.method == "search" else {"count": str(found.count)})
    ),
    "hint": lambda hint: keys_of(hint, "solvable press total optimal"),
    "explain": lambda method: keys_of(method, "steps checks table complete tests"),
    "count": lambda count: {"count": str(count)},
    "apply": lambda after: keys_of(after, "board solved"),
    "quiet": lambda patterns: {"patterns": plain(patterns)},
    "generate": lambda made: {"levels": [keys_of(level, "board presses total") for level in made]},
    "survey": lambda table: {
        "table": [
            dict(zip(table, row, strict=True))
            for row in zip(*(column.tolist() for column in table.values()), strict=True)
        ]
    },
    "coins solve": lambda found: keys_of(found, "winner move") | {"grundy": str(found.grundy)},
    "coins count": lambda count: {"count": str(count)},
    "coins table": lambda table: {"values": table.values.astype(str).tolist()},
    "sum": lambda found: (
        {"winner": found.winner, "grundy": None if found.grundy is None else str(found.grundy)}
        | {"move": found.move and vars(found.move)}
        | ({} if found.moves is None else {"moves": [vars(move) for move in found.moves]})
    ),
    "guess": lambda found: {
        "law": found.law and vars(found.law),
        "values": [str(value) for value in found.values],
    },
    "nim multiply": lambda value: {"value": str(value)},
}


def from_python(question):
    command, arguments, flags = split(question)
    try:
        return SHAPES[command](functools.reduce(getattr, command.split(), xb)(*arguments, **flags))
    except xb.Error as error:
        place = error.place and {"line": error.place.line, "column": error.place.column}
        return {"error": {"kind": error.kind, "parameter": error.parameter, "place": place}}


def main():
    lines = Path(__file__).with_name("questions.jsonl").read_text().splitlines()
    questions = [json.loads(line)[0] for line in lines]
    asked = "".join(json.dumps(question) + "\n" for question in questions)
    answers = subprocess.check_output([PROGRAM, "ask"], input=asked, text=True).splitlines()
    for question, answer in zip(questions, answers, strict=True):
        told = {"program": from_program(question), "python": from_python(question)}
        print(json.dumps({"ask": json.loads(answer), **told}))


if __name__ == "__main__":
    main()
