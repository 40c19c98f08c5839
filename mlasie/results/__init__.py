"""What is read from the finished discourse model: templates, and the document that users get."""
