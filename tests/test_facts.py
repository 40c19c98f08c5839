"""Fact tables. Each case is a text and every fact that it must give, as `relation: subject | object | qualifiers`."""

import datetime
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mlasie
from mlasie.discourse.numerals import Numerals

STATED = {
    "en": {
        "Ada Renwald (3 May 1921 – 4 June 1990) was a British chemist.": [
            "date_of_birth: Ada Renwald | 1921-05-03",
            "date_of_death: Ada Renwald | 1990-06-04",
            "position: Ada Renwald | chemist",
        ],
        "Tom Orlick (1452–1519) was a painter.": [
            "date_of_birth: Tom Orlick | 1452",
            "date_of_death: Tom Orlick | 1519",
            "position: Tom Orlick | painter",
        ],
        "Tom Orlick was born in Leeds in 1901. He died of pneumonia in Paris on 2 March 1985, at the age of 84.": [
            "place_of_birth: Tom Orlick | Leeds",
            "date_of_birth: Tom Orlick | 1901",
            "manner_of_death: Tom Orlick | pneumonia",
            "place_of_death: Tom Orlick | Paris",
            "date_of_death: Tom Orlick | 1985-03-02",
            "age_at_death: Tom Orlick | 84",
        ],
        "Ada Renwald, 56, is chairman of Halvex Corp.": [
            "age: Ada Renwald | 56",
            "position: Ada Renwald | chairman | Halvex Corp.",
            "employer: Ada Renwald | Halvex Corp.",
        ],
        "Ada Renwald founded Halvex Corp. in 1958. The company is based in Leeds.": [
            "founder: Halvex Corp. | Ada Renwald | 1958",
            "date_founded: Halvex Corp. | 1958",
            "headquarters: Halvex Corp. | Leeds",
        ],
        "Ada Renwald won the Orlick Prize in 1987.": ["award: Ada Renwald | Orlick Prize | 1987"],
        "Halvex Corp. makes industrial pumps.": ["product: Halvex Corp. | industrial pumps"],
        "Norbury is the capital of Vestria. The city has 1.2 million inhabitants.": [
            "capital: Vestria | Norbury",
            "inhabitants: Norbury | 1200000",
        ],
        "They flew to Helsinki, the Finnish capital.": ["capital: Finland | Helsinki"],
        "Ada Renwald, better known as Tove Hale, is a singer. Hale was born in Leeds.": [
            "position: Ada Renwald | singer",
            "place_of_birth: Ada Renwald | Leeds",
        ],
        "The currency of Vestria is the silver mark.": ["currency: Vestria | silver mark"],
        "The Norbury Water Authority (NWA) met.": ["abbreviation: Norbury Water Authority | NWA"],
    },
    "fr": {
        "Paul Kerdrain, né le 3 mai 1920 à Rennes et mort le 4 juin 1990 à Paris, est un écrivain français.": [
            "date_of_birth: Paul Kerdrain | 1920-05-03",
            "place_of_birth: Paul Kerdrain | Rennes",
            "date_of_death: Paul Kerdrain | 1990-06-04",
            "place_of_death: Paul Kerdrain | Paris",
            "position: Paul Kerdrain | écrivain",
        ],
        "Sophie Varnelle est morte des suites d'un cancer à l'âge de 70 ans.": [
            "manner_of_death: Sophie Varnelle | cancer",
            "age_at_death: Sophie Varnelle | 70",
        ],
        "Sophie Varnelle, 48 ans, est la présidente de Sotrelec SA. Elle a reçu le prix Marvaux en 2011.": [
            "age: Sophie Varnelle | 48",
            "position: Sophie Varnelle | présidente | Sotrelec SA",
            "employer: Sophie Varnelle | Sotrelec SA",
            "award: Sophie Varnelle | prix Marvaux | 2011",
        ],
        "Sotrelec SA, basée à Lyon, a été fondée en 1962 par Paul Kerdrain.": [
            "headquarters: Sotrelec SA | Lyon",
            "date_founded: Sotrelec SA | 1962",
            "founder: Sotrelec SA | Paul Kerdrain | 1962",
        ],
        "La Vestrie est un pays. Sa capitale est Norbourg et sa monnaie est le mark.": [
            "capital: Vestrie | Norbourg",
            "currency: Vestrie | mark",
        ],
        "Norbourg compte 3,8 millions d'habitants.": ["inhabitants: Norbourg | 3800000"],
        "Cofondateur de Sotrelec SA, Paul Kerdrain vit à Lyon.": ["founder: Sotrelec SA | Paul Kerdrain"],
        "La Fondation Marvaux, dont le siège est à Lyon, proteste.": ["headquarters: Fondation Marvaux | Lyon"],
        "Il souffre d'une fièvre aiguë des marais (FAM).": ["abbreviation: fièvre aiguë des marais | FAM"],
    },
    "nl": {
        "Pieter Veldhorst (Leiden, 3 mei 1920 - aldaar, 4 juni 1990) was een Nederlands schilder en dichter.": [
            "place_of_birth: Pieter Veldhorst | Leiden",
            "date_of_birth: Pieter Veldhorst | 1920-05-03",
            "place_of_death: Pieter Veldhorst | Leiden",
            "date_of_death: Pieter Veldhorst | 1990-06-04",
            "position: Pieter Veldhorst | schilder",
            "position: Pieter Veldhorst | dichter",
        ],
        "Pieter Veldhorst overleed op 89-jarige leeftijd aan een hartaanval.": [
            "age_at_death: Pieter Veldhorst | 89",
            "manner_of_death: Pieter Veldhorst | hartaanval",
        ],
        "De 41-jarige Anna Maasland werkt bij Veltrana NV. Zij won in 2004 de Orlickprijs.": [
            "age: Anna Maasland | 41",
            "employer: Anna Maasland | Veltrana NV",
            "award: Anna Maasland | Orlickprijs | 2004",
        ],
        "Veltrana NV werd in 1829 opgericht door Pieter Veldhorst en is gevestigd in Gent.": [
            "date_founded: Veltrana NV | 1829",
            "founder: Veltrana NV | Pieter Veldhorst | 1829",
            "headquarters: Veltrana NV | Gent",
        ],
        "Als student richtte Pieter Veldhorst in 1978 Veltrana NV op.": [
            "date_founded: Veltrana NV | 1978",
            "founder: Veltrana NV | Pieter Veldhorst | 1978",
        ],
        "Norburg is de hoofdstad van Vestrië en telt 1.040.261 inwoners.": [
            "capital: Vestrië | Norburg",
            "inhabitants: Norburg | 1040261",
        ],
    },
    "ru": {
        "Ирина Петровна Залесова (3 мая 1920, Тверь — 4 июня 1990, Москва) — советская актриса.": [
            "date_of_birth: Ирина Петровна Залесова | 1920-05-03",
            "place_of_birth: Ирина Петровна Залесова | Тверь",
            "date_of_death: Ирина Петровна Залесова | 1990-06-04",
            "place_of_death: Ирина Петровна Залесова | Москва",
            "position: Ирина Петровна Залесова | актриса",
        ],
        "Павел Вельтронов скончался от инфаркта на 84-м году жизни.": [
            "manner_of_death: Павел Вельтронов | инфаркт",
            "age_at_death: Павел Вельтронов | 83",
        ],
        "Мы говорили с генеральным директором компании «Норвекс» Павлом Вельтроновым. Ему 52 года.": [
            "position: Павел Вельтронов | генеральный директор | Норвекс",
            "employer: Павел Вельтронов | Норвекс",
            "age: Павел Вельтронов | 52",
        ],
        "В 2010 году Ирина Залесова получила Ленинскую премию.": ["award: Ирина Залесова | Ленинская премия | 2010"],
        "Павел Вельтронов основал компанию «Норвекс» в 1998 году.": [
            "founder: Норвекс | Павел Вельтронов | 1998",
            "date_founded: Норвекс | 1998",
        ],
        "Население Твери составляет 425 тысяч человек.": ["inhabitants: Тверь | 425000"],
    },
}
ODD_WORDS = ["Ada", "Renwald", *'()-–,"', "1921", "1990-91", "born", "died", "HRG", "Prize", "won", "56", "in"]
LINES = Path(__file__).with_name("fact_wordings.txt").read_text(encoding="utf-8").splitlines()
WORDINGS = [line.split(" | ") for line in LINES[1:]]
NOT_STATED = [
    ("en", "Tom Orlick was nearly killed in a car accident in 1949."),
    ("en", "Tom Orlick did not found Halvex Corp."),
    ("en", "Ada Renwald may win the Orlick Prize."),
    ("en", "He was born in Leeds in 1901."),  # nobody is named
    ("en", "Shares of Halvex (HLVXY) fell."),
    ("en", "Tom Orlick left school when he was 15."),
    ("en", "The strike ended under Tom Orlick (1980–1984)."),
    ("fr", "Tom Orlick, âgé de deux mois, dort."),
]


