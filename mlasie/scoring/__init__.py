"""Measuring a response against a key: coreference, names and templates."""
