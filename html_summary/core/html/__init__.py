"""HTML: decoding, parsing, limits, what is visible, clutter, the readers and addresses."""
