"""The Python API in CPU time, once loaded, and each stage of the job."""

import time
from collections import Counter

from benchmarks.timing.inputs import Inputs
from benchmarks.timing.measures import cpu_time, row, show
from mlasie.collector import collector


def run(inputs: Inputs) -> None:
    pipeline = inputs.pipeline
    ways = {
        "pipeline(text).to_json()": lambda texts: [len(pipeline(text).to_json()) for text in texts],
        "pipeline.pipe(texts)": lambda texts: [len(document.to_json()) for document in pipeline.pipe(texts)],
        "pipeline.parse(text)": lambda texts: [len(pipeline.parse(text)) for text in texts],
    }
    texts = {size: [story.text for story in stories] for size, stories in inputs.sizes.items()}
    cpu_time(lambda: [pipeline(text).id for text in texts["sample"]])  # so that each row finds the caches alike
    for label, work in ways.items():
        row(inputs, label, lambda size, work=work: cpu_time(lambda: work(texts[size])))

    language, spent = pipeline.language(inputs.lang), Counter()

    def stage(name: str, work, given):
        start = time.process_time()
        result = work(given)
        spent[name] += time.process_time() - start
        return result

    for text in texts["sample"]:
        with collector(running=False):
            sentences = stage("parsing", language.parse, stage("lexical", language.analyse, text))
            discourse = stage("discourse", language.interpret, sentences)
            stage("coreference", language.resolve, discourse)
            stage("consequences", pipeline.infer, discourse)
    shares = (f"{name} {seconds / spent.total():.0%}" for name, seconds in spent.items())
    show("shares of the stages", ", ".join(shares))
