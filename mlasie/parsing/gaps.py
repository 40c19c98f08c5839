"""Logical roles: passives undone, and the arguments that control, relatives and coordination leave unsaid."""

from collections.abc import Sequence

from mlasie.lexical.lexicon import Lexicon
from mlasie.parsing.grammar import Marker
from mlasie.parsing.qlf import Index

SUBJECT = "subject"
SHARED = ("time", "aspect", "modal", "neg")  # by a conjoined verb that has no auxiliary or tense of its own


class Gaps:
    def __init__(self, lexicon: Lexicon) -> None:
        self.subject_control = lexicon.words("subject_control")
        self.relatives = lexicon.table("relatives")
        self.never_passive = lexicon.words("never_passive")
        self.transitive = lexicon.words("passive_with_be")
        self.extraposed = lexicon.words("extraposed_relatives")
        self.agent_case = lexicon.sections.get("agent_case")
        self.naming_verbs = lexicon.words("naming_verbs")
        self.drops_subjects = lexicon.sections.get("dropped_subjects") == "true"

    def fill(self, indices: list[Index], dependents: Sequence[tuple[Index, Marker, Index]]) -> None:
        """`dependents` has a head's own attachment before those of its dependents, so gaps fill downward."""
        for head, _, child in reversed(dependents):
            if child.relation != SUBJECT:
                head.links.append((child.relation, child))
        for index in indices:
            if index.parent is None:
                self.add_subject(index)
        for head, marker, child in dependents:
            if self.extraposed and head.kind == child.kind == "event" and (noun := self.left_behind(child, indices)):
                head.links.remove((child.relation, child))
                child.parent, child.relation = noun, "relcl"
                noun.links.append((child.relation, child))
                self.fill_gap(noun, "relative", child)
            elif marker.gap:
                self.fill_gap(head, marker.gap, child)
            self.add_subject(child)
        for index in indices:
            if index.links:
                distribute(index)

    def left_behind(self, clause: Index, indices: list[Index]) -> Index | None:
        """The noun of a relative clause that was parsed as the verb's: the verb's last one before it."""
        opener = min(
            (index for index in indices if index.parent is clause), key=lambda index: index.start, default=clause
        )
        if opener.head.form not in self.extraposed or opener.start > clause.start or clause.relation == SUBJECT:
            return None
        if opener.head.tag.name != "PRON_WH" or clause.relation == "coord":
            return None
        nouns = [
            index
            for index in indices
            if index.parent is clause.parent and index.kind in ("name", "nominal") and index.end < clause.start
        ]
        return max(nouns, key=lambda index: (index.relation != "mod", index.start), default=None)

    def fill_gap(self, head: Index, gap: str, child: Index) -> None:
        if gap == "relative" and self.bind_relative(head, child):
            return
        if gap == "raising" and (raised := child.subject):
            raised.parent, raised.relation, child.subject = head, "lobj", None
            head.links.insert(0, ("lobj", raised))
            return
        if gap == "conjunct" and child.kind == head.kind == "event":
            share_inflection(head, child)
        if child.subject:
            if gap == "relative" and not child.linked("lobj") and child.attributes.get("voice") != "passive":
                child.links.append(("lobj", head))  # the post she holds
        elif child.kind == "event":
            child.subject = head if gap in ("head", "relative") else self.controller(head, gap)
            if self.drops_subjects and child.subject and gap != "head" and not agree(child, child.subject, head):
                child.subject = None
            if child.subject and gap in ("control", "subject"):
                child.attributes["understood"] = SUBJECT

    def controller(self, head: Index, gap: str) -> Index | None:
        if head.kind == "property":  # is due to retire
            if head.subject:  # with no copula
                return head.subject
            return head.parent and (head.parent.subject if head.relation == "pred" else head.parent)
        if head.parent is None and head.kind != "event":  # a headline: Orlick to retire
            return head
        if head.kind != "event":  # her decision to retire
            return next(iter(head.linked("poss")), None) or (head.parent and head.parent.subject)
        if gap == "control" and head.predicate not in self.subject_control:
            return next(iter(head.linked("lobj") + head.linked("iobj")), head.subject)
        return head.subject

    def bind_relative(self, noun: Index, clause: Index) -> bool:
        """Put the noun where its relative pronoun stands. False if the clause has none."""
        reached = [clause]
        for holder in reached:
            for child in [*filter(None, [holder.subject]), *(index for _, index in holder.links)]:
                if child.parent is not holder or child.start > clause.head.start:
                    continue
                word = child.head.form.lower()
                if word not in self.relatives and not child.head.tag.name.endswith("_WH"):
                    reached += [child] if child.kind != "event" else []
                    continue
                relation = child.relation if child.relation != "mod" and child.kind == "pronoun" else ""
                relation = self.relatives.get(word) or relation or child.relation
                child.links.append(("antecedent", noun))
                if child is holder.subject:
                    holder.subject = noun
                else:
                    holder.links = [(relation, noun) if index is child else (r, index) for r, index in holder.links]
                return True
        return False

    def add_subject(self, index: Index) -> None:
        attributes = index.attributes
        if attributes.pop("auxiliary", None) and index.predicate in self.transitive and "voice" in attributes:
            attributes["voice"] = "passive"
        if attributes.get("voice") == "unmarked":  # a bare participle: passive, unless it is a perfect or has an object
            active = attributes.get("aspect") == "perfect" or index.predicate in self.never_passive
            if active or index.linked("lobj") or index.linked("comp"):
                del attributes["voice"]
            else:
                attributes["voice"] = "passive"
        if self.agent_case and attributes.get("voice") == "passive" and index.predicate not in self.naming_verbs:
            for n, (relation, agent) in enumerate(index.links):
                if relation == self.agent_case and agent.head.features.get("Animacy") == "Anim":
                    index.links[n], agent.relation = ("lsubj", agent), "lsubj"
        if subject := index.subject:
            role = "topic" if index.kind != "event" else "lobj" if attributes.get("voice") == "passive" else "lsubj"
            index.links.insert(0, (role, subject))
            if subject.relation == SUBJECT and subject.parent is index:
                subject.relation = role


def agree(verb: Index, subject: Index, above: Index) -> bool:
    """Whether a verb can have lost this subject. One that disagrees is impersonal: "заявил, что его уволили"."""
    own = verb.head.features
    model = above.head.features if above.subject is subject and above.kind == "event" else subject.head.features
    return all(own[key] == model[key] for key in ("Number", "Gender", "Person") if key in own and key in model)


def share_inflection(first: Index, later: Index) -> None:
    """As in "was elected chairman and named to the board"."""
    if later.subject or "time" in later.attributes or "modal" in later.attributes:
        return
    later.attributes.update({key: first.attributes[key] for key in SHARED if key in first.attributes})
    if later.attributes.get("voice") == "unmarked" and "voice" not in first.attributes:
        del later.attributes["voice"]


def distribute(index: Index) -> None:
    """A role of a conjoined phrase is a role of each conjunct."""
    for relation, first in list(index.links):
        if relation != "coord" and relation != "antecedent":
            for name, conjunct in first.links:
                if name == "coord" and conjunct is not index:
                    own = conjunct.attributes.get("prep") if first.attributes.get("prep") == relation else None
                    index.links.append((own or relation, conjunct))
