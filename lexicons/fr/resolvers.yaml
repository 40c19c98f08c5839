# What the papers' resolvers need to know of French. docs/resolvers.md describes each setting.

salience:
  superlative: 'plus|moins|meilleure?s?|pires?|moindres?'
