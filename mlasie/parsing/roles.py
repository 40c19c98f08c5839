"""One subject for one verb. The model labels each word alone, and free word order leaves it in doubt."""

from collections import defaultdict
from collections.abc import Sequence

from mlasie.lexical.tokens import ArcScores

SUBJECT, OBJECT = "subject", "object"
ARGUMENTS = (SUBJECT, OBJECT, "iobj", "pred", "expl", "npmod")
DEAREST_CHANGE = 4.0


def settle_roles(scores: ArcScores, words: Sequence[int]) -> None:
    """Where two of `words` have the same role under one head, the one that loses least takes another, unfilled role."""
    by_head: defaultdict[int, list[int]] = defaultdict(list)
    for word in words:
        head, label = scores.best[word]
        if label in (SUBJECT, OBJECT, "iobj", "pred"):
            by_head[head].append(word)
    for head, arguments in by_head.items():
        filled = [scores.best[word][1] for word in arguments]
        if filled.count(SUBJECT) < 2 and filled.count(OBJECT) < 2:
            continue
        changes = [
            (float(scores.costs[word, scores.heads[word].tolist().index(head), n]), word, label)
            for word, role in zip(arguments, filled, strict=True)
            if role in (SUBJECT, OBJECT) and filled.count(role) > 1
            for n, label in enumerate(scores.labels)
            if label in ARGUMENTS and label not in filled
        ]
        cost, word, label = min(changes, default=(DEAREST_CHANGE, 0, ""))
        if cost < DEAREST_CHANGE:
            own = scores.costs[word, scores.heads[word].tolist().index(head)]
            own[scores.labels.index(scores.best[word][1])], own[scores.labels.index(label)] = cost, 0.0
            scores.best[word] = (head, label)
