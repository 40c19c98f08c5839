"""Reading CoNLL-U, CoNLL-2012, brat and inline SGML."""

import datetime
import gzip

import pytest

from mlasie.corpus.annotated import format_of
from mlasie.corpus.reading import read
from mlasie.corpus.settings import Settings


def tabbed(text):
    return "\n".join(line if line.startswith("#") else line.replace(" ", "\t") for line in text.split("\n"))


ENGLISH = tabbed("""\
# newdoc id = halvex
# global.Entity = eid-etype-head-other
# sent_id = 1
1 Ada Ada PROPN NNP _ 3 nsubj _ Entity=(e1-person-2|NE=B-PER
2 Renwald Renwald PROPN NNP _ 1 flat _ Entity=e1)|NE=I-PER
3 is be AUX VBZ _ 0 root _ _
4 here here ADV RB _ 3 advmod _ SpaceAfter=No
5 . . PUNCT . _ 3 punct _ _

# newpar
# sent_id = 2
1 Her her PRON PRP$ Poss=Yes 2 nmod:poss _ Entity=(e2-organization-2(e1-person-1)
2 firm firm NOUN NN _ 6 nsubj _ Entity=e2)
3-4 isn't _ _ _ _ _ _ _ _
3 is be AUX VBZ _ 6 cop _ _
4 n't not PART RB Polarity=Neg 6 advmod _ _
4.1 it it PRON _ _ _ _ 6:nsubj Entity=(e2-organization-1)
5 a a DET DT _ 6 det _ _
6 bank bank NOUN NN _ 0 root _ _

""")
FRENCH = tabbed("""\
1 Sophie Sophie PROPN _ _ 2 nsubj _ Entity=(1)
2 parle parler VERB _ VerbForm=Fin 0 root _ _
3-4 des _ _ _ _ _ _ _ _
3 de de ADP _ _ 5 case _ _
4 les le DET _ Definite=Def 5 det _ Entity=(2
5 usines usine NOUN _ Number=Plur 2 obl:arg _ Entity=2)

""")
CONLL = """\
#begin document (news/halvex); part 001
news/halvex  1  0  Ada      NNP  *  -  -  -  -  (PERSON*  *  (7
news/halvex  1  1  Renwald  NNP  *  -  -  -  -  *)        *  7)
news/halvex  1  2  -LRB-    -LRB-  *  -  -  -  -  *       *  -

news/halvex  1  0  Her      PRP$ *  -  -  -  -  *         (3|(7)
news/halvex  1  1  firm     NN   *  -  -  -  -  *         3)

#end document
"""
SGML = """\
<DOC>
<DOCNO> 940413-0062 </DOCNO>
<DD> 04/13/94 </DD>
<HL><COREF ID="1">Renwald</COREF> quits</HL>
<TXT>
<p>
<COREF ID="2" TYPE="IDENT" REF="1" MIN="Ada Renwald">Ms. <ENAMEX TYPE="PERSON">Ada
Renwald</ENAMEX></COREF> left B&Q &amp; a < b.
<p>
<coref id=3 ref=2 status="OPT">She</coref> is <b_numex type="MONEY">$4<e_numex> richer.
</TXT>
</DOC>
"""
BRAT_TEXT = "Ada\nRenwald quit. She left."
BRAT = "T1\tPerson 0 3;4 11\tAda Renwald\nT2\tMention 18 21\tShe\nR1\tCoreference Arg1:T2 Arg2:T1\n"
BRAT += "#1\tAnnotatorNotes T1\tok\n"


@pytest.fixture
def stories(tmp_path):
    def from_file(name, content, **settings):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read([tmp_path / name], Settings(**settings)))

    return from_file


def chains(story):
    return [[story.text[m["start"] : m["end"]] for m in chain] for chain in story.key["chains"]]


def names(story):
    return [(story.text[name["start"] : name["end"]], name["type"]) for name in story.key["names"]]


def tokens(story):
    return [[story.text[start:end] for start, end in sentence] for sentence in story.given.sentences]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.conll", ENGLISH, "conllu"),
        ("", CONLL, "conll2012"),
        ("a.v4_gold_conll", "a 0 0 b -", "conll2012"),
        ("a.txt", SGML, "sgml"),
        ("a.jsonl", '{"text": "<COREF ID=1>"}', None),
        ("a.txt", "# A heading\n1 <DOC> of ten", None),
        ("ann", "A woman's name.", None),
    ],
)
def test_a_format_is_told_by_content_before_name(name, text, expected):
    assert format_of(name, text) == expected


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_conllu_gives_text_tokens_chains_and_names(stories, newline):
    [story] = stories("a.conllu", ENGLISH.replace("\n", newline))
    assert (story.id, story.text) == ("halvex", "Ada Renwald is here.\n\nHer firm isn't a bank")
    assert tokens(story)[1] == ["Her", "firm", "is", "n't", "a", "bank"]
    assert chains(story) == [["Ada Renwald", "Her"], ["Her firm"]]  # the empty node is no mention
    assert story.key["chains"][0][0] == {"start": 0, "end": 11, "head": [4, 11], "kind": "name"}
    assert names(story) == [("Ada Renwald", "person")]


