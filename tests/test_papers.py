"""The resolvers of Hoste and Daelemans, Mur and An@phora, and their training."""

import json
import re
import subprocess
import sys
from itertools import permutations

import numpy as np
import pytest
from test_coreference import MARK, check

import mlasie
from mlasie.coreference.papers import POLICIES
from mlasie.coreference.papers.forest import Forest, PronounPairs, encode
from mlasie.coreference.papers.instances import FEATURES, Instances
from mlasie.coreference.papers.pairwise import PairwiseResolver
from mlasie.coreference.papers.ripper import printed_rules
from mlasie.coreference.papers.storage import save_model
from mlasie.coreference.resolution import Coreference
from mlasie.packs.gate import admitted
from mlasie.training.papers import train_resolver
from mlasie.training.papers.forest import export
from mlasie.training.papers.learners import gain_ratio


@pytest.fixture
def using(load, monkeypatch):
    """A loaded pipeline with another resolver, which saves loading the language again."""

    def swap(lang, resolver, *packs):
        pipeline = load(lang)
        language = pipeline.language(lang)
        monkeypatch.setattr(language, "resolve", Coreference(language.lexicon, resolver, admitted(packs)))
        return pipeline

    return swap


def unresolved(pipeline, text):
    language, sentences = pipeline.language(pipeline.lang), pipeline.parse(text)[1]
    return language.resolve.unresolved(language.interpret(sentences)), sentences


def explained(pipeline, text, words):
    return next(mention for mention in reversed(pipeline(text).explain()["mentions"]) if mention["text"] == words)


def write(pack, path, content):
    file = pack / "lexicons" / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return pack


DUTCH = "[1 Tom Orlick] bezocht [2 Ada Renwald]. [1 Hij] was moe. Later vertrok [1 Orlick]."
RUSSIAN = "[1 Анна Ренвальд] встретила [2 Ивана Орликова]. [1 Она] поблагодарила [2 его]."
CASES = [
    ("nearest", "en", "[1 Ada Renwald] sold the [1 mill]. [1 She] left."),
    ("agreement", "en", "[1 Ada Renwald] met [2 Tom Orlick]. [1 She] thanked [2 Orlick]."),
    ("agreement", "en", "[1 Ada Renwald] met [2 Mary Orlick]. [2 She] left."),
    ("salience", "en", "[1 Ada Renwald] met [2 Mary Orlick]. [1 She] left."),
    ("salience", "en", "[1 Tom Orlick] walked with [2 him]."),
    ("salience", "en", "When [1 Tom Orlick] came, [1 he] sat down."),
    ("salience", "en", '"[1 Tom Orlick] has left," [2 he] said.'),
    ("salience", "en", "A [1 mill] burned. The [1 mill] was old. The oldest [2 mill] stands. A [3 mill] is dear."),
    ("salience", "nl", "Er komt een [1 baggerbedrijf]. Het [1 bedrijf] zoekt personeel."),
    ("window", "en", "[1 Ada Renwald] met [2 Mary Orlick]. [1 She] blamed [1 herself]."),
    ("window", "fr", "Il a vu la [1 maison] et le [2 jardin]. [1 Elle] est grande."),
    ("window", "ru", "Он купил [1 книгу] о [2 городе], [1 которая] вышла в мае."),
    ("window", "ru", "[1 Иван Орликов] продал [2 банку] [1 свой] дом."),
    *((resolver, "nl", DUTCH) for resolver in ("memory", "ripper", "salience")),
    *((resolver, "ru", RUSSIAN) for resolver in ("window", "hybrid")),
    ("forest", "ru", "[1 Анна Ренвальд] купила [2 фабрику]. [1 Она] уехала."),
]


@pytest.mark.parametrize(("resolver", "lang", "marked"), CASES)
def test_links(using, resolver, lang, marked):
    check(using(lang, resolver), marked)


@pytest.mark.parametrize("resolver", POLICIES)
def test_every_link_is_explained_and_an_empty_text_has_none(using, resolver):
    lang, marked = ("ru", RUSSIAN) if resolver in ("window", "forest", "hybrid") else ("nl", DUTCH)
    pipeline = using(lang, resolver)
    document = pipeline(MARK.sub(r"\2", marked))
    links = [mention for mention in document.explain()["mentions"] if mention["antecedent"]]
    assert len(links) == len(document.chains.mentions) - len(document.entities) > 0
    assert all(link["rule"] and link["stage"] for link in links)
    assert pipeline("").entities == []


