"""Russian, from tokens to records. The names are invented."""

import re
import subprocess
import sys
from datetime import date

import pytest

import mlasie
from mlasie.coreference.entities import Chains, Link
from mlasie.results.resolved import resolved_text


@pytest.fixture(scope="module")
def ru(load):
    return load("ru")


def words(pipeline, text):
    return {word.form: word for sentence in pipeline(text).sentences for word in sentence.tagged.words}


def cited(pipeline, text, kind):
    return [name.text for sentence in pipeline(text).sentences for name in sentence.names if name.type == kind]


def roles(pipeline, text):
    indices = (index for sentence in pipeline(text).sentences for index in sentence.indices)
    return {f"{i.predicate} {role} {other.head.form}" for i in indices for role, other in i.links}


def entity_at(document, word, nth=0):
    start = [match.start() for match in re.finditer(rf"\b{word}\b", document.text)][nth]
    return next(e["id"] for e in document.entities for m in e["mentions"] if m["head"][0] == start)


def test_the_language_is_detected(auto):
    assert auto("Совет директоров уволил главного бухгалтера.").lang == "ru"


def test_other_languages_do_not_import_the_dictionary():
    code = "import sys, mlasie; mlasie.load()('The board met.'); sys.exit('pymorphy3' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    "text",
    [
        "В 2005 г. он жил в г. Тверь на ул. Мира.|Потом уехал.",
        "Его сменил и.о. директора А.С. Гречанин.|Он работает с мая.",
        "Долг вырос до 12 500 тыс. руб. за год.|Банк молчит.",
    ],
)
def test_sentences(ru, text):
    plain = text.replace("|", " ")
    assert [plain[sentence.start : sentence.end] for sentence in ru(plain).sentences] == text.split("|")


@pytest.mark.parametrize(
    ("text", "form", "lemma", "case"),
    [
        ("Гостям открыли бутылку вина.", "вина", "вино", "Gen"),
        ("Директор вернулся к работе.", "работе", "работа", "Dat"),
        ("Директор рассказал о работе.", "работе", "работа", "Loc"),
        ("Учёные спорят.", "Учёные", "ученый", "Nom"),
        ("Он спорил с ди\u0301ректором.", "директором", "директор", "Ins"),
        ("Он спорил с диpектоpом.", "диpектоpом", "директор", "Ins"),  # two Latin letters
    ],
)
def test_the_analysis_fits_its_context(ru, text, form, lemma, case):
    word = words(ru, text)[form]
    assert (word.lemma, word.features.get("Case")) == (lemma, case)


def test_a_pack_can_take_the_first_analysis_instead(tmp_path):
    (tmp_path / "lexicons/ru").mkdir(parents=True)
    (tmp_path / "lexicons/ru/first.yaml").write_text("morphology: {choice: first}")
    found = words(mlasie.load("ru", packs=[tmp_path]), "Директор вернулся к работе.")
    assert found["работе"].features["Case"] == "Loc"


@pytest.mark.parametrize(
    ("text", "kind", "names"),
    [
        ("Мы говорили с Инной Петровной Лозинцевой.", "person", ["Инна Петровна Лозинцева"]),
        ("Премию вручили Льву Краснопевскому.", "person", ["Лев Краснопевский"]),
        ("Совет уволил Джона Хальверсона и Мэри Хальверсон.", "person", ["Джон Хальверсон", "Мэри Хальверсон"]),
        ("Олег Лозинцев ушел. Лозинцева сменит юрист.", "person", ["Олег Лозинцев", "Лозинцев"]),
        ("Инна Лозинцева ушла. Лозинцеву сменит юрист.", "person", ["Инна Лозинцева", "Лозинцева"]),
        ("Он работал в Счётной палате.", "organization", ["Счётная палата"]),
        ("Она руководила «Техносплавом».", "organization", ["Техносплав"]),
        ("Он обратился к правительству Японии.", "organization", ["правительство Японии"]),
        ("Завод построят в Нижнем Новгороде.", "location", ["Нижний Новгород"]),
        ("Она была первым заместителем министра финансов.", "post", ["первый заместитель министра финансов"]),
        ("Он стал исполняющим обязанности мэра.", "post", ["исполняющий обязанности мэра"]),
    ],
)
def test_names_are_cited_in_the_nominative(ru, text, kind, names):
    assert cited(ru, text, kind) == names


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Компания наняла юриста.", {"нанять lsubj Компания", "нанять lobj юриста"}),
        ("Компанию возглавил юрист.", {"возглавить lsubj юрист", "возглавить lobj Компанию"}),
        ("Завод основан инженером.", {"основать lobj Завод", "основать lsubj инженером"}),
        ("Директор заявил, что уйдет.", {"уйти lsubj Директор"}),
        ("Директор должен уйти.", {"уйти lsubj Директор"}),
        ("Ушел банкир, которого наняла компания.", {"нанять lobj банкир", "нанять lsubj компания"}),
        ("Ушел банкир, возглавлявший фонд.", {"возглавлять lsubj банкир", "возглавлять lobj фонд"}),
    ],
)
def test_roles_follow_case(ru, text, expected):
    assert expected <= roles(ru, text)


def test_a_verb_that_disagrees_has_not_dropped_its_subject(ru):
    assert "уволить lsubj Директор" not in roles(ru, "Директор заявил, что его уволили.")


