# The French words of ontology/template_relations.ttl.
nouns:
  maker: [fabricant, constructeur]
  headquarters: [siège social]
verbs:
  based: [baser, implanter, domicilier, situer]
  manufacture: [fabriquer, produire, construire, concevoir]
  bring_out: [commercialiser, dévoiler]
adjectives:
  based: [basé, basée, implanté, implantée]
