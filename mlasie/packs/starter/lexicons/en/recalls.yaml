# Each concept with its English words, as lemmas. `mlasie ontology WORD` shows what a word maps to now.
verbs:
  withdraw_product: [recall, call back]
nouns:
  withdraw_product: [recall]
  product: [kettle, heater, toaster]

# A gazetteer. A name listed here has its concept whatever the tagger thinks.
names:
  company:
    - {name: Halvex, aliases: [HVX]}
