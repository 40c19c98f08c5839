# What the papers' resolvers need to know of Dutch. docs/resolvers.md describes each setting.

salience:
  # "Vaste" and "juiste" only look like superlatives.
  superlative: '(?!(?:on)?(?:vast|juist|bewust|gerust|gepast|robuust|triest|woest)e?$)\w+ste?'
  more_heuristics: []
