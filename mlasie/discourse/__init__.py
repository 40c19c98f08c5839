"""The discourse model: the ontology, a text's instances under it, and the rules that add to them.

Nothing here knows a language. What it needs to know of words, it reads from the lexicon.
"""
