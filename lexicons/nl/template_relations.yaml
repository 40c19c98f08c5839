# The Dutch words of ontology/template_relations.ttl.
nouns:
  maker: [fabrikant, producent, bouwer, maker]
  headquarters: [hoofdkantoor, hoofdzetel, hoofdkwartier, hoofdvestiging]
verbs:
  based: [vestigen, huisvesten]
  manufacture: [produceren, fabriceren, vervaardigen, bouwen, ontwikkelen, maken]
  bring_out: [lanceren, introduceren, uitbrengen, brengen op markt]
adjectives:
  based: [gevestigd, gevestigde]
