"""One story in every format that is read."""

import bz2
import csv
import datetime
import gzip
import io
import json
import lzma
import tarfile
import zipfile

import docx
import openpyxl

HEADLINE = "Halvex finds a chairman"
FIRST = "Zoë Renwald was named chairman of Halvex Corp. yesterday, the company said."
SECOND = 'Tom Orbeck resigned as president of Brindle Inc. "It is time," he told Smith & Sons.'
BODY = f"{FIRST}\n\n{SECOND}"
TEXT = f"{HEADLINE}\n\n{BODY}"
DATE = datetime.date(2024, 3, 14)
ESCAPED = SECOND.replace("&", "&amp;")
PARAGRAPHS = f"<p>{FIRST}</p>\n<p>{ESCAPED}</p>"
ROWS = [["id", "date", "headline", "text"], ["a1", "2024-03-14", HEADLINE, BODY]]
RECORD = {"id": "a1", "published": "2024-03-14T23:30:00-05:00", "title": HEADLINE, "body": BODY}


def as_csv(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def saved(document):
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def as_xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def word_document():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "For internal use"
    document.add_heading(HEADLINE, 0)
    for paragraph in (FIRST, "", SECOND):
        document.add_paragraph(paragraph)
    return document


def as_pdf(*pages):
    """Each page is a list of lines."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for lines in pages:
        content = "BT /F1 11 Tf 14 TL 50 780 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
        page = "/Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F1 3 0 R >> >>"
        objects.append(f"<< {page} /Contents {len(objects) + 2} 0 R >>")
        objects.append(f"<< /Length {len(content)} >>\nstream\n{content}\nendstream")
    out, index = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        index += f"{len(out):010} 00000 n \n"
        out += f"{number} 0 obj\n{content}\nendobj\n"
    end = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(out)}\n%%EOF\n"
    return (out + index + end).encode("cp1252")


def as_zip(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return out.getvalue()


def as_tar(members):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w") as archive:
        for name, data in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return out.getvalue()


NITF = f"""<nitf><head><title>Halvex</title><docdata><doc-id id-string="a1"/><date.issue norm="20240314T233000-0500"/>
</docdata></head><body><body.head><hedline><hl1>{HEADLINE}</hl1></hedline><byline>By Ida Marsh</byline>
<distributor>Leeds Wire</distributor></body.head><body.content>
<media><media-caption>The works in 1990</media-caption></media>
{PARAGRAPHS.replace("Halvex Corp.", "<org>Halvex&#10;   Corp.</org>")}</body.content></body></nitf>"""
NEWS_ITEM = f"""<newsItem xmlns="http://iptc.org/std/nar/2006-10-01/" guid="a1" xml:lang="en-GB">
<itemMeta><provider><name>Leeds Wire</name></provider><versionCreated>2024-04-01T10:00:00Z</versionCreated></itemMeta>
<contentMeta><contentCreated>2024-03-14T23:30:00-05:00</contentCreated><headline>{HEADLINE}</headline></contentMeta>
<contentSet><inlineXML>{{}}</inlineXML></contentSet></newsItem>"""
XHTML = f'<html xmlns="http://www.w3.org/1999/xhtml"><head><title>x</title></head><body>{PARAGRAPHS}</body></html>'
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

TEXT_FILES = {
    "a.jsonl": json.dumps(RECORD, ensure_ascii=False) + "\n",
    "a.json": json.dumps({"status": "ok", "articles": [RECORD]}, ensure_ascii=False, indent=2),
    "a.csv": as_csv(ROWS, lineterminator="\n"),
    "a.tsv": as_csv(ROWS, delimiter="\t", lineterminator="\n"),
    "muc.sgml": f"<DOC>\n<DOCNO> a1 </DOCNO>\n<HL> {HEADLINE} </HL>\n<DD> 03/14/24 </DD>\n<SO> Leeds Wire </SO>\n"
    f"<TXT>\n<p>\n{FIRST}\n<p>\n{SECOND}\n</TXT>\n</DOC>\n",
    "trec": f"<DOC>\n<DOCNO>a1</DOCNO>\n<DATE><P>March 14, 2024, Thursday, Home Edition</P></DATE>\n"
    f"<HEADLINE><P>{HEADLINE}</P></HEADLINE>\n<TEXT>\n{PARAGRAPHS}\n</TEXT>\n</DOC>\n",
    "reuters.sgm": '<!DOCTYPE lewis SYSTEM "lewis.dtd">\n<REUTERS TOPICS="NO" NEWID="a1">\n'
    "<DATE>14-MAR-2024 15:01:01.79</DATE>\n<PLACES><D>uk</D><D>usa</D></PLACES>\n"
    f"<TEXT>&#2;\n<TITLE>{HEADLINE}</TITLE>\n<DATELINE>LEEDS, March 14 - </DATELINE><BODY>{FIRST}\n\n{ESCAPED}\n"
    "&#3;</BODY></TEXT>\n</REUTERS>\n",
    "nitf.xml": DECLARATION + '<!DOCTYPE nitf SYSTEM "nitf-3-6.dtd">\n' + NITF,
    "g2.xml": DECLARATION + NEWS_ITEM.format(NITF),
    "message.xml": f"{DECLARATION}<newsMessage><itemSet>{NEWS_ITEM.format(XHTML)}</itemSet></newsMessage>",
    "export.xml": f'{DECLARATION}<stories><story id="a1"><title>{HEADLINE}</title><text>{PARAGRAPHS}</text>'
    "<date>14 March 2024</date></story></stories>",
    "a.rss": f'{DECLARATION}<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>'
    f'<title>Leeds Wire</title><item><guid isPermaLink="false">a1</guid><title>{HEADLINE}</title>\n'
    "<pubDate>Thu, 14 Mar 2024 23:30:00 -0500</pubDate><description>In short.</description>\n"
    f"<content:encoded><![CDATA[{PARAGRAPHS}]]></content:encoded></item></channel></rss>",
    "atom.xml": f'{DECLARATION}<feed xmlns="http://www.w3.org/2005/Atom"><title>Leeds Wire</title><entry><id>a1</id>'
    f'<title>{HEADLINE}</title><updated>2024-03-14T23:30:00-05:00</updated><content type="xhtml">'
    f'<div xmlns="http://www.w3.org/1999/xhtml">{PARAGRAPHS}</div></content></entry></feed>',
    "a1.html": f'<!DOCTYPE html>\n<html><head><meta charset="utf-8"><title>{HEADLINE} | Leeds Wire</title>\n'
    '<meta property="article:published_time" content="2024-03-14T23:30:00-05:00">\n'
    '<meta property="og:site_name" content="Leeds Wire"><script>var seen = 1;</script></head>\n'
    '<body><header><a href="/">Leeds Wire</a></header><nav><a href="/sport">Sport</a> <a href="/arts">Arts</a></nav>\n'
    f"<article><h1>{HEADLINE}</h1>\n{PARAGRAPHS}</article>\n"
    "<aside><p>Ida Marsh was named editor of Leeds Wire, in other news.</p></aside>\n"
    "<footer><p>All rights reserved. Subscribe to our newsletter.</p></footer></body></html>",
}
LINES = TEXT_FILES["a.jsonl"].encode()
# These have the story's id and date.
DATED_FILES = {name: text.encode() for name, text in TEXT_FILES.items()} | {
    "a.xlsx": as_xlsx(News=[ROWS[0], ["a1", DATE, HEADLINE, BODY]]),
    "a.jsonl.gz": gzip.compress(LINES, mtime=0),
    "a.jsonl.bz2": bz2.compress(LINES),
    "a.jsonl.xz": lzma.compress(LINES),
    "a.zip": as_zip({"__MACOSX/._a.jsonl": b"\0\5\x16\7", "news/a.jsonl.gz": gzip.compress(LINES, mtime=0)}),
    "a.tar.gz": gzip.compress(as_tar({"./a.jsonl": LINES}), mtime=0),
}
FILES = DATED_FILES | {
    "a.txt": TEXT.encode(),
    "a.docx": saved(word_document()),
    "a.pdf": as_pdf([HEADLINE, FIRST, SECOND]),
}
