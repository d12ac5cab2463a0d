"""The tables that `wordtrail.strands.knowledge` reads."""

import json
import math
import zlib

from sitebuild.strands.candidates import Traits, candidates, is_coarse, zipfs
from sitebuild.strands.fit import BASE, WEIGHTS
from sitebuild.strands.topics import topic_signs
from sitebuild.words import packing
from wordtrail.strands.knowledge import COST_STEP, FOLDER

_DEAREST = 16.0
_DEAREST_SHORT = {1: 8.0, 2: 9.5, 3: 12.0}
"""By length. Short words fit nearly anywhere, so only likely ones are worth trying."""
_COARSE = 8.0
"""Added for a coarse word. Such words are common in text, and no puzzle has them."""
_PLAIN_SPEECH = 0.2
"""The share of spangram words that are drawn as in ordinary text, like `of` and `the`."""
_DEAREST_WITH_TOPICS = 14.0


def write_tables() -> None:
    weights = json.loads(WEIGHTS.read_bytes())
    costs = {}
    for word, traits in candidates().items():
        theme, part = _cost(weights["theme"], traits), _cost(weights["spangram"], traits)
        part = _with_plain_speech(part, zipfs().get(word, 0))
        if _is_worth_trying(len(word), theme, part) or "phrase" in traits:
            extra = _COARSE * is_coarse(word)
            costs[word] = theme + extra, part + extra
    topics = topic_signs([word for word in costs if costs[word][0] < _DEAREST_WITH_TOPICS])
    columns = zip(*costs.values(), strict=True)
    tables = {
        "words.bin": packing.pack(list(costs)),
        "costs.bin": bytes(round(100 * cost / COST_STEP) for column in columns for cost in column),
        "topics.bin": "\n".join(topics.get(word, "") for word in costs).encode(),
    }
    for name, data in tables.items():
        print(f"{name}: {(FOLDER / name).write_bytes(zlib.compress(data, 9)):,} bytes")
    print(f"{len(costs):,} words")


def _cost(weights: dict[str, float], traits: Traits) -> float:
    return weights[BASE] + sum(weights.get(trait, 0) for trait in traits)


def _with_plain_speech(cost: float, zipf: float) -> float:
    return -math.log((1 - _PLAIN_SPEECH) * math.exp(-cost) + _PLAIN_SPEECH * 10 ** (zipf - 9))


def _is_worth_trying(length: int, theme: float, part: float) -> bool:
    if length in _DEAREST_SHORT:
        return part <= _DEAREST_SHORT[length]
    return min(theme, part) <= _DEAREST
