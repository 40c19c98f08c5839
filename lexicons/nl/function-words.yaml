# The closed classes of Dutch.

# What an auxiliary says of its verb. A form is looked up before its lemma: what someone had to do was done.
auxiliaries:
  hebben: {aspect: perfect}
  zijn: {aspect: perfect, auxiliary: be}
  zullen: {time: future}
  zou: {modal: conditional}
  zouden: {modal: conditional}
  kunnen: {modal: possible}
  mogen: {modal: possible}
  willen: {modal: desired}
  moeten: {modal: desired}
  moest: {time: past}
  moesten: {time: past}

negations: [niet, nooit, geen, nimmer, geenszins, evenmin, noch]

# These negate the verb whose object or predicate they determine: zij wordt geen burgemeester.
negating_determiners: [geen]

# With one of these before a date, the present tense tells of the future: zij stopt in mei.
future_prepositions: [in, op, per, vanaf, met ingang van]

# Corrections to the tagger. A "schepen" is an alderman, unless the text is about ships.
forms:
  - {words: [schepen], tag: NOUN, lemma: schepen, features: {Number: Sing, Gender: Com},
     unless: [schip, vloot, zee, varen, vaart, boord, kust, marine, rederij, scheepvaart, bemanning, boten]}
  - {words: [schepenen], tag: NOUN, lemma: schepen, features: {Number: Plur}}
  - {words: [zijne, zijner, zijnen, zijns, hare, harer, hunne, hunner, hunnen, mijne, mijner, uwe], tag: PRON_POSS}
  - {words: [aanstelde], when: {tag: VERB}, lemma: aanstellen}
  - {words: [afgeketst], when: {tag: VERB}, lemma: afketsen}
  - {words: [aflost, aflosten], when: {tag: VERB}, lemma: aflossen}
  - {words: [afgezwaaid], when: {tag: VERB}, lemma: afzwaaien}
  - {words: [coachte, gecoacht], when: {tag: VERB}, lemma: coachen}
  - {words: [gedreigd], when: {tag: VERB}, lemma: dreigen}
  - {words: [gefuseerd, gefuseerde], when: {tag: VERB}, lemma: fuseren}
  - {words: [mochten], when: {tag: VERB}, lemma: mogen}
  - {words: [ontheft], when: {tag: VERB}, lemma: ontheffen}
  - {words: [ontkenden], when: {tag: VERB}, lemma: ontkennen}
  - {words: [opgeslokt, opslokt], when: {tag: VERB}, lemma: opslokken}
  - {words: [opgestapte], when: {tag: VERB}, lemma: opstappen}
  - {words: [opgevolgde], when: {tag: VERB}, lemma: opvolgen}
  - {words: [overgestapte], when: {tag: VERB}, lemma: overstappen}
  - {words: [gestrikt], when: {tag: VERB}, lemma: strikken}
  - {words: [getipt], when: {tag: VERB}, lemma: tippen}
  - {words: [uitkocht], when: {tag: VERB}, lemma: uitkopen}
  - {words: [lost], when: {tag: VERB}, lemma: lossen}
  - {words: [langer], lemma: langer}
  - {words: [",,", "''"], tag: PUNCT}

# Words that stand for another.
contractions:
  "'t": [het]
  "'n": [een]

# Relative words, with the relation that the noun takes in their place, if it is not theirs.
relatives: {die: "", dat: "", wie: "", wat: "", welke: "", hetgeen: "", wiens: poss, wier: poss, waar: bij,
  waarvan: van, waarin: in, waarop: op, waarbij: bij, waarmee: met, waarvoor: voor, waaraan: aan, waaruit: uit,
  waarover: over, waaronder: onder, waartoe: tot, waardoor: door, waarna: na}

# Verbs whose subject, not their object, does what follows: zij beloofde hun te blijven.
subject_control: [beloven, dreigen, zweren, aanbieden, toezeggen, zeggen, melden, vertellen, meedelen, aankondigen,
  verklaren, verlaten, opgeven, neerleggen, gaan, komen, blijven, willen, proberen, hopen, lijken, blijken, hoeven, weten]

# Verbs whose bare participle is not passive: they form their perfect with "zijn".
never_passive: [vertrekken, opstappen, aftreden, terugtreden, aantreden, toetreden, stoppen, beginnen, starten, komen,
  gaan, worden, blijven, zijn, overlijden, sterven, overstappen, terugkeren, vallen, stijgen, dalen, groeien, stappen,
  treden, verdwijnen, ontstaan, gebeuren, slagen, verhuizen, vluchten, weggaan, uittreden, overkomen, afzwaaien]

# Verbs that form their perfect with "hebben", so that with "zijn" they are passive, whatever the model says.
passive_with_be: [benoemen, aanstellen, kiezen, verkiezen, aanwijzen, aanduiden, voordragen, installeren, beëdigen,
  ontslaan, afzetten, wegsturen, ontheffen, opvolgen, vervangen, aantrekken, bevorderen, voorstellen, presenteren,
  zetten, stellen, overnemen, kopen, verkopen, oprichten, vestigen, aanhouden, veroordelen]

# The relations that a preposition can stand for, in every language's terms. One that is not listed stands for itself.
prepositions:
  van: [of, from]
  der: [of]
  te: [at]
  bij: [at]
  binnen: [at]
  aan: [to, at]
  tot: [to, until]
  naar: [to]
  op: ["on"]
  uit: [from]
  voor: [for]
  namens: [for]
  door: [by]
  met: [with]
  als: [as]
  over: [about]
  tegen: [against]
  na: [after]
  nadat: [after]
  voordat: [before]
  alvorens: [before]
  sinds: [since]
  sedert: [since]
  tijdens: [during]
  ondanks: [despite]
  per: [effective]
  vanaf: [effective]
  met ingang van: [effective]
  volgens: [according to]
  aldus: [according to]
  om te: [for]

