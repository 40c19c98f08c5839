nouns:
  disease: [choléra, rougeole, dengue, paludisme, typhoïde, grippe, grippe aviaire, fièvre jaune, coqueluche]
  outbreak: [épidémie, flambée]
  case_of_disease: [cas]
  fatality: [décès, mort]
verbs:
  infect: [infecter, contaminer]
  kill: [tuer, faire mort]
  record: [recenser, enregistrer, signaler]
adjectives:
  kind_of_disease: [aviaire, jaune]

names:
  disease:
    - {name: Ebola}
    - {name: Covid-19, aliases: [Covid]}
