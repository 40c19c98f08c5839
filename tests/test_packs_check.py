"""Each mistake gets its file, line, cause and a suggestion; each miss gets its reason."""

from pathlib import Path

import pytest
from packing import PREFIXES, write_pack

import mlasie
from mlasie.knowledge.folders import Folders
from mlasie.packs import check
from mlasie.packs.misses import why_not
from mlasie.packs.starting import start_pack
from mlasie.packs.validation import validate

GRAMMAR, LEXICON, ONTOLOGY = "grammars/en/names.lark", "lexicons/en/a.yaml", "ontology/a.ttl"
PHRASES = "grammars/en/phrases.lark"
TEMPLATE = ':t a :Template ; :sparql """\nSELECT ?x\nWHERE {{ {} }}""" .'
# The file, its text, the line, and words of the cause and of the suggestion. Turtle's lines count its two prefixes.
ERRORS = [
    ("pack.yaml", "name: a\nformat: 2\nlater: key", 2, "has format 2", "upgrade"),
    ("pack.yaml", "format: 1\nnmae: a", 2, "no key `nmae`", "`name`"),
    (GRAMMAR, '// a\n%extend date: ("x"\n', 2, "left open", "                  ^"),
    (GRAMMAR, "%extend date: MONTH\n  | yeer_number", 2, "no rule `yeer_number`", "`year_number`"),
    (GRAMMAR, "%extend date: mnth{MONTH}", 1, "no marker `mnth`", "`month`"),
    (GRAMMAR, "\ndate: MONTH", 2, "already defined", "%extend date"),
    (GRAMMAR, "%extend daet: MONTH", 1, "no `daet`", "drop %extend"),
    (GRAMMAR, "%extend date: MONHT", 1, "ever a MONHT", "`MONTH`"),
    (GRAMMAR, "%extend date: /(a/", 1, "no regular expression", "backslash"),
    (GRAMMAR, "%extend date: MONTH+", 1, "no head", "x x*"),
    (GRAMMAR, "%extend date: MONTH?", 1, "no words at all", "obligatory"),
    (GRAMMAR, "%extend date: head{MONTH} head{NUM}", 1, "two heads", "mark one"),
    (GRAMMAR, '%extend date: loop\nloop: "a" loop', 2, "never ends", "ends in words"),
    (GRAMMAR, "\n%import .other.rule", 2, "cannot use %import", "remove"),
    (GRAMMAR, "%extend date: MONTH".encode("utf-16"), 1, "not UTF-8", "save"),
    ("grammars/markers.yaml", "mine: {relaton: x}", 1, "no key `relaton`", "`relation`"),
    (LEXICON, "nouns:\n  company: [a]\nverbes:\n  say: [b]", 3, "no key `verbes`", "`verbs`"),
    (LEXICON, "nouns:\n  compny: [a]", 2, "no concept :compny", "`company`"),
    (LEXICON, "nouns:\n  company: firm", 2, "should be a list", "[firm]"),
    (LEXICON, "nouns:\n  company: [a]\n  company: [b]", 3, "comes twice", "join"),
    (LEXICON, "nouns:\n\tcompany: [a]", 2, "not YAML", "tabs"),
    (LEXICON, "nouns:\n  company: [a, b\n  bank: [c]", 2, "not YAML", "close the ["),
    (LEXICON, "nouns:\n  company: [société]".encode("cp1252"), 2, "not UTF-8", "save"),
    (LEXICON, "names:\n  company:\n    - {name: A, alias: [B]}", 3, "no key `alias`", "`aliases`"),
    (LEXICON, "names:\n  bank: [{name: A, ids: {lei: HALVEX00000000000166}}]", 2, "not an LEI", "20"),
    (LEXICON, "forms:\n  - {words: [a], tag: VERBE}", 2, "not a tag", "`VERB`"),
    (LEXICON, "segmentation:\n  tokens: ['a*']", 2, "match nothing", "+"),
    ("lexicons/eng/a.yaml", "nouns:", 1, "`eng` lacks a grammar", "en, "),
    (ONTOLOGY, ":a rdfs:subClassOf :act\n:b rdfs:subClassOf :act .", 4, "not Turtle", "` .`"),
    (ONTOLOGY, ':a :sparql """ SELECT', 3, "not Turtle", ""),
    (ONTOLOGY, "@prefix : <urn:mine#> .\n:a rdfs:subClassOf :b .", 3, "<urn:mine#a> is not", "urn:mlasie:ontology#"),
    (ONTOLOGY, ":a a owl:Class .", 3, "not bound", "@prefix owl:"),
    (ONTOLOGY, ":a rdfs:subclassOf :act .", 3, "means nothing", "`rdfs:subClassOf`"),
    (ONTOLOGY, ":a rdfs:subClassOf :persn .", 3, "no concept :persn", "`person`"),
    (ONTOLOGY, ":a rdfs:subClassOf :b .\n:b rdfs:subClassOf :a .", 3, "cycle", "remove one"),
    (ONTOLOGY, ":hire\n :frame [ :role :r ; :form ( :of ) ] .", 4, "no `:form`", "`:from`"),
    (ONTOLOGY, ":hire\n :frame [ :role :r ; :from ( :lsbj ) ] .", 4, "relation :lsbj", "`lsubj`"),
    (ONTOLOGY, ":apoint :frame [ :role :r ; :from ( :of ) ] .", 3, "no concept :apoint", "`appoint`"),
    (ONTOLOGY, TEMPLATE.format("?x a :hire ; :holdr ?y"), 5, "relation :holdr", "`holder`"),
    (ONTOLOGY, TEMPLATE.format("?x a :hirre"), 5, "no concept :hirre", "`hire`"),
    (ONTOLOGY, TEMPLATE.format("?y a :hire"), 4, "gives ?x a value", "WHERE"),
    (ONTOLOGY, TEMPLATE.format("?x a :hire ?y"), 5, "not SPARQL", "between triples"),
    (ONTOLOGY, TEMPLATE.format("SERVICE <urn:x> { ?x a :hire }"), 3, "cannot use", ""),
    (ONTOLOGY, TEMPLATE.format("?x a :hire").replace("Template", "Templat"), 3, "no kind of rule", "`Template`"),
    (ONTOLOGY, TEMPLATE.format("?x a :hire").replace("Template", "Consequence"), 3, "needs a CONSTRUCT", "SELECT"),
]
WARNINGS = [
    (PHRASES, '%extend np: head{np} "," apposed{np}', 1, "does not see punctuation", "leave it out"),
    (GRAMMAR, '%extend date: "new year"', 1, "one word", '"new" "year"'),
    (GRAMMAR, '\nship: "hms" PROPN', 2, "cannot be reached", "%extend start: ship"),
    (LEXICON, "negations: [never,\n  no]", 2, "read it as false", '"no"'),
    (LEXICON, "nouns:\n  bank: [till]\n  asset: [till]", 3, "under both", "remove one"),
    ("lexicons/en/a.yml", "nouns:", 1, "does not read", ".yaml"),
    ("lexicon/en/a.yaml", "nouns:", 1, "does not read", "`lexicons`"),
    (ONTOLOGY, ":a rdfs:subClassOf :act ; :frame [ :role :r ; :from ( :of ) ] .", 3, "no word maps", "verbs:"),
    (ONTOLOGY, ":hire :frame [ :role :r ; :from ( :within ) ] .", 3, "the relation :in", "add :in"),
    (ONTOLOGY, ":court rdfs:subClassOf :facility .", 3, "already a concept", ":overrides"),
]


