"""Whether two names can name one thing: short forms, initials and acronyms."""

from collections.abc import Iterator

from mlasie.coreference.mentions import Mention
from mlasie.discourse.abbreviations import is_within


def alias_rule(one: Mention, other: Mention) -> str | None:
    """The name of the case that applies, or None."""
    a, b = one.index.name, other.index.name
    if (here := seat(one)) and (there := seat(other)) and here != there:
        return None
    if a and b and a.entry and a.entry is b.entry and a.type == b.type:
        return "gazetteer alias"
    short, long = (one, other) if len(one.name) <= len(other.name) else (other, one)
    if one.concept.is_a("person") and other.concept.is_a("person"):
        return personal_alias(short, long)
    if short.name == long.name:
        return None if differ(one, other, "legal") else "same name"
    if len(short.name) == 1 and len(short.name[0]) > 1 and short.head.form.isupper():
        if short.name[0] in acronyms(long) or (len(short.name[0]) > 2 and is_within(short.name[0], initials(long))):
            return "acronym"
    if not long.concept.is_a("agent") and not long.concept.is_a("location") and short.order < long.order:
        return None  # "Apollo 11" after "Apollo"
    if long.concept.is_a("location") or short.concept.is_a("polity") or "legal" in short.node.attributes:
        return None  # "Halvex Corp" is not short for "Halvex Securities"
    if not short.in_headline and short.order < long.order and short.concept.is_a("organization"):
        return None  # a story gives a name in full first, so "Halvex Radio" after "Halvex" is another company
    if long.name[: len(short.name)] == short.name:
        return "first words"
    return "last words" if len(short.name) > 1 and long.name[-len(short.name) :] == short.name else None


def seat(mention: Mention) -> str | None:
    """The place that completes a name, as each country has its own "МИД"."""
    place = mention.node.first("wording")
    name = place.index.name if place and place.index else None
    if name is None:
        return None
    return name.entry["name"] if name.entry else name.text


def personal_alias(short: Mention, long: Mention) -> str | None:
    if differ(short, long, "generation"):
        return None
    if short.name == long.name:
        return "same name"
    if len(short.name) == 1:
        if short.name[0] == long.name[-1]:
            return "surname"
        untitled = "honorific" not in short.node.attributes
        return "part of the name" if short.name[0] in long.name[0 if untitled else 1 :] else None
    rest = iter(long.name)
    # Tom Orlick, T. Orlick, Thomas J. Orlick: the initial is all that a pet name is sure to keep.
    fits = all(any(w == x or (w[0] == x[0] and is_shortened(w, x)) for x in rest) for w in short.name[:-1])
    if fits and short.name[-1] == long.name[-1]:
        return "same initials and surname"
    return "part of the name" if is_within(short.name, long.name) else None


def is_shortened(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) == 1 or (len(long) > len(short) + 1 and long.startswith(short[:3]))


def differ(one: Mention, other: Mention, attribute: str) -> bool:
    """Both have the attribute, and neither value abbreviates the other, as "Corp." does "Corporation"."""
    a, b = (str(m.node.attributes.get(attribute, "")).lower().replace(".", "") for m in (one, other))
    return (
        bool(a and b) and a != b and (attribute != "legal" or not (is_within(a, b) or is_within(b, a)) or a[0] != b[0])
    )


def initials(mention: Mention) -> str:
    return "".join(part[:1] for word in mention.name for part in word.split("-"))


def acronyms(mention: Mention) -> Iterator[str]:
    """With and without the minor words and the legal suffix: DOJ and FBI."""
    if len(mention.name) > 1 and mention.index.name:
        yield initials(mention)
        yield "".join(word.form[0].lower() for word in mention.index.name.words if word.form[0].isalpha())


def index_keys(mention: Mention) -> Iterator[str]:
    """Words under which any alias of this name would also be filed."""
    yield from mention.name[:1] + mention.name[-2:]
    yield from acronyms(mention)
    if (name := mention.index.name) and name.entry:
        yield f"={name.entry['name']}"
