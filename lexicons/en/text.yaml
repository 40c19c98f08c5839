# How English text is cut into sentences and tokens.
name: English

# The commonest words, by which the language is recognised.
common_words: [the, of, and, to, in, a, is, that, for, was, "on", with, said, he, she, it, as, by, at, from, has, have,
  his, her, be, an, will, are, its, who, were, had, not, but, this, they, been, would, their, which, after, new, "'s",
  named, names, we, you, i]

name_brackets: {organization: ["<", ">"]}

segmentation:
  # Tried before the common patterns; a later one wins.
  tokens:
    - '[A-Z]{1,2}\$'                                                  # US$
    - '\d+(?:[.,]\d+)*(?=(?:bn|m|mln|k|pc|am|pm)\b)'                  # 4.5 in 4.5bn
    - '\b[A-Z]\w+(?=-[a-z]+ed\b|-(?:born|bound|built|owned|run|style|wide)\b)'  # Leeds in Leeds-based
    - '\b(?i:ex|anti|pro|non|then)-(?=[A-Z])|\b(?i:ex|then)-(?=\w)'
    - '\b(?:[OD]|[Aa]l|[dl])''[A-Z]\w+(?:-\w+)*'                      # O'Dowd
    - '\b\w+(?=(?i:n''t)\b)|(?i:n''t)\b|\b(?i:can)(?=not\b)'
    - '(?<=[\w.>)])''(?i:s|d|m|re|ve|ll)\b'
  # Tokens that the tagger and the grammars skip.
  asides:
    - '<[A-Z0-9][A-Za-z0-9.]{0,11}>'                                  # a ticker symbol
    - '[(\[](?:NYSE|NASDAQ|Nasdaq|TSX|OTC|CSE|LSE|ASX|AIM|AMEX|FSE|NEO)[^():\[\]]{0,14}:[^()\[\]]{1,70}[)\]]'
    - '\([A-Z]{1,6}\.[A-Z]{1,2}\)'
    - '[<>®™]'
  datelines:
    - '(?:By [^.()]{3,90} )?[^()]{0,70}?\((?:Reuters|Bloomberg|AP|AFP|UPI|[A-Z][A-Za-z ]*(?i:wire))\)(?: ?[-–—]+| )'
    - '[^/]{0,90}/[\w .-]{3,30}/ ?[-–—]+'                             # LEEDS, May 3 /CNW/ --
    - '[A-Z][A-Z .''-]{2,30}(?:, [\w. ]{2,25}){0,3} ?(?:--|[–—]| - )'
    - '(?:\w+day, )?[A-Z][a-z]+ \d{1,2}, \d{4}$'
  abbreviations: [Mr, Mrs, Ms, Messrs, Dr, Prof, Rev, Hon, Gen, Lt, Col, Maj, Capt, Cmdr, Sgt, Adm, Brig, Gov, Sen,
    Rep, Pres, Supt, St, Mt, Ft, Jr, Sr, Esq, Inc, Corp, Co, Cos, Ltd, Bros, Pty, Pte, Mfg, Dept, Univ, Assn, Ave,
    Blvd, Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, Ala, Ariz, Ark, Calif, Colo, Conn, Del, Fla,
    Ga, Ill, Ind, Kan, Ky, La, Md, Mass, Mich, Minn, Miss, Mo, Mont, Neb, Nev, Okla, Ore, Pa, Tenn, Tex, Va, Vt,
    Wash, Wis, Wyo, Ont, vs, etc, approx, e.g, i.e, a.m, p.m, U.S, U.K, U.N, U.S.A, D.C, N.Y, N.J, N.C, S.A, N.V,
    L.P, Ph.D, M.D, B.A, B.S, M.B.A, J.D, J.P, L.A, E.U]
  before_numbers: ["No", Vol, Art]
  # After an abbreviation, only one of these opens a new sentence.
  sentence_starters: [the, a, an, he, she, it, they, we, i, you, his, her, its, their, our, this, that, these, those,
    there, but, and, however, in, "on", at, as, if, when, while, after, before, prior, for, with, from, during, since,
    under, according, although, both, some, many, most, also, previously, earlier, last, meanwhile, so, yet, what,
    mr, mrs, ms, dr, terms]
