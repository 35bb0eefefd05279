"""Keywords: the words of a text, the phrases that they make, and the best of those."""
