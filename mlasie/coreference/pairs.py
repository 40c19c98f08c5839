"""What the ranker knows of a mention and a candidate: yes-or-no features, computed for all pairs at once."""

import numpy as np
from numpy.typing import NDArray

from mlasie.coreference.candidates import Rows
from mlasie.coreference.traits import COLUMNS, Table

Flags = NDArray[np.bool_]
AGREEING = ("broad", "number", "gender", "sex", "animate", "person", "quotation", "speaker", "amount", "owner")
# The features that hold where a trait of the mention is known, and is the same as a trait of the candidate.
MATCHES = {
    **{f"same {name}": (name, name) for name in (*AGREEING, "key", "text", "function", "verb", "clause", "parent")},
    "subject of its clause": ("own_subject", "own"),
    "subject of the outer clause": ("outer_subject", "own"),
    "in the outer clause": ("outer_clause", "clause"),
    "in an inner clause": ("clause", "outer_clause"),
    "describes it": ("described", "own"),
    "is described by it": ("own", "described"),
    "its parent": ("parent", "own"),
    "its speaker": ("speaker", "entity"),
    "speaks it": ("entity", "speaker"),
}
MINE, THEIRS = (np.array([COLUMNS[name] for name in side]) for side in zip(*MATCHES.values(), strict=True))
DIFFERENCES = [f"other {name}" for name in AGREEING]
# The features that hold from a distance on.
DISTANCES = {"sentence": (1, 2, 3, 5, 9), "paragraph": (1, 2), "place": (0, 2, 3, 4, 6, 9, 13, 18, 30, 90)}
STEPS = {
    name: ([f"{name} {step}" for step in steps], np.array(steps, np.int32)[:, None, None])
    for name, steps in DISTANCES.items()
}


def pair_features(table: Table, rows: Rows, candidates: Rows) -> dict[str, Flags]:
    """A text is short, and a call to numpy costs more than its work. So like features are computed together."""

    def own(name: str) -> NDArray[np.int32]:
        return table.column(name)[rows, None]

    def other(name: str) -> NDArray[np.int32]:
        return table.column(name).take(candidates)

    mine, theirs = table.columns[MINE[:, None], rows][..., None], table.columns[THEIRS].take(candidates, 1)
    same = np.where(mine > 0, mine, -1) == theirs
    first = slice(len(AGREEING))
    differ = (mine[first] > 0) & (theirs[first] > 0) & ~same[first]
    found: dict[str, Flags] = dict(zip([*MATCHES, *DIFFERENCES], [*same, *differ], strict=True))
    for name, (names, steps) in STEPS.items():
        found.update(zip(names, own(name) - other(name) >= steps, strict=True))

    found["describes it"] |= found.pop("is described by it")
    found["inside it"] = (other("start") <= own("start")) & (own("end") <= other("end"))
    found["one is quoted"] = (own("quotation") > 0) != (other("quotation") > 0)
    found["fits the frame"] = (own("expected") > 0) & (other("agent") > 0)
    concept, other_concept = table.concepts[rows, None], table.concepts.take(candidates)
    found["more general"] = table.under[other_concept, concept]
    found["more specific"] = table.under[concept, other_concept]

    mine, theirs = table.words[:, rows, None], table.words.take(candidates, 1)
    shared = (np.where(mine > 0, mine, -1)[:, None] == theirs).sum((0, 1), np.int8)
    counts = (table.words > 0).sum(0, np.int8)
    found["shares a word"] = shared > 0
    found["adds a word"] = shared < counts[rows, None]
    found["drops a word"] = shared < counts.take(candidates)
    found["head among its words"] = (theirs == own("key")).any(0)
    found["its head among the words"] = (mine == other("key")).any(0)
    return found | rivalry(found, candidates >= 0, other("function") == table.subject)


def rivalry(found: dict[str, Flags], real: Flags, is_subject: Flags) -> dict[str, Flags]:
    """How many nearer candidates would do as well: the first that agrees is usually the one."""
    agrees = real & ~(found["other number"] | found["other gender"] | found["other sex"] | found["other animate"])
    rivals = {
        "agreeing": agrees,
        "agreeing subject": is_subject,
        "same-sex": found["same sex"],
        "same-head": found["same key"],
        "same-kind": found["more general"] | found["same broad"],
    }
    fits = np.array(list(rivals.values())) & agrees
    rank = fits.cumsum(2, np.int8)
    kinds = {"first": fits & (rank == 1), "past two": rank > 2}
    return {f"{kind} {name}": own for kind, flags in kinds.items() for name, own in zip(rivals, flags, strict=True)}
