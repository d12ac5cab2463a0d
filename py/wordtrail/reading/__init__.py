"""Boards and word lists from text, however it was typed, copied or saved."""

from wordtrail.reading.files import decode
from wordtrail.reading.lists.entries import WordList
from wordtrail.reading.lists.words import read_words, write_words
from wordtrail.reading.paste import Paste, read_paste
from wordtrail.reading.sheet import Kind

__all__ = ["Kind", "Paste", "WordList", "decode", "read_paste", "read_words", "write_words"]
