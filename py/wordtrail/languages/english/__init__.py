"""The built-in English list, from SCOWL (see NOTICE). `sitebuild.wordlist` packs its files."""

import zlib
from bisect import bisect_left
from functools import cache
from pathlib import Path

VOCABULARIES = ("everyday", "standard", "tournament")
"""A word of level n is in vocabulary n and in those after it."""

FOLDER = Path(__file__).parent


@cache
def words() -> list[str]:
    """Every word, sorted, in the letters a to z. The list is shared: do not change it."""
    return unpack(read("words.bin"))


def level(word: str) -> int:
    """How rare a word is, as an index into VOCABULARIES. An unlisted word is of the rarest."""
    listed = words()
    at = bisect_left(listed, word)
    return levels()[at] if at < len(listed) and listed[at] == word else len(VOCABULARIES) - 1


@cache
def levels() -> bytes:
    """The level of each of `words()`, in the same order."""
    return read("levels.bin")


@cache
def offensive() -> frozenset[str]:
    """The slurs among the words, with their inflections."""
    return frozenset(unpack(read("offensive.bin")))


def read(name: str) -> bytes:
    return zlib.decompress((FOLDER / name).read_bytes())


def unpack(data: bytes) -> list[str]:
    """The words in a line of stems and a line of their endings: `ca dog` and `,b,t ,,s`."""
    listed = _spell_out(*data.decode().split("\n")).split(",")
    del listed[0]
    return listed


def _spell_out(stems: str, endings: str) -> str:
    """One `replace` spells out a whole family, so little of the work is done in Python."""
    families = zip(stems.split(" "), endings.split(" "), strict=True)
    return "".join([ends.replace(",", "," + stem) for stem, ends in families])