@pytest.mark.parametrize(
    ("severity", "name", "text", "line", "cause", "suggestion"),
    [("error", *case) for case in ERRORS] + [("warning", *case) for case in WARNINGS],
    ids=[case[3] for case in ERRORS + WARNINGS],
)
def test_a_mistake_is_placed_and_explained(tmp_path, severity, name, text, line, cause, suggestion):
    pack = write_pack(tmp_path, {name: PREFIXES + text if name == ONTOLOGY else text})
    [problem] = validate(Folders((pack,)))
    assert (Path(problem.file), problem.line, problem.severity) == (pack / name, line, severity)
    assert cause in problem.cause
    assert suggestion in problem.suggestion


def test_the_built_in_data_passes():
    assert "\n".join(map(str, check())) == ""


def test_a_faulty_pack_is_refused_every_time_with_all_its_errors(tmp_path):
    pack = write_pack(tmp_path, {LEXICON: "nouns:\n  compny: [a]", ONTOLOGY: PREFIXES + ":a rdfs:subClassOf :b ."})
    for _ in ("checked", "recalled"):
        with pytest.raises(mlasie.KnowledgeError, match=r"(?s)a\.yaml:2: error.*a\.ttl:3: error"):
            mlasie.load("en", packs=[pack])


def test_a_damaged_model_is_a_problem_and_no_traceback(tmp_path):
    [problem] = check(write_pack(tmp_path, {"lexicons/en/model/tagger.onnx": b"not a model"}))
    assert "cannot be used" in problem.cause