def test_the_default_resolver_imports_none_of_them():
    code = "import sys, mlasie.pipeline; print([m for m in sys.modules if '.papers.' in m])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_salience_adds_up_and_halves_with_each_sentence(using):
    pipeline, first = using("en", "salience"), "Tom Orlick was happy with the result"
    assert explained(pipeline, f"{first} although he lost.", "he")["confidence"] == 170  # Mur's table 4.5
    assert explained(pipeline, f"{first}. Prices rose. He lost.", "He")["confidence"] == 42.5
    assert explained(pipeline, f"{first}. Prices rose. The pound fell. He lost.", "He")["antecedent"] is None


def test_the_window_is_23_words(using):
    pipeline = using("en", "window")
    for words, antecedent in ((22, "Ada Renwald"), (23, None)):
        found = explained(pipeline, f"Ada Renwald ran {'very ' * (words - 2)}fast. She won.", "She")["antecedent"]
        assert (found and found["text"]) == antecedent


def test_hostes_features(en):
    chains, sentences = unresolved(en, "United Glue Industries hired Ada Renwald. Then UGI grew.")
    company, _, acronym = chains.mentions
    found = dict(zip(FEATURES, Instances(chains.mentions, sentences)(acronym, company), strict=True))
    wanted = {"ALIAS": "yes", "SAME_HEAD": "no", "DIST_SENT": "1", "DIST_NP": "1", "ANT_SYNT": "imm_prec_SBJ"}
    wanted |= {"BOTH_SBJ/OBJ": "yes", "BOTH_PROPER": "yes", "LEFT_WD_1": "then", "RIGHT_POS_1": "VERB"}
    assert {name: found[name] for name in wanted} == wanted


def test_beyond_two_sentences_only_matching_phrases_are_candidates(en):
    chains, sentences = unresolved(en, "The mill needs a roof. Prices rose. Wages fell. Banks failed. The mill shut.")
    _, candidates = list(PairwiseResolver(chains, sentences, {}).scopes())[-1]
    assert [mention.start for mention in candidates if mention.sentence < 2] == [0]


def test_the_forests_fifteen_features(en):
    chains, sentences = unresolved(en, "Ada Renwald sold the mill. She left.")
    name, _, pronoun = chains.mentions
    assert PronounPairs(chains, sentences).instance(pronoun, name) == (
        *(11, 2, 16, 3, 2, "singular", "singular", True),
        *("Nom", "Nom", True, True, 1, "personal", "she"),
    )


def test_the_hybrid_takes_the_rules_where_the_forest_is_below_its_threshold(using, tmp_path):
    def rule(resolver, probability):
        leaf = {name: np.zeros(1, np.uint8) for name in ("roots", "feature", "split", "right")}
        save_model("forest", "en", tmp_path, {"codes": [{}] * 15, "probability": np.array([probability]), **leaf})
        found = explained(using("en", resolver, tmp_path), "Ada Renwald came. She left.", "She")
        return found["antecedent"] and found["rule"]

    assert rule("forest", 77) == rule("hybrid", 77) == "random forest"  # 77 of 255 is just over 0.3
    assert rule("forest", 76) is None
    assert rule("hybrid", 76) == "nearest animate nominative that agrees"


def test_a_rule_that_a_user_writes_is_printed_and_applied(using, tmp_path):
    none = {"threshold": 0.5, "rules": []}
    rules = {"threshold": 0.5, "rules": [{"if": {"ANT_SYNT": "imm_prec_OBJ"}, "right": 8, "wrong": 0}]}
    write(tmp_path, "en/model/ripper.json", {"format": 1, "pronoun": rules, "name": none, "nominal": none})
    assert "  0.90  if ANT_SYNT = imm_prec_OBJ  (8 right, 0 wrong)" in printed_rules("en", admitted([tmp_path]))
    found = explained(using("en", "ripper", tmp_path), "Ada Renwald met Mary Orlick. She left.", "She")
    assert (found["antecedent"]["text"], found["rule"]) == ("Mary Orlick", "ANT_SYNT = imm_prec_OBJ")


@pytest.mark.parametrize("resolver", ["memory", "ripper", "forest", "hybrid"])
def test_another_language_needs_training(using, resolver):
    with pytest.raises(mlasie.UsageError, match=r"needs training for 'fr': run `mlasie train CORPUS --resolver"):
        using("fr", resolver)


