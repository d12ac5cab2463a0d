"""The built-in languages."""
