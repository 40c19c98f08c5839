# The English words of ontology/quotation.ttl. The plain verbs of saying are in concepts.yaml.
nouns:
  statement: [statement, communique, press release, filing]
verbs:
  quote: [quote, cite]
  speak: [joke, quip, recall, acknowledge, concede, emphasize, emphasise, caution, observe, point out, sum up, lament, blog]
