"""Why the system decided as it did. Explanations are plain data; `text.py` words them."""