def test_salience_says_what_it_lacks(using, caplog):
    using("fr", "salience")
    assert "needs training for its is-a pairs and verb associations in 'fr'" in caplog.text


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("memory.npz", b"PK\x03\x04 cut short", "not a model"),
        ("forest.npz", b"", "not a model"),
        ("ripper.json", {"format": 1, "pronoun": {"rules": [{"if": {"COLOUR": "red"}}]}}, "COLOUR"),
        ("ripper.json", {"format": 9}, "format 9"),
        ("salience.json", {"format": 1, "is_a": [1]}, "not a model"),
    ],
)
def test_a_damaged_model_is_named(using, tmp_path, file, content, message):
    with pytest.raises(mlasie.KnowledgeError, match=f"{file}.*{message}"):
        using("en", file.partition(".")[0], write(tmp_path, f"en/model/{file}", content))


def story(marked):
    chains = {}
    for mark in MARK.finditer(marked):
        end = len(MARK.sub(r"\2", marked[: mark.end()]))
        chains.setdefault(mark[1], []).append({"start": end - len(mark[2]), "end": end})
    return {"lang": "en", "text": MARK.sub(r"\2", marked), "chains": list(chains.values())}


@pytest.fixture
def train(en, tmp_path, monkeypatch):
    monkeypatch.setattr(mlasie, "load", lambda *_, **__: en)

    def run(resolver, texts):
        corpus = tmp_path / "corpus.jsonl"
        corpus.write_text("".join(json.dumps(story(text)) + "\n" for text in texts))
        return train_resolver(resolver, [str(corpus)], [], tmp_path)

    return run


@pytest.mark.parametrize(
    ("resolver", "library"), [("memory", "sklearn"), ("ripper", "wittgenstein"), ("forest", "sklearn")]
)
def test_training_learns_what_no_rule_would_choose(train, using, tmp_path, resolver, library):
    pytest.importorskip(library)
    people = permutations(["Ada Renwald", "Mary Orlick", "Jane Tessel", "Anna Brill", "Susan Varley"], 2)
    texts = [f"[1 {one}] met [2 {other}]. [2 She] left." for one, other in people]
    first = train(resolver, texts).read_bytes()
    check(using("en", resolver, tmp_path), "[1 Laura Quill] thanked [2 Emma Dorset]. [2 She] smiled.")
    assert train(resolver, texts).read_bytes() == first
    with pytest.raises(mlasie.InputError, match="no coreference links"):
        train(resolver, ["[1 Prices] rose."])


def test_mining_finds_is_a_pairs_and_empty_subjects(train, using, tmp_path):
    texts = ["Tom Orlick, a painter, died.", "Ada Renwald is not a banker.", *["It matters."] * 3]
    mined = json.loads(train("salience", [*texts, *["The old mill sold cheap flour."] * 5]).read_text())
    assert mined["is_a"] == {"tom orlick": "painter"}
    assert mined["associations"] == {"matter": 2}
    assert mined["definite_only"] == ["mill"]
    pipeline = using("en", "salience", tmp_path)
    check(pipeline, "[1 Tom Orlick] met [2 Jim Brill]. The [1 painter] left.")
    check(pipeline, "The [1 mill] closed. [1 It] burned. [2 It] matters.")


def test_rules_have_nothing_to_learn(train):
    with pytest.raises(mlasie.UsageError, match=re.escape("'window' is no resolver that learns")):
        train("window", [])


def test_gain_ratio_discounts_many_values():
    pytest.importorskip("sklearn")
    labels = [True, True, False, False]
    assert [gain_ratio(list(column), labels) for column in ("aabb", "abcd", "abab")] == pytest.approx([1, 0.5, 0])


def test_the_exported_forest_agrees_with_scikit_learn():
    ensemble = pytest.importorskip("sklearn.ensemble")
    rows = np.random.default_rng(0).integers(0, 30, (300, 15)).tolist()
    table = encode(rows, [{}] * 15)
    fitted = ensemble.RandomForestClassifier(5, max_leaf_nodes=20, random_state=0)
    fitted.fit(table[:200], table[:200, 0] + table[:200, 7] > 30)
    found = Forest({"codes": [{}] * 15, **export(fitted)})(rows)
    assert found == pytest.approx(fitted.predict_proba(table)[:, 1], abs=1 / 255)
