"""What is known of English words: how likely each is as a theme word, and what it is about.

A cost is -ln of a probability, in hundredths, so that costs add up exactly.
"""

from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from wordtrail.words.packed import PackedKeys, PackedTrie, read

FOLDER = Path(__file__).with_name("data")
"""`sitebuild.strands` packs its files."""
COST_STEP = 50

_CLOSEST = 0.35
"""Past this, two words are near synonyms or forms of one word, which is no better a sign."""


class Facts(NamedTuple):
    cost: int
    """As a theme word."""
    part: int
    """As one of the words of a spangram."""
    topics: str = ""
    """A character for each WordNet category that the word belongs to."""


@cache
def words() -> PackedTrie:
    """The likelier English words, with names, phrases and contractions."""
    return PackedTrie(PackedKeys(read(FOLDER / "words.bin")), ascii_lowercase)


def facts(key: str) -> Facts | None:
    keys = words().keys
    if (place := keys.locate(key)) is None:
        return None
    costs, topics = _tables()
    at = keys.starts[place[0]] + place[1]
    return Facts(costs[at] * COST_STEP, costs[len(topics) + at] * COST_STEP, topics[at].decode())


def looks_plural(key: str) -> bool:
    return key.endswith("s") and not key.endswith(("ss", "us", "is"))


def likeness(topics: str, others: frozenset[str]) -> float:
    """How alike two words are in meaning: the cosine of their sets of topics."""
    shared = len(others.intersection(topics))
    return shared and min(_CLOSEST, float(shared / (len(topics) * len(others)) ** 0.5))


@cache
def _tables() -> tuple[bytes, list[bytes]]:
    """Each word's cost as a theme word, then each one's as a part; and each one's topics."""
    return read(FOLDER / "costs.bin"), read(FOLDER / "topics.bin").split(b"\n")
