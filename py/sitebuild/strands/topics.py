"""What each word is about, as its most telling places in WordNet's tree of meanings."""

import math
from collections import Counter

from sitebuild import wordnet
from sitebuild.strands.candidates import analyse

_TOPICS = 12
_WORDS_PER_TOPIC = range(20, 3000)
"""A topic of fewer words is seldom met twice, and one of more says little."""
_DEPTH = 5
_FIRST_TOPIC = ord("!")


def topic_signs(words: list[str]) -> dict[str, str]:
    """For each word, a character for each of its topics."""
    strengths = {word: _topics(word) for word in words}
    counts = Counter(topic for topics in strengths.values() for topic in topics)
    worth = {
        topic: math.log(len(strengths) / count) * min(1, math.log(count) / 4)
        for topic, count in counts.most_common()
        if count in _WORDS_PER_TOPIC
    }
    signs = {topic: chr(_FIRST_TOPIC + at) for at, topic in enumerate(worth)}
    lines = {}
    for word, topics in strengths.items():
        ranked = sorted(
            (-topics[topic] * worth[topic], signs[topic]) for topic in topics if topic in worth
        )
        lines[word] = "".join(sorted(sign for _, sign in ranked[:_TOPICS]))
    return lines


def _topics(word: str) -> dict[str, float]:
    """The word's meanings and those above them, weaker for rarer senses and with each step up."""
    net = wordnet.load()
    strengths: dict[str, float] = {}
    for sense in analyse(word)[1]:
        strength = (1 if sense.synset.part == "noun" else 0.6) / math.sqrt(sense.rank)
        level = [sense.synset.id]
        steps = {f"category {sense.synset.category}": 0}
        for step in range(_DEPTH):
            steps = dict.fromkeys(level, step) | steps
            level = [above for topic in level for above in net.synsets[topic].broader]
        for topic, step in steps.items():
            strengths[topic] = max(strength * 0.8**step, strengths.get(topic, 0))
    return strengths
