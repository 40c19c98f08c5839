# How Dutch text is cut into sentences and tokens.
name: Dutch

# The commonest words, by which the language is recognised.
common_words: [de, van, het, een, en, in, is, dat, op, te, voor, met, zijn, die, niet, aan, er, door, ook, als, hij, bij,
  wordt, werd, heeft, naar, om, uit, tot, ze, zij, haar, maar, nog, dan, over, volgens, zegt, ik, we, wie, wat, waar,
  wanneer, hoeveel, welke, nieuwe, benoemd, stapt, volgt]

segmentation:
  # Tried before the common patterns; a later one wins.
  tokens:
    - ',,'                                                            # an opening quotation mark
    - '\d+(?:\.\d{3})*,-+'                                            # 25,-
    - '\w+(?:[-&]\w+)*''(?:s|ers?|sters?|t?jes?|n|r)\b'               # auto's, D66'er, zo'n
    - '(?<![\w.,!?])''(?:[stn]|\d\d)\b(?:-[A-Z]\w+)?'                 # 's avonds, 't, '98, 's-Gravenhage
    - '\b[ODd]''[A-Z]\w+(?:-\w+)*'                                    # D'Hondt
    - '\b[A-Z]+\*[A-Z]+\b|\b(?i:sp\.a)\b'
    - '\b\w+-(?= (?:en|of) |, )'                                      # land- en tuinbouw
    # A name in a compound is a word of its own: Veltrana-topman, N-VA-voorzitter, VVD-Kamerlid.
    - '\b[A-Z][\w&]*(?:-[A-Z][\w&]*)*(?<=[\w&]\w)(?=-(?:[a-z]{3}|Kamerl))(?!-(?:generaal|commissaris|directeur-|president\b|bestuurder|kolonel|majoor|admiraal|dirigent|[a-z]{2,4}-))(?<!Vice)(?<!Adjunct)(?<!Assistent)(?<!Co)(?<!Niet)(?<!Anti)(?<!Kandidaat)(?<!Loco)'
    - '\b(?i:oud|ex|interim)-(?=\w)(?!(?:Turnhout|Heverlee|Beijerland)\b)'
  # Tokens that the tagger and the grammars skip.
  asides:
    - '\((?:\.\.\.|…|red\.)\)|\[(?:\.\.\.|…)\]'
    - '[<>®™]'
  datelines:
    - '[^()]{0,60}\((?:ANP|Belga|AFP|Reuters|AP|DPA)[\w/]*\) ?[-–—]+'
    - '[A-Z''][\w''/-]+(?: (?:aan |op |den )?[A-Z][\w-]+){0,2}(?:, \d{1,2} \w+\.?(?: \d{4})?)? [-–—] (?=[A-Z"'',\d])'  # Den Haag -
    - '\d{1,2} [a-z]+ \d{4}$'
  abbreviations: [dhr, Dhr, mevr, Mevr, mw, Mw, mr, Mr, dr, Dr, drs, Drs, ir, Ir, ing, prof, Prof, ds, Ds, mgr, Mgr, St,
    jr, Jr, sr, Sr, jhr, Th, Ph, Chr, Inc, Corp, Co, Ltd, feb, febr, mrt, apr, aug, sep, sept, okt, nov, dec, bijv,
    bv, ca, enz, etc, resp, nr, blz, art, mln, mld, jl, zg, zgn, o.a, o.m, a.s, a.i, d.w.z, m.b.t, t.o.v, i.p.v, v.Chr,
    n.Chr, N.V, B.V]
  # After an abbreviation, only one of these opens a new sentence.
  sentence_starters: [het, een, hij, zij, ze, we, wij, ik, dat, dit, die, deze, er, in, op, maar, ook, volgens, daarna,
    na, zijn, haar, voor]
