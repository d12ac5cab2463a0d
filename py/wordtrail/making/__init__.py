"""Making puzzles: word searches, boards that hold given words, Strands, and the best board."""

from wordtrail.making.api import best, make

__all__ = ["best", "make"]
