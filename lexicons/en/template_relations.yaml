# The English words of ontology/template_relations.ttl.
nouns:
  maker: [maker, manufacturer, producer]
  headquarters: [headquarters, head office]
verbs:
  based: [base, headquarter, locate, domicile]
  manufacture: [make, manufacture, produce, build, develop]
  launch: [launch]
  bring_out: [introduce, release, market]
adjectives:
  based: [based, headquartered]
