"""Every format gives the same story, however it was saved."""

import datetime
import gzip
import json
import sys
import textwrap
import unicodedata

import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from sample_files import (
    BODY,
    DATE,
    DATED_FILES,
    FILES,
    FIRST,
    HEADLINE,
    LINES,
    NEWS_ITEM,
    NITF,
    ROWS,
    SECOND,
    TEXT,
    TEXT_FILES,
    as_csv,
    as_pdf,
    as_xlsx,
    as_zip,
    saved,
    word_document,
)

from mlasie.corpus.reading import read
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure
from mlasie.errors import UsageError


@pytest.fixture
def stories(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write_and_read(name, content, **settings):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read([name], Settings(**settings)))

    return write_and_read


def texts(stories):
    return [str(story) if isinstance(story, Failure) else story.text for story in stories]


@pytest.mark.parametrize("name", DATED_FILES)
def test_every_format_gives_the_same_story(stories, name):
    [story] = stories(name, DATED_FILES[name])
    assert (story.id, story.headline, story.date, story.text) == ("a1", HEADLINE, DATE, TEXT)


@pytest.mark.parametrize("name", FILES)
def test_a_format_is_known_without_its_name(stories, name):
    assert texts(stories("download", FILES[name])) == texts(stories(name, FILES[name]))


@pytest.mark.parametrize("name", ["muc.sgml", "nitf.xml", "g2.xml", "a.rss", "atom.xml", "a1.html"])
def test_source_and_date_come_back(stories, name):
    about = stories(name, FILES[name])[0].about
    assert (about["source"], about["date"], about["headline"]) == ("Leeds Wire", "2024-03-14", HEADLINE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", TEXT_FILES)
def test_as_windows_saves_it(stories, name, encoding):
    [story] = stories(name, TEXT_FILES[name].replace("\n", "\r\n").encode(encoding))
    assert (story.id, story.date, story.text.replace("\r", "")) == ("a1", DATE, TEXT)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Анна Ренвальд назначена директором.\r\n", "cp1251"),
        ("Il a été nommé à l’unanimité.\r", "cp1252"),
        ("Il est nommé", "cp1252"),
        ("A \xadё\u200bÃ© ’\x1b[0m\0", "utf-8"),
        ("word " * 60_000 + "é.", "cp1252"),
    ],
    ids=range(5),
)
def test_plain_text_is_handed_over_as_decoded(stories, text, encoding):
    assert texts(stories("a.txt", text.encode(encoding))) == [text]


def test_a_named_encoding_is_obeyed(stories):
    assert texts(stories("a.txt", "Il a été nommé.".encode("mac-roman"), encoding="mac-roman")) == ["Il a été nommé."]
    assert texts(stories("a.txt", b"caf\xe9 noir", encoding="utf-8")) == [
        "a.txt: the text is not valid utf-8; name its encoding with --encoding (byte 4)"
    ]
    with pytest.raises(UsageError, match="no encoding 'zip'"):
        Settings(encoding="zip")


STORY = (
    "Halvex finds a chairman\n\n"
    "Zoë Renwald was named chairman of Halvex Corp. She replaces Mr. Tom Orbeck, a long-serving vice-president who "
    "resigned as president of Brindle Inc. \"It's an official change,\" said the firm's founder in Leeds on Monday.\n\n"
    "Mr. Orbeck will stay on the board of the company, which makes pumps and valves for the water industry.\n"
)


def wrapped(width, **options):
    return lambda text: "\n\n".join(textwrap.fill(block, width, **options) for block in text.split("\n\n"))


TYPINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "soft hyphens": lambda text: text.replace("chair", "chair\xad").replace("presi", "presi\xad\n"),
    "curly quotes": lambda text: text.replace("'", "’").replace(' "', " “").replace('" ', "” "),
    "ligatures": lambda text: text.replace("ffi", "ﬃ").replace("fi", "ﬁ"),
    "entities": lambda text: text.replace("ë", "&euml;").replace("'", "&#8217;").replace('"', "&quot;"),
    "tags": lambda text: text.replace("\n\n", "</p><p>").replace("Zoë Renwald", '<a href="/z">Zoë <b>Renwald</b></a>'),
    "bold type": lambda text: text.replace("Brindle Inc.", "**Brindle Inc.**"),
    "colours": lambda text: text.replace("Zoë", "\x1b[1;31mZoë\x1b[0m") + "\0",
    "indented": lambda text: textwrap.indent(wrapped(63)(text), "    "),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
} | {f"wrapped at {width}": wrapped(width) for width in (30, 40, 60, 65, 72, 80, 100, 120)}


