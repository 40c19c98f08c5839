# What the tagger learns from. A weight is how often a source appears in an epoch.
epochs: 11
outside_names: ['"', «, »]
# Arc labels say what a bare noun's case makes of it; see mlasie/lexical/cases.py.
by_case:
  possessives: 'его|е[её]|их|(?:св|м|тв)о(?:й|я|ю|[её]|и|его|ей|ему|[её]м|им|их|ими)|[нв]аш(?:|а|у|е|и|его|ей|ему|ем|им|их|ими)'
  prefixes: [экс-]
sources:
  - {treebank: treebank/ru-gsd.train.conllu.gz, weight: 2}
  - {treebank: treebank/ru-taiga.train.conllu.gz, weight: 0.4}
  - {taught: ru.jsonl}
  - {taught: ru-written.jsonl, weight: 5}
  - {names: names/ru-factrueval.train.jsonl.gz, weight: 2, last_weight: 3}
