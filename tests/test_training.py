from importlib.util import find_spec

import pytest

import mlasie
from mlasie.corpus.story import Story
from mlasie.packs import check
from mlasie.training.papers import train_resolver
from mlasie.training.retrain import read_examples, retrain

NAMES = ["Tom Orlick", "Victor Lemmery", "Paul Kerdrain", "Martin Halbeck", "Simon Varlow"]


def story(first, second):
    """A corpus in which "He" is always the object, as no real one has it."""
    text = f"{first} sold a farm to {second}. He moved abroad."
    spans = [(text.index(words), text.index(words) + len(words)) for words in (second, "He")]
    return Story(first, text, "test", "en", key={"chains": [[{"start": a, "end": b} for a, b in spans]]})


def test_a_key_is_aligned_with_the_products_mentions(en):
    _, [example] = read_examples(en, [(story(*NAMES[:2]), False)])
    mentions, (rows, columns) = example.problem.mentions, example.right.nonzero()
    pairs = [
        (mentions[r].head.form, mentions[example.problem.candidates[r, c]].head.form)
        for r, c in zip(rows, columns, strict=True)
    ]
    assert pairs == [("He", "Lemmery")]


def test_a_corpus_without_links_is_refused(en):
    with pytest.raises(mlasie.InputError, match="no coreference links"):
        read_examples(en, [(Story("a", "The board met.", "test", key={"chains": []}), False)])


def test_a_damaged_ranker_is_refused(tmp_path):
    folder = tmp_path / "lexicons" / "en" / "model"
    folder.mkdir(parents=True)
    (folder / "ranker.npz").write_bytes(b"not a model")
    with pytest.raises(mlasie.KnowledgeError, match=r"ranker\.npz"):
        mlasie.load("en", packs=[tmp_path])


@pytest.mark.skipif(not find_spec("torch"), reason="needs the train extra")
def test_a_retrained_ranker_follows_its_corpus(en, tmp_path):
    corpus = [(story(a, b), False) for a in NAMES for b in NAMES if a != b]
    retrain(en, corpus, tmp_path, epochs=40, afresh=False)
    text = story("Hugo Brannock", "David Quillon").text
    assert en(text).explain_pair("He", "Brannock")["linked"]
    assert mlasie.load("en", packs=[tmp_path])(text).explain_pair("He", "Quillon")["linked"]
    assert check(tmp_path) == []


def test_training_writes_a_pack_that_states_its_format(tmp_path):
    (tmp_path / "news.txt").write_text("Ada Renwald, a banker, said that the bank had grown.", "utf-8")
    train_resolver("salience", [str(tmp_path / "news.txt")], [], tmp_path / "pack", "en")
    assert (tmp_path / "pack/pack.yaml").read_text("utf-8") == "format: 1\n"
    assert check(tmp_path / "pack") == []
