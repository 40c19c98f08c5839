"""Coreference: every resolver is a short policy over the same mentions, constraints and merge."""
