"""A word bank written as a sentence."""

import pytest

from wordtrail import solve

ROWS = ["OTTER", "SEALION", "WALRUS", "DOLPHIN", "ORCA", "Z", "Q", "J", "K"]
GRID = "\n".join(" ".join(row.ljust(9, "X")) for row in ROWS)


@pytest.mark.parametrize(
    "bank",
    [
        "Words to find: otter, sea lion, walrus, dolphin, and orca.",
        "Can you find otter, sea lion, walrus, dolphin and orca?",
        "Look for the sea lion, otter, walrus, dolphin and orca!",
    ],
)
def test_every_word_of_the_sentence_is_found(bank):
    solution = solve(f"{GRID}\n\n{bank}")
    found = {found.word for found in solution.words}
    assert (found, solution.missing) == ({"otter", "sea lion", "walrus", "dolphin", "orca"}, [])
