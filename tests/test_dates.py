"""The story's own date, and the dates that are counted from it."""

import json
from datetime import date

import pytest

from mlasie.corpus.reading import read
from mlasie.corpus.settings import Settings

THURSDAY = date(2024, 3, 14)


@pytest.fixture
def dates_of(tmp_path):
    def write_and_read(*values, field="date", **settings):
        path = tmp_path / "a.jsonl"
        path.write_text("".join(json.dumps({"text": "", field: value}) + "\n" for value in values))
        return [story.date and story.date.isoformat() for story in read([path], Settings(**settings))]

    return write_and_read


@pytest.mark.parametrize(
    "value",
    [
        *("2024-03-14", "2024-03-14T23:30:00-08:00", "2024-03-14 00:10:00+09:00", "2024/3/14", "20240314", 20240314),
        *("14/03/2024", "3/14/2024 11:30 PM", "14.03.24", "14 Mar 2024", "March 14th, 2024", "jeudi 14 mars 2024"),
        *("Thu, 14 Mar 2024 23:30:00 PST", "Thu Mar 14 23:30:00 +0000 2024", "14-Mar-24", "Mar. 14, 2024 at 3 p.m."),
        *(45365, "45365,75", 1710417600, 1710417600000),
    ],
)
def test_spellings_of_a_date(dates_of, value):
    assert dates_of(value) == ["2024-03-14"]


@pytest.mark.parametrize("value", ["yesterday", "March 2024", "14 March", 2024, "2024-02-31", "n/a", True, {"a": 1}])
def test_what_is_no_day_is_not_guessed(dates_of, caplog, value):
    assert dates_of(value, value, date=THURSDAY) == [None, None]
    assert caplog.text.count("is not a day that can be read") == 1


def test_day_and_month_are_not_guessed(dates_of, caplog):
    assert dates_of("01/02/2024", "02/02/2024") == [None, "2024-02-02"]
    assert "line 1: the date '01/02/2024' may have the day or the month first" in caplog.text


def test_the_order_comes_from_the_option_or_the_rest_of_the_file(dates_of):
    assert dates_of("01/02/2024", date_order="dmy") == ["2024-02-01"]
    assert dates_of("01/02/2024", date_order="mdy") == ["2024-01-02"]
    assert dates_of("01/02/2024", "01/13/2024") == ["2024-01-02", "2024-01-13"]
    assert dates_of("13/01/2024", "01/02/2024") == ["2024-01-13", "2024-02-01"]


def test_a_named_field_and_a_default(dates_of):
    assert dates_of("2020-01-02", None, field="Seen", date_field="seen", date=THURSDAY) == ["2020-01-02", "2024-03-14"]


@pytest.mark.parametrize(
    ("lang", "parts", "tense", "iso"),
    [
        ("en", {"shift": "Yesterday"}, "past", "2024-03-13"),
        ("en", {"shift": "next", "unit": "month"}, None, "2024-04"),
        ("en", {"shift": "last", "unit": "week"}, None, "2024-W10"),
        ("en", {"shift": "last", "unit": "year"}, None, "2023"),
        ("en", {"weekday": "Thursday"}, "past", "2024-03-14"),
        ("en", {"weekday": "Thursday", "shift": "last"}, "past", "2024-03-07"),
        ("en", {"weekday": "Monday"}, "effective", "2024-03-18"),
        ("en", {"weekday": "Wednesday"}, "effective", "2024-03-13"),
        ("en", {"month": "June"}, "past", "2023-06"),
        ("en", {"month": "June", "shift": "this"}, "past", "2024-06"),
        ("en", {"month": "Jan.", "day": "2nd"}, "future", "2025-01-02"),
        ("en", {"month": "November", "day": "1"}, "effective", "2024-11-01"),
        ("en", {"month": "February", "day": "31"}, None, None),
        ("fr", {"weekday": "lundi"}, "past", "2024-03-11"),
        ("fr", {"weekday": "lundi"}, "future", "2024-03-18"),
        ("fr", {"shift": "après-demain"}, None, "2024-03-16"),
        ("fr", {"day": "1er", "month": "août", "shift": "prochain"}, None, "2024-08-01"),
    ],
)
def test_dates_counted_from_the_story(load, lang, parts, tense, iso):
    calendar = load(lang).language(lang).interpret.calendar
    assert calendar.iso(parts, THURSDAY, tense) == iso
    assert calendar.iso(parts, None, tense) is None


@pytest.mark.parametrize(
    ("lang", "text", "announced", "effective"),
    [
        ("en", "Ada Renwald was named chairman of Halvex Corp. yesterday.", "2024-03-13", None),
        ("en", "Ada Renwald will retire as chairman of Halvex Corp. next month.", "2024-03-14", "2024-04"),
        ("en", "Ada Renwald was named chairman of Halvex Corp., effective Monday.", "2024-03-14", "2024-03-18"),
        ("fr", "Anne Morvel a été nommée lundi présidente de Sotrelec.", "2024-03-11", None),
        ("fr", "Anne Morvel quittera la présidence de Sotrelec le 30 juin.", "2024-03-14", "2024-06-30"),
    ],
)
def test_dates_in_a_template(load, lang, text, announced, effective):
    def dates(today):
        return [(r["announced"], r["effective"]) for r in load(lang)(text, date=today).templates["succession"]]

    assert dates(THURSDAY) == [(announced, effective)]
    assert dates(None) == [(None, None)]


def test_a_dateline_gives_the_date_unless_the_file_does(en):
    text = "LEEDS, March 14, 2024 -- Ada Renwald was named chairman of Halvex Corp. yesterday."
    assert en(text).templates["succession"][0]["announced"] == "2024-03-13"
    assert en(text, date=date(2024, 1, 1)).templates["succession"][0]["announced"] == "2023-12-31"
