"""The focus registers, and the focusing rules that update them after each clause (Sidner 1981; Azzam 1996)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from mlasie.coreference.mentions import Mention
from mlasie.discourse.model import Node

DEPTH = 6  # of each stack and list


@dataclass
class Registers:
    current: Mention | None = None  # CF
    actor: Mention | None = None  # AF
    alternates: list[Mention] = field(default_factory=list)  # AFL: the other things lately mentioned
    stack: list[Mention] = field(default_factory=list)  # FS: earlier current foci
    actor_stack: list[Mention] = field(default_factory=list)  # AFS

    def snapshot(self) -> dict[str, Sequence[Mention]]:
        """The lists are replaced and never changed, so they need no copy."""
        return {
            "CF": [self.current] if self.current else [],
            "AF": [self.actor] if self.actor else [],
            "AFL": self.alternates,
            "FS": self.stack,
            "AFS": self.actor_stack,
        }

    def update(self, clause: Sequence[Mention]) -> None:
        said = [m for m in clause if not m.hidden and not m.role and not m.person and m.function != "modifier"]
        subject = next((m for m in said if m.function == "subject"), None)
        theme = next((m for m in said if m.function == "object" and m.pronoun_type != "reflexive"), subject)
        if subject and (subject.entity.is_a("agent") or subject.entity.animate == "yes"):
            self.actor_stack = pushed(self.actor, self.actor_stack, subject)
            self.actor = subject
        focus = self.next_focus(said, theme)
        if focus:
            self.stack = pushed(self.current, self.stack, focus)
            self.current = focus
        ranked = sorted(said, key=lambda m: (m.function != "subject", m.function != "object"))
        self.alternates = (ranked + self.alternates)[: 2 * DEPTH]

    def next_focus(self, said: Sequence[Mention], theme: Mention | None) -> Mention | None:
        """A pronoun confirms the focus or moves it, the theme's above all. With none, the theme is the focus."""
        pronouns = [
            m for m in said if m.kind == "pronoun" and m.entity.noun and m.pronoun_type in ("personal", "possessive")
        ]
        if theme in pronouns:
            return theme
        kept = (m for m in said if self.current and m.entity is self.current.entity)
        return next(kept, None) or next((m for m in pronouns if m is not self.actor), theme)


def pushed(old: Mention | None, stack: list[Mention], new: Mention) -> list[Mention]:
    if old is None or old.entity is new.entity:
        return stack
    return [old, *(m for m in stack if m.entity is not old.entity and m.entity is not new.entity)][:DEPTH]


def clauses(sentence: Sequence[Mention]) -> Iterator[list[Mention]]:
    """A sentence's mentions by simple clause. A clause is taken when its verb is, so a fronted phrase stays with it."""
    groups: dict[Node | None, list[Mention]] = {}
    for mention in sentence:
        groups.setdefault(mention.clause, []).append(mention)
    return iter(groups.values())
