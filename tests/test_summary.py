import subprocess
import sys
from datetime import date

import pytest

import mlasie
from mlasie.results.summary_glossary import Glossary

SUCCESSION = (
    "Orvane Corp. named Ada Renwald president and chief executive officer, effective June 1. "
    "She succeeds Tom Orlick, who is retiring."
)

CASES = [
    (
        SUCCESSION,
        "Ada Renwald will become president and chief executive officer of Orvane Corp. on 1 June 2026, "
        "succeeding Tom Orlick.",
        "Ada Renwald deviendra présidente et directrice générale d'Orvane Corp. le 1er juin 2026, "
        "en remplacement de Tom Orlick.",
    ),
    (
        "Ada Renwald resigned as treasurer of Halvex Corp.",
        "Ada Renwald is no longer treasurer of Halvex Corp.",
        "Ada Renwald n'est plus trésorière de Halvex Corp.",
    ),
    (
        "Paul Kerdrain a quitté la présidence du Conseil de Norvelle.",
        "Paul Kerdrain is no longer president of the Conseil de Norvelle.",
        "Paul Kerdrain n'est plus président du Conseil de Norvelle.",
    ),
    (
        "Mme Sophie Varnelle a été nommée directrice des ventes de l'Agence de Norvelle.",
        "Sophie Varnelle has been named director of sales at the Agence de Norvelle.",
        "Sophie Varnelle a été nommée directrice des ventes de l'Agence de Norvelle.",
    ),
    (
        "Ada Renwald will succeed Tom Orlick as chief happiness officer of Orvane Inc.",
        "Ada Renwald will become chief happiness officer of Orvane Inc., succeeding Tom Orlick.",
        "Ada Renwald deviendra « chief happiness officer » d'Orvane Inc., en remplacement de Tom Orlick.",
    ),
    (
        "Orvane a vendu sa filiale Brannock à Sotrélec pour 1,5 milliard d'euros.",
        "Sotrélec has bought Brannock from Orvane for 1.5 billion euros.",
        "Sotrélec a racheté Brannock à Orvane pour 1,5 milliard d'euros.",
    ),
    (
        "Orvane Inc said it offered to buy Brannock Corp for 1,200 dlrs a share.",
        "Orvane Inc is seeking to buy Brannock Corp for 1,200 dollars a share.",
        "Orvane Inc cherche à racheter Brannock Corp pour 1 200 dollars par action.",
    ),
    ("It rained all day in the north of the country.", "", ""),
]


@pytest.mark.parametrize(("text", "english", "french"), CASES)
def test_either_language_from_either(auto, text, english, french):
    document = auto(text, date=date(2026, 3, 3))
    assert (document.summary("en"), document.summary("fr")) == (english, french)
    assert document.summary() == document.summary(document.lang)


def test_every_language_has_phrases_for_every_template_and_the_same_keys(auto):
    english = Glossary(auto.lexicon("en")).data
    for lang in auto.supported:
        data = Glossary(auto.lexicon(lang)).data
        for table in ("templates", "titles", "qualifiers", "multipliers", "currencies"):
            assert english[table].keys() <= data[table].keys(), (lang, table)


def test_dutch_word_order(auto):
    assert auto(SUCCESSION, date=date(2026, 3, 3)).summary("nl") == (
        "Ada Renwald wordt op 1 juni 2026 president en bestuursvoorzitter van Orvane Corp., "
        "als opvolger van Tom Orlick."
    )


def test_a_rumour_is_not_told_as_fact():
    document = mlasie.load("en", unconfirmed=True)("Ada Renwald may resign as treasurer of Halvex Corp.")
    assert document.summary() == "Ada Renwald may leave the post of treasurer of Halvex Corp."


def test_quotations_on_request():
    pipeline = mlasie.load("en", templates=["quotation"])
    text = '"Demand is still weak," Halvex Corp said. "It will rise again," said Ada Renwald, chairman of Orvane Inc.'
    assert pipeline(text).summary() == (
        "Halvex Corp said: “Demand is still weak”. Ada Renwald of Orvane Inc. said: “It will rise again”."
    )


def test_a_packs_template_has_its_own_phrases_or_a_plain_list(tmp_path):
    (tmp_path / "ontology").mkdir()
    (tmp_path / "lexicons/fr").mkdir(parents=True)
    (tmp_path / "ontology/deaths.ttl").write_text(
        '@prefix : <urn:mlasie:ontology#> .\n:death_notice a :Template ; :sparql """SELECT ?person ?place ?evidence '
        'WHERE { ?evidence a :die ; :lsubj/:refers_to ?person . OPTIONAL { ?evidence :in/:refers_to ?place } }""" .'
    )
    (tmp_path / "lexicons/fr/summary.yaml").write_text(
        "summary: {templates: {death_notice: {phrases: {sentence: '{person} est {person?mort|morte}[ à {place}].'}}}}",
        encoding="utf-8",
    )
    document = mlasie.load("en", packs=[tmp_path])("Mrs. Ada Renwald died in Leeds. Mr. Tom Orlick died too.")
    assert document.summary("fr") == "Ada Renwald est morte à Leeds. Tom Orlick est mort."
    assert document.summary() == "death_notice: person Ada Renwald; place Leeds. death_notice: person Tom Orlick."


def test_an_unknown_language_is_refused(en):
    with pytest.raises(mlasie.UsageError, match="no summary in 'xx'"):
        en(SUCCESSION).summary("xx")


def test_the_command():
    command = [sys.executable, "-m", "mlasie", "extract", "-", "--lang", "en", "--summary-lang", "fr"]
    text = "Ada Renwald resigned as treasurer of Halvex Corp."
    done = subprocess.run([*command, "--format", "summary"], input=text, capture_output=True, encoding="utf-8")
    assert done.stdout.partition("\t")[2] == "Ada Renwald n'est plus trésorière de Halvex Corp.\n"
    assert subprocess.run(command, input=text, capture_output=True, encoding="utf-8").returncode == 2
