auxiliaries:
  haber: {aspect: perfect}
  poder: {modal: possible}
negations: ["no", nunca]
conditions: [si]
relatives: {que: "", quien: ""}
relatives_are_mentions: true
grammatical_gender: true
contractions: {del: [de, el], al: [a, el]}
minor_words: [de, del, la, el, "y"]

# The relations that each preposition stands for.
prepositions:
  a: [to]
  de: [of, from]
  en: [in, at]
  por: [by, for]
  para: [for]
  con: [with]
  como: [as]
  desde: [since]
  hasta: [until]
  tras: [after]

# A person who is a verb's object takes "a".
governed_prepositions:
  nombrar: {a: [lobj]}
  designar: {a: [lobj]}
  elegir: {a: [lobj]}
  contratar: {a: [lobj]}
  fichar: {a: [lobj]}
  destituir: {a: [lobj]}
  despedir: {a: [lobj]}
  sustituir: {a: [lobj]}
  suceder: {a: [lobj]}
  reemplazar: {a: [lobj]}

determiners:
  definite: [el, la, los, las]
  demonstrative: [este, esta]
  indefinite: [un, una]

pronouns:
  - {words: [él], type: personal, sex: male, number: singular, animate: "yes"}
  - {words: [ella], type: personal, sex: female, number: singular, animate: "yes"}
  - {words: [ellos, ellas], type: personal, number: plural}
  - {words: [su, sus], type: possessive}
  - {words: [se], type: reflexive}

honorifics:
  male: [señor, sr, don]
  female: [señora, sra, doña, dña]

calendar:
  months: {ene: 1, feb: 2, mar: 3, abr: 4, may: 5, jun: 6, jul: 7, ago: 8, sep: 9, oct: 10, nov: 11, dic: 12}
  weekdays: {lun: 0, mar: 1, mie: 2, jue: 3, vie: 4, sab: 5, dom: 6}
  shifts: {hoy: 0, ayer: -1, mañana: 1}
