# What the papers' resolvers need to know of Russian. docs/resolvers.md describes each setting.

salience:
  articles: false
  superlative: 'сам(?:ый|ая|ое|ые|ого|ой|ых|ому|ым|ую|ыми|ом)|наиболее|наименее|\w+(?:ейш|айш)\w+|(?:наи)?(?:лучш|худш)\w+'

window:
  words: 23
  comma_before_relatives: true
