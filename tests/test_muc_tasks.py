import csv
import io
import json
from importlib import resources

import jsonschema
import pytest

import mlasie
from mlasie.formats import writer_class

ENGLISH = (
    "Halvex Corp., a Leeds-based maker of water pumps, said on Monday at 9:30 a.m. that it bought 60 pct of "
    'Brannock Inc. for $40 million. "We are very pleased," said Mr. Tom Orlick, chairman of Halvex. '
    "Orlick met Ada Renwald of the Justice Department."
)
FRENCH = (
    "La société Sotrélec, basée à Lyon, fabrique des turbines. Mme Sophie Varnelle, directrice générale de Sotrélec, "
    "a annoncé le 3 mars à 9h30 une hausse de 4 % et 12 millions d'euros de bénéfice."
)


def written(pipeline, format, text):
    writer = writer_class("extract", format)(pipeline)
    return writer.begin() + writer.document(pipeline(text, id="a"))


def relations(document):
    return {(r["type"], r["subject"], r["organization"]) for r in document.templates["relation"]}


@pytest.mark.parametrize(
    ("lang", "text", "names"),
    [
        ("en", ENGLISH, ["Tom Orlick", "Halvex Corp.", "Leeds", "Monday", "9:30 a.m.", "$40 million", "60 pct"]),
        ("fr", FRENCH, ["Sophie Varnelle", "Sotrélec", "Lyon", "3 mars", "9h30", "12 millions d'euros", "4 %"]),
    ],
)
def test_names_of_all_seven_types(load, lang, text, names):
    output = written(load(lang), "sgml", text)
    kinds = ["ENAMEX PERSON", "ENAMEX ORGANIZATION", "ENAMEX LOCATION", "TIMEX DATE", "TIMEX TIME", "NUMEX MONEY"]
    for kind, name in zip([*kinds, "NUMEX PERCENT"], names, strict=True):
        element, type = kind.split()
        assert f'<{element} TYPE="{type}">{name}</{element}>' in output


def test_english_elements(en):
    document = en(ENGLISH)
    halvex, _, department = document.elements["organizations"]
    assert halvex == {
        "id": document.templates["acquisition"][0]["entities"]["buyer"],
        "name": "Halvex Corp.",
        "aliases": ["Halvex"],
        "descriptors": ["a Leeds-based maker of water pumps"],
        "type": "COMPANY",
        "locale": "Leeds",
        "locale_type": "CITY",
        "country": "United Kingdom",
    }
    assert (department["name"], department["type"]) == ("Justice Department", "GOVERNMENT")
    orlick = document.elements["persons"][0]
    assert (orlick["aliases"], orlick["titles"], orlick["descriptors"]) == (["Orlick"], ["Mr."], ["chairman of Halvex"])


def test_french_elements(fr):
    found = fr(FRENCH).elements
    [sotrelec], [varnelle] = found["organizations"], found["persons"]
    assert [sotrelec[slot] for slot in ("type", "locale", "country")] == ["COMPANY", "Lyon", "France"]
    assert (varnelle["titles"], varnelle["descriptors"]) == (["Mme"], ["directrice générale de Sotrélec"])


def test_relations(en, fr):
    assert relations(en(ENGLISH)) == {
        ("LOCATION_OF", "Leeds", "Halvex Corp."),
        ("PRODUCT_OF", "water pumps", "Halvex Corp."),
        ("EMPLOYEE_OF", "Tom Orlick", "Halvex Corp."),
        ("EMPLOYEE_OF", "Ada Renwald", "Justice Department"),
    }
    assert relations(fr(FRENCH)) == {
        ("LOCATION_OF", "Lyon", "Sotrélec"),
        ("PRODUCT_OF", "turbines", "Sotrélec"),
        ("EMPLOYEE_OF", "Sophie Varnelle", "Sotrélec"),
    }


def test_who_has_left_is_no_employee(en):
    text = "Halvex Corp. named Ada Renwald president. Tom Orlick, the former chairman of Halvex, praised her."
    assert relations(en(text)) == {("EMPLOYEE_OF", "Ada Renwald", "Halvex Corp.")}


def test_muc_objects_point_to_one_another(en):
    output = written(en, "muc", ENGLISH)
    assert "CONTENT: <ACQUISITION-a-1>\n" in output
    assert (
        "<ACQUISITION-a-1> :=\n    BUYER: <ORGANIZATION-a-1>\n    TARGET: <ORGANIZATION-a-2>\n"
        '    PRICE: "$40 million"\n    STATUS: COMPLETED\n'
    ) in output
    assert "<EMPLOYEE_OF-a-1> :=\n    PERSON: <PERSON-a-1>\n    ORGANIZATION: <ORGANIZATION-a-1>\n" in output
    assert '<LOCATION-a-1> :=\n    LOCALE: "Leeds"\n    LOCALE_TYPE: CITY\n    COUNTRY: United Kingdom\n' in output
    assert '<ARTIFACT-a-1> :=\n    ART_DESCRIPTOR: "water pumps"\n' in output
    assert "QUOTATION" not in output


def test_the_record_follows_the_schema(en):
    record = en(ENGLISH).to_json()
    assert all(record["templates"][name] for name in ("acquisition", "quotation", "relation"))
    jsonschema.validate(record, json.loads(resources.files("mlasie").joinpath("schema.json").read_text()))


def test_tables_hold_quotations_and_relations_only_on_request(en):
    table = written(en, "table", ENGLISH)
    assert "  acquisition\n" in table and "EMPLOYEE_OF" not in table
    assert "  with --template: quotation (2), relation (4), facts (" in table
    assert [row["template"] for row in csv.DictReader(io.StringIO(written(en, "csv", ENGLISH)))] == ["acquisition"]

    chosen = mlasie.load("en", templates=["quotation"])
    assert list(chosen(ENGLISH).templates) == ["quotation"]
    assert written(chosen, "table", ENGLISH).count("We are very pleased") == 1
    rows = list(csv.DictReader(io.StringIO(written(chosen, "csv", ENGLISH))))
    assert (rows[-1]["speaker"], rows[-1]["quote"]) == ("Tom Orlick", "We are very pleased")


def test_an_unknown_template_is_refused():
    with pytest.raises(mlasie.UsageError, match=r"no template 'merger'; choose from acquisition, .*succession"):
        mlasie.load(templates=["merger"])
