"""What is known of English words: how likely each is as a theme word, and what it is about.

A cost is -ln of a probability, in hundredths, so that costs add up exactly.
"""

from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from wordtrail.languages import english
from wordtrail.words.trie import Trie

_JOINERS = (
    "a all an and at be by do for go i in is it me my no of off on or out so the to up we you"
)
JOINERS = frozenset(_JOINERS.split())
"""Little words that hold a phrase together."""

_COST_STEP = 50
_CLOSEST = 0.35
"""Past this, two words are near synonyms or forms of one word, which is no better a sign."""


class Facts(NamedTuple):
    cost: int
    topics: str
    """A character for each WordNet category that the word belongs to."""


@cache
def extras() -> Trie:
    """Names and phrases, which the English list leaves out."""
    return Trie(english.unpack(english.read("../../strands/data/extras.bin")))


def facts(key: str) -> Facts | None:
    costs, topics = _tables()
    start = 0
    for keys in english.words(), extras().keys:
        at = bisect_left(keys, key)
        if at < len(keys) and keys[at] == key:
            return Facts(costs[start + at] * _COST_STEP, topics[start + at].decode())
        start += len(keys)
    return None


def looks_plural(key: str) -> bool:
    return key.endswith("s") and not key.endswith(("ss", "us", "is"))


def likeness(topics: str, others: frozenset[str]) -> float:
    """How alike two words are in meaning: the cosine of their sets of topics."""
    shared = len(others.intersection(topics))
    return shared and min(_CLOSEST, float(shared / (len(topics) * len(others)) ** 0.5))


@cache
def _tables() -> tuple[bytes, list[bytes]]:
    """Each has an entry for every English word, and then for every extra."""
    return english.read("../../strands/data/costs.bin"), english.read(
        "../../strands/data/topics.bin"
    ).split(b"\n")
