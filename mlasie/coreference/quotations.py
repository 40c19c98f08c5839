"""Who speaks in each quotation, and so what "I", "we" and "you" refer to."""

from bisect import bisect_left
from collections.abc import Sequence

from mlasie.coreference.entities import Chains, Link
from mlasie.coreference.mentions import Mention
from mlasie.discourse.model import Discourse, Node
from mlasie.discourse.quoted import Quotation, extent

SHORTEST_SPEECH = 10  # characters; a shorter quotation is a word held at arm's length


def speaker_in(nodes: Sequence[Node], quotation: Quotation, by_node: dict[Node, Mention]) -> Mention | None:
    """The subject of the nearest verb of saying outside the quotation, or in an aside within it: ", dit-elle,"."""
    best: tuple[int, Mention] | None = None
    for node in nodes:
        if (index := node.index) and index.kind == "event" and index.subject:
            inside = quotation.start < index.head.start < quotation.end
            inverted = index.subject.start > index.head.start
            reports = node.concept.is_a("communicate") or (not inside and ("comp" in node.links or inverted))
            subject = next((by_node[n] for n in node.links.get("lsubj", ()) if n in by_node), None)
            if reports and subject and not subject.person and (inverted or not inside):
                distance = min(abs(index.head.start - quotation.start), abs(index.head.start - quotation.end))
                best = min(best or (distance, subject), (distance, subject), key=lambda pair: pair[0])
        elif "speaks" in node.attributes and node in by_node and by_node[node].start >= quotation.end:
            return by_node[node]  # aldus Renwald
    return best[1] if best else None


def mark_speakers(discourse: Discourse, mentions: Sequence[Mention]) -> None:
    by_node = {mention.node: mention for mention in mentions}
    starts = [mention.start for mention in mentions]
    before: tuple[Quotation, Mention | None] | None = None
    for number, quoted in enumerate(discourse.instances("quoted_text"), 1):
        quotation = extent(quoted)
        if quotation.end - quotation.start < SHORTEST_SPEECH:
            continue
        at, end = bisect_left(starts, quotation.start), bisect_left(starts, quotation.end)
        near = [node for n in dict.fromkeys((quotation.first, quotation.last)) for node in discourse.by_sentence[n]]
        speaker = speaker_in(near, quotation, by_node)
        if speaker is None and before and quotation.first - before[0].last <= 1:
            speaker = before[1]
        if speaker is None:  # the person who was just the subject
            recent = (m for m in reversed(mentions[max(0, at - 15) : at]) if not m.quotation and not m.hidden)
            speaker = next((m for m in recent if m.function == "subject" and m.animate == "yes"), None)
        for mention in mentions[at:end]:
            if mention is not speaker:
                mention.quotation, mention.speaker = number, speaker
        if speaker:
            quoted.link("in_voice_of", speaker.node)
        before = (quotation, speaker)


def organization_of(speaker: Mention, by_node: dict[Node, Mention]) -> Mention | None:
    if speaker.entity.is_a("group") or speaker.entity.number == "plural":
        return speaker
    bodies = (body for mention in speaker.entity.mentions[:20] for body in mention.node.links.get("affiliation", ()))
    return next((by_node[body] for body in bodies if body in by_node), None)


def addressee(mention: Mention, chains: Chains) -> Mention | None:
    """A name that stands apart in the same quotation: "Tom, could you wait?"."""
    for other in chains.mentions[max(0, mention.order - 8) : mention.order + 8]:
        apart = other.function == "other" and other.index.relation in ("", "mod", "aside", "apposed", "adv")
        if other.quotation == mention.quotation and other.sentence == mention.sentence and apart:
            if (
                other.name
                and other.concept.is_a("person")
                and other.entity is not getattr(mention.speaker, "entity", 0)
            ):
                return other
    # Else the person whom the speaker has just turned to, told or asked.
    speaker = mention.speaker.entity if mention.speaker else None
    near = chains.mentions[max(0, mention.order - 12) : mention.order + 12]
    near = [m for m in near if not m.quotation and not m.hidden and 0 <= mention.sentence - m.sentence <= 1]
    clauses = [m.clause for m in near if m.function == "subject" and m.entity is speaker]
    others = (m for m in reversed(near) if m.clause in clauses and m.entity is not speaker and m.entity.is_a("person"))
    addressed = (m for m in others if m.function == "object" or "to" in str(m.node.attributes.get("case")).split())
    return next((m for m in addressed if m.entity.number != "plural"), None)


def link_participants(chains: Chains, outside_quotations: bool = True) -> None:
    """Run last, since a speaker is often named after the quotation, or by a pronoun."""
    by_node = {mention.node: mention for mention in chains.mentions}
    latest: dict[tuple[object, str | None, str | None], Mention] = {}
    for mention in chains.mentions:
        if not mention.person or not (mention.quotation or outside_quotations):
            continue
        speaker = mention.speaker
        voice = speaker.entity if speaker else mention.quotation
        group = (voice, mention.person, mention.number if mention.person == "first" else None)
        target, rule = None, ""
        if mention.person == "second":
            target, rule = addressee(mention, chains), "the person addressed"
        elif speaker and mention.number == "plural":
            target, rule = organization_of(speaker, by_node), "the speaker's organization"
        elif speaker and speaker.entity.animate != "no":
            target, rule = speaker, "the speaker"
        if target is None:
            target, rule = latest.get(group), "the same voice"
        if target:
            chains.merge(mention, Link(target, "participants", rule, 1.0))
        latest[(speaker.entity if speaker else voice, *group[1:])] = mention
