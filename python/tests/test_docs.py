"""The examples in the docstrings, the manual and examples/python run as they are written."""

import ast
import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import xorboard as xb

ROOT = Path(__file__).parents[2]
FUNCTIONS = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in (xb, xb.coins, xb.gf2, xb.heaps, xb.nim)
    for name in module.__all__
    if inspect.isfunction(getattr(module, name))
}


def check_examples(text, name, names):
    examples = doctest.DocTestParser().get_doctest(text, names, name, name, 0)
    result = doctest.DocTestRunner(verbose=False).run(examples)
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize("name", ["xorboard", *FUNCTIONS])
def test_docstring(name):
    check_examples(FUNCTIONS.get(name, xb).__doc__, name, {"xb": xb, "np": np})


def test_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    check_examples(re.sub(r"(?m)^```.*", "", text), "docs/python.md", {})
    for name in FUNCTIONS:
        assert f"`{name.removeprefix('xorboard.')}(" in text


def test_the_stub_names_all_of_the_compiled_module():
    def declared(node):
        return node.target.id if isinstance(node, ast.AnnAssign) else getattr(node, "name", "_")

    def public(names):
        return {name for name in names if not name.startswith("_")}

    stub = ast.parse(Path(xb.__file__).with_name("_core.pyi").read_text())
    classes = [node for node in stub.body if isinstance(node, ast.ClassDef)]
    for node, real in [(stub, xb._core), *((c, getattr(xb._core, c.name)) for c in classes)]:
        assert public(map(declared, node.body)) == public(dir(real))


def run_example(name, *arguments):
    command = [sys.executable, ROOT / "examples/python" / name, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done


def test_tour():
    assert run_example("tour.py").stdout.startswith("15 presses; 4 solutions\n")


def test_dask_gives_the_table_of_one_process():
    done = run_example("dask_survey.py", "1..40x1..40", "--rule=knight", "--workers=2")
    assert "2 workers" in done.stderr
    assert done.stdout == pd.DataFrame(xb.survey("1..40x1..40", rule="knight")).to_csv(index=False)
