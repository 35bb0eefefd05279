"""The ``html-summary`` command. It needs no Django settings."""
