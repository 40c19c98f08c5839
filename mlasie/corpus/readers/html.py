"""Saved web pages: the article, without navigation, comments and the like."""

import logging
import warnings
from collections.abc import Iterator

from mlasie.corpus.records import Item, Record
from mlasie.corpus.source import Source
from mlasie.errors import InputError

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # urllib3's, of a network that is never used here
    import trafilatura

# On a short page trafilatura falls back on all the text there is, so what is plainly no story goes first.
FURNITURE = (
    "//nav | //aside | //footer | //figure | //header[not(ancestor::article or ancestor::main or .//h1)]"
    " | //*[@role='navigation' or @role='banner' or @role='contentinfo' or @role='complementary']"
)
# Only a date that the page states: the extensive search would take one from the story's own words.
DATE_SEARCH = {"original_date": True, "extensive_search": False, "min_date": "1800-01-01", "max_date": "2200-01-01"}
logging.getLogger("trafilatura").setLevel(logging.CRITICAL)


def read(source: Source) -> Iterator[Item]:
    markup = source.text()
    if "<html" not in markup.lower():  # a fragment, which trafilatura would refuse
        markup = f"<html><body>{markup}</body></html>"
    page = trafilatura.bare_extraction(
        markup,
        include_comments=False,
        with_metadata=True,
        prune_xpath=FURNITURE,
        date_extraction_params=dict(DATE_SEARCH),
    )
    if page is None or isinstance(page, dict) or not page.text:
        raise InputError("no article was found in the page")
    body = "\n\n".join(filter(None, map(str.strip, page.text.split("\n"))))
    meta = {name: value for name, value in (("url", page.url), ("author", page.author)) if value}
    yield Record(source.id, source.origin, body, page.title, page.date, page.sitename, meta=meta)
