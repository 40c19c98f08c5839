# The French words of ontology/quotation.ttl. The plain verbs of saying are in concepts.yaml.
nouns:
  statement: [communiqué, déclaration]
verbs:
  speak: [juger, dénoncer, témoigner, marteler, résumer, détailler, ironiser, plaider, prévenir, alerter, avertir,
    s'indigner, s'insurger, se réjouir, se féliciter, s'inquiéter, se souvenir, se défendre, s'agacer, s'emporter,
    s'amuser, renchérir, analyser, constater, observer, tacler, fustiger, asséner, nuancer, tempérer, plaisanter,
    faire valoir, rétorquer, relater, concéder, argumenter, développer, abonder, signaler]
