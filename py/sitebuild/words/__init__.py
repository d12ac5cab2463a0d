"""Packing the built-in word lists from their sources."""
