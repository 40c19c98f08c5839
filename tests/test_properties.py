"""What holds for any text."""

import csv
import io
import json
import os
import random
import subprocess
import sys
import unicodedata
from itertools import pairwise

import conllu
import pyoxigraph
import pytest
import rdflib
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from lxml import etree

from mlasie import InputError
from mlasie.corpus.reading import read
from mlasie.corpus.story import Story
from mlasie.discourse.graph import ML
from mlasie.discourse.triples import name
from mlasie.formats import FORMATS, writer_class
from mlasie.lexical.normalise import normalise

PHRASES = [
    *("Ada Renwald", "Mr. Orbeck", "Halvex Corp.", "was named chairman of", "resigned as president", "succeeds"),
    *("she said", "He", "its", "the company", "who", "and", "yesterday", "June 30, 1987", "$4.5bn", "LEEDS (AP) -"),
    *("Anne Morvel", "a été nommée présidente de", "Sotrelec", "quitte la direction du", "l'", "a-t-il", "lundi"),
]
MARKS = [
    *".,;\"'«»()-<>&\\#=|_\n\r\t\0\xad\u0301\u2028\ufeff\ufffe\ud800😀",
    "\n\n",
    "\r\n",
    '"""',
    "]]>",
    "&#0;",
    "<p>",
]
anything = st.text(st.characters(exclude_categories=()), max_size=30)  # with lone surrogates
news = st.lists(st.sampled_from([f"{phrase} " for phrase in PHRASES] * 2 + MARKS) | anything, max_size=30).map("".join)
LANGS = ["en", "fr"]
UNSHRUNK = (Phase.explicit, Phase.generate)  # shrinking through the whole pipeline takes minutes


@given(news)
def test_normalised_characters_point_into_the_original(text):
    clean, starts, ends = normalise(text)
    assert len(clean) == len(starts) == len(ends)
    assert all(0 <= start < end <= len(text) for start, end in zip(starts, ends, strict=True))
    assert list(starts) == sorted(starts)
    clean.encode()


@given(st.text("aeEéèëçôйё ’-.", max_size=40))
def test_decomposed_accents_are_composed(text):
    assert normalise(unicodedata.normalize("NFD", text))[0] == normalise(text)[0]


@pytest.mark.parametrize("lang", LANGS)
@settings(max_examples=100, phases=UNSHRUNK)
@given(text=news)
@example(text="")
def test_any_text_gives_a_sound_result(load, lang, text):
    document = load(lang)(text)
    tokens = [token for sentence in document.sentences for token in sentence.tokens]
    assert all(a.start <= b.start and a.end <= b.end for a, b in pairwise(tokens))
    starts, ends = {token.start for token in tokens}, {token.end for token in tokens}
    mentions = [mention for entity in document.entities for mention in entity["mentions"]]
    records = [record for found in document.templates.values() for record in found]
    for span in [*document.names, *mentions, *records]:
        assert span["start"] in starts and span["end"] in ends and span["start"] < span["end"] <= len(text)
    assert all(m["start"] <= m["head"][0] < m["head"][1] <= m["end"] for m in mentions)
    owned = [id(mention) for entity in document.resolved for mention in entity.mentions]
    assert len(owned) == len(set(owned))
    assert len({entity["id"] for entity in document.entities}) == len(document.entities)


@pytest.mark.parametrize("lang", LANGS)
@settings(max_examples=50)
@given(text=news)
def test_every_token_is_the_text_at_its_offsets(load, lang, text):
    clean, starts, ends = normalise(text)
    for sentence in load(lang).language(lang).analyse.segmenter(text):
        for token in sentence.tokens:
            within = (c for c, a, b in zip(clean, starts, ends, strict=True) if token.start <= a and b <= token.end)
            assert token.form in "".join(within).replace("\n", " ")


