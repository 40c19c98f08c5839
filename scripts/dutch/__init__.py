"""The Dutch teacher, which train_dutch.py trains and teach_dutch.py uses."""