@pytest.mark.parametrize("typing", TYPINGS)
def test_typing_changes_no_token_and_no_template(en, typing):
    def outcome(text):
        document = en(text)
        slots = ("person", "post", "organization", "direction")
        records = [[record[slot] for slot in slots] for record in document.templates["succession"]]
        return [(s.tagged.section.kind, [token.form for token in s.tokens]) for s in document.sentences], records

    assert ["Tom Orbeck", "president", "Brindle Inc.", "out"] in outcome(STORY)[1]
    assert outcome(TYPINGS[typing](STORY)) == outcome(STORY)


def test_offsets_count_the_text_as_read(en):
    text = "\ufeffZoe\u0308 Ren\xadwald\r\nwas named chairman of Halvex&nbsp;Corp."
    assert [text[name["start"] : name["end"]] for name in en(text).names] == [
        "Zoe\u0308 Ren\xadwald",
        "Halvex&nbsp;Corp.",
    ]


def test_json_text_and_fields_come_as_given(stories):
    record = {"id": 7, "lang": "fr", "text": " Un.\r\n", "title": "Titre", "date": "2024-03-14T10:00Z", "n": [1]}
    [story] = stories("a.jsonl", json.dumps(record | {"score": float("nan")}))
    assert (story.id, story.lang, story.text, story.date) == (7, "fr", " Un.\r\n", DATE)
    assert story.about == {"headline": "Titre", "title": "Titre", "date": "2024-03-14T10:00Z", "n": [1], "score": None}


def test_a_bad_line_fails_alone(stories):
    lines = [b'{"text": "Zo\xc3\xab"}', b'{"text": "cut', b"", b'{"id": "x", "text": null}', b'{"words": "a"}', b"3"]
    found = stories("a.jsonl", b"\n".join([*lines, b'{"text": "caf\xe9 cr\xe8me"}', b'\xef\xbb\xbf{"text": ""}']))
    assert texts(found) == [
        "Zoë",
        "a.jsonl, line 2: this is not JSON: Unterminated string starting at column 10",
        "a.jsonl, line 4: the field 'text' holds no text",
        "a.jsonl, line 5: there is no field 'text'; name the one to read with --text-field (the fields are: words)",
        'a.jsonl, line 6: a record is an object, as in {"text": "..."}',
        "café crème",
        "",
    ]
    assert [story.id for story in found[:3]] == ["a:1", "a:2", "x"]


@pytest.mark.parametrize(
    ("content", "settings"),
    [
        ('["One.", "Two."]', {}),
        ('{\n "text": "One."\n}\n{\n "text": "Two."\n}', {}),
        ('{"text": "One."}\n{"text": "Two."}', {}),
        ('{"description": "A feed", "items": [{"content_html": "<p>One.</p>"}, {"summary": "Two."}]}', {}),
        ('[{"content": {"rendered": "<p>One.</p>"}}, {"body": ["Two."]}]', {}),
        ('{"response": {"docs": [{"a": {"b": "One."}}, {"a": {"b": "Two."}}]}}', {"text_field": "a.b"}),
    ],
)
def test_shapes_of_json(stories, content, settings):
    assert texts(stories("a.json", content, **settings)) == ["One.", "Two."]


TABLES = {
    "semicolons": as_csv(ROWS, delimiter=";"),
    "bars": as_csv(ROWS, delimiter="|"),
    "stated separator": "sep=;\n" + as_csv(ROWS, delimiter=";"),
    "title rows": as_csv([["Story"], ["Description", "an export"], [], ["", "", "", ""], *ROWS]),
    "empty rows and columns": as_csv([["", *ROWS[0], ""], [], ["  "], ["", *ROWS[1], ""], [""] * 6]),
    "other names": as_csv([["ID ", "Date de publication", "TITRE", " Texte"], ROWS[1]], delimiter=";"),
    "repeated header": as_csv([*ROWS, ROWS[0]]),
    "old Mac": as_csv(ROWS, lineterminator="\r"),
    "unknown name": as_csv([["id", "date", "headline", "copy"], ROWS[1]]),
    "HTML": as_csv([ROWS[0], [*ROWS[1][:3], f"<p>{FIRST}</p><script>x</script><p>{SECOND}</p>"]]),
}


