"""Random choices that a seed repeats in every version of Python, which only `random()` promises."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")
Seed = int | str


class Chance:
    def __init__(self, seed: Seed) -> None:
        self.fraction = Random(str(seed)).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def pick_bit(self, bits: int) -> int:
        """The number of one of the bits that are 1."""
        skip, at = self.below(bits.bit_count()), 0
        while skip:
            half = bits.bit_length() // 2
            low = bits & (1 << half) - 1
            if skip < (count := low.bit_count()):
                bits = low
            else:
                bits, skip, at = bits >> half, skip - count, at + half
        return at + (bits & -bits).bit_length() - 1


def fresh_seed() -> int:
    """Short enough to copy from a printed sheet."""
    return Random().randrange(1, 1_000_000)
