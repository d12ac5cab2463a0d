"""How common a word is, by wordfreq."""

import sys
from functools import lru_cache
from importlib import import_module

from sitebuild.words import fetch

WORDFREQ = "wordfreq==3.1.1"

_EVERYDAY, _STANDARD = 1e-6, 1e-7
_SHORT, _SHORT_DISCOUNT = 3, 5
"""The count of a word of up to three letters is swollen by initials and abbreviations."""
_BORROWED = 0.02
"""About how much of the text of another language is really English."""


@lru_cache(maxsize=2)
def _frequencies(code: str) -> dict[str, float]:
    if (folder := str(fetch.pypi(WORDFREQ))) not in sys.path:
        sys.path.append(folder)
    return dict(import_module("wordfreq").get_frequency_dict(code))


class Commonness:
    def __init__(self, code: str) -> None:
        self._english, self._own = _frequencies("en"), _frequencies(code)

    def share(self, word: str) -> float:
        """Its share of the words of running text."""
        word = word.casefold()
        return max(0, self._own.get(word, 0) - _BORROWED * self._english.get(word, 0))

    def level(self, word: str) -> int:
        share = self.share(word) / (_SHORT_DISCOUNT if len(word) <= _SHORT else 1)
        return (share < _EVERYDAY) + (share < _STANDARD)