# Words that open a clause which is only supposed.
conditions: [als, indien, mits, tenzij, of, wanneer, zodra]

# Determiners, and whether they point back to something known.
determiners:
  definite: [de, het, den, beide]
  demonstrative: [deze, die, dit, dat, dezelfde, hetzelfde, diezelfde, datzelfde, dezen, dien]
  indefinite: [een, eene, enkele, sommige, enige, meerdere, veel, vele, geen, "zo'n", zulke]
  universal: [elk, elke, ieder, iedere, alle]

# Pronoun classes. `type` is personal, possessive, reflexive or demonstrative. An entry with `when` holds where the
# word has those features: "ze" and "zij" are she or they, as their verb shows. "Zijn" and "haar" also serve for
# organizations, and "het" agrees with a het-word.
pronouns:
  - {words: [hij, hem, ie, hijzelf, hemzelf, "'m"], type: personal, sex: male, number: singular, animate: "yes"}
  - {words: [ze, zij, zijzelf], type: personal, number: plural}
  - {words: [ze, zij, zijzelf], when: {Number: Sing}, type: personal, sex: female, number: singular, animate: "yes"}
  - {words: [haar, haarzelf, "d'r"], type: personal, sex: female, number: singular, animate: "yes"}
  - {words: [haar, "d'r"], when: {tag: PRON_POSS}, type: possessive, sex: female, number: singular}
  - {words: [het, "'t"], type: personal, gender: neuter, number: singular, animate: "no"}
  - {words: [hen, hun, henzelf], type: personal, number: plural}
  - {words: [hun], when: {tag: PRON_POSS}, type: possessive, number: plural}
  - {words: [hunne, hunner, hunnen], type: possessive, number: plural}
  - {words: [zijn, "z'n", zijne, zijner, zijnen, zijns, diens], type: possessive, likely_sex: male, number: singular}
  - {words: [hare, harer], type: possessive, sex: female, number: singular}
  - {words: [zich, zichzelf, zichzelve, zichzelven], type: reflexive}
  - {words: [elkaar, elkander, mekaar], type: reflexive, number: plural}
  - {words: [die, deze], type: demonstrative}
  - {words: [dat, dit], type: demonstrative, gender: neuter, number: singular, animate: "no"}
  - {words: [beiden], type: demonstrative, number: plural}
  - {words: [ik, me, mij, mezelf, mijzelf, ikzelf], type: personal, person: first, number: singular, animate: "yes"}
  - {words: [mijn, "m'n", mijne, mijner], type: possessive, person: first, number: singular, animate: "yes"}
  - {words: [we, wij, ons, onszelf], type: personal, person: first, number: plural}
  - {words: [onze], type: possessive, person: first, number: plural}
  - {words: [ons], when: {tag: PRON_POSS}, type: possessive, person: first, number: plural}
  - {words: [je, jij, jou, u, jullie, gij, ge, jezelf, uzelf], type: personal, person: second}
  - {words: [jouw, uw, uwe], type: possessive, person: second}

# The sex that an honorific states.
honorifics:
  male: [heer, meneer, mijnheer, dhr, jonkheer, jhr, mgr, sir, lord]
  female: [mevrouw, mevr, mw, mejuffrouw, juffrouw, jonkvrouw, lady, miss]

# Where one of the model's names is really two: Tom Orlick van Talvera, Brussel/Den Haag.
name_boundaries:
  affiliating: [van]
  articles: [de, het]
  separators: [/]

# Words that an acronym or a short name leaves out.
minor_words: [van, de, het, der, den, ten, ter, te, "'t", en, voor, in, op, tot, "&", the, of]

# These pronouns refer to nothing as the subject of an impersonal verb, or of an extraposing word with a clause after it.
empty_pronouns: [het, "'t"]
impersonal_verbs: [regenen, sneeuwen, vriezen, dooien, hagelen, onweren, waaien, stormen, spijten, lukken, betreffen]
extraposing_words: [blijken, lijken, schijnen, duidelijk, onduidelijk, bekend, onbekend, mogelijk, onmogelijk, nodig,
  belangrijk, moeilijk, lastig, makkelijk, gemakkelijk, waar, zeker, onzeker, jammer, goed, tijd, vraag, bedoeling, eer,
  vroeg, laat, logisch, verboden, opvallend, opmerkelijk, waarschijnlijk]

# Prepositions that a verb or noun gives a meaning of its own.
governed_prepositions:
  vragen: {om: [lobj]}
  aandringen: {op: [lobj]}
  oproepen: {tot: [lobj]}
  bestaan: {uit: [pred]}
  stoppen: {met: [lobj]}
  weg: {topic: [lsubj]}
  verruilen: {voor: [to]}

# Dutch coreference corpora list "die" and "dat" among an entity's mentions, and the "zich" of a reflexive verb.
relatives_are_mentions: true
reflexives_are_mentions: true

# A phrase may be parted from its head: "Zij volgt Orlick op, die vertrekt."
discontinuous_phrases: true

# The relatives that need a noun, even where their clause stands after the verb.
extraposed_relatives: [die, dat, welke]

# Word order does not tell the subject from the object, but a verb has only one of each.
single_roles: true

# A compound's head is its last part: a "baggerbedrijf" is a "bedrijf". These letters may join the parts.
compound_links: [s, e, en, er, "-"]

# What a name adds in the genitive: Orlicks opvolger, Ada's opvolger.
genitive_endings: ["'s", s]

# A verb's prefix may stand apart from it: "volgt ... op" is "opvolgen".
separable_verbs: true

# A last word that a name has in one place and lacks in another.
generic_name_endings: [groep, group, holding, concern]
