"""Grids and word lists in JSON and code."""
