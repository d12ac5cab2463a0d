"""The English list under its former names, until its last users take a `Language`."""

from wordtrail.languages import ENGLISH
from wordtrail.words import packed

FOLDER = ENGLISH.folder
words, level, levels, offensive = ENGLISH.words, ENGLISH.level, ENGLISH.levels, ENGLISH.offensive
unpack = packed.unpack


def read(name: str) -> bytes:
    return packed.read(FOLDER / name)
