"""Writing SGML, CoNLL-U, CoNLL-2012, brat and GATE XML, and reading our own output back."""

import json
import re
from importlib.resources import files
from pathlib import Path

import conllu
import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from test_annotated import CONLL, ENGLISH, FRENCH
from typer.testing import CliRunner

from mlasie.cli import app
from mlasie.cli.folder import Names, write_folder
from mlasie.corpus.annotated import brat, reader_for, sgml
from mlasie.corpus.story import Failure, Story
from mlasie.errors import UsageError
from mlasie.formats import writer_class
from mlasie.formats.spans import xml_safe
from mlasie.scoring.report import score

TEXT = "Ada Renwald left Halvex & Sons Corp. as 1 < 2. She sold her shares."
PHRASES = ["Ada Renwald", "she", "her firm", "Halvex Corp.", "it", "said", "hired", "in Leeds", ".", ",", "<", "&amp;"]
ODD = [
    "</TXT>",
    "]]>",
    "\r\n",
    "\n\n",
    "\t",
    "\x0c",
    "\x00",
    "#",
    "|",
    "_",
    "(1)",
    '"',
    "\u2028",
    "😀",
    "e\u0301",
    "\ud800",
]
texts = st.lists(st.sampled_from(PHRASES) | st.sampled_from(ODD) | st.text(max_size=3), max_size=25).map(" ".join)
ids = st.text(max_size=6)


@pytest.fixture(scope="module")
def pipeline(load):
    return load("en", "focus")


def written(pipeline, format, document):
    writer = writer_class("extract", format)(pipeline)
    return writer.files(document) if writer.has_files else writer.document(document)


def read_back(name, text):
    [story] = reader_for(name, text)(None, text, "a", name)
    assert isinstance(story, Story), story
    return story


def rewritten(pipeline, format, text):
    story = read_back("a.conll", text)
    return written(pipeline, format, pipeline(story.text, id=story.id, given=story.given))


def spans(chains, shortest=1):
    return sorted(sorted((m["start"], m["end"]) for m in chain) for chain in chains if len(chain) >= shortest)


def own_chains(document):
    return [entity["mentions"] for entity in document.entities]


def test_sgml_has_id_ref_and_min(pipeline):
    assert written(pipeline, "sgml", pipeline("Mr. Tom Orlick said 1 < 2 & left. He sold his shares.", id="a&b")) == (
        '<DOC>\n<DOCNO>a&amp;b</DOCNO>\n<TXT>\n<COREF ID="1" MIN="Tom Orlick">Mr. <ENAMEX TYPE="PERSON">Tom Orlick'
        '</ENAMEX></COREF> said 1 &lt; 2 &amp; left. <COREF ID="2" TYPE="IDENT" REF="1">He</COREF> sold '
        '<COREF ID="3" TYPE="IDENT" REF="2">his</COREF> shares.\n</TXT>\n</DOC>\n'
    )


@pytest.mark.parametrize("format", ["sgml", "conllu", "conll2012"])
def test_output_scores_100_against_the_record(pipeline, format):
    document = pipeline(TEXT)
    key = Story("a", TEXT, "key", key={"chains": own_chains(document), "names": document.names})
    report = score([(key, read_back(f"a.{format}", written(pipeline, format, document)))])
    assert report["coreference"]["exact"]["conll"]["f1"] == report["names"]["enamex"]["f1"] == 100
    assert report["coreference"]["anaphors"]["pronoun"]["key"] == 2


@settings(max_examples=60)
@given(texts, ids)
def test_sgml_is_xml_and_keeps_any_text(pipeline, text, id):
    document = pipeline(text, id=id)
    markup = written(pipeline, "sgml", document)
    assert "".join(etree.fromstring(markup).find("TXT").itertext()) == f"\n{xml_safe(text)}\n"
    [story] = sgml.read(None, markup, "a", "a")
    assert story.text == xml_safe(text) or not xml_safe(text).strip()
    assert spans(story.key.get("chains", ())) == spans(own_chains(document), 2)


@settings(max_examples=60)
@given(texts, ids)
def test_conllu_is_valid_whatever_the_text(pipeline, text, id):
    document = pipeline(text, id=id)
    output = written(pipeline, "conllu", document)
    assert all(line.count("\t") == 9 for line in output.encode().decode().splitlines() if line[:1].isdigit())
    sentences = conllu.parse(output)
    assert [len(sentence) for sentence in sentences] == [len(sentence.tokens) for sentence in document.sentences]
    for sentence in sentences:
        spelled = "".join(row["form"] + " " * ("SpaceAfter" not in (row["misc"] or ())) for row in sentence)
        assert spelled.strip() == sentence.metadata["text"]
        assert [row["head"] for row in sentence].count(0) == 1
        assert sentence.to_tree().serialize().count("\t") >= 9 * len(sentence)  # every word hangs on the root
    if sentences:
        assert sorted(map(len, read_back("a.conllu", output).key["chains"])) == sorted(map(len, own_chains(document)))


@settings(max_examples=40)
@given(texts, ids)
def test_conll2012_reads_back_whatever_the_text(pipeline, text, id):
    document = pipeline(text, id=id)
    story = read_back("a.conll", written(pipeline, "conll2012", document))
    assert list(map(len, story.given.sentences)) == [len(sentence.tokens) for sentence in document.sentences]
    assert sorted(map(len, story.key["chains"])) == sorted(len(c) for c in own_chains(document) if len(c) > 1)


