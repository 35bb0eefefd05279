"""The text work, free of Django and Jinja2. Only this package uses the parser."""
