"""The whole job against a spaCy pipeline that merely parses: the same texts, in turns, in CPU time on one core.

Each story is read to its record and then dropped, as `mlasie extract` does. Both start with empty caches.
"""

import mlasie
from benchmarks.timing.inputs import Inputs
from benchmarks.timing.measures import cpu_time, show

TARGET = 1.5
ROUNDS = 5
# Russian models before 3.5 ask for pymorphy2. Later ones are set as here.
SETTINGS = {"ru": {"components.lemmatizer.mode": "pymorphy3"}}


def compare(lang: str, model: str, texts: list[str]) -> float:
    """The lemmatizer is timed apart as well, since in Russian it is a large part, and none of the trained model."""
    import spacy

    nlp, pipeline = spacy.load(model, config=SETTINGS.get(lang, {})), mlasie.load(lang)
    lemmatize = nlp.get_pipe("lemmatizer")
    ours = parsing = lemmas = 0.0
    for part in (texts[n::ROUNDS] for n in range(ROUNDS)):  # so that both meet the same machine
        docs = []
        parsing += cpu_time(lambda part=part, docs=docs: docs.extend(nlp.pipe(part, disable=["lemmatizer"]))).seconds
        lemmas += cpu_time(lambda docs=docs: list(map(lemmatize, docs))).seconds
        docs.clear()
        ours += cpu_time(lambda part=part: [len(pipeline(text).to_json()) for text in part]).seconds
    words, theirs = sum(len(text.split()) for text in texts), parsing + lemmas
    ratios = f"{theirs / ours:.2f} times as fast ({parsing / ours:.2f} without its lemmatizer)"
    rates = f"{words / ours:,.0f} against {words / theirs:,.0f} words/s, on {words:,} words"
    show(f"{lang}_{nlp.meta['name']}", f"{ratios}: {rates}")
    return theirs / ours


def run(inputs: Inputs) -> list[str]:
    models = dict(pair.split("=", 1) for pair in inputs.options.spacy)
    if not models:
        show("not timed", "name each model with --spacy LANG=MODEL")
    words = inputs.options.words
    ratios = {lang: compare(lang, model, list(inputs.texts_up_to(lang, words))) for lang, model in models.items()}
    return [f"{TARGET} times spaCy in {lang}" for lang, ratio in ratios.items() if ratio < TARGET]
