"""Plain text: characters, whitespace, cutting, sentences, stems and stop words."""
