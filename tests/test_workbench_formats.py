import json
import re

import pytest
from rdflib import Graph
from serving import STORY

from mlasie.formats import writer_class
from mlasie.views.view import view_of
from mlasie.workbench.samples import samples


def written(pipeline, format, *documents):
    writer = writer_class("extract", format)(pipeline)
    return writer.begin() + "".join(map(writer.document, documents)) + writer.end()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # rdflib's own, in its JSON-LD parser
@pytest.mark.parametrize("texts", [[], [""], [STORY, 'Brannock Inc. hired "Tom Orlick" on 3 May 2024.']], ids=len)
def test_jsonld_is_one_document_with_the_triples_of_turtle(en, texts):
    documents = [en(text, id=f"a/{number} é") for number, text in enumerate(texts)]
    graph = Graph().parse(data=written(en, "jsonld", *documents), format="json-ld")
    assert set(graph) == {triple for document in documents for triple in document.graph}


def test_dot_has_instances_under_their_concepts(en):
    dot = written(en, "dot", en(STORY, id='a "b" \\'))
    assert dot.startswith('digraph "a \\"b\\" \\\\" {\n')
    ada, named = (re.search(rf'("\w+") \[label="{label}"', dot)[1] for label in ("Ada Renwald", "named"))
    assert f'":person" -> {ada} ' in dot and '":agent" -> ":person" ' in dot
    assert re.search(rf'{named} -> {ada} \[label="lobj, holder', dot)


def test_html_holds_each_view_as_data_that_cannot_end_its_element(en):
    document = en("Ada left. </script><!-- \u2028 \ud800")
    [data] = re.findall('<script type="application/json">(.*?)</script>', written(en, "html", document))
    assert "<" not in data and json.loads(data)["text"] == document.text


def test_a_view_explains_mentions_by_their_place(en):
    view = view_of(en(STORY))
    she = next(mention for mention in view["mentions"] if mention["start"] == STORY.index("She"))
    antecedent = view["mentions"][she["antecedent"]["at"]]
    assert STORY[antecedent["start"] : antecedent["end"]] == "Ada Renwald"
    assert view["concepts"]["company"]["parents"] == ["organization"]


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample["id"])
def test_each_sample_has_something_to_show(auto, sample):
    if sample.get("lang") not in (None, *auto.supported):
        pytest.skip("the page does not offer a sample whose language is not installed")
    view = view_of(auto(sample["text"]))
    assert view["lang"] == sample.get("lang", view["lang"])
    assert {"in", "out"} <= {filled["record"].get("direction") for filled in view["records"]}
