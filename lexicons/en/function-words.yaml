# The closed classes of English.

# What an auxiliary says of its verb.
auxiliaries:
  have: {aspect: perfect}
  be: {aspect: progressive}
  will: {time: future}
  shall: {time: future}
  wo: {time: future}
  "'ll": {time: future}
  would: {modal: conditional}
  "'d": {modal: conditional}
  may: {modal: possible}
  might: {modal: possible}
  can: {modal: possible}
  ca: {modal: possible}
  could: {modal: possible}
  should: {modal: desired}
  must: {modal: desired}

negations: [not, "n't", never, "no", neither]

# Relative words, with the relation that the noun takes in their place, if it is not theirs.
relatives: {who: "", whom: "", which: "", that: "", whose: poss, where: at, when: "on"}

# Verbs whose subject, not their object, does what follows: she promised them to stay.
subject_control: [promise, vow, threaten, offer, join, leave, quit, resign, take, use, spend, announce, succeed, replace]

# Verbs whose bare participle is not passive.
never_passive: [resign, retire, die, come, go, arrive, become, rise, fall, quit, step, serve, work, be]

# The relations that a preposition can stand for, in every language's terms. One that is not listed stands for itself.
prepositions:
  within: [in]
  inside: [in]
  onto: ["on"]
  upon: ["on"]
  out of: [from]
  as of: [effective]
  as from: [effective]
  with effect from: [effective]
  starting: [effective]
  beginning: [effective]
  following: [after]
  prior to: [before]
  till: [until]
  over: [about]
  in order: [for]

# Words that open a clause which is only supposed.
conditions: [if, unless, whether, should]

# Determiners, and whether they point back to something known.
determiners:
  definite: [the]
  demonstrative: [this, that, these, those]
  indefinite: [a, an, some, any, several, many, few, "no", other, such]
  other: [another]
  universal: [every, each, all]

# Pronoun classes. `type` is personal, possessive, reflexive or demonstrative.
pronouns:
  - {words: [he, him], type: personal, sex: male, number: singular, animate: "yes"}
  - {words: [she, her], type: personal, sex: female, number: singular, animate: "yes"}
  - {words: [it], type: personal, number: singular, animate: "no"}
  - {words: [they, them, "'em"], type: personal, number: plural}
  - {words: [his], type: possessive, sex: male, number: singular, animate: "yes"}
  - {words: [hers], type: possessive, sex: female, number: singular, animate: "yes"}
  - {words: [its], type: possessive, number: singular, animate: "no"}
  - {words: [their, theirs], type: possessive, number: plural}
  - {words: [himself], type: reflexive, sex: male, number: singular, animate: "yes"}
  - {words: [herself], type: reflexive, sex: female, number: singular, animate: "yes"}
  - {words: [itself], type: reflexive, number: singular, animate: "no"}
  - {words: [themselves], type: reflexive, number: plural}
  - {words: [this, that], type: demonstrative, number: singular, animate: "no"}
  - {words: [latter], type: demonstrative}
  - {words: [these, those], type: demonstrative, number: plural}
  - {words: [i, me, myself], type: personal, person: first, number: singular, animate: "yes"}
  - {words: [my, mine], type: possessive, person: first, number: singular, animate: "yes"}
  - {words: [we, us, ourselves], type: personal, person: first, number: plural}
  - {words: [our, ours], type: possessive, person: first, number: plural}
  - {words: [you, yourself, yourselves], type: personal, person: second}
  - {words: [your, yours], type: possessive, person: second}

# The sex that an honorific states.
honorifics:
  male: [mr, sir, lord, messrs]
  female: [mrs, ms, miss, dame, lady, madam]

# Words that stand for a phrase just used, as a pronoun does: the latter.
pro_nouns: [latter]

# Words that an acronym or a short name leaves out.
minor_words: [of, the, and, for, "&", in, "on", de, "'s"]

# A last word that a name has in one place and lacks in another.
generic_name_endings: [group, holdings, holding, company, companies]

# These pronouns refer to nothing as the subject of an impersonal verb, or of an extraposing word with a clause after it.
empty_pronouns: [it]
impersonal_verbs: [rain, raining, snow, snowing, hail, drizzle]
extraposing_words: [take, cost, seem, appear, emerge, transpire, clear, unclear, obvious, evident, possible, impossible, necessary,
  important, essential, vital, hard, difficult, easy, tough, "true", fair, wise, worth, time, early, late, natural,
  unusual, rare, surprising, pity, shame, mistake, pleasure, honor, honour, privilege, likely, unlikely, probable, certain, uncertain,
  doubtful, crucial, appropriate, unfair, premature, unacceptable, legal, illegal, wrong, better, best]

# Prepositions that a verb or noun gives a meaning of its own.
governed_prepositions:
  substitute: {for: [lobj]}
  call: {for: [lobj], "on": [lobj]}
  ask: {for: [lobj]}
  consist: {of: [pred]}
