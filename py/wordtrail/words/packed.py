"""A sorted list of keys that is searched as it lies, and unpacked only as far as a board needs.

Keys that begin alike form a *family*. The text has a line of the families' stems and a line of
their endings: `ca dog` and `,b,t ,,s` hold cab, cat, dog and dogs. Either a family holds every key
that starts with its stem, or the stem is its only key.
"""

import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, repeat
from pathlib import Path
from typing import Any

from wordtrail.words.trie import Node, Trie


def read(file: Path) -> bytes:
    return zlib.decompress(file.read_bytes())


def unpack(data: bytes) -> list[str]:
    return PackedKeys(data).unpacked


class PackedKeys(Sequence[str]):
    def __init__(self, data: bytes) -> None:
        stems, endings = data.decode().split("\n")
        self.stems, self._endings = stems.split(" "), endings.split(" ")
        self._count = data.count(b",")

    def family(self, number: int) -> list[str]:
        return self._endings[number].replace(",", "," + self.stems[number]).split(",")[1:]

    def locate(self, key: str) -> tuple[int, int] | None:
        """The number of the key's family, and its place in that; None if it is not listed."""
        number = bisect_right(self.stems, key) - 1
        stem, endings = self.stems[number], self._endings[number] + ","
        at = endings.find(f",{key[len(stem) :]},")
        if at < 0 or not key.startswith(stem) or "," in key:
            return None
        return number, endings.count(",", 0, at)

    @cached_property
    def starts(self) -> list[int]:
        """How many keys come before each family."""
        return [0, *accumulate(map(str.count, self._endings, repeat(",")))]

    @cached_property
    def unpacked(self) -> list[str]:
        """One `replace` spells out a whole family, so little of the work is done in Python."""
        families = zip(self.stems, self._endings, strict=True)
        return "".join([ends.replace(",", "," + stem) for stem, ends in families]).split(",")[1:]

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[str]:
        return iter(self.unpacked)

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and self.locate(key) is not None

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice) or not 0 <= at < self._count:
            return self.unpacked[at]
        number = bisect_right(self.starts, at) - 1
        return self.family(number)[at - self.starts[number]]


class PackedTrie(Trie):
    """Its upper nodes span the stems. A node that spans just one unpacks that family."""

    keys: PackedKeys

    def __contains__(self, key: str) -> bool:
        return key in self.keys

    def _new_root(self) -> Node:
        return self._node(self.keys.stems, 0, 0, len(self.keys.stems))

    def _node(self, keys: Sequence[str], depth: int, start: int, end: int) -> Node:
        if end - start == 1 and keys is self.keys.stems:
            keys = self.keys.family(start)
            start, end = 0, len(keys)
        return Trie._node(self, keys, depth, start, end)
