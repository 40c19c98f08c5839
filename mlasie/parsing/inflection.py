"""What a word's inflection says of its index: tense, number and gender, and which noun is a verb's subject."""

from mlasie.lexical.tokens import Token
from mlasie.parsing.qlf import Index

TIMES = {"Past": "past", "Imp": "past", "Pres": "present", "Fut": "future"}
NUMBERS = {"Sing": "singular", "Plur": "plural"}
GENDERS = {"Masc": "masculine", "Fem": "feminine", "Neut": "neuter", "Com": "common"}


def add_agreement(index: Index, noun: Token) -> None:
    if number := NUMBERS.get(noun.features.get("Number", "")):
        index.attributes["number"] = number
    if gender := GENDERS.get(noun.features.get("Gender", "")):
        index.attributes["gender"] = gender


def is_title(index: Index) -> bool:
    """One that may not show its case: "стал и.о. директора"."""
    return "acting" in index.attributes


def one_subject(verb: Index, new: Index) -> Index:
    """An inanimate accusative looks like a nominative. Of two subjects, the less fit is the object."""
    old = verb.subject
    if old is None or verb.kind != "event":
        return new

    def fitness(subject: Index) -> tuple[int, bool, bool, bool]:
        own, wanted = subject.head.features, verb.head.features
        clashes = sum(own.get(key, wanted[key]) != wanted[key] for key in ("Number", "Gender") if key in wanted)
        is_animate = own.get("Animacy") == "Anim" or subject.kind == "pronoun"
        return -clashes * (not is_animate), is_animate, not is_title(subject), subject.start < verb.head.start

    other, subject = sorted((old, new), key=fitness)
    is_transitive = verb.head.analysis and "tran" in verb.head.analysis.tags.lexical and "voice" not in verb.attributes
    if is_title(other) and not is_transitive:
        other.relation = "pred"
    elif is_transitive and other.kind != "event":
        other.relation = "lobj"
    return subject


def take_gender(subject: Index, verb: Token) -> None:
    """A verb agrees with its subject's sex, whatever the noun's own gender: "министр заявила"."""
    if subject.head.features.get("Animacy") == "Anim" and verb.features.get("Gender") == "Fem":
        subject.attributes["gender"] = "feminine"


def lies_ahead(verb: Index, date: Index) -> bool:
    """A simple present with a date in its clause is a future. A narrative puts its dates first: "In 1985 wordt zij"."""
    simple = verb.attributes.get("time") == "present" and "aspect" not in verb.attributes
    return simple and date.start > verb.start and not {"year", "month"}.isdisjoint(date.attributes)


def add_tense(index: Index, verb: Token) -> None:
    if verb.features.get("Mood") == "Cnd":
        index.attributes["modal"] = "conditional"
    elif time := TIMES.get(verb.features.get("Tense", "")):
        index.attributes["time"] = time
        if verb.features["Tense"] == "Imp":
            index.attributes.setdefault("aspect", "imperfect")
