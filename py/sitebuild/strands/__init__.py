"""Packing, fitting and scoring what the Strands solver knows of words. See docs/strands.md."""