def lines(document):
    rows = ([f["subject"], f["object"], *f["qualifiers"].values()] for f in document.facts)
    return sorted(f"{f['relation']}: {' | '.join(map(str, row))}" for f, row in zip(document.facts, rows, strict=True))


@pytest.mark.parametrize(("lang", "text"), [(lang, text) for lang, cases in STATED.items() for text in cases])
def test_a_text_gives_its_facts_and_no_others(auto, lang, text):
    assert lines(auto(text, lang=lang)) == sorted(STATED[lang][text])


@pytest.mark.parametrize(("lang", "text"), NOT_STATED)
def test_what_is_not_stated_is_no_fact(auto, lang, text):
    assert lines(auto(text, lang=lang)) == []


@pytest.mark.parametrize(("lang", "relation", "words", "text"), WORDINGS)
def test_a_fact_is_found_however_it_is_worded(auto, lang, relation, words, text):
    found = [f"{f['object']} {f['object_text']}" for f in auto(text, lang=lang).facts if f["relation"] == relation]
    assert any(words.lower() in forms.lower() for forms in found)


def test_the_cases_cover_every_relation(auto):
    declared = {auto.ontology[name].attributes.get("relation") for name in auto.ontology.declared}
    tested = {line.partition(":")[0] for cases in STATED.values() for facts in cases.values() for line in facts}
    assert tested == declared - {None}


