"""Word lists, prepared for searching."""
