"""Learning the lemmatiser's table of endings from tagged words."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from os.path import commonprefix

from mlasie.lexical.projection import Row

Rule = tuple[int, str]
TREEBANK_WEIGHT = 1000  # a teacher's lemmas come from rules, and lose to a treebank's


def learn_endings(gold: Iterable[Row], taught: Iterable[Row]) -> dict[str, dict[str, Rule]]:
    seen: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for rows, weight in ((gold, TREEBANK_WEIGHT), (taught, 1)):
        for row in rows:
            if row.lemma and row.tag and row.form[0].isalpha() | (row.form[0] == "'"):
                seen[row.tag.partition("_")[0], row.form.lower()][row.lemma] += weight
    rules: defaultdict[str, dict[str, Rule]] = defaultdict(dict)
    for (pos, word), lemmas in sorted(seen.items()):
        if pos in ("NOUN", "VERB", "AUX", "ADJ", "DET"):
            lemma = lemmas.most_common(1)[0][0]
            stem = len(commonprefix([word, lemma]))
            rules[pos][f"^{word}"] = (len(word) - stem, lemma[stem:])
    return {pos: dict(shortest_endings(words, 0, (0, ""))) for pos, words in rules.items()}


def shortest_endings(words: dict[str, Rule], length: int, inherited: Rule) -> Iterable[tuple[str, Rule]]:
    """An ending is listed where most words that have it differ from what a shorter ending gives."""
    groups: defaultdict[str, dict[str, Rule]] = defaultdict(dict)
    for word, rule in words.items():
        if len(word) > length:
            groups[word[-length - 1 :]][word] = rule
    for ending, group in groups.items():
        rule, count = Counter(group.values()).most_common(1)[0]
        # One odd word must not become the rule for every word that ends like it.
        if rule == inherited or rule[0] > len(ending) or (count < 2 and not ending.startswith("^")):
            rule = inherited
        else:
            yield ending, rule
        if any(own != rule for own in group.values()):
            yield from shortest_endings(group, length + 1, rule)
