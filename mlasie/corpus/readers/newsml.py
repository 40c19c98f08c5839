"""The IPTC's formats for news agencies: NewsML-G2's newsItem, and NITF, alone or inside one."""

from collections.abc import Callable
from typing import Any

from mlasie.corpus.readers.markup import html_text, paragraphs
from mlasie.corpus.records import Record

XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def found(element: Any, path: str) -> list[Any]:
    """Whatever the namespace, which changes with a format's version."""
    return element.findall("/".join(f"{{*}}{step}" if step not in ("", ".") else step for step in path.split("/")))


def values(element: Any, path: str) -> list[str]:
    """The texts at a path, which may end in an @attribute."""
    path, _, attribute = path.partition("@")
    texts = (inner.get(attribute, "") if attribute else paragraphs(inner) for inner in found(element, path))
    return [" ".join(text.split()) for text in texts if text.strip()]


def value(element: Any, *paths: str) -> str | None:
    return next((text for path in paths for text in values(element, path)), None)


def filled(**meta: Any) -> dict[str, Any]:
    return {name: value for name, value in meta.items() if value}


def nitf(element: Any, id: str, origin: str) -> Record:
    # The New York Times corpus repeats its lead in blocks of their own.
    blocks = [block for block in found(element, "body/body.content/block") if block.get("class") == "full_text"]
    return Record(
        value(element, "head/docdata/doc-id@id-string") or id,
        origin,
        "\n\n".join(map(paragraphs, blocks or found(element, "body/body.content"))),
        headline=value(element, "body/body.head/hedline/hl1", "head/title"),
        date=value(
            element,
            "head/docdata/date.issue@norm",
            "head/pubdata@date.publication",
            "head/docdata/date.release@norm",
            "body/body.head/dateline/story.date@norm",
        ),
        source=value(element, "body/body.head/distributor", "head/pubdata@name", "head/docdata/doc.copyright@holder"),
        lang=element.get(XML_LANG) or element.get("baselang"),
        meta=filled(
            byline=value(element, "body/body.head/byline"),
            dateline=value(element, "body/body.head/dateline"),
            summary=value(element, "body/body.head/abstract"),
            subjects=values(element, "head/docdata/key-list/keyword@key"),
        ),
    )


def news_item(element: Any, id: str, origin: str) -> Record:
    inner = next((nitf(story, id, origin) for story in found(element, "contentSet/inlineXML/nitf")), None)
    provider = (
        "itemMeta/provider/name",
        "itemMeta/provider@literal",
        "itemMeta/provider@qcode",
        "itemMeta/provider@uri",
    )
    return Record(
        element.get("guid") or id,
        origin,
        inner.body if inner else content(element),
        headline=value(element, "contentMeta/headline") or (inner.headline if inner else None),
        # "Yesterday" counts from when the words were written, not from the latest correction.
        date=value(element, "contentMeta/contentCreated", "itemMeta/firstCreated", "itemMeta/versionCreated"),
        source=value(element, *provider),
        lang=value(element, "contentMeta/language@tag") or element.get(XML_LANG),
        meta=(inner.meta if inner else {})
        | filled(
            version=element.get("version"),
            status=value(element, "itemMeta/pubStatus@qcode"),
            embargoed=value(element, "itemMeta/embargoed"),
            slug=value(element, "contentMeta/slugline"),
            author=value(element, "contentMeta/creator/name", "contentMeta/by"),
            located=value(element, "contentMeta/located/name"),
            subjects=values(element, "contentMeta/subject/name"),
        ),
    )


def content(element: Any) -> str:
    """The first rendition that has words: XHTML, plain text, or a picture's caption. Remote content is not fetched."""
    renditions = [paragraphs(inline) for inline in found(element, "contentSet/inlineXML")]
    for data in found(element, "contentSet/inlineData"):
        if not data.get("encoding"):  # not base64
            renditions.append(html_text(data.text or "") if "html" in data.get("contenttype", "") else data.text or "")
    return next(filter(str.strip, renditions), None) or value(element, "contentMeta/description") or ""


STORIES: dict[str, Callable[[Any, str, str], Record]] = {"newsItem": news_item, "nitf": nitf}
