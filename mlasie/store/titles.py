"""What the words of a post mean, so that "chief executive" and "гендиректор" are one post."""

from collections.abc import Mapping
from functools import cache
from types import SimpleNamespace
from typing import Any, cast

from mlasie.results.summary_glossary import Glossary, listed, plain
from mlasie.store.naming import Naming, grouped


@cache
def glossary(naming: Naming, lang: str) -> Glossary:
    """Unlike a summary's, it gives every key of a wording: "président" is both chairman and president."""
    tables: Mapping[str, Any] = naming.titles.get(lang, {})
    made = Glossary(cast(Any, SimpleNamespace(table=lambda section: tables)))
    entries = tables.get("titles", {}).items()
    keys = grouped((plain(form), key) for key, entry in entries for w in listed(entry) for form in w.split("|"))
    made.titles = {wording: " ".join(found) for wording, found in keys.items()}
    return made


def senses(naming: Naming, post: str, lang: str | None = None) -> set[str]:
    """Each is a title's key and its qualifiers' keys, joined by "+". With no language, in any."""
    titles = (glossary(naming, code).read_title(post) for code in ([lang] if lang else naming.titles))
    return {"+".join([key, *sorted(title.qualifiers)]) for title in titles if title for key in title.key.split()}
