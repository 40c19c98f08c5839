"""Every score that a key allows, summed over its stories."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache, cached_property

from mlasie.corpus.annotated.annotations import Json
from mlasie.corpus.story import Story
from mlasie.errors import InputError
from mlasie.knowledge.folders import Folders
from mlasie.lexical.lexicon import Lexicon
from mlasie.scoring.coreference import MATCHES, CoreferenceScorer
from mlasie.scoring.metrics import Score, Tally
from mlasie.scoring.pairing import Pair, rebased
from mlasie.scoring.templates import TemplateScorer, plain

ENAMEX = ("person", "organization", "location")
IGNORED_CLASSES = {"HONORIFIC", "LEGAL_SUFFIX"}


class Scorer:
    def __init__(self, folders: Folders, lang: str | None, singletons: bool, unmarked: Collection[str]) -> None:
        self.folders, self.lang, self.singletons, self.unmarked = folders, lang, singletons, unmarked
        self.stories = 0
        self.in_key: set[str] = set()
        self.in_response: set[str] = set()
        self.coreference = CoreferenceScorer(singletons)
        self.names: defaultdict[str, Tally] = defaultdict(Tally)
        self.templates: dict[str, TemplateScorer] = {}
        self.ignored = cache(self.ignored_words)

    @cached_property
    def identities(self) -> dict[str, list[str]]:
        from mlasie.discourse.ontology import Ontology

        return {data["name"]: data["key"] for data in Ontology(self.folders).queries if data["kind"] == "Template"}

    def ignored_words(self, lang: str | None) -> frozenset[str]:
        """Where no language is stated, those of every language."""
        if lang not in (known := self.folders.languages()):
            return frozenset().union(*map(self.ignored, known))
        lexicon = Lexicon(lang or "", self.folders)
        titles = (word for word, classes in lexicon.classes.items() if IGNORED_CLASSES.intersection(classes))
        return frozenset(part for word in (*titles, *lexicon.words("minor_words")) for part in plain(word))

    def add(self, story: Story, answer: Story | None) -> None:
        key, response = story.key or {}, rebased(answer, story) if answer else {}
        self.stories += 1
        self.in_key.update(key)
        self.in_response.update(response)
        if "chains" in key:
            self.coreference.add(key["chains"], response.get("chains", ()), {*self.unmarked, *key.get("unmarked", ())})
        if "names" in key:
            wanted, given = (
                {(n["type"], n["start"], n["end"]) for n in side.get("names", ())} for side in (key, response)
            )
            for name in wanted | given:
                self.names[name[0]] += Tally.of(name in wanted and name in given, name in wanted, name in given)
        for name, records in key.get("templates", {}).items():
            scorer = self.templates.setdefault(name, TemplateScorer(self.identities.get(name, ())))
            ignored = self.ignored(self.lang or story.lang or (answer.lang if answer else None))
            scorer.add(records, response.get("templates", {}).get(name, ()), ignored)

    def report(self) -> Json:
        """A layer that the response's format cannot hold is left out, not given a zero."""
        layers = self.in_key & self.in_response if self.in_response else self.in_key
        if self.in_key and not layers - {"unmarked"}:
            held = [" and ".join(sorted(side - {"unmarked"})) for side in (self.in_key, self.in_response)]
            raise InputError(f"there is nothing to compare: the key has {held[0]}, and the response has {held[1]}")
        report: Json = {"stories": self.stories}
        if "chains" in layers:
            by_match = {m: {name: percents(s) for name, s in self.coreference.scores(m).items()} for m in MATCHES}
            anaphors = counted(dict(sorted(self.coreference.anaphors.items())))
            report["coreference"] = {"singletons": self.singletons, **by_match, "anaphors": anaphors}
        if "names" in layers:
            by_type = {kind: tally for kind, tally in sorted(self.names.items()) if tally.key}
            enamex = sum((self.names[kind] for kind in ENAMEX), Tally())
            report["names"] = counted(by_type | {"enamex": enamex, "all": sum(by_type.values(), Tally())})
        if "templates" in layers:
            report["templates"] = {
                name: counted({"records": scorer.records, "slots": sum(scorer.slots().values(), Tally())})
                | {"by_slot": counted(scorer.slots())}
                for name, scorer in self.templates.items()
            }
        return report


def score(
    pairs: Iterable[Pair],
    folders: Folders | None = None,
    *,
    lang: str | None = None,
    singletons: bool = False,
    unmarked: Collection[str] = (),
) -> Json:
    """The report for key stories, each with its response or None. docs/scoring.md describes it."""
    scorer = Scorer(folders or Folders(), lang, singletons, unmarked)
    for key, response in pairs:
        scorer.add(key, response)
    return scorer.report()


def percents(score: Score) -> dict[str, float]:
    return {name: round(100 * value, 2) for name, value in score._asdict().items()}


def counted(tallies: Mapping[str, Tally]) -> Json:
    return {n: percents(t.score()) | {"key": int(t.key), "response": int(t.response)} for n, t in tallies.items()}
