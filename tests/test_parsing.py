import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lark import Lark, Token
from lark.exceptions import UnexpectedInput
from lark.lexer import Lexer

import mlasie
from mlasie.knowledge.folders import Folders
from mlasie.parsing.automaton import Automaton
from mlasie.parsing.chart import fill
from mlasie.parsing.compile_grammar import lark_text
from mlasie.parsing.grammar import Grammar


def terms(pipeline, text):
    """The QLF, with each index written as its head word."""
    [sentence] = pipeline.parse(text)[1]
    words = {index.id: index.head.form for index in sentence.indices}
    return {f"{name}({','.join(words.get(arg, arg) for arg in args)})" for name, *args in sentence.qlf}


@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "Dr. [person Ada T. Renwald] joined [organization Halvex Holdings, Inc.] in [location New York]."),
        ("en", "It paid [money $4.5 million] on [date June 30, 1987] at [time 9:30 a.m.], up [percent 12 pct]."),
        ("en", "The [post senior vice president] met [person Tom Orlick Jr.] [date last week]."),
        ("en", "[person Walter 'Tibo' Norbury] died."),
        ("fr", '[person Walter "Tibo" Norbury] est mort [date hier matin].'),
        ("en", "Mr. [person Halvex] spoke. Later [person Halvex] sold the [organization Federal Reserve] a report."),
        (
            "fr",
            "Mme [person Sophie Varnelle], [post directrice générale] de [organization Sotrelec SA], "
            "à [location Lyon].",
        ),
        ("fr", "Il a payé [money 12 millions d'euros] [date lundi 3 mai 2016] à [time 17h55], soit [percent 4,5 %]."),
    ],
)
def test_names(load, lang, marked):
    text = re.sub(r"\[\w+ |\]", "", marked)
    found = [(n.type, text[n.start : n.end]) for sentence in load(lang).parse(text)[1] for n in sentence.names]
    assert found == re.findall(r"\[(\w+) (.*?)\]", marked)


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        (
            "en",
            "The big computer company hired three bankers.",
            "company(company) det(company,the) adj(company,big) qual(company,computer) hire(hired) time(hired,past) "
            "lsubj(hired,company) lobj(hired,bankers) count(bankers,three)",
        ),
        ("en", "She was hired by the board in Leeds.", "lobj(hired,She) lsubj(hired,board) voice(hired,passive)"),
        ("en", "The banker who sold the firm has left.", "lsubj(sold,banker) lsubj(left,banker) aspect(left,perfect)"),
        ("en", "The firm that she founded closed in May.", "lobj(founded,firm) lsubj(founded,she)"),
        ("en", "The board asked the banker to resign.", "lsubj(resign,banker)"),
        ("en", "The banker promised to resign.", "lsubj(resign,banker)"),
        ("en", "The banker is expected to resign.", "lsubj(resign,banker)"),
        ("en", "The firm hired a banker and a lawyer.", "lobj(hired,banker) lobj(hired,lawyer) coord(banker,lawyer)"),
        ("en", "She was elected in May and dismissed in June.", "lobj(elected,She) lobj(dismissed,She)"),
        ("en", "Ada Renwald, the chairman, resigned.", "apposed(Renwald,chairman) lsubj(resigned,Renwald)"),
        ("en", '"Sales rose," said the chairman.', "lsubj(said,chairman) comp(said,rose)"),
        ("en", "A firm founded by a banker bought it.", "lobj(founded,firm) lsubj(founded,banker)"),
        ("en", "The board elected Tom Orlick treasurer.", "lobj(elected,Orlick) pred(elected,treasurer)"),
        ("en", "He may not resign.", "neg(resign,not) modal(resign,possible)"),
        (
            "fr",
            "Le conseil la remplacera en juin.",
            "lsubj(remplacera,conseil) lobj(remplacera,la) time(remplacera,future)",
        ),
        ("fr", "Elle a été nommée par le conseil.", "lobj(nommée,Elle) lsubj(nommée,conseil)"),
        ("fr", "La société qu'elle dirige a fermé.", "lobj(dirige,société) lsubj(fermé,société)"),
        ("fr", "Les ventes baissent, a-t-il ajouté.", "lsubj(ajouté,-t-il) lsubj(baissent,ventes)"),
        ("fr", '"Les ventes baissent", a déclaré le président.', "lsubj(déclaré,président)"),
        (
            "fr",
            "Le président du groupe ne veut pas partir.",
            "de(président,groupe) det(groupe,le) neg(veut,pas) lsubj(partir,président)",
        ),
    ],
)
def test_qlf(load, lang, text, expected):
    assert set(expected.split()) <= terms(load(lang), text)


def test_editing_a_grammar_changes_the_qlf(en, tmp_path):
    folder = tmp_path / "grammars" / "en"
    folder.mkdir(parents=True)
    (folder / "names.lark").write_text('%extend start: flight\nflight: "flight" head{/[A-Z]{2}\\d+/}\n')
    text = "She missed flight KL702."
    assert "name(KL702,flight KL702)" in terms(mlasie.load("en", packs=[tmp_path]), text) - terms(en, text)


def test_a_grammar_error_names_its_file_and_line(tmp_path):
    folder = tmp_path / "grammars" / "en"
    folder.mkdir(parents=True)
    (folder / "names.lark").write_text("// flights\nflight: (NUM\n")
    with pytest.raises(mlasie.KnowledgeError, match=r"names\.lark:2"):
        mlasie.load("en", packs=[tmp_path])


class TagLexer(Lexer):
    def __init__(self, _):
        pass

    def lex(self, tags):
        return (Token(tag, tag) for tag in tags.split())


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_chart_accepts_what_larks_earley_parser_does(lang):
    grammar = Grammar(lang, "phrases", Folders())
    automaton = Automaton(grammar)
    earley = Lark(lark_text(grammar.paths, grammar.markers), lexer=TagLexer, ambiguity="forest")
    outcomes = set()

    @settings(max_examples=40)
    @given(st.lists(st.sampled_from(sorted(t for t in grammar.terminals if t.isupper())), min_size=1, max_size=3))
    def check(tags):
        leaves = [[(0.0, n, n + 1, n, automaton.leaf(frozenset([tag])), None, None)] for n, tag in enumerate(tags)]
        accepted = any(item[1] == 0 for item in fill(automaton, leaves)[-1])
        try:
            earley.parse(" ".join(tags))
        except UnexpectedInput:
            assert not accepted
        else:
            assert accepted
        outcomes.add(accepted)

    check()
    assert outcomes == {True, False}
