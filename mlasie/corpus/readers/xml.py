"""XML, streamed: NewsML-G2 and NITF stories wherever they stand, else one record an element, as databases export."""

from collections.abc import Iterator
from typing import Any

from lxml import etree

from mlasie.corpus import fields
from mlasie.corpus.readers import newsml
from mlasie.corpus.readers.markup import local_name, paragraphs, without_html
from mlasie.corpus.records import Item, Record
from mlasie.corpus.source import Source
from mlasie.errors import InputError

WRAPPERS = ("newsMessage", "NewsML")  # their other elements are not records


def read(source: Source) -> Iterator[Item]:
    count = inside = 0  # stories found; story elements now open
    fields_seen: list[str] = []
    record: Record | None
    try:
        for event, element in events(source):
            name = local_name(element)
            is_story = name in newsml.STORIES
            inside += is_story if event == "start" else -is_story
            if event == "start" or inside:
                continue
            line = element.sourceline
            id, origin = f"{source.id}:{count + 1}", source.at(line)
            if is_story:
                record = newsml.STORIES[name](element, id, origin)
            elif len(element) and local_name(element.getroottree().getroot()) not in WRAPPERS:
                record = plain_record(element, id, origin, source)
                fields_seen = fields_seen or [*filter(None, map(local_name, element))]
            else:
                continue
            if record:
                count += 1
                yield record
                forget(element)
    except etree.XMLSyntaxError as error:
        yield source.failure(f"this is not well-formed XML: {error.msg.partition(', line')[0]}", error.lineno)
    else:
        if not count:
            raise InputError(f"there is no NewsML or NITF story, and {fields.no_text(fields_seen, source.settings)}")


def events(source: Source) -> Iterator[tuple[str, Any]]:
    """No DTD or entity is loaded. The text is decoded as any other is, since editors leave a stale declaration."""
    parser = etree.XMLPullParser(
        ("start", "end"),
        encoding="utf-8",
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
    )
    characters = source.characters()
    block = characters.read(1 << 16).lstrip("\ufeff")
    try:
        while block:
            source.check(block)
            parser.feed(block.encode("utf-8"))
            yield from parser.read_events()
            block = characters.read(1 << 16)
        parser.close()
    except etree.XMLSyntaxError:
        yield from parser.read_events()  # the stories before the fault
        raise
    yield from parser.read_events()


def forget(element: Any) -> None:
    element.clear(keep_tail=True)
    while element.getprevious() is not None and element.getprevious().tag == element.tag:
        del element.getparent()[element.getparent().index(element.getprevious())]


def plain_record(element: Any, id: str, origin: str, source: Source) -> Record | None:
    """<story id="a1"><title>...</title><text>...</text></story>"""
    children = {local_name(child): child for child in element if local_name(child)}
    wanted = [source.settings.text_field] if source.settings.text_field else fields.NAMES["text"]
    for name in fields.named(children, wanted):
        if body := without_html(paragraphs(children[name])):
            values = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
            values |= {key: text for key, child in children.items() if (text := paragraphs(child))}
            return fields.record_of(values, name, body, id, origin, source.settings)
    return None
