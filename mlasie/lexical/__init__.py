"""Lexical preprocessing: from a text to sentences of tagged tokens."""
