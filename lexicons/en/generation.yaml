# How a name takes a pronoun's place, for `--format resolved`. docs/formats.md explains each entry.
generation:
  pronouns:
    subject: [he, she, it, they, i]
    plain: [him, her, it, them, me]
    possessive: [his, her, hers, its, their, theirs, my, mine]

  # A pronoun inside one of these stays. They match the tokens in lower case, with a space between each two.
  fixed_phrases:
    - '(he|she|his|her|him) (or|/) (he|she|his|her|him)'
    - '(them|it|they) (all|each)|them both'
    - '(on|of) (his|her|its|their|my) own'
    - '(his|her|their) (majesty|majesties|excellency|highness|holiness|honou?r [,.])'
    - '(do|does|did|done|doing|try|tries|tried|trying|at) (his|her|its|their|my) (best|utmost|worst)'
    - 'for (his|her|its|their|my) part|(his|her|its|their|my) way'
    - 'in (his|her|their|my) (early |mid |late )?(\d0s|teens|\w+ties)'
    - '(mak|call)\w* it (clear|possible|impossible|easy|easier|hard|harder|difficult|quits|to)|made it'
    - 'it (is|was|''s|seems|seemed|appears|remains) (not )?(\w+ )?(un|im)?(clear|known|difficult|hard|easy|early|late|usual|necessary|possible|likely|important|true|thought|believed|understood|time)'
    - 'as it (is|were|happens|stands|turn\w+ out) [,.]'
    - '(he|she|they) who'
    - ', \w+ (n''t )?(he|she|it|they|i) \?'                             # didn't she?
    - 'i mean|my (god|goodness)'

  conjunction: and

  # The first pattern that a name matches gives its ending as a possessor.
  genitive:
    - {name: '[''’]s$', ending: ''}                                    # a firm called Orlick's
    - {name: 's$', ending: "'"}
    - {name: '', ending: "'s"}

  # The verbs that stay as they are when "I" or "they" gives way to one name.
  invariable:
    tenses: [Past]
    words: [will, would, can, could, may, might, must, shall, should, wo, ca, had, did, "'ll", "'d"]
    except: [were]

  # A short verb is written out after a name. The first line that fits the next word or tag holds; "" keeps the pronoun.
  expansions:
    "'s": [{before: [been, got], word: has}, {before: [VERB_PART], word: ""}, {word: is}]
    "'d": [{before: [VERB_PART, been, better], word: had}, {word: would}]
    "'ll": [{word: will}]
    "'re": [{word: are}]
    "'ve": [{word: have}]

  articles:
    the: {}
  # The article of a name whose use in the text does not show whether it takes one.
  usual_articles:
    - {concept: location, name: '^(United |U\.?[SK]\b|UAE|Netherlands|Philippines|Bahamas|Maldives|Gambia|Vatican)|Republic|Islands', article: the}
    - {concept: organization, name: '^(United Nations|U\.?N\b|E\.?U\b)|^(University|Department|Ministry|House|Board) of', article: the}
    - {concept: organization, name: '(Union|Party|Council|Commission|Committee|Court|Department|Ministry|Association|Agency|Organi[sz]ation|Federation|Senate|Assembly)$', article: the}
