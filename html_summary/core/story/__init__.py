"""The story in a document: rules and their tables, prefixes, the walk, blocks and the line."""
