"""Two passes of chart parsing, names and then phrases, and the QLF of the best parse."""
