# What the tagger learns from. A weight is how often a source appears in an epoch.
# scripts/teach_dutch.py writes every `taught` file. One with a `treebank` has that treebank's trees and lemmas.
epochs: 18
outside_names: [het, "'s"]
dropped_in_headlines: [de, het, een]
sources:
  - {taught: nl-alpino.jsonl, treebank: treebank/nl-alpino.train.conllu.gz, weight: 2, last_weight: 2.5}
  - {taught: nl-lassysmall.jsonl, treebank: treebank/nl-lassysmall.train.conllu.gz, weight: 1.5}
  - {taught: nl-questions.jsonl, treebank: treebank/nl-questions.train.conllu.gz, weight: 0.7}
  - {taught: nl.jsonl, weight: 1.3}
  - {taught: nl-written.jsonl, weight: 4}
  - {taught: nl-spacy.jsonl, weight: 0.4, last_weight: 0.1}
