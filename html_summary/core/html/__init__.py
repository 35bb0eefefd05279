"""HTML: input, decoding, parsing, limits, addresses, what is visible, and the whole text."""
