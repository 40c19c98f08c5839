"""What `mlasie ask` promises besides understanding: ranking, namesakes, constraints, packs, and the command."""

import datetime
import json
import subprocess
import sys
from pathlib import Path

import pytest
from asking import STORIES, TODAY, store_of
from hypothesis import given, settings
from hypothesis import strategies as st

import mlasie
from mlasie.discourse.compile_ontology import turtle_file
from mlasie.errors import InputError
from mlasie.questions import Asker
from mlasie.questions.ages import years_between
from mlasie.store import Store

EXAMPLES = Path(__file__).parent.parent / "examples"
WIRE = "Brannock Inc. is based in Utrecht. The maker of garden tools said on Monday that its sales had risen again."
MORE = {
    "wire-1": WIRE,
    "wire-2": WIRE,
    "wire-3": WIRE,
    "own-1": "Brannock Inc., which is based in Delft, has hired forty people for its new plant.",
    "own-2": "Workers went on strike on Friday at Brannock Inc., which is based in Delft.",
    "painter": "Nora Quell is a painter. She was born in Ghent.",
    "judge": "Felix Quell is a judge. He was born in Bruges.",
    "vague": "Ivo Tarrant was born in 1901. He died in 1975.",
    "first": "Rosa Lindt was the first president of Veltrana Inc.",
    "later": "Omar Hale, the president of Veltrana Inc., opened its first shop.",
    "leads": "Vera Dunn has headed Orvanis Corp. since 1990.",
    "works": "Karl Mott works for Orvanis Corp.",
    "city": "Gerda Moll was born in Norway.",
}


@pytest.fixture(scope="module")
def folder(auto, tmp_path_factory):
    path = tmp_path_factory.mktemp("questions") / "store"
    store_of(path, auto, STORIES | MORE).close()
    return path


@pytest.fixture(scope="module")
def ask(auto, folder):
    asker = Asker(auto)
    with Store(folder) as store:
        yield lambda question, lang=None: asker(store, question, lang, TODAY)


def values(reply):
    return [answer.answer for answer in reply.answers]


def test_copies_of_a_story_are_one_source(ask):
    reply = ask("Where is Brannock based?")
    assert [(a.answer, a.independent) for a in reply.answers] == [("Delft", 2), ("Utrecht", 1)]


def test_an_answer_cites_its_sentence_and_keeps_its_words(ask):
    answer = ask("Quand est née Ada Renwald ?").to_json()["answers"][0]
    assert (answer["answer"], answer["text"], answer["document"]) == ("1921-05-03", "3 May 1921", "renwald")
    source = answer["sources"][0]
    assert STORIES["renwald"][source["start"] : source["end"]] == source["sentence"]


def test_the_reply_shows_how_the_question_was_understood(ask):
    reply = ask("Who won the Brannock Prize in 1968?")
    assert str(reply.understood[0]) == "award(subject: ?, object: Brannock Prize, year: 1968)"
    assert ("win", "e2") in reply.qlf


def test_each_lack_of_an_answer_has_its_reason(ask):
    found = [
        (r.status, r.message)
        for r in map(ask, ["When did Tom Orlick die?", "Who founded Orvix?", "How tall is Tom Orlick?"])
    ]
    assert found == [
        ("unknown", "the store does not say"),
        ("unknown", "the store has nothing on 'Orvix'"),
        ("not_understood", "no rule accounts for 'tall'"),
    ]


def test_a_shared_surname_needs_more(ask):
    reply = ask("Where was Quell born?")
    assert (reply.status, values(reply)) == ("ambiguous", [])
    assert "Felix Quell or Nora Quell" in reply.message
    assert values(ask("Where was the painter Quell born?")) == ["Ghent"]
    assert values(ask("where was felix quell born")) == ["Bruges"]


def test_an_ordinal_must_belong_to_the_post(ask):
    assert values(ask("Who was the first president of Veltrana?")) == ["Rosa Lindt"]


def test_a_description_that_nothing_bears_out_is_reported(ask):
    assert ask("Where was the violinist Ada Renwald born?").answers[0].unchecked == ["violinist"]
    assert ask("Where was the chemist Ada Renwald born?").answers[0].unchecked == []


def test_whoever_leads_needs_no_title_but_more_than_a_job(ask):
    assert values(ask("Qui dirige Orvanis ?")) == ["Vera Dunn"]
    assert sorted(values(ask("Who works for Orvanis?"))) == ["Karl Mott", "Vera Dunn"]


def test_a_country_is_no_city(ask):
    assert values(ask("Where was Gerda Moll born?")) == ["Norway"]
    assert ask("In which city was Gerda Moll born?").status == "unknown"


def test_who_has_left_a_post_comes_last(ask):
    answers = ask("Who is the chief executive of Halvex?").answers
    assert [(a.answer, bool(a.notes)) for a in answers] == [("Ines Marlow", False), ("Paul Kerdrain", True)]


def test_an_age_from_years_alone_says_that_it_may_be_less(ask):
    answer = ask("How old was Ivo Tarrant when he died?").answers[0]
    assert (answer.answer, answer.inferred, len(answer.sources)) == (74, "age_at_death_by_dates", 2)
    assert answer.notes[0].startswith("or 73")


def test_two_questions_in_one_get_both_answers(ask):
    assert values(ask("When and where was Ada Renwald born?")) == ["1921-05-03", "Leeds"]
    half = ask("Waar en wanneer is Nora Quell geboren?")
    assert (len(half.answers), half.message) == (1, "the store does not say")


def test_a_question_within_a_question_cites_both_steps(ask):
    reply = ask("Where was the founder of Halvex born?")
    assert [step.table for step in reply.understood] == ["founder", "place_of_birth"]
    assert len(reply.answers[0].sources) == 2


