# What the papers' resolvers need to know of English. docs/resolvers.md describes each setting.

salience:
  superlative: '(?!(?:west|honest|modest|earnest)$)\w+est|most|least|worst'
