"""Boards and word lists from text, however it was typed, copied or saved."""

from wordtrail.reading.lists.words import WordList, read_words, write_words
from wordtrail.reading.paste import Paste, read_paste
from wordtrail.reading.sheet import Kind
from wordtrail.reading.text import decode

__all__ = ["Kind", "Paste", "WordList", "decode", "read_paste", "read_words", "write_words"]