@pytest.mark.parametrize("question", ["", " ?! ", "who " * 200])
def test_what_is_no_question_is_refused(ask, question):
    with pytest.raises(InputError):
        ask(question)


@given(st.dates(), st.dates())
def test_years_between_two_days_count_the_anniversaries(start, end):
    span = years_between(start.isoformat(), end.isoformat())
    passed = sum((year, start.month, start.day) <= end.timetuple()[:3] for year in range(start.year + 1, end.year + 1))
    assert span == ((passed, False) if start <= end else None)


@given(st.dates(), st.dates(), st.sampled_from([4, 7, 10]), st.sampled_from([4, 7, 10]))
def test_a_vague_date_leaves_the_true_age_among_those_offered(one, other, first, last):
    start, end = (day.isoformat() for day in sorted((one, other)))
    span = years_between(start[:first], end[:last])
    assert years_between(start, end).years in (span.years, span.years - span.may_be_less)


PIECES = "who|when|where|how old|was|of|in|and|the|born|founded|chairman|'s|Ada Renwald|Halvex|1968|"
PIECES += '99999999999999999999999|"|(|?|-|'
PIECES += "qui|a-t-il|né|d'|wie|op|кто|родился|Залесов|succeeded|bought|prize|not|French|0|3 May|.|\u0301|😀"


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(PIECES.split("|")), min_size=1, max_size=9),
    st.sampled_from([None, "en", "fr", "nl", "ru"]),
)
def test_any_jumble_gets_a_reply_whose_answers_have_sources(ask, pieces, lang):
    reply = ask(" ".join(["x", *pieces][len(pieces) > 3 :]) + " 1", lang)
    assert (reply.status == "answered") == bool(reply.answers)
    assert all(answer["sources"] for answer in json.loads(json.dumps(reply.to_json()))["answers"])


def test_a_pack_adds_questions_for_its_own_template(tmp_path):
    pipeline = mlasie.load(packs=[EXAMPLES / "outbreaks"])
    story = "A cholera outbreak in Kenya has killed 12 people. Officials have confirmed 340 cases."
    with store_of(tmp_path / "store", pipeline, {"a": story}) as store:
        asker = Asker(pipeline)
        assert values(asker(store, "Where was there an outbreak of cholera?")) == ["Kenya"]
        assert [str(value) for value in values(asker(store, "How many cases of cholera in Kenya?"))] == ["340"]
        assert asker(store, "How many cases of measles in Kenya?").status == "unknown"


def test_a_pack_adds_question_words_even_to_a_language_with_no_model(tmp_path, folder):
    (tmp_path / "lexicons/es").mkdir(parents=True)
    (tmp_path / "pack.yaml").write_text("format: 1")
    words = "questions: {ask_where: [dónde], be_born: [nació], light_word: [de, en]}"
    (tmp_path / "lexicons/es/questions.yaml").write_text(words, encoding="utf-8")
    with Store(folder) as store:
        reply = Asker(mlasie.load(packs=[EXAMPLES / "spanish", tmp_path]))(store, "¿Donde nacio Ada Renwald?")
    assert (reply.lang, values(reply)) == ("es", ["Leeds"])


def test_questions_change_nothing_that_a_story_is_read_with(en):
    own = [turtle_file(path) for path in en.ontology.paths if path.name.startswith("questions")]
    others = [turtle_file(path) for path in en.ontology.paths if not path.name.startswith("questions")]
    concepts = {name for file in own for name in file["described"]}
    assert "winner_word" in concepts
    assert concepts.isdisjoint(name for file in others for name in file["described"])
    assert {query["kind"] for file in own for query in file["queries"]} == {"Interpretation", "Question", "Implication"}
    assert not {q["name"] for file in own for q in file["queries"]} & {q["name"] for f in others for q in f["queries"]}
    for lang in ("en", "fr", "nl", "ru"):
        assert concepts.isdisjoint(c for table in en.lexicon(lang).lexemes.values() for c in table.values())


def run(*arguments, **options):
    command = [sys.executable, "-m", "mlasie", "ask", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def test_the_command_shows_the_answer_and_its_sentence(folder):
    done = run("--store", folder, "who", "founded", "halvex")
    assert done.returncode == 0
    assert "1. Tom Orlick  (1 independent source" in done.stdout
    assert "[orlick, 2024-03-05] He founded Halvex Corp. in 1995." in done.stdout


def test_a_file_of_questions_goes_on_after_a_bad_line(folder, tmp_path):
    records = [
        {"id": "q1", "lang": "en", "question": "How old is Tom Orlick?", "date": str(datetime.date(2000, 7, 1))},
        {"id": "q2", "lang": "xx", "question": "Who founded Halvex?"},
        {"id": 3, "question": "When did Tom Orlick die?"},
    ]
    (path := tmp_path / "q.jsonl").write_text("\n".join(map(json.dumps, records)))
    done = run("--store", folder, "--questions", path, "--format", "jsonl")
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert (first["id"], first["answers"][0]["answer"], third["id"], third["answers"]) == ("q1", 30, 3, [])
    assert (done.returncode, second["id"]) == (1, "q2")
    assert "q.jsonl, line 2: the language 'xx' is not supported" in second["error"]


def test_plain_lines_are_questions_too(folder):
    done = run("--store", folder, "--questions", "-", "--format", "jsonl", input="who founded halvex\n\nhalvex hq\n")
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(reply["id"], reply["answers"][0]["answer"]) for reply in replies] == [(1, "Tom Orlick"), (3, "Lyon")]


@pytest.mark.parametrize("arguments", [[], ["Who?", "--questions", "q.txt"], ["Who?", "--format", "csv"]])
def test_a_wrong_call_is_status_2(folder, arguments):
    done = run("--store", folder, *arguments)
    assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (2, "", False)
