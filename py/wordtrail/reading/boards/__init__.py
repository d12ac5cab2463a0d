"""Grids in plain text."""