def test_a_fact_has_its_sentence_and_says_that_coreference_gave_it(en):
    text = "Halvex Corp. thanked Ada Renwald. She was born in Leeds."
    document = en(text)
    (fact,) = document.facts
    assert text[fact["start"] : fact["end"]] == "She was born in Leeds."
    assert (fact["subject"], fact["subject_text"], fact["by_coreference"]) == ("Ada Renwald", "Ada Renwald", True)
    names = {entity["id"]: entity["name"] for entity in document.entities}
    assert {slot: names[id] for slot, id in fact["entities"].items()} == {"subject": "Ada Renwald", "object": "Leeds"}
    (direct,) = en("Ada Renwald was born in Leeds.").facts
    assert not direct["by_coreference"] and direct["confidence"] > fact["confidence"]


def test_the_opening_describes_the_person_whom_the_headline_names(auto):
    facts = auto("Paul Kerdrain dément son départ\n\nLe porte-parole de Sotrelec a démenti mercredi.", lang="fr").facts
    assert ("position", "Paul Kerdrain", True) in [(f["relation"], f["subject"], f["by_coreference"]) for f in facts]


def test_a_fact_is_given_once_in_its_fullest_form(en):
    text = "Tom Orlick died in 1985. Orlick died on 2 March 1985."
    (fact,) = en(text).facts
    assert (fact["object"], fact["object_text"], fact["subject_text"]) == ("1985-03-02", "2 March 1985", "Orlick")


