"""What a person types to narrow a list of words: some letters, or a pattern such as `se???`."""

import re
from collections.abc import Callable
from fnmatch import translate
from unicodedata import normalize

# One full stop is punctuation, and a run of them stands for letters.
_GAPS = re.compile(r"([?_*]|\.{2,})")


def is_pattern(text: str) -> bool:
    return bool(_GAPS.search(normalize("NFKC", text)))


def matcher(text: str, key: Callable[[str], str]) -> Callable[[str], object]:
    """A test of keys, given the function that makes them. Plain letters may stand anywhere.

    A pattern is the whole word: `?` and `_` are one letter, and `*` is any number. But stars in a
    run are one letter each, which is how Squaredle writes its hints.
    """
    if not is_pattern(text):
        letters = key(text)
        return lambda word: letters in word
    pieces = _GAPS.split(normalize("NFKC", text))
    pieces[::2] = [key(letters).replace("[", "[[]") for letters in pieces[::2]]
    pieces[1::2] = [gap if gap == "*" else "?" * len(gap) for gap in pieces[1::2]]
    glob = "".join(pieces)
    return re.compile(translate(glob.replace("*", "?") if "**" in glob else glob)).match
