"""Reads a board from a screenshot or a photograph. The page fetches this package on first use."""

from wordtrail.picture.reader import MAX_PIXELS, Reading, read_picture

__all__ = ["MAX_PIXELS", "Reading", "read_picture"]
