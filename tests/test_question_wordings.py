"""Many wordings of each question, in each language. tests/questions/ has them under their answers."""

from pathlib import Path

import pytest
import yaml
from asking import STORIES, TODAY, store_of

from mlasie.questions import Asker

WORDINGS = [
    pytest.param(path.stem, expected, questions, id=f"{path.stem}-{expected}")
    for path in sorted(Path(__file__).with_name("questions").glob("*.yaml"))
    for expected, questions in yaml.load(path.read_bytes(), yaml.BaseLoader).items()
]


@pytest.fixture(scope="module")
def ask(auto, tmp_path_factory):
    asker = Asker(auto)
    with store_of(tmp_path_factory.mktemp("questions") / "store", auto, STORIES) as store:
        yield lambda question: asker(store, question, today=TODAY)


@pytest.mark.parametrize(("lang", "expected", "questions"), WORDINGS)
def test_every_wording_gets_the_answer_and_its_language(ask, lang, expected, questions):
    replies = {question: ask(question) for question in questions}
    found = {q: (r.lang, str(r.answers[0].answer) if r.answers else r.status) for q, r in replies.items()}
    assert found == dict.fromkeys(questions, (lang, expected))