@settings(max_examples=40)
@given(texts)
def test_brat_reads_back_whatever_the_text(pipeline, text):
    document = pipeline(text)
    output = written(pipeline, "brat", document)
    key = brat.story(output[".ann"], output[".txt"].encode().decode(), "a", "a").key or {}
    assert spans(key.get("chains", ())) == spans(own_chains(document))
    assert key.get("names", []) == document.names


@settings(max_examples=40)
@given(texts, ids)
def test_gate_keeps_the_text_and_counts_in_utf16(pipeline, text, id):
    root = etree.fromstring(written(pipeline, "gate", pipeline(text, id=id))[".xml"].encode())
    assert "".join(root.find("TextWithNodes").itertext()) == xml_safe(text)
    units = xml_safe(text).encode("utf-16-le")
    for token in root.iterfind(".//Annotation[@Type='Token']"):
        start, end = (2 * int(token.get(edge)) for edge in ("StartNode", "EndNode"))
        assert units[start:end].decode("utf-16-le") == token.findtext("Feature/Value")
        assert root.find(f".//Node[@id='{token.get('EndNode')}']") is not None


def test_gate_lists_each_chain(pipeline):
    root = etree.fromstring(written(pipeline, "gate", pipeline(TEXT))[".xml"].encode())
    chain = re.findall(r"<int>(\d+)", root.findtext(".//Feature[Name='MatchesAnnots']/Value"))
    mentions = [root.find(f".//Annotation[@Id='{id}']") for id in chain]
    assert [TEXT[int(m.get("StartNode")) : int(m.get("EndNode"))] for m in mentions] == ["Ada Renwald", "She", "her"]


def test_conllu_input_changes_only_in_its_entities(pipeline):
    output = rewritten(pipeline, "conllu", ENGLISH)
    assert [line.split("\t")[:9] for line in output.split("\n")] == [
        line.split("\t")[:9] for line in ENGLISH.split("\n")
    ]
    assert re.search(r"\n1\tHer\t.*\tEntity=\(\S+-2-kind:nominal\(\w+\.e1-person-1-kind:pronoun\)\n", output)
    assert "\tSpaceAfter=No\n" in output
    assert "6:nsubj\t_\n" in output


def test_a_mention_takes_its_article_out_of_a_contraction(load):
    assert re.search(r"\n4\tles\t.*\tEntity=\(\S+-2-kind:nominal\n", rewritten(load("fr", "focus"), "conllu", FRENCH))


def test_entity_ids_differ_between_stories(pipeline):
    one, other = (set(re.findall(r"\((\w+\.e\d+)", written(pipeline, "conllu", pipeline(TEXT, id=id)))) for id in "ab")
    assert one and not one & other


def test_conll2012_input_changes_only_in_its_last_column(pipeline):
    assert rewritten(pipeline, "conll2012", CONLL) == CONLL.replace("(3|", "").replace("3)", "-").replace("7", "1")


def test_file_names_are_safe_and_distinct():
    ids = ["../../etc/a", "Été", "été", "", "a-2", "a", "a", "NUL", "é" * 200]
    assert list(map(Names(), ids)) == ["etc_a", "Été", "été-2", "story", "a-2", "a", "a-3", "_NUL", "é" * 60]


@pytest.mark.parametrize(
    ("inputs", "output", "message"),
    [(["a.txt"], ".", "overwrite the input"), (["."], "out", "among the inputs"), (["b"], "a.txt", "names a folder")],
)
def test_a_folder_of_results_spares_the_inputs(tmp_path, inputs, output, message):
    (tmp_path / "a.txt").write_text("mine")
    with pytest.raises(UsageError, match=message):
        write_folder(
            iter([("a", {".ann": "", ".txt": "new"})]), tmp_path / output, [str(tmp_path / i) for i in inputs], {}
        )
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.txt", "mine")]


def test_several_stories_need_a_folder(tmp_path):
    source = tmp_path / "in.jsonl"
    source.write_text(2 * (json.dumps({"id": "x/y", "text": TEXT}) + "\n"))
    call = ["extract", str(source), "--lang", "en", "--resolver", "focus", "--format", "brat"]
    assert "add -o FOLDER" in str(CliRunner().invoke(app, call).exception)
    assert CliRunner().invoke(app, [*call, "-o", str(tmp_path / "out")]).exit_code == 0
    made = sorted(path.name for path in (tmp_path / "out").iterdir())
    assert made == ["annotation.conf", "x_y-2.ann", "x_y-2.txt", "x_y.ann", "x_y.txt"]
    assert (tmp_path / "out/x_y.txt").read_text() == TEXT


@pytest.fixture(scope="module")
def schema():
    schema = json.loads(files("mlasie").joinpath("schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.parametrize("sample", ["halvex.txt", "sotrelec.txt"])
def test_records_follow_the_schema(load, schema, sample):
    auto = load(None, "focus")
    text = (Path(__file__).parent.parent / "samples" / sample).read_text(encoding="utf-8")
    record = json.loads(written(auto, "jsonl", auto(text)))
    schema.validate(record)
    described = schema.schema["$defs"]
    assert set(record) == set(described["story"]["properties"])
    shared = {"start", "end", *described["record"]["properties"]}
    assert set(record["templates"]["succession"][0]) <= shared | set(described["succession"]["properties"])
    record["entities"][0]["mentions"][0]["kind"] = "verb"
    assert not schema.is_valid(record)


def test_a_failure_follows_the_schema(auto, schema):
    schema.validate(json.loads(writer_class("extract", "jsonl")(auto).failure(Failure(7, "a.txt", "it is empty"))))
