# What the tagger learns from. A weight is how often a source appears in an epoch.
epochs: 18
outside_names: [le, la, les, "l'"]
sources:
  - {treebank: treebank/fr-sequoia.train.conllu.gz, weight: 1.5, last_weight: 2}
  - {treebank: treebank/fr-gsd.train.conllu.gz, weight: 2, last_weight: 3}
  - {treebank: treebank/fr-fqb.train.conllu.gz}
  - {taught: fr.jsonl}
