"""The features of Hoste and Daelemans (section 4), under their names. I is the antecedent and J the anaphor."""

from collections.abc import Sequence
from typing import NamedTuple

from mlasie.coreference.aliases import alias_rule
from mlasie.coreference.features import broad_kind
from mlasie.coreference.mentions import Mention
from mlasie.coreference.papers.baselines import gender_of
from mlasie.coreference.papers.policy import Words, content_words
from mlasie.parsing.qlf import Sentence

Instance = tuple[str, ...]
CONTEXT = [f"{side}_{what}_{n}" for what in ("WD", "POS") for side in ("LEFT", "RIGHT") for n in (1, 2, 3)]
OF_ANAPHOR = [*CONTEXT, "J_PRON", "J_PROPER", "J_DEMON", "J_DEF", "J_CLASS", "ANA_SYNT"]
OF_ANTECEDENT = ["I_PRON", "I_PROPER", "I_CLASS"]
POSITIONAL = ["DIST_SENT", "DIST_NP", "DIST_LT_THREE"]
LEXICAL = ["I+J_PRON", "J_PRON_I_PROPER", "BOTH_PROPER", "NUM_AGREE"]
SYNTACTIC = ["ANT_SYNT", "BOTH_SBJ/OBJ", "APPOSITIVE"]
MATCHING = ["COMP_MATCH", "PART_MATCH", "ALIAS", "SAME_HEAD"]
SEMANTIC = ["GENDER_AGREE", "SYNONYM", "HYPERNYM", "SAME_NE"]
FEATURES = [*OF_ANAPHOR, *OF_ANTECEDENT, *POSITIONAL, *LEXICAL, *SYNTACTIC, *MATCHING, *SEMANTIC]

YES = ("no", "yes")
FUNCTIONS = {"subject": "SBJ", "object": "OBJ", "predicate": "PREDC"}
# Both learners compare values for equality, so distances are binned. The last bin is for all beyond.
SENTENCE_BINS = ["0", "1", "2", *["3-5"] * 3, *["6-20"] * 15, "21+"]
PHRASE_BINS = ["0", "1", "2", *["3-4"] * 2, *["5-8"] * 4, *["9-16"] * 8, "17+"]
VAGUE = ("thing", "object")  # the concepts of nouns that the lexicon lacks


class Phrase(NamedTuple):
    """What is worked out once for a noun phrase."""

    place: int
    text: str
    words: frozenset[str]
    gender: str | None
    latest: dict[str, Mention]  # the nearest subject, object and predicate before it
    as_anaphor: Instance
    as_antecedent: Instance


class Instances:
    """Makes the feature vector of any pair of a text's noun phrases."""

    def __init__(self, mentions: Sequence[Mention], sentences: Sequence[Sentence]) -> None:
        self.tokens = Words([token for sentence in sentences for token in sentence.tokens])
        self.phrases: dict[Mention, Phrase] = {}
        latest: dict[str, Mention] = {}
        for place, m in enumerate(mentions):
            kind = (m.pronoun_type or "other") if m.kind == "pronoun" else "no", YES[m.kind == "name"]
            determiner = YES[m.definiteness == "demonstrative"], YES[m.definiteness == "definite"]
            as_anaphor = (*self.context(m), *kind, *determiner, semantic_class(m), FUNCTIONS.get(m.function, "none"))
            words = frozenset(content_words(m)) | (m.modifiers() if m.kind == "nominal" else set())
            text = " ".join(m.name) or self.tokens.phrase(m)
            self.phrases[m] = Phrase(place, text, words, gender_of(m), latest, as_anaphor, (*kind, semantic_class(m)))
            latest = latest | {m.function: m}

    def context(self, mention: Mention) -> list[str]:
        """The three words on either side, and their parts of speech."""
        tokens, first, last = self.tokens.tokens, self.tokens.place(mention.start), self.tokens.place(mention.end)
        places = (first - 1, first - 2, first - 3, last, last + 1, last + 2)
        around = [tokens[n] if 0 <= n < len(tokens) else None for n in places]
        return [t.form.lower() if t else "none" for t in around] + [t.tag.pos if t else "none" for t in around]

    def __call__(self, j: Mention, i: Mention) -> Instance:
        own, other = self.phrases[j], self.phrases[i]
        sentences = j.sentence - i.sentence
        function = FUNCTIONS.get(i.function, "none")
        names = j.kind == i.kind == "name"
        typed = "pronoun" not in (j.kind, i.kind) and j.concept.name not in VAGUE and i.concept.name not in VAGUE
        return (
            *own.as_anaphor,
            *other.as_antecedent,
            SENTENCE_BINS[min(sentences, len(SENTENCE_BINS) - 1)],
            PHRASE_BINS[min(own.place - other.place - 1, len(PHRASE_BINS) - 1)],
            YES[sentences < 3],
            YES[j.kind == i.kind == "pronoun"],
            YES[j.kind == "pronoun" and i.kind == "name"],
            YES[names],
            agreement(j.number, i.number),
            f"imm_prec_{function}" if function != "none" and own.latest.get(i.function) is i else function,
            YES[function != "none" and j.function == i.function],
            YES[j.describes is i or i.describes is j],
            YES[own.text == other.text],
            "no" if own.words.isdisjoint(other.words) else "all" if own.words <= other.words else "some",
            YES[names and alias_rule(j, i) is not None],
            YES[j.key == i.key],
            agreement(own.gender, other.gender),
            YES[typed and j.concept is i.concept and j.key != i.key and not names],
            YES[typed and j.concept is not i.concept and i.concept.is_a(j.concept.name)],
            YES[names and own.as_antecedent == other.as_antecedent],
        )


def agreement(one: str | None, other: str | None) -> str:
    return YES[one == other] if one and other else "unknown"


def semantic_class(mention: Mention) -> str:
    """The paper's lists of persons, organizations and places, and a pronoun's gender."""
    if mention.kind == "pronoun":
        return mention.number if mention.number == "plural" else gender_of(mention) or "unknown"
    return broad_kind(mention.concept)
