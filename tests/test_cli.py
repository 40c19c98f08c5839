import csv
import io
import json
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import pytest
from rdflib import Graph, Literal

from mlasie.discourse.graph import ML

ROOT = Path(__file__).parent.parent
STORY = "Halvex Corp named Ada Renwald chairman. She succeeds Tom Orlick."


def mlasie(*arguments, text=""):
    command = [sys.executable, "-m", "mlasie", *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)


def test_the_readme_shows_what_its_command_prints():
    result = mlasie("extract", ROOT / "samples/halvex.txt", ROOT / "samples/sotrelec.txt")
    assert result.returncode == 0
    assert "Ada Renwald" in result.stdout
    assert result.stdout.strip() in (ROOT / "README.md").read_text(encoding="utf-8")


def test_bad_records_are_reported_and_the_rest_is_done():
    lines = [json.dumps({"id": "a", "text": STORY}), "{broken", json.dumps({"id": "c", "lang": "xx", "text": "Hm."})]
    result = mlasie("extract", "-", "--format", "jsonl", text="\n".join([*lines, json.dumps({"id": 4, "text": STORY})]))
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.returncode == 1
    assert ["error" in record for record in records] == [False, True, True, False]
    assert [record["person"] for record in records[3]["templates"]["succession"]] == ["Ada Renwald", "Tom Orlick"]
    assert "line 2" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("option", ["--lang", "--format", "--resolver", "--pack"])
def test_a_wrong_call_says_what_is_wrong(option):
    result = mlasie("extract", "-", option, "nonesuch", text=STORY)
    assert (result.returncode, result.stdout) == (2, "")
    assert "nonesuch" in result.stderr
    assert "Traceback" not in result.stderr


def test_csv_muc_and_turtle():
    output = {name: mlasie("extract", "-", "--format", name, text=STORY).stdout for name in ("csv", "muc", "turtle")}
    rows = [row for row in csv.DictReader(io.StringIO(output["csv"])) if row["template"] == "succession"]
    assert [(row["person"], row["direction"]) for row in rows] == [("Ada Renwald", "in"), ("Tom Orlick", "out")]
    assert output["muc"].count("<SUCCESSION_EVENT-stdin-1>") == 2  # pointed to, and opened
    assert 'POST: "chairman"' in output["muc"]
    assert (None, ML.name, Literal("Halvex Corp")) in Graph().parse(data=output["turtle"])


def test_parse_gives_qlf_with_the_head_word_of_each_index():
    text = "The company hired her."
    [sentence] = json.loads(mlasie("parse", "-", "--format", "jsonl", text=text).stdout)["sentences"]
    assert {name: text[a:b] for name, (a, b) in sentence["indices"].items()} == {
        "e1": "company",
        "e2": "hired",
        "e3": "her",
    }
    assert ["lobj", "e2", "e3"] in sentence["qlf"]


def test_ontology_shows_a_word_with_what_it_inherits():
    shown = mlasie("ontology", "démissionner").stdout
    assert shown.startswith("resign")
    assert "direction = out (from exit)" in shown
    assert "holder: person" in shown
    assert "\n      person" in mlasie("ontology").stdout


def test_query_over_a_text():
    sparql = "SELECT DISTINCT ?name WHERE { ?event a :succeed ; :holder/:refers_to/:name ?name }"
    result = mlasie("query", "--text", "-", "--format", "jsonl", sparql, text=STORY)
    assert json.loads(result.stdout)["rows"] == [{"name": "Ada Renwald"}]


def test_explain_in_words():
    assert "'She'@40 [x2] -> 'Ada Renwald'@18" in mlasie("explain", "-", text=STORY).stdout
    assert "are not linked" in mlasie("explain", "-", "--pair", "She", "Orlick", text=STORY).stdout


def test_every_package_is_listed_for_the_wheel():
    settings = ConfigParser()
    settings.read(ROOT / "setup.cfg")
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in (ROOT / "mlasie").rglob("__init__.py")}
    assert found <= set(settings["options"]["packages"].split())