@pytest.mark.parametrize("table", TABLES)
def test_tables_as_people_save_them(stories, table):
    [story] = stories("a.csv", TABLES[table])
    assert (story.id, story.date, story.text) == ("a1", DATE, TEXT)


def test_the_text_column_is_named_when_it_is_unclear(stories):
    table = as_csv([["before", "after"], [FIRST, SECOND]])
    assert texts(stories("a.csv", table)) == [
        "a.csv: there is no field 'text'; name the one to read with --text-field (the fields are: before, after)"
    ]
    [story] = stories("a.csv", table, text_field="After")
    assert (story.id, story.text, story.meta) == ("a:2", SECOND, {"before": FIRST})


def test_tables_without_header_or_quoting(stories):
    assert texts(stories("a.csv", as_csv([[1, FIRST], [2, SECOND]]))) == [FIRST, SECOND]
    assert texts(stories("a.csv", f"text\n{FIRST}\nShort.\n")) == [FIRST, "Short."]
    assert texts(stories("a.tsv", 'id\ttext\n1\t"Yes," he said.\n2\t"No.\n')) == ['"Yes," he said.', '"No.']


def test_a_broken_row_is_never_misread(stories):
    assert texts(stories("a.csv", 'id,text\n1,"One,\nmore."\n2,Two, cut.\n3,\n4,Four.\n5,"Open\n6,Six.\n')) == [
        "One,\nmore.",
        "a.csv, line 4: the row has more cells than the header; put a text that holds the separator in quotes",
        "a.csv, line 5: the story has no text",
        "Four.",
        "a.csv, line 7: a quotation mark is left open, or is not doubled inside a cell, in lines 7 to 8",
    ]


def test_a_workbook_gives_every_sheet_with_stories(stories):
    march = [["Press review"], [], ["Text", "Seen", "Score"], ["One._x000D_\nMore.", datetime.time(9), 2.0, "note"]]
    first, second = stories("a.xlsx", as_xlsx(Notes=[["Made by", "Ida"]], March=march, April=[["text"], ["Two."]]))
    assert (first.id, first.origin, first.text) == ("a:March:4", "a.xlsx, sheet March, row 4", "One.\r\nMore.")
    assert (first.meta, second.text) == ({"Seen": "09:00:00", "Score": 2, "4": "note"}, "Two.")


def test_sgml_holds_many_stories(stories):
    first, second, third = stories(
        "ap880212",
        "<DOC><DOCNO> AP880212-0001 </DOCNO><FILEID>f1</FILEID><TEXT>Halvex <HVX> rose & fell.</TEXT>\n"
        "<TEXT>More.</TEXT></DOC><DOC>\n<DOCNO>b</DOCNO><DATE>910514</DATE><TEXT>Never closed.\n<DOC>\n</DOC>",
    )
    assert (first.text, str(first.date), first.meta) == (
        "Halvex <HVX> rose & fell.\n\nMore.",
        "1988-02-12",
        {"fileid": "f1"},
    )
    assert (second.text, str(second.date)) == ("Never closed.", "1991-05-14")
    assert str(third) == "ap880212, line 4: the story has no text"


def test_annotated_sgml_has_its_date(stories):
    [story] = stories(
        "a.sgml", TEXT_FILES["muc.sgml"].replace("Tom Orbeck", '<ENAMEX TYPE="PERSON">Tom Orbeck</ENAMEX>')
    )
    assert (story.date, story.headline, len(story.key["names"])) == (DATE, HEADLINE, 1)


def test_xml_gives_the_stories_before_a_fault(stories):
    first, fault = stories("a.xml", f"<newsMessage>{NEWS_ITEM.format(NITF)}\n<newsItem></newsMessage>")
    assert (first.text, first.lang, first.meta["byline"]) == (TEXT, "en-GB", "By Ida Marsh")
    assert str(fault).startswith("a.xml, line 10: this is not well-formed XML: Opening and ending tag mismatch")


@pytest.mark.parametrize("name", ["nitf.xml", "g2.xml", "export.xml", "atom.xml", "trec"])
def test_no_file_that_a_document_names_is_opened(stories, tmp_path, name):
    (tmp_path / "other.txt").write_text("ELSEWHERE")
    (tmp_path / "other.dtd").write_text('<!ENTITY defined "ELSEWHERE">')
    doctype = f'<!DOCTYPE x SYSTEM "{tmp_path}/other.dtd" [\n<!ENTITY named SYSTEM "{tmp_path}/other.txt">\n]>\n'
    content = TEXT_FILES[name][TEXT_FILES[name].rfind(">\n", 0, 85) + 2 :] if name != "trec" else TEXT_FILES[name]
    [story] = stories(name, doctype + content.replace("yesterday", "&named; &defined; today"))
    assert "ELSEWHERE" not in story.text
    assert "today, the company said" in story.text


