"""The public names, and the examples of docs/python.md."""

import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import mlasie

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs/python.md"


def test_the_examples_print_what_the_page_shows():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_classes_are_those_that_a_user_gets(en):
    assert isinstance(en, mlasie.Pipeline)
    assert isinstance(en("It rained."), mlasie.Document)
    assert not hasattr(mlasie, "Nothing")


def test_importing_the_package_loads_no_engine():
    code = "import sys, mlasie; print(*sorted(m for m in sys.modules if m.startswith(('mlasie', 'numpy'))))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["mlasie", "mlasie.errors"]


@pytest.mark.parametrize("name", mlasie.__all__)
def test_every_public_name_has_a_docstring(name):
    thing = getattr(mlasie, name)
    shown = set(re.findall(r"`(?:pipeline\.)?(\w+)[`(]", PAGE.read_text("utf-8")))
    members = {key: value for key, value in vars(thing).items() if key in shown and hasattr(value, "__get__")}
    assert inspect.getdoc(thing)
    assert [key for key, value in members.items() if not value.__doc__] == []


def test_one_pack_or_template_needs_no_list():
    pipeline = mlasie.load("en", packs=ROOT / "examples/outbreaks", templates="outbreaks")
    assert list(pipeline("It rained.").templates) == ["outbreaks"]
