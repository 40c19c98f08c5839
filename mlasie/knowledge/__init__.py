"""Finding, merging and caching the data files: grammars, lexicons and the ontology."""