def test_a_feed_that_is_only_a_name_is_not_followed(stories, tmp_path):
    (tmp_path / "other.xml").write_bytes(FILES["a.rss"])
    assert texts(stories("a.rss", "other.xml")) == ["a.rss: the feed has no entries"]


def test_word_text_has_tracked_changes_accepted(stories):
    document = word_document()
    paragraph = document.add_paragraph("She is ")._p
    paragraph.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>45</w:delText></w:r></w:del>"))
    paragraph.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>54.</w:t></w:r></w:ins>"))
    document.add_table(1, 1).cell(0, 0).text = "In a table."
    [story] = stories("a.docx", saved(document))
    assert (story.headline, story.text) == (HEADLINE, f"{TEXT}\n\nShe is 54.\n\nIn a table.")


def test_pdf_pages_are_joined_without_their_margins(stories):
    first = ["Leeds Wire", "The chairman named a vice-", "chairman, and a chair-", "man of the", "Page 1 of 2"]
    second = ["Leeds Wire", "audit com-", "mittee.", "Page 2 of 2"]
    assert texts(stories("a.pdf", as_pdf(first, second))) == [
        "The chairman named a vice-\nchairman, and a chairman of the\naudit committee."
    ]


@pytest.mark.parametrize(("name", "module"), [("a.pdf", "pypdf"), ("a.docx", "docx")])
def test_a_missing_extra_is_named(stories, monkeypatch, name, module):
    monkeypatch.setitem(sys.modules, module, None)
    assert stories(name, FILES[name])[0].error.endswith("pip install '.[documents]'")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b" \r\n", "the file is empty"),
        ("a.txt", bytes(range(256)), "this is not a text file"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as docx or xlsx"),
        ("a.odt", as_zip({"mimetype": "", "content.xml": ""}), "save this one as docx or xlsx"),
        ("a.pdf", as_pdf([]), "run OCR"),
        ("a.pdf", b"<html>Not found</html>", "damaged or of another kind"),
        ("a.zip", FILES["a.zip"][:-30], "the file is damaged"),
        ("a.zip", as_zip({}), "holds no file"),
        ("a.csv", b"id,text\n", "a header but no rows"),
        ("a.json", b'[\n{"text": "a"},\n]', "a.json, line 3: this is not JSON"),
        ("a.xml", b"<prices><pump>3</pump></prices>", "the fields are: pump"),
    ],
    ids=range(11),
)
def test_a_refusal_names_its_cause(stories, name, content, cause):
    [failure] = stories(name, content)
    assert isinstance(failure, Failure)
    assert cause in str(failure)


def test_a_cut_off_download_gives_what_it_has(stories):
    *whole, failure = stories("a.jsonl.gz", gzip.compress(LINES * 3)[:-8])
    assert texts(whole) == [TEXT] * 3
    assert str(failure).startswith("a.jsonl.gz: the file is damaged (Compressed file ended")


def test_a_mixed_folder(tmp_path, caplog):
    contents = {
        "b.txt": BODY.encode(),
        "b.docx": FILES["a.docx"],
        "c.html": FILES["a1.html"],
        "c_files/frame.html": b"<html>An advert</html>",
        "d/one.txt": FIRST.encode(),
        "d/two.txt": b"Ada",
        "d/two.ann": b"T1\tPerson 0 3\tAda\n",
        "e.zip": as_zip({"x/2.txt": FIRST, "x/1.bin": bytes(99), "x/3.xlsx": FILES["a.xlsx"]}),
        "photo.JPG": b"\xff\xd8",
        ".git/config": b"[core]",
        "~$b.docx": b"\0",
    }
    for name, content in contents.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    (tmp_path / "d/up").symlink_to(tmp_path)
    with caplog.at_level("INFO", "mlasie"):
        found = list(read([tmp_path, tmp_path / "absent.txt"]))
    assert [story.id for story in found] == ["b.docx", "b.txt", "c", "d/one", "d/two", "e/x/1", "e/x/2", "a1", "absent"]
    assert [story.origin for story in found if isinstance(story, Failure)] == [
        f"{tmp_path}/e.zip/x/1.bin",
        f"{tmp_path}/absent.txt",
    ]
    assert "skipped photo.JPG" in caplog.text
