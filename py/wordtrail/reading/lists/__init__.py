"""Word lists in plain text."""
