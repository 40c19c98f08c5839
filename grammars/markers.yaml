# The semantics of the grammars. In a rule, `lobj{np}` marks a part with one of the names below.
#
#   head      the part is the rule's head
#   labels    the model's arc labels that score the attachment; without them, any label does
#   relation  the part gets an index, and the term relation(head, part). `preposition` stands for the part's own
#             preposition; `subject` for lsubj or, in a passive, lobj
#   word      the part gets no index; its words become the term word(head, "words")
#   sets      terms to add to the head
#   gap       what fills the part's missing subject: the head's object or else its subject (control), the head's subject
#             (subject, conjunct), the head itself (head), or the head in place of a relative pronoun (relative).
#             With `raising`, the part's own subject becomes the head's object
#   outside   the part lies outside the head's own phrase or name
#   cases     where the language has a morphological dictionary, the part's head must be able to be in one of these

head: {head: true}
participle: {head: true, sets: {voice: unmarked}}

# Clauses
subject: {labels: [subject], relation: subject}
lobj: {labels: [object], relation: lobj}
iobj: {labels: [iobj], relation: iobj}
agent: {labels: [agent], relation: lsubj}
pred: {labels: [pred], relation: pred}
prep: {labels: [prep], relation: preposition}
mod: {labels: [npmod], relation: mod}
adv: {labels: [advmod], relation: adv}
comp: {labels: [ccomp], relation: comp}
control: {labels: [xcomp], relation: xcomp, gap: control}
small: {labels: [pred, object], relation: pred, gap: raising}
raised: {labels: [compound], relation: subject, outside: true}
adjunct: {labels: [advcl], relation: adjunct, gap: subject}
aside: {labels: [parataxis, dep], relation: aside, outside: true}
aux: {labels: [aux], word: aux}
tense: {labels: [aux], word: tense}
passive: {labels: [auxpass], word: tense, sets: {voice: passive}}
mark: {labels: [mark], word: mark}
particle: {labels: [particle], word: particle}
expletive: {labels: [expl], relation: expl}

inverted: {labels: [subject, expl, dep, parataxis], relation: subject}

# Noun phrases
det: {labels: [det], word: det}
case: {labels: [case], word: prep, outside: true}
genitive: {labels: [case]}
poss: {labels: [poss], relation: poss}
adj: {labels: [amod], relation: adj}
count: {labels: [nummod], relation: count}
qual: {labels: [compound, flat], relation: qual}
title: {labels: [compound, flat, npmod, appos], relation: title}
called: {labels: [flat, npmod, compound], relation: called}
apposed: {labels: [appos], relation: apposed, outside: true}
relative: {labels: [relcl], relation: relcl, gap: relative}
reduced: {labels: [acl], relation: relcl, gap: head}
content: {labels: [acl, ccomp], relation: comp, gap: subject}

# Where case marks the roles. A genitive may be a counted or negated subject or object.
nominative: {labels: [subject], relation: subject, cases: [Nom, Gen]}
topic: {labels: [subject], relation: subject, cases: [Nom, Gen], outside: true}
patient: {labels: [patient], relation: subject, cases: [Nom, Gen], sets: {voice: passive}}
accusative: {labels: [object], relation: lobj, cases: [Acc, Gen]}
dative: {labels: [iobj], relation: iobj}
adnominal: {labels: [genitive], relation: preposition, cases: [Gen]}
instrumental: {labels: [instrumental], relation: preposition, cases: [Ins]}
in_genitive: {head: true, sets: {prep: of, inflection: genitive}}
in_instrumental: {head: true, sets: {prep: instrumental}}
passive_form: {head: true, sets: {voice: passive}}
set_off: {labels: [acl], relation: relcl, gap: head, outside: true}
set_off_relative: {labels: [relcl], relation: relcl, gap: relative, outside: true}
stray_post: {relation: pred}
reported: {labels: [ccomp], relation: comp, gap: subject}

# Where verbs come apart, and the passive's auxiliary also gives the aspect.
prefix: {labels: [particle], word: prefix}
passive_aux: {labels: [auxpass], word: aux, sets: {voice: passive}}
circumposition: {labels: [case, fixed]}
bracketed: {labels: [npmod, compound, flat, appos], relation: aside, outside: true}
passive_agent: {labels: [agent], relation: lsubj, sets: {voice: passive}}
quoting: {word: prep, outside: true, sets: {speaks: "yes"}}

# Any phrase
conjunct: {labels: [conj], relation: coord, gap: conjunct, outside: true}
conjunction: {labels: [cc], word: conjunction, outside: true}
fixed: {labels: [fixed]}

# Names
honorific: {word: honorific, outside: true}
within: {relation: of}
acting: {word: acting}
former: {word: former, outside: true}
legal: {word: legal}
generation: {word: generation}
weekday: {word: weekday}
day: {word: day}
month: {word: month}
year: {word: year}
shift: {word: shift}
unit: {word: unit}
amount: {word: amount}
