"""Training the shipped models. This needs the `train` extra; nothing here is imported to process a text."""
