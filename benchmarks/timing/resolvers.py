"""Each coreference resolver in CPU time, from the discourse model on, in a language that has its model."""

from functools import cache

import mlasie
from benchmarks.timing.inputs import NEWS, Inputs
from benchmarks.timing.measures import Measure, cpu_time, row
from mlasie.collector import collector
from mlasie.coreference.resolution import RESOLVERS, Coreference


def run(inputs: Inputs) -> None:
    @cache
    def parsed(lang: str) -> tuple[Inputs, dict[str, list]]:
        own = inputs if lang == inputs.lang else inputs.in_language(lang)
        sizes = ("one", "sample", "long")
        return own, {size: [own.pipeline.parse(story.text)[1] for story in own.sizes[size]] for size in sizes}

    pipeline = mlasie.load()
    for name in RESOLVERS:
        for lang in dict.fromkeys([inputs.lang, *NEWS]):
            try:
                resolve = Coreference(pipeline.lexicon(lang), name, pipeline.folders)
            except mlasie.MlasieError:  # it has no model for this language
                continue
            own, texts = parsed(lang)

            @collector(running=False)
            def measure(size: str, resolve=resolve, own=own, texts=texts) -> Measure:
                discourses = list(map(own.pipeline.language(own.lang).interpret, texts[size]))
                return cpu_time(lambda: list(map(resolve, discourses)))

            row(own, f"{name} ({lang})", measure)
            break
