# The Dutch words of ontology/quotation.ttl. The plain verbs of saying are in concepts.yaml.
nouns:
  statement: [verklaring, persbericht, communiqué, mededeling]
verbs:
  quote: [citeren, aanhalen]
  speak: [grappen, lachen, zuchten, verzuchten, waarschuwen, klagen, getuigen, oordelen, concluderen, constateren,
    verduidelijken, beklemtonen, onderstrepen, aanvullen, samenvatten, terugblikken, relativeren, betogen, roepen,
    fluisteren, sneren, mopperen, beamen, herhalen, hernemen, rapporteren]
