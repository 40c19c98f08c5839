"""The whole job against a spaCy pipeline that merely parses: the same texts, in turns, in CPU time on one core.

Each story is read to its record and then dropped, as `mlasie extract` does. Both start with empty caches.
"""

import mlasie
from benchmarks.timing.inputs import Inputs
from benchmarks.timing.measures import cpu_time, show

TARGET = 1.5
ROUNDS = 5
LEFT_OUT = {"ru": ["lemmatizer"]}  # it is pymorphy's, and no part of spaCy's model


def compare(lang: str, model: str, texts: list[str]) -> float:
    import spacy

    nlp, pipeline = spacy.load(model, exclude=LEFT_OUT.get(lang, [])), mlasie.load(lang)
    ours = theirs = 0.0
    for part in (texts[n::ROUNDS] for n in range(ROUNDS)):  # so that both meet the same machine
        theirs += cpu_time(lambda part=part: [len(doc) for doc in nlp.pipe(part)]).seconds
        ours += cpu_time(lambda part=part: [len(pipeline(text).to_json()) for text in part]).seconds
    words = sum(len(text.split()) for text in texts)
    rates = f"mlasie {words / ours:,.0f} words/s, spaCy {words / theirs:,.0f}, on {words:,} words"
    show(f"{lang}_{nlp.meta['name']}", f"{theirs / ours:.2f} times as fast: {rates}")
    return theirs / ours


def run(inputs: Inputs) -> list[str]:
    models = dict(pair.split("=", 1) for pair in inputs.options.spacy)
    if not models:
        show("not timed", "name each model with --spacy LANG=MODEL")
    words = inputs.options.words
    ratios = {lang: compare(lang, model, list(inputs.texts_up_to(lang, words))) for lang, model in models.items()}
    return [f"{TARGET} times spaCy in {lang}" for lang, ratio in ratios.items() if ratio < TARGET]
