"""The syntax of the SPARQL that a rule may use, named as in the standard.

rdflib's parser takes 15 ms a rule, which was most of a first run. It is asked only about a query that this one refuses.
"""

import re
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput

GRAMMAR = r'''
start: prefix* (construct | select)
prefix: "PREFIX"i PREFIXED IRI
construct: "CONSTRUCT"i "{" [triples] "}" "WHERE"i? group
select: "SELECT"i ("DISTINCT"i | "REDUCED"i)? VAR+ "WHERE"i? group

group: "{" triples? ((optional | union | filter | bind) "."? triples?)* "}"
optional: "OPTIONAL"i group
union: group ("UNION"i group)*
filter: "FILTER"i (_bracketed | call)
bind: "BIND"i "(" expression "AS"i var ")"

triples: statement ("." triples?)?
statement: term properties | described properties?
described: "[" properties "]"
properties: property (";" property?)*
property: (path | var) (term | described) ("," (term | described))*

?path: sequence | sequence ("|" sequence)+ -> either
?sequence: step | step ("/" step)+
?step: element | "^" element -> inverse
?element: primary | primary MODIFIER -> repeated
?primary: iri -> link | "a" -> is_a | "(" path ")"

?expression: conjunction | conjunction ("||" conjunction)+ -> any
?conjunction: relation | relation ("&&" relation)+ -> all
?relation: unary | unary COMPARISON unary -> comparison
?unary: operand | "!" operand -> negation
?operand: _bracketed | call | var | constant
_bracketed: "(" expression ")"
?call: "EXISTS"i group -> exists
     | "NOT"i "EXISTS"i group -> not_exists
     | "BOUND"i "(" var ")" -> bound
     | "IF"i "(" expression "," expression "," expression ")" -> choice
     | "COALESCE"i "(" expression ("," expression)* ")" -> coalesce

?term: var | constant | "[" "]" -> blank | LABEL -> labelled
?constant: iri -> concept | STRING [LANGUAGE] ["^^" iri] -> text | NUMBER -> number | TRUTH -> truth
var: VAR
iri: IRI | PREFIXED

VAR: /[?$]\w+/
LABEL: /_:\w([\w.-]*[\w-])?/
IRI: /<[^<>"{}|^`\\\s]*>/
PREFIXED: /([^\W\d_]([\w.-]*[\w-])?)?:(\w([\w.:-]*[\w:-])?)?/
STRING: /"""(\\.|(?!""")[^\\])*"""|'{3}(\\.|(?!'{3})[^\\])*'{3}|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/
LANGUAGE: /@[A-Za-z]+(-[A-Za-z\d]+)*/
NUMBER: /[+-]?(\d*\.\d+|\d+)([eE][+-]?\d+)?/
TRUTH: "true"i | "false"i
MODIFIER: "?" | "*" | "+"
COMPARISON: "=" | "!=" | "<=" | ">=" | "<" | ">"
%ignore /\s+|#.*/
'''
WORD = re.compile(r"\w+|\S|$")


class UnsupportedError(ValueError):
    def __init__(self, what: object) -> None:
        super().__init__(f"a rule cannot use {what}; docs/ontology.md lists the SPARQL that it can")


@cache
def parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr")


def parse(text: str) -> Tree[Token]:
    """What is not SPARQL at all raises rdflib's error, which has the place."""
    try:
        return parser().parse(text)
    except UnexpectedInput as error:
        from rdflib.plugins.sparql.parser import parseQuery

        parseQuery(text)
        word = WORD.findall(text, error.pos_in_stream or 0)[0]
        raise UnsupportedError(word.upper() if word.isalpha() else f"`{word}` where it stands") from None
