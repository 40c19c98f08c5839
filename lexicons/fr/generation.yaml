# How a name takes a pronoun's place, for `--format resolved`. docs/formats.md explains each entry.
generation:
  pronouns:
    subject: [il, elle, ils, elles, celui-ci, celle-ci, ceux-ci, celles-ci]
    plain: [lui, elle, eux, elles, celui-ci, celle-ci, ceux-ci, celles-ci]
    possessive: [son, sa, ses, leur, leurs, mon, ma, mes]
    inverted: [-il, -t-il, -elle, -t-elle, -ils, -t-ils, -elles, -t-elles]

  # Pronouns that stand before the verb, with the preposition that a name takes after it.
  clitics: {le: "", la: "", "l'": "", les: "", lui: à, leur: à}
  # Words that may stand between a clitic and its verb, or before both.
  other_clitics: [ne, "n'", me, "m'", te, "t'", se, "s'", nous, vous, "y", en]
  # Words that keep their place right after the verb.
  after_verb: [pas, plus, jamais, guère, point, rien, encore, toujours, donc]
  # Verbs whose clitics cannot be put after them, and verbs whose direct one seldom stands for anyone: je le crois.
  keep_clitics: [être, falloir, devenir, rester, sembler, paraître, voici, voilà]
  keep_objects: [emporter, savoir, croire, penser, dire, faire, espérer, affirmer, assurer, confirmer, expliquer]
  # A participle agrees with an object before it, but not with one after. The first pattern that matches holds.
  participles:
    - ['^due?s?$', dû]
    - ['(pris|mis|quis|assis|inclus)(es?)?$', '\1']
    - ['([éiut])e?s?$', '\1']

  # A pronoun inside one of these stays. They match the tokens in lower case, with a space between each two.
  fixed_phrases:
    - 'il (ne |n'' )?(y (a|avait|aura|aurait|eut|ait|en)|s'' (agi\w+|est agi|en (faut|est))|(\w+ )?(faut|fallait|faudra|faudrait|fallu)|(\w+ )?sembl\w+ (que|qu''))'
    - 'il (ne |n'' )?(est|était|sera|serait) (\w+ )?((im)?possible|nécessaire|difficile|facile|important|vrai|clair|probable|temps|question|évident)'
    - 'il (ne |n'' )?(en (est|va|reste)|existe|suffit|convient|vaut|se peut)'
    - '(y a|faut|agit|semble|paraît) -(t-)?il'
    - '(il|elle) ou (il|elle)'
    - ', (lui|elle|eux|elles) ,|(lui|elle|eux|elles) (aussi|non plus|seule?s?|tous|toutes|qui|deux|trois)'
    - 'quant à (lui|elle|eux|elles)'
    - '(entre|chez) (lui|elle|eux|elles)'
    - '(en|à) (son|sa|ses|leur|leurs|mon|ma|mes) (tour|guise|insu|gré|égard|encontre|sujet|actif|avis|sens|propos)'
    - 'en (son|sa|ses|leur|leurs|mon|ma|mes)'
    - '(de|pour) (son|sa|leur|mon|ma) (côté|part|mieux|vivant|plein gré)'
    - '(fait|faire|font|faisait) (son|sa|ses|leur|leurs)'
    - '(son|sa|leurs?) (majestés?|excellence|altesses?|sainteté|éminence)|mon dieu'
    - '(le|la|les) (leurs?|plus|moins|mieux)'

  conjunction: et

  # A possessive gives way to an article, and its owner follows the noun: son départ, le départ de Sophie Varnelle.
  # Where there are two articles, the noun's gender chooses.
  possession:
    preposition: de
    articles: {son: [le], sa: [la], ses: [les], leur: [le, la], leurs: [les], mon: [le], ma: [la], mes: [les]}

  articles:
    le: {gender: masculine}
    la: {gender: feminine}
    "l'": {}
    les: {number: plural}
  # The article of a name whose use in the text does not show whether it takes one: "en France" does not.
  usual_articles:
    - {concept: country, name: '^(Bahreïn|Chypre|Cuba|Djibouti|Haïti|Israël|Madagascar|Malte|Maurice|Monaco|Oman|Singapour|Ta[iï]wan|Saint)', article: ""}
    - {concept: country, name: '^([EÉ]tats|USA|Pays-Bas|Philippines|[EÉ]mirats|Comores|Seychelles|Maldives|Bahamas|Fidji|Îles)', article: les}
    - {concept: country, name: '^(Mexique|Cambodge|Mozambique|Zimbabwe|Belize|Suriname)', article: le}
    - {concept: country, name: '^([^ -]+e\b|RDC|Sierra)', article: la}
    - {concept: country, name: '', article: le}
    - {concept: organization, name: '^(Banque|Société|Commission|Cour|Fédération|Ligue|Chambre|Agence|Assemblée|Union|Organisation|Association|Université|ONU|UE|OTAN)\b', article: la}
    - {concept: organization, name: '^(Conseil|Parti|Front|Comité|Centre|Sénat|Parlement|Congrès|Fonds|Tribunal|Institut|Mouvement|Rassemblement)\b', article: le}
    - {concept: organization, name: '^Nations', article: les}

  # These words lose their vowel before one that `vowel` matches. A name in H or Y is left whole: de Hollande.
  elision: {le: "l'", la: "l'", de: "d'", que: "qu'", ne: "n'", je: "j'", me: "m'", te: "t'", se: "s'",
    lorsque: "lorsqu'", puisque: "puisqu'", quoique: "quoiqu'"}
  vowel: '(?!onz|oui|[Oo]ua)(?i:[aeiouàâäéèêëîïôöùûœ])|y$|yeux|h(?!a(ut|in|ï|sard|nt|ndi|m|ll|lt|che|rc|ng|us|ie|nch)|âte|éros\b|eurt|i(ér|t\b)|o(nt|ld|rs|mard|chet|u|bby)|u(it|rl|tt|é))'
  # Elided only before a pronoun, and so written out before a name.
  elided_before_pronouns: {"s'": si}