def test_files_saved_on_windows_are_read(tmp_path):
    for path in start_pack(tmp_path):
        text = path.read_text().replace("\n", "\r\n")
        path.write_bytes(text.encode("utf-16" if path.suffix == ".yaml" else "utf-8-sig"))
    assert check(tmp_path) == []


def test_a_failing_example_says_what_came_instead_and_why(tmp_path):
    start_pack(tmp_path)
    examples = """\
        examples:
          - text: Halvex recalled a kettle.
            templates: {recall: [{company: Brannock}]}
          - text: Halvex recalled its soup.
            templates: {recall: [{company: Halvex}]}
          - text: Halvex recalled a kettle.
            templates: {recall: []}
    """
    wrong, missing, extra = check(write_pack(tmp_path, {"examples.yaml": examples}))
    assert (wrong.line, missing.line, extra.line) == (2, 4, 6)
    assert wrong.cause.endswith("{company: Brannock}, but got {company: Halvex}")
    assert ":goods must be a :artifact, but the :lobj is 'soup'" in missing.suggestion
    assert "too many" in extra.cause


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    start_pack(folder := tmp_path_factory.mktemp("starter"))
    return mlasie.load("en", packs=[folder])


@pytest.mark.parametrize(
    ("text", "name", "reason"),
    [
        ("Halvex withdrew a kettle.", "recall", "no word of the text maps to :withdraw_product"),
        ("Halvex may recall a kettle.", "recall", "the :status of 'recall' is \"possible\""),
        ("Halvex recalled a kettle.", "recall", "?model stays empty"),
        ("The kettle was recalled.", "withdraw_product", ":maker comes from :lsubj or :by or :poss, but the parse"),
        ("Halvex recalled its KT200 kettles.", "model", "no word is a /[A-Z]{1,4}-\\d{2,5}/"),
        ("Halvex recalled its KT-200 kettles.", "model", "fired"),
        ("Tom Orlick did not resign as chairman.", "succession", "the :status of 'resign' is \"denied\""),
        ("Ada Renwald is the chairman.", "predicate_nominal", "sentence 1, 'is': fired"),
    ],
)
def test_why_a_rule_or_frame_did_not_fire(starter, text, name, reason):
    assert reason in "\n".join(why_not(lambda: starter(text), name))


def test_why_of_an_unknown_name_suggests_one(starter):
    with pytest.raises(mlasie.UsageError, match="did you mean `succession`"):
        why_not(lambda: starter("It rained."), "sucession")
