# How a name takes a pronoun's place, for `--format resolved`. docs/formats.md explains each entry.
generation:
  pronouns:
    subject: [hij, zij, ze, het, ie]
    plain: [hem, haar, hen, hun, ze, mij]
    possessive: [zijn, "z'n", haar, hun, diens, mijn]

  # A pronoun inside one of these stays. They match the tokens in lower case, with a space between each two.
  fixed_phrases:
    - '(hij|zij|hem|haar|zijn) (of|/) (hij|zij|hem|haar|zijn)'
    - '(hij|zij|hen) die'
    - '(zij|ze|hen) (allen|allemaal|beiden?|allebei)'
    - '(zijn|haar|hun|mijn) (eigen|majesteit|excellentie|hoogheid|best|eentje|gemak)'
    - '(op|van|aan) (zijn|haar|hun|mijn) (beurt|kant|hoede|vroegst|laatst|minst|zachtst|\w+(ste|de) verjaardag|\d+\w*)'
    - 'naar (zijn|haar|hun|mijn) (mening|zin|zeggen|smaak)|mijn god'
    - 'het (is|was|wordt|werd|lijkt|leek|blijkt|bleek|blijft) (\w+ ){0,3}(dat|om|of|te)'
    - '(is|was|wordt|werd|lijkt|leek|blijkt|bleek|blijft) het (\w+ ){0,3}(dat|om|of|te)'
    - 'het (gaat|ging|draait) (\w+ )?(om|over)|(gaat|ging|draait) het (\w+ )?(om|over)'

  conjunction: en

  # A possessive gives way to an article, and its owner follows the noun: haar vertrek, het vertrek van Ada Renwald.
  # "Het" goes with a singular het-word, and "de" with every other noun.
  possession:
    preposition: van
    articles: {zijn: [de, het], "z'n": [de, het], haar: [de, het], hun: [de, het], diens: [de, het], mijn: [de, het]}

  articles:
    de: {}
    het: {gender: neuter}
  # The article of a name whose use in the text does not show whether it takes one.
  usual_articles:
    - {concept: location, name: '^Verenigd Koninkrijk|^VK$', article: het}
    - {concept: location, name: '^(Verenigde |VS$|Filipijnen|Sovjet)|Republiek|eilanden$', article: de}
    - {concept: organization, name: '(?i)(ministerie|parlement|museum|instituut|fonds|comité|bureau|hof|huis|college)\b|^(CDA|OM|IMF|CBS|CPB|RIVM|UWV)$', article: het}
    - {concept: organization, name: '(?i)(raad|commissie|kamer|unie|partij|universiteit|bank|bond|dienst|naties)\b|^(VN|EU|NAVO|VVD|PvdA|SP|PVV|NS|NOS|VRT|FNV|KNVB)$', article: de}
