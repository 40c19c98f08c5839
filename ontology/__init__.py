"""Data only. This file lets the folder ship inside the package."""
