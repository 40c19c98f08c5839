# How French text is cut into sentences and tokens.
name: French

# The commonest words, by which the language is recognised.
common_words: [de, la, le, les, et, des, en, un, une, du, à, a, est, pour, que, qui, dans, par, sur, au, il, elle, pas,
  ce, ne, se, son, sa, ses, avec, été, ont, aux, plus, sont, cette, nous, vous, je, mais, "l'", "d'", "qu'", "s'", "n'",
  nommé, nommée, ils, après]

segmentation:
  # Tried before the common patterns; a later one wins. Contractions (du, aux) stay whole, tagged ADP_DEF.
  tokens:
    - '\d{1,3}(?: \d{3})+(?:,\d+)?\b'                                 # 12 500
    - '\b(?i:ex|anti|pro)-(?=[A-ZÉ])|\b(?i:ex)-(?=\w)'
    - '\b[A-ZÉ]\w+(?:-\w+)*-[dl]''\w+(?:-\w+)*|\b[OMN]''[A-Z][a-z]\w+'  # Côte-d'Or, N'Dour
    - '\b(?i:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu)'''             # elision
    - '\b(?i:aujourd''hui|quelqu''une?|prud''hom\w+|presqu''île|main-d''(?:oe|œ)uvre)\b'
    # Inverted subjects and the clitics of an imperative: a-t-il, dit-elle, donnez-moi
    - '\b\w+(?=(?i:(?:-t)?-(?:ils?|elles?|on|je|tu|nous|vous|ce|moi|toi|lui))\b(?!-))'
    - '(?<=\w)(?i:(?:-t)?-(?:ils?|elles?|on|je|tu|nous|vous|ce|moi|toi|lui))\b'
    - '\b(?i:rendez-vous)\b'
  # Tokens that the tagger and the grammars skip.
  asides:
    - '\((?:\.\.\.|…)\)|\[(?:\.\.\.|…)\]'
    - '[<>®™]'
  datelines:
    - '\d{1,2}(?:er)? \w+ \d{4} ?\. ?[-–—]'
    - '[^()]{0,60}\((?:AFP|Reuters|AP)\) ?[-–—]+'
    - '[^/]{0,90}/[\w .-]{3,30}/ ?[-–—]+'
    - '[A-ZÉÈ][A-ZÉÈÔÀ .''-]{4,30}(?:\. | [-–—] )(?=[A-ZÉÀ"«])'       # POLITIQUE -
  abbreviations: [M, MM, Mr, Dr, Pr, St, Ste, Jr, Inc, Corp, Co, Ltd, Cie, janv, févr, avr, juill, oct, nov, déc, av,
    apr, env, art, cf, etc, p, pp, vol, chap, tél, hab, J.-C, S.A]
  # After an abbreviation, only one of these opens a new sentence.
  sentence_starters: [il, elle, ils, elles, "on", nous, je, ce, cette, ces, cet, les, un, une, en, dans, mais, et,
    pour, son, sa, ses, selon, après, depuis, la]
