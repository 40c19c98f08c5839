# The closed classes of French.

# What an auxiliary says of its verb.
auxiliaries:
  avoir: {aspect: perfect}
  être: {aspect: perfect}

negations: [pas, jamais, aucun, aucune, nullement, point]

# Words that stand for another, or for a preposition and an article.
contractions:
  du: [de, le]
  des: [de, les]
  au: [à, le]
  aux: [à, les]
  a: [à]
  "d'": [de]
  "qu'": [que]
  "jusqu'": [jusque]
  "lorsqu'": [lorsque]
  "s'": [si]

# Relative words, with the relation that the noun takes in their place, if it is not theirs.
relatives: {qui: "", que: "", "qu'": "", lequel: "", laquelle: "", lesquels: "", lesquelles: "", dont: de, où: à,
  auquel: à, auxquels: à, auxquelles: à, duquel: de}

# Verbs whose subject, not their object, does what follows: elle leur a promis de rester.
subject_control: [promettre, menacer, jurer, avouer, annoncer, déclarer, dire, confier, assurer, affirmer, indiquer]

# Verbs whose bare participle is not passive.
never_passive: [partir, arriver, venir, devenir, naître, mourir, décéder, entrer, rester, aller, revenir, sortir,
  tomber, parvenir, démissionner]

# The relations that a preposition can stand for, in every language's terms. One that is not listed stands for itself.
prepositions:
  de: [of, from]
  à: [to, at]
  chez: [at]
  auprès: [at]
  auprès de: [at, to]
  au sein de: [at]
  à sein de: [at]
  dans: [in]
  en: [in]
  sur: ["on", about]
  pour: [for]
  par: [by]
  avec: [with]
  comme: [as]
  en qualité de: [as]
  en tant que: [as]
  contre: [against]
  vers: [to]
  après: [after]
  avant: [before]
  avant de: [before]
  depuis: [since]
  jusque à: [until]
  jusque en: [until]
  dès: [effective]
  à partir de: [effective]
  à compter de: [effective]
  selon: [according to]

# Words that open a clause which is only supposed.
conditions: [si, au cas où, à moins que, pour que, afin que]

# Determiners, and whether they point back to something known.
determiners:
  definite: [le, la, les, "l'"]
  demonstrative: [ce, cet, cette, ces]
  indefinite: [un, une, des, de, du, de la, plusieurs, quelques, certains, certaines, aucun, aucune]
  universal: [chaque, tout, toute]

# Pronoun classes. `type` is personal, possessive, reflexive or demonstrative. French pronouns agree with a
# noun's gender and say nothing of animacy; a possessive says nothing of its owner's gender.
pronouns:
  - {words: [il, -il, -t-il], type: personal, gender: masculine, number: singular}
  - {words: [elle, -elle, -t-elle], type: personal, gender: feminine, number: singular}
  - {words: [ils, -ils, -t-ils, eux], type: personal, number: plural}
  - {words: [elles, -elles, -t-elles], type: personal, gender: feminine, number: plural}
  - {words: [le], type: personal, gender: masculine, number: singular}
  - {words: [la], type: personal, gender: feminine, number: singular}
  - {words: ["l'", lui, -lui], type: personal, number: singular}
  - {words: [les], type: personal, number: plural}
  - {words: [son, sa, ses], type: possessive, number: singular}
  - {words: [leur, leurs], type: possessive, number: plural}
  - {words: [se, "s'", soi], type: reflexive}
  - {words: [lui-même], type: reflexive, gender: masculine, number: singular}
  - {words: [elle-même], type: reflexive, gender: feminine, number: singular}
  - {words: [eux-mêmes, elles-mêmes], type: reflexive, number: plural}
  - {words: [celui-ci, celui-là, dernier], type: demonstrative, gender: masculine, number: singular}
  - {words: [celle-ci, celle-là, dernière], type: demonstrative, gender: feminine, number: singular}
  - {words: [celui, celle], type: substitute, number: singular}
  - {words: [ceux-ci, celles-ci, derniers, dernières], type: demonstrative, number: plural}
  - {words: [je, "j'", -je, me, "m'", moi, -moi], type: personal, person: first, number: singular, animate: "yes"}
  - {words: [mon, ma, mes], type: possessive, person: first, number: singular, animate: "yes"}
  - {words: [nous, -nous], type: personal, person: first, number: plural}
  - {words: [notre, nos], type: possessive, person: first, number: plural}
  - {words: [vous, -vous, tu, -tu, te, "t'", toi, -toi], type: personal, person: second}
  - {words: [votre, vos, ton, ta, tes], type: possessive, person: second}

# The sex that an honorific states.
honorifics:
  male: [m, mm, mr, monsieur, mgr, sir, lord]
  female: [mme, mmes, mlle, madame, mademoiselle]

# Words that stand for a phrase just used, as a pronoun does: ce dernier.
pro_nouns: [dernier, dernière]

# Words that an acronym or a short name leaves out.
minor_words: [de, du, des, "d'", la, le, les, "l'", et, pour, en, à, au, aux, sur, "&"]

# Every noun has a gender, and pronouns agree with it.
grammatical_gender: true

# These pronouns refer to nothing as the subject of an impersonal verb, or of an extraposing word with a clause after it.
empty_pronouns: [il, -il, -t-il]
impersonal_verbs: [falloir, fallait, faudra, faudrait, pleuvoir, pleut, pleuvait, pleuvra, neiger, neige, neigeait]
extraposing_words: [suffire, convenir, importer, valoir, possible, impossible, probable, nécessaire, important, évident,
  clair, vrai, difficile, facile, temps, question, tôt, tard, urgent, essentiel, indispensable, inutile, rare, normal]

# Prepositions that a verb or noun gives a meaning of its own.
governed_prepositions:
  succéder: {à: [lobj]}
  appeler: {à: [lobj]}
  renoncer: {à: [lobj]}
  mettre: {à: [lobj, to]}

# French coreference corpora list "qui" and "dont" among an entity's mentions; English ones do not list "who".
# A noun's mention then ends before its relative clause.
relatives_are_mentions: true

# Words that the model gets wrong.
forms:
  - {words: [achètent, achètera, achèteront, achèterait, achèteraient], when: {tag: VERB}, lemma: acheter}
  - {words: [rachètent, rachètera, rachèteront, rachèterait, rachèteraient], when: {tag: VERB}, lemma: racheter}
