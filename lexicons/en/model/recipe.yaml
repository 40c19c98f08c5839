# What the tagger learns from. A weight is how often a source appears in an epoch.
epochs: 18
features: penn
outside_names: [the, The, "'s", "'"]
dropped_in_headlines: [the, a, an]
sources:
  - {treebank: treebank/en-ewt.train.conllu.gz, last_weight: 1.5}
  - {treebank: treebank/en-gum.train.conllu.gz, last_weight: 2}
  - {taught: en.jsonl, scheme: clearnlp, last_weight: 0.7}
  - {taught: en-written.jsonl, scheme: clearnlp, weight: 3}
  - {names: names/en-crossner.train.jsonl.gz, weight: 0.3}
  - {names: names/en-gum.train.jsonl.gz, weight: 0.3}
  - {names: names/en-uner-ewt.train.jsonl.gz, weight: 0.5}
  - {names: names/en-wikigold.train.jsonl.gz}
