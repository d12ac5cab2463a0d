"""The word list in a language's folder. Each file is read when it is first needed.

words.bin      the keys, as `packed` describes
levels.bin     a byte for each key: its index in VOCABULARIES
spellings.bin  if keys are not all spelled as they stand: their masks, laid out as the endings are
offensive.bin  the slurs, packed as the keys are
swearing.bin   the swear words, likewise
"""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from wordtrail.letters import Accents
from wordtrail.words.index import Index, make_index
from wordtrail.words.packed import PackedKeys, PackedTrie, read, unpack

VOCABULARIES = ("everyday", "standard", "tournament")
"""A word of level n is in vocabulary n and in those after it."""

SAME, CAPITAL, OR = ".", "^", "/"
"""A mask holds the letters that differ from the key's: `é.è/é...é` makes eleve élève and élevé."""


class BuiltIn(Index):
    def __init__(self, folder: Path, letters: str, accents: Accents, is_spelled: bool) -> None:
        self._folder, self._accents, self._is_spelled = folder, accents, is_spelled
        self.keys = PackedKeys(read(folder / "words.bin"))
        super().__init__(PackedTrie(self.keys, "".join(sorted(letters))))
        self._refolded: dict[Accents, Index] = {}

    def spell(self, keys: list[str]) -> list[str]:
        return [self.spellings(key)[0] for key in keys] if self._is_spelled else keys

    def spellings(self, key: str) -> list[str]:
        return [self._unmask(key, mask) for mask in self._mask(key).split(OR)]

    def shared(self, keys: list[str]) -> list[str]:
        return [key for key in keys if OR in self._mask(key)] if self._is_spelled else []

    def level(self, key: str) -> int:
        place = self.keys.locate(key)
        if place is None:
            return len(VOCABULARIES) - 1
        return self.levels[self.keys.starts[place[0]] + place[1]]

    def refolded(self, accents: Accents) -> Index:
        """The list under a rule that is not its language's, which means unpacking all of it."""
        if accents not in self._refolded:
            words = dict.fromkeys(word for key in self.keys for word in self.spellings(key))
            self._refolded = {accents: make_index(list(words), accents)}
        return self._refolded[accents]

    @cached_property
    def levels(self) -> bytes:
        return read(self._folder / "levels.bin")

    @cached_property
    def offensive(self) -> frozenset[str]:
        return frozenset(unpack(read(self._folder / "offensive.bin")))

    @cached_property
    def swearing(self) -> frozenset[str]:
        return frozenset(unpack(read(self._folder / "swearing.bin")))

    @cached_property
    def _masks(self) -> Sequence[str]:
        return read(self._folder / "spellings.bin").decode().split(" ")

    def _mask(self, key: str) -> str:
        place = self.keys.locate(key) if self._is_spelled else None
        return self._masks[place[0]].split(",")[place[1]] if place else ""

    def _unmask(self, key: str, mask: str) -> str:
        word, at = "", 0
        for sign in mask.removeprefix(CAPITAL):
            if sign == SAME:
                word, at = word + key[at], at + 1
            else:
                word, at = word + sign, at + len(self._accents.spelled_out(sign))
        word += key[at:]
        return word.capitalize() if mask.startswith(CAPITAL) else word