@settings(max_examples=50)
@given(text=news)
def test_detection_gives_a_language_or_a_message(auto, text):
    try:
        assert auto.language_of(text, None) in auto.supported
    except InputError as error:
        assert "--lang" in str(error)


@pytest.fixture(scope="module")
def writers(en):
    commands = ("extract", "parse")
    return {(command, name): writer_class(command, name)(en) for command in commands for name in FORMATS[command]}


@settings(max_examples=25, phases=UNSHRUNK)
@given(text=news, id=news | st.integers())
@example(text='Ada "Ren\\wald\ud800 was named chairman of Halvex\0 & ]]> Corp."', id="=a\n\udc80 <#>")
def test_output_is_valid_whatever_the_text_holds(writers, text, id):
    story = Story(id, text, "a.txt")
    written = {key: writer.begin() + writer.story(story) + writer.end() for key, writer in writers.items()}
    out = {
        name: data.encode("utf-8", "backslashreplace")
        for (command, name), data in written.items()
        if command == "extract"
    }
    [record] = map(json.loads, out["jsonl"].decode().splitlines())
    assert len(record["text"].encode("utf-16", "surrogatepass")) == len(text.encode("utf-16", "surrogatepass"))
    assert list(pyoxigraph.parse(out["turtle"], pyoxigraph.RdfFormat.TURTLE))
    etree.fromstring(out["sgml"])
    etree.fromstring(json.loads(out["gate"])[1][".xml"].encode())
    assert all(len(token) == 10 for sentence in conllu.parse(out["conllu"].decode()) for token in sentence)
    header, *rows = csv.reader(io.StringIO(out["csv"].decode(), newline=""))
    assert all(len(row) == len(header) and not any(cell.startswith(("=", "+", "@")) for cell in row) for row in rows)


@settings(max_examples=60)
@given(text=st.text())
def test_any_unicode_comes_through_json_lines(tmp_path, text):
    (tmp_path / "a.jsonl").write_bytes(json.dumps({"text": text}, ensure_ascii=False).encode())
    assert [story.text for story in read([tmp_path / "a.jsonl"])] == [text]


@given(anything)
def test_any_word_can_name_a_relation_in_turtle(word):
    graph = rdflib.Graph()
    graph.bind("", ML)
    graph.add((ML.a, rdflib.URIRef(name(word)), ML.b))
    [triple] = pyoxigraph.parse(graph.serialize(format="turtle"), pyoxigraph.RdfFormat.TURTLE)
    assert triple.predicate.value == name(word)


def test_the_result_depends_on_neither_batch_nor_jobs_nor_hash_seed(tmp_path):
    chance = random.Random(4)
    sentences = {
        "en": [
            "Ada Renwald was named chairman of Halvex Corp.",
            "She succeeds Tom Orbeck, who resigned on Monday.",
            "The company said Mr. Orbeck would join Brindle Inc. as its president.",
            '"We thank him," Ms. Renwald told its staff.',
        ],
        "fr": [
            "Anne Morvel a été nommée présidente de Sotrelec.",
            "Elle succède à Paul Dervin, qui quitte le groupe.",
            "La société a remercié son ancien directeur général.",
        ],
    }
    records = [
        {"id": number, "lang": lang, "text": " ".join(chance.choices(sentences[lang], k=4)) + " " * 1500}
        for number, lang in enumerate(LANGS * 12)
    ]

    def extract(records, jobs, seed):
        command = [sys.executable, "-m", "mlasie", "extract", "-", "--format", "jsonl", "--jobs", jobs]
        lines = "\n".join(map(json.dumps, records)).encode()
        environment = os.environ | {"PYTHONHASHSEED": seed}
        return subprocess.run(
            command, input=lines, env=environment, capture_output=True, check=True
        ).stdout.splitlines()

    expected = extract(records, "1", "1")
    assert any(json.loads(line)["templates"]["succession"] for line in expected)
    assert extract(records[::-1], "2", "2")[::-1] == expected