@pytest.mark.parametrize(
    ("text", "one", "other", "same"),
    [
        ("Пётр Гречёв ушел. Мы позвонили Гречеву.", "Гречёв", "Гречеву", True),
        ("Лозинцева Инна Петровна уволена. Инна Лозинцева недовольна.", "Петровна", ("Лозинцева", 1), True),
        ("Олег Лозинцев встретил Инну Лозинцеву.", "Лозинцев", "Лозинцеву", False),
        ("Инна Лозинцева оставила свой пост.", "Лозинцева", "свой", True),
        ("Инна Лозинцева винит себя.", "Лозинцева", "себя", True),
        ("Пришел Олег Гречев, который руководит банком.", "Гречев", "который", True),
        ("Олег Гречев — директор завода.", "Гречев", "директор", True),
        ("Олег Гречев встретил Инну Лозинцеву. Она работает в банке.", "Лозинцеву", "Она", True),
        ("МИД России направил ноту. МИД Японии не ответил.", "МИД", ("МИД", 1), False),
    ],
)
def test_coreference(ru, text, one, other, same):
    document = ru(text)
    other = (other,) if isinstance(other, str) else other
    assert (entity_at(document, one) == entity_at(document, *other)) == same


INNA, OLEG = (
    "in | Инна Лозинцева | генеральный директор | Техносплав",
    "out | Олег Гречев | генеральный директор | Техносплав",
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Совет директоров назначил Инну Лозинцеву генеральным директором «Техносплава».", [INNA]),
        ("Новым генеральным директором компании «Техносплав» стала Инна Лозинцева.", [INNA]),
        ("Инна Лозинцева сменит Олега Гречева на посту генерального директора «Техносплава».", [INNA, OLEG]),
        ("Инна Лозинцева назначена генеральным директором «Техносплава» вместо Олега Гречева.", [INNA, OLEG]),
        ("Олег Гречев освобожден от должности генерального директора «Техносплава».", [OLEG]),
        ("Вчера генеральный директор «Техносплава» Олег Гречев подал заявление об уходе.", [OLEG]),
        ("Акционеры прекратили полномочия генерального директора «Техносплава» Олега Гречева.", [OLEG]),
        (
            "Вчера губернатор Тверской области Олег Гречев ушел в отставку.",
            ["out | Олег Гречев | губернатор | Тверская область"],
        ),
        ("Президент назначил Инну Лозинцеву министром финансов.", ["in | Инна Лозинцева | министр финансов | None"]),
        ("Инна Лозинцева возглавила компанию «Техносплав».", ["in | Инна Лозинцева | возглавила | Техносплав"]),
        ("Олег Гречев больше не является генеральным директором «Техносплава».", [OLEG]),
        ("Инна Лозинцева возглавила рейтинг юристов.", []),
        ("Инна Лозинцева может стать генеральным директором «Техносплава».", []),
        ("Олег Гречев не уйдет с поста генерального директора «Техносплава».", []),
        ("В 1998 году Олег Гречев стал генеральным директором «Техносплава».", []),
    ],
)
def test_succession(ru, text, expected):
    slots = ("direction", "person", "post", "organization")
    assert sorted(" | ".join(str(r[slot]) for slot in slots) for r in ru(text).templates["succession"]) == expected


def test_an_acting_post_and_its_date(ru):
    text = "С 1 июля Инна Лозинцева станет исполняющей обязанности директора «Техносплава»."
    [record] = ru(text, date=date(2021, 6, 10)).templates["succession"]
    assert (record["acting"], record["effective"], record["on_the_job"]) == (True, "2021-07-01", "NO")


@pytest.mark.parametrize(
    ("opening", "marked"),
    [
        ("Инна Лозинцева ушла.", "[Она>Инна Лозинцева] продала свои акции."),
        ("Инна Лозинцева ушла.", "Совет доверял [ей>Инне Лозинцевой] и помнит [о ней>об Инне Лозинцевой]."),
        ("Станислав Гречев ушел.", "Банк расстался [с ним>со Станиславом Гречевым]."),
        ("Станислав Гречев ушел.", "[Его преемник>Преемник Станислава Гречева] не назван."),
        ("Станислав Гречев ушел.", "Он сам так решил."),
        ("Счетная палата закончила проверку.", "Министр раскритиковал [ее>Счетную палату]."),
    ],
)
def test_a_name_takes_its_pronouns_case(ru, opening, marked):
    before, after = (f"{opening} " + re.sub(r"\[(.*?)>(.*?)\]", part, marked) for part in (r"\1", r"\2"))
    document = ru(before)
    chains = Chains(document.chains.mentions)
    for mention in chains.mentions[1:]:
        if mention.kind == "pronoun":
            chains.merge(mention, Link(chains.mentions[0], "test", "test", 1.0))
    assert resolved_text(before, document.sentences, chains.entities(), ru.language("ru").lexicon) == after


def test_a_summary_declines_names_and_posts(ru):
    document = ru("Инна Лозинцева сменит Олега Гречева на посту генерального директора «Техносплава».")
    assert document.summary() == "Инна Лозинцева станет генеральным директором «Техносплава» вместо Олега Гречева."


def test_an_acquisition(ru):
    [record] = ru("Банк «Норд» купил компанию «Вельтрон» у «Техносплава» за 12 млн долларов.").templates["acquisition"]
    slots = [record[slot] for slot in ("buyer", "target", "seller", "price", "status")]
    assert slots == ["Норд", "Вельтрон", "Техносплав", "12 млн долларов", "COMPLETED"]
