"""How common a word is, by wordfreq."""

import sys
from collections.abc import Iterable
from functools import lru_cache
from importlib import import_module

from sitebuild.words import fetch
from wordtrail.letters import fold

WORDFREQ = "wordfreq==3.1.1"

_EVERYDAY, _STANDARD = 1e-6, 1e-7
_SHORT, _SHORT_DISCOUNT = 3, 5
"""The count of a word of up to three letters is swollen by initials and abbreviations."""
_BORROWED = 0.02
"""About how much of the text of another language is really English."""
_FOREIGN, _SECOND_FORM = 0.004, 0.02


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

    def is_foreign(self, word: str) -> bool:
        """Whether English has it too, which betrays a name that a source writes in lower case."""
        own = self._own.get(word, 0)
        return own >= _STANDARD and self._english.get(fold(word), 0) > _FOREIGN * own

    def in_use(self, forms: Iterable[str]) -> list[str]:
        """Those of a word's forms that are met; none if only one is in use, as a name's is."""
        met = sorted(filter(self.share, forms), key=self.share, reverse=True)
        met = [form for form in met if not self.is_foreign(form)]
        is_inflected = len(met) > 1 and self.share(met[1]) > _SECOND_FORM * self.share(met[0])
        return met if is_inflected else []
