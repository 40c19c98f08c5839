# In place of a tagger. A word that is listed twice has both readings, and the grammar chooses.
forms:
  - {words: [el, la, los, las, un, una, este, esta], tag: DET}
  - {words: [a, al, de, del, en, por, para, con, como, desde, hasta, tras], tag: ADP}
  - {words: [él, ella, ellos, ellas, se], tag: PRON}
  - {words: [su, sus], tag: PRON_POSS}
  - {words: [que, quien], tag: PRON_WH}
  - {words: [que, si], tag: SCONJ}
  - {words: ["y", e, o, pero], tag: CCONJ}
  - {words: ["no", nunca, ya, también, además, ahora], tag: ADV}
  - {words: [ha, han], tag: AUX, lemma: haber, features: {Tense: Pres}}
  - {words: [había, habían], tag: AUX, lemma: haber, features: {Tense: Past}}
  - {words: [podría, podrían], tag: AUX, lemma: poder, features: {Mood: Cnd}}

  # Irregular verbs
  - {words: [es, son], tag: VERB_FIN, lemma: ser, features: {Tense: Pres}}
  - {words: [fue, fueron, era], tag: VERB_FIN, lemma: ser, features: {Tense: Past}}
  - {words: [será, serán], tag: VERB_FIN, lemma: ser, features: {Tense: Fut}}
  - {words: [sido], tag: VERB_PART, lemma: ser}
  - {words: [dijo], tag: VERB_FIN, lemma: decir, features: {Tense: Past}}
  - {words: [eligió], tag: VERB_FIN, lemma: elegir, features: {Tense: Past}}
  - {words: [despidió], tag: VERB_FIN, lemma: despedir, features: {Tense: Past}}

  # Each ending with its lemma's. A reading whose lemma the lexicon knows comes before any other.
  - {endings: {o: o, os: o, a: o, as: o}, tag: ADJ}
  - {endings: {s: "", es: "", ones: ón}, tag: NOUN, features: {Number: Plur}}
  - {endings: {a: a, ión: ión}, tag: NOUN, features: {Number: Sing, Gender: Fem}}
  - {endings: {o: o, e: e, or: or}, tag: NOUN, features: {Number: Sing, Gender: Masc}}
  - {endings: {ó: ar, aron: ar, ió: ir, ieron: ir, yó: ir}, tag: VERB_FIN, features: {Tense: Past}}
  - {endings: {ió: er, ieron: er}, tag: VERB_FIN, features: {Tense: Past}}
  - {endings: {a: ar, an: ar, e: er, en: er, ye: ir}, tag: VERB_FIN, features: {Tense: Pres}}
  - {endings: {e: ir, en: ir}, tag: VERB_FIN, features: {Tense: Pres}}
  - {endings: {rá: r, rán: r}, tag: VERB_FIN, features: {Tense: Fut}}
  - {endings: {ría: r, rían: r}, tag: VERB_FIN, features: {Mood: Cnd}}
  - {endings: {ado: ar, ada: ar, ido: ir, ida: ir}, tag: VERB_PART}
  - {endings: {ido: er, ida: er}, tag: VERB_PART}
  - {endings: {mente: mente}, tag: ADV}
