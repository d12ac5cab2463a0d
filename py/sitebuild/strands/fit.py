"""The weights under which the words of some puzzles are likeliest.

A word's cost is -ln of its chance of being drawn: a base, plus the weight of each of its traits.
There is one such model for theme words, and one for the words of a spangram.
"""

import json
from collections import Counter
from pathlib import Path

import numpy as np

from sitebuild.strands.candidates import Traits, candidates, zipfs
from sitebuild.strands.puzzles import Published
from wordtrail.games import GAMES

WEIGHTS = Path(__file__).with_name("weights.json")
BASE = "base"

_SHRINKAGE = 2.0
"""The precision of a normal prior on each weight, which keeps a rare trait near nothing."""
_ROUNDS = 30


def write_weights(puzzles: list[Published]) -> None:
    words = candidates()
    long_enough = {w: words[w] for w in words if len(w) >= GAMES["strands"].shortest}
    weights = {
        "theme": fit(long_enough, [word for puzzle in puzzles for word in puzzle.themes]),
        "spangram": fit(words, [word for puzzle in puzzles for word in parts(puzzle.spangram)]),
    }
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


def fit(words: dict[str, Traits], drawn: list[str]) -> dict[str, float]:
    """By Newton's method. Words with the same traits are one row."""
    kinds = Counter(words.values())
    seen = Counter(words[word] for word in drawn if word in words)
    names = sorted({trait for kind in kinds for trait in kind})
    rows = np.array([[name in kind for name in names] for kind in map(set, kinds)], dtype=float)
    sizes, draws = np.array(list(kinds.values())), np.array([seen[kind] for kind in kinds])
    weights, total = np.zeros(len(names)), draws.sum()
    for _ in range(_ROUNDS):
        chances = sizes * np.exp(-rows @ weights)
        chances /= chances.sum()
        mean = chances @ rows
        slope = draws @ rows - total * mean + _SHRINKAGE * weights
        spread = (rows.T * chances) @ rows - np.outer(mean, mean)
        step = np.linalg.solve(total * spread + _SHRINKAGE * np.eye(len(names)), slope)
        weights -= step / max(1, np.abs(step).max())
    base = np.log(sizes @ np.exp(-rows @ weights))
    fitted = zip([BASE, *names], [base, *weights], strict=True)
    return {name: round(float(weight), 2) for name, weight in fitted}


def parts(phrase: str) -> list[str]:
    """The likeliest words of a phrase that is written without its spaces."""
    best: dict[int, tuple[float, list[str]]] = {0: (0, [])}
    for end in range(1, len(phrase) + 1):
        ways = [
            (cost + 9 - zipfs().get(word, 0), [*before, word])
            for start, (cost, before) in best.items()
            if (word := phrase[start:end]) in candidates()
        ]
        if ways:
            best[end] = min(ways)
    return best.get(len(phrase), (0, []))[1]
