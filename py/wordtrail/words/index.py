"""A list's keys under one rule for accents, and how the list spells them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from unicodedata import normalize

from wordtrail.letters import Accents, fold_all, identity
from wordtrail.words.trie import Trie

_MOST_SORTED_AT_ONCE = 500_000


class Index:
    """An index of words that are their own keys."""

    def __init__(self, trie: Trie) -> None:
        self.trie = trie

    def spell(self, keys: list[str]) -> list[str]:
        """The first spelling of each key."""
        return keys

    def spellings(self, key: str) -> list[str]:
        return [key]

    def shared(self, keys: list[str]) -> list[str]:
        """Those of the keys that have several spellings."""
        return []


class _Spelled(Index):
    def __init__(self, keys: Sequence[str], entries: Sequence[str]) -> None:
        self._keys, self._entries = keys, entries
        self._firsts = dict(zip(keys[::-1], entries[::-1], strict=True))
        super().__init__(Trie(_sorted_distinct(keys)))

    def spell(self, keys: list[str]) -> list[str]:
        words = list(map(self._firsts.get, keys, keys))
        return words if all(map(str.isascii, words)) else [normalize("NFC", w) for w in words]

    def spellings(self, key: str) -> list[str]:
        return self._several.get(key) or self.spell([key])

    def shared(self, keys: list[str]) -> list[str]:
        return list(filter(self._several.__contains__, keys))

    @cached_property
    def _several(self) -> dict[str, list[str]]:
        firsts = self._firsts
        if len(firsts) == len(self._keys) or all(map(str.isascii, self._entries)):
            return {}
        ways: dict[str, dict[str, str]] = {}
        for key, entry in zip(self._keys, self._entries, strict=True):
            if entry is not (first := firsts[key]):
                ways.setdefault(key, {identity(first): first}).setdefault(identity(entry), entry)
        several = [(key, some.values()) for key, some in ways.items() if len(some) > 1]
        return {key: [normalize("NFC", word) for word in some] for key, some in several}


def make_index(entries: Sequence[str], accents: Accents) -> Index:
    keys = fold_all(entries, accents)
    if accents.pairs and not all(map(str.isascii, keys)):
        ways = list(map(accents.variants, keys))
        entries = [entry for entry, some in zip(entries, ways, strict=True) for _ in some]
        keys = [key for some in ways for key in some]
    return Index(Trie(_sorted_distinct(keys))) if keys is entries else _Spelled(keys, entries)


def _sorted_distinct(keys: Sequence[str]) -> list[str]:
    if len(keys) < _MOST_SORTED_AT_ONCE:
        return sorted(dict.fromkeys(keys))
    # A pile at a time, which stays within the processor's cache.
    piles = defaultdict(list)
    for key in keys:
        piles[key[:2]].append(key)
    return [key for start in sorted(piles) for key in sorted(dict.fromkeys(piles[start]))]