def test_a_contraction_is_one_token_and_heads_come_from_the_tree(stories):
    [story] = stories("a.conllu", FRENCH)
    assert tokens(story) == [["Sophie", "parle", "des", "usines"]]
    assert story.key["chains"][1] == [{"start": 13, "end": 23, "head": [17, 23], "kind": "nominal"}]


def test_a_mention_in_parts_spans_them_all(stories):
    text = FRENCH.replace("(1)", "(e1[1/2]--2)").replace("Entity=(2", "_").replace("=2)", "=(e1[2/2]--2)")
    [story] = stories("a.conllu", text)
    assert story.key["chains"] == [[{"start": 0, "end": 23, "head": [17, 23], "kind": "nominal"}]]


def test_a_faulty_document_does_not_cost_the_next(stories):
    first, second = stories("a.conllu", ENGLISH.replace("Entity=e2)", "_") + ENGLISH.replace("halvex", "b"))
    assert "line 12: a mention of entity e2 opens here and is never closed" in str(first)
    assert (second.id, len(second.key["chains"])) == ("b", 2)


def test_conll2012_gives_parts_escapes_and_names(stories):
    [story] = stories("a.conll.gz", gzip.compress(CONLL.encode()))
    assert (story.id, tokens(story)) == ("news/halvex:1", [["Ada", "Renwald", "("], ["Her", "firm"]])
    assert chains(story) == [["Ada Renwald", "Her"], ["Her firm"]]
    assert names(story) == [("Ada Renwald", "person")]


@pytest.mark.parametrize(
    "rows",
    ["0\tHer\t(1(2)\n1\tbig\t_\n2\tfirm\t1)", "d\t0\t0\tHer\t_\t(1|(2)\nd\t0\t1\tbig\t_\t\nd\t0\t2\tfirm\t_\t1)"],
)
def test_conll2012_in_its_short_forms(stories, rows):
    [story] = stories("a.conll", f"# begin document\n{rows}\n# end document\n")
    assert (story.id, chains(story)) == ("a", [["Her big firm"], ["Her"]])


def test_sgml_need_not_be_well_formed(stories):
    [story] = stories("a.sgml", SGML)
    assert (story.id, story.date) == ("940413-0062", datetime.date(1994, 4, 13))
    assert story.text == "Renwald quits\n\nMs. Ada\nRenwald left B&Q & a < b.\n\nShe is $4 richer."
    assert chains(story) == [["Renwald", "Ms. Ada\nRenwald", "She"]]
    _, named, optional = story.key["chains"][0]
    assert (story.text[slice(*named["head"])], optional["optional"]) == ("Ada\nRenwald", True)
    assert names(story) == [("Ada\nRenwald", "person"), ("$4", "money")]


def test_sgml_expands_no_declared_entity(stories, tmp_path):
    (tmp_path / "secret").write_text("hidden")
    [story] = stories(
        "a.sgml", f'<!DOCTYPE DOC [<!ENTITY x SYSTEM "{tmp_path}/secret">]>' + SGML.replace("quits", "&x;")
    )
    assert story.text.startswith("Renwald &x;")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_brat_is_read_with_its_text_whatever_the_line_ends(stories, tmp_path, newline):
    (tmp_path / "a.txt").write_bytes(BRAT_TEXT.replace("\n", newline).encode())
    [story] = stories("a.ann", BRAT)
    assert (story.text, chains(story)) == (BRAT_TEXT, [["Ada\nRenwald", "She"]])
    assert names(story) == [("Ada\nRenwald", "person")]


def test_an_empty_ann_file_still_gives_its_text(stories, tmp_path):
    (tmp_path / "a.txt").write_text(BRAT_TEXT)
    [story] = stories("a.ann", "")
    assert (story.text, story.key) == (BRAT_TEXT, None)


