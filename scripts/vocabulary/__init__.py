"""The parts of derive_vocabulary.py, and its corrections."""
