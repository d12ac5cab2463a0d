"""A word list, prepared for searching."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import islice
from string import ascii_lowercase
from typing import NamedTuple
from unicodedata import normalize

from wordtrail.errors import MAX_LETTERS, MAX_WORDS, InputError, counted, quoted
from wordtrail.languages import english
from wordtrail.letters import fold, fold_all, joined
from wordtrail.words.trie import Trie, is_key

# Past this many keys a whole trie costs more memory than its speed is worth.
_MOST_OPENED = 400_000
_MOST_SORTED_AT_ONCE = 500_000
_MOST_NAMED = 3


class Index(NamedTuple):
    """A list's keys under one rule for accents, and how the list spells them."""

    trie: Trie
    spellings: dict[str, str]
    """Empty if every word is its own key."""

    def spell(self, keys: list[str]) -> list[str]:
        if not self.spellings:
            return keys
        words = list(map(self.spellings.get, keys, keys))
        return words if all(map(str.isascii, words)) else [normalize("NFC", w) for w in words]


class Lexicon:
    """A word list prepared once, to be searched on many boards.

    Entries that differ only in case, spaces, hyphens or apostrophes are one word, spelled as it
    is first listed. With `lazy`, less time and memory are spent now, and early boards take longer.
    """

    def __init__(self, words: Iterable[str], *, lazy: bool = False) -> None:
        self.entries: Sequence[str] = tuple(as_entries(words))
        self._indexes: dict[bool, Index] = {}
        trie = self.index(accents=False).trie
        if not lazy and len(trie.keys) <= _MOST_OPENED:
            trie.open_all()

    def __len__(self) -> int:
        return sum(map(is_key, self.index(accents=True).trie.keys))

    def __contains__(self, word: str) -> bool:
        return fold(word) in self.index(accents=False).trie

    @cached_property
    def notes(self) -> list[str]:
        """What was skipped."""
        return too_long(self.entries)

    def index(self, accents: bool) -> Index:
        if accents not in self._indexes:
            same = self._indexes and all(map(str.isascii, self.entries))
            self._indexes[accents] = (
                self._indexes[False] if same else make_index(self.entries, accents)
            )
        return self._indexes[accents]


@cache
def built_in() -> Lexicon:
    """The English list, which needs no checks and no sorting."""
    lexicon = Lexicon((), lazy=True)
    lexicon._indexes = dict.fromkeys(
        (False, True), Index(Trie(english.words(), ascii_lowercase), {})
    )
    return lexicon


def as_source(words: Lexicon | Iterable[str]) -> Lexicon | Sequence[str]:
    return words if isinstance(words, Lexicon) else as_entries(words)


def as_entries(words: Iterable[str]) -> Sequence[str]:
    """The caller's words as a sequence, which may be the caller's own."""
    if isinstance(words, (str, bytes)) or not isinstance(words, Iterable):
        raise InputError('Give the words as a list of strings, such as ["oath", "pea"].')
    entries = words if isinstance(words, list | tuple) else list(islice(words, MAX_WORDS + 1))
    if len(entries) > MAX_WORDS:
        raise InputError(f"The word list is too long: the limit is {MAX_WORDS:,} words.")
    return entries


def make_index(entries: Sequence[str], accents: bool) -> Index:
    keys = fold_all(entries, accents)
    spellings = {} if keys is entries else dict(zip(keys[::-1], entries[::-1], strict=True))
    return Index(Trie(_sorted_distinct(keys)), spellings)


def _sorted_distinct(keys: Sequence[str]) -> list[str]:
    if len(keys) < _MOST_SORTED_AT_ONCE:
        return sorted(dict.fromkeys(keys))
    # A pile at a time, which stays within the processor's cache.
    piles = defaultdict(list)
    for key in keys:
        piles[key[:2]].append(key)
    return [key for start in sorted(piles) for key in sorted(dict.fromkeys(piles[start]))]


def too_long(entries: Sequence[str]) -> list[str]:
    """A note that names the entries with too many letters, if there are any."""
    # Hopping from one line break to a far one is much quicker than measuring each entry.
    text, at = joined(entries), 0
    while (hop := text.rfind("\n", at, at + MAX_LETTERS + 1)) >= 0:
        at = hop + 1
    if len(text) - at <= MAX_LETTERS and text.count("\n") < len(entries):
        return []
    words = [word for word in entries if len(word) > MAX_LETTERS < len(fold(word))]
    named = ", ".join(map(quoted, words[:_MOST_NAMED])) + ", …" * (len(words) > _MOST_NAMED)
    skipped = counted(len(words), "entry", "entries")
    return [f"Skipped {skipped} of over {MAX_LETTERS} letters: {named}."] if words else []