def test_brat_with_entities_as_labels(stories, tmp_path):
    (tmp_path / "a.txt").write_text(BRAT_TEXT)
    lines = ["T1\tPROP_PER 0 3\tAda", "T2\tAda-0 0 3\tAda", "T3\tAda-0 18 21\tShe", "R1\tcop Arg1:T1 Arg2:T3"]
    [story] = stories("a.ann", "\n".join(lines))
    chain = [{"start": 0, "end": 3, "kind": "name"}, {"start": 18, "end": 21}]
    assert story.key == {"chains": [chain], "unmarked": ["predicate"]}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.conllu", ENGLISH.replace("\tADV", " ADV"), "line 7: CoNLL-U has 10 columns"),
        ("a.conllu", ENGLISH.replace("_\t3\tadvmod", "_\t9\tadvmod"), "line 7: this line points past the sentence"),
        ("a.conllu", ENGLISH.replace("\n\n# newpar", ""), "line 10: the words of a sentence must count from 1"),
        ("a.conllu", ENGLISH.replace("_\t1\tflat", "_\tx\tflat"), "line 5: Failed parsing field 'head'"),
        ("a.conllu", ENGLISH.replace("=e1)", "=e1"), "line 5: Entity=e1 is not a series of brackets"),
        ("a.conllu", "# only a comment", "holds no sentence"),
        ("a.conll", CONLL.replace("*  (7", "*  -"), "line 3: a mention of entity 7 is closed here"),
        ("a.conll", "Ada NNP B-PER\n", "line 1: the last column should hold coreference"),
        ("a.sgml", SGML.replace("ref=2", "ref=9"), 'line 10: REF="9" is the ID of no <COREF>'),
        ("a.sgml", SGML.replace("</coref>", ""), "line 10: this <COREF> is never closed"),
        ("a.sgml", SGML.replace("id=3", "id=1"), 'line 10: ID="1" is used twice'),
        ("a.ann", BRAT.replace("18 21", "17 20"), "line 2: the text has ' Sh' at 17 to 20, not 'She'"),
        ("a.ann", BRAT.replace("Arg1:T2", "Arg1:T5"), "line 3: T5 is no annotation of this file"),
        ("a.ann", "T1 Person", "line 1: this is not a brat annotation"),
        ("b.ann", BRAT, "needs its text, b.txt, beside it"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(stories, tmp_path, name, content, message):
    (tmp_path / "a.txt").write_text(BRAT_TEXT)
    [failure] = stories(name, content)
    assert str(failure).startswith(str(tmp_path / name))
    assert message in str(failure)


def test_the_pipeline_keeps_given_tokens(stories, en):
    [story] = stories(
        "a.conll", "#begin document\n" + "".join(f"{w} -\n" for w in ("New York", "-", "based.Co")).replace(" -", "\t-")
    )
    [sentence] = en(story.text, given=story.given).sentences
    assert [token.form for token in sentence.tokens] == ["New York", "-", "based.Co"]


def test_a_file_without_sentence_breaks_is_cut_into_sentences(stories, en):
    [story] = stories("a.conll", "".join(f"{word}\t-\n" for word in ["Ada", "left", "."] * 50))
    assert [len(sentence.tokens) for sentence in en(story.text, given=story.given).sentences] == [3] * 50


def test_a_given_parse_outranks_the_model(stories, en):
    rows = "1 Green green NOUN NN _ 2 nsubj _ _\n2 banks bank VERB VBZ _ 0 root _ _\n3 rise rise NOUN NN _ 2 obj _ _\n"
    [story] = stories("a.conllu", tabbed(rows), given_parse=True)
    [sentence] = en(story.text, given=story.given).sentences
    assert {("bank", "e2"), ("lsubj", "e2", "e1"), ("lobj", "e2", "e3")} <= set(sentence.qlf)
    assert sentence.tagged.states is not None


def test_a_given_parse_is_brought_to_our_labels(stories, en, fr):
    [story] = stories("a.conllu", ENGLISH, given_parse=True)
    copular = en(story.text, given=story.given).sentences[1].tagged
    assert copular.arcs.best == [(1, "poss"), (2, "subject"), (2, "root"), (2, "advmod"), (5, "det"), (2, "pred")]
    [story] = stories("a.conllu", FRENCH, given_parse=True)
    contracted = fr(story.text, given=story.given).sentences[0].tagged
    assert (contracted.words[2].tag.name, contracted.arcs.best[3]) == ("ADP_DEF", (1, "prep"))


def test_blank_columns_leave_the_model_its_say(stories, en):
    rows = "".join(f"{n} {word} _ _ _ _ _ _ _ _\n" for n, word in enumerate(["She", "hired", "him"], 1))
    [story] = stories("a.conllu", tabbed(rows), given_parse=True)
    assert ("lobj", "e2", "e3") in en(story.text, given=story.given).sentences[0].qlf
