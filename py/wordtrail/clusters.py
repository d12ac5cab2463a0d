"""One character for each letter that Unicode can only write as several, such as कि.

The stand-ins come from planes that Unicode leaves empty, and are worked out from the letter, so
that every process gives a word the same key.
"""

from zlib import crc32

CLUSTERS: dict[int, str] = {}
"""The letter of each stand-in given out so far."""

_BLOCK = 128
_INDIC = range(0x0900, 0x1100)
"""Devanagari to Myanmar."""
_PAIRS = range(0x40000, 0x40000 + len(_INDIC) * _BLOCK)
_OTHERS = range(_PAIRS.stop, 0xE0000)


def stand_in(letter: str) -> str:
    base, mark = ord(letter[0]), ord(letter[1])
    if len(letter) == 2 and base in _INDIC and base // _BLOCK == mark // _BLOCK:
        code = _PAIRS[(base - _INDIC.start) * _BLOCK + mark % _BLOCK]
    else:
        # There are more possible letters than characters. Should two meet, the later moves on,
        # which is why a Lexicon is pickled as its words and not as its keys.
        at = crc32(letter.encode(errors="surrogatepass"))
        while CLUSTERS.get(code := _OTHERS[at % len(_OTHERS)], letter) != letter:
            at += 1
    CLUSTERS[code] = letter
    return chr(code)