def test_one_post_at_two_bodies_is_two_facts(en):
    document = en("Ada Renwald is chairman of Halvex Corp. She is also chairman of Brannock Inc.")
    posts = [fact["qualifiers"]["organization"] for fact in document.facts if fact["relation"] == "position"]
    assert posts == ["Halvex Corp.", "Brannock Inc."]


def test_a_day_of_the_week_and_an_age_take_the_story_s_date(en):
    text = "Tom Orlick died on Monday. Ada Renwald, 56, spoke."
    assert lines(en(text, date=datetime.date(2024, 5, 8))) == [
        "age: Ada Renwald | 56 | 2024-05-08",
        "date_of_death: Tom Orlick | 2024-05-06",
    ]
    assert "date_of_death: Tom Orlick | Monday" in lines(en(text))


def test_a_description_goes_to_the_name_that_the_opening_gave_it(fr):
    text = "Le groupe Sotrelec embauche. Il a acheté la société Orvanis. Le président du groupe, Julien Marvaux, parle."
    assert "position: Julien Marvaux | président | Sotrelec" in lines(fr(text))


def test_an_article_keeps_to_its_subject(en):
    text = "Brannock Mills is a textile company. Founded in 1754, it is one of the oldest in the county."
    assert "date_founded: Brannock Mills | 1754" in lines(en(text))


def test_explain_names_the_rule_behind_a_fact(en):
    explained = en("Halvex Corp. thanked Ada Renwald. She was born in Leeds.").explain()["templates"]
    (fact,) = [record for record in explained if record["template"] == "facts"]
    assert "place_of_birth_told" in json.dumps(fact["slots"]["object"])
    assert "coreference" in [step["rule"] for step in fact["slots"]["subject"]]


def test_explain_leaves_out_the_other_facts_of_a_mention(en):
    explained = en("Halvex Corp. thanked Ada Renwald. She was born in Leeds in 1968.").explain()["templates"]
    (fact,) = [record for record in explained if record["record"].get("relation") == "place_of_birth"]
    rules = [step["rule"] for step in fact["slots"]["subject"]]
    assert "date_of_birth_told" not in rules
    assert rules.count("coreference") == 1


def test_a_pack_adds_a_relation(tmp_path):
    (tmp_path / "ontology").mkdir()
    (tmp_path / "ontology" / "spouse.ttl").write_text('''
        @prefix : <urn:mlasie:ontology#> .
        @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        :has_spouse rdfs:subClassOf :fact ; :relation "spouse" ; :subject_is "person" ; :object_is "person" .
        :wedding a :Consequence ; :sparql """
            CONSTRUCT { [] a :has_spouse ; :subject ?one ; :object ?other ; :stated_at ?event }
            WHERE { ?event a :event ; :lemma "marry" ; :status "asserted" ; :lsubj ?one ; :lobj ?other }""" .''')
    document = mlasie.load("en", packs=[tmp_path])("Ada Renwald spoke. She married Tom Orlick.")
    assert lines(document) == ["spouse: Ada Renwald | Tom Orlick"]


@settings(max_examples=60)
@given(st.integers(1, 10**12), st.sampled_from(",. '"))
def test_a_number_is_read_with_any_separator(number, separator):
    assert Numerals({}).of_word(f"{number:,}".replace(",", separator)) == number


@settings(max_examples=40)
@given(st.lists(st.sampled_from(ODD_WORDS), max_size=25))
def test_any_run_of_brackets_and_dates_gives_facts_that_point_into_the_text(en, words):
    text = " ".join(words)
    for fact in en(text).facts:
        assert fact["subject_text"] in text and fact["object_text"] in text[fact["start"] : fact["end"]]
