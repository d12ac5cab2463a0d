"""Prepare a new list for one board, throwing most of it out before sorting it.

Sorting costs far more than searching, and for a single board nearly all of it would be wasted.
"""

import re
from collections.abc import Sequence
from itertools import compress
from string import ascii_lowercase

from wordtrail.letters import SKIPPED, Accents, are_plain, fold_all, joined
from wordtrail.search.grid import EMPTY, SPECIAL, Grid
from wordtrail.words.index import Index, make_index
from wordtrail.words.lexicon import Lexicon
from wordtrail.words.trie import Trie
from wordtrail.work import NEVER, Deadline

_MOST_LETTERS = 21
"""A board with more different letters than this rules out too few words to pay for the test."""
_FEW = 1000
_SAMPLES = 50
_ENDS_SAMPLED = 300
_RARE = 0.015
"""If a smaller share of the list passes, a longer test costs more than it saves."""


def index_for(words: Lexicon | Sequence[str], grid: Grid, deadline: Deadline = NEVER) -> Index:
    """An index that holds at least those of the words that are on the board."""
    if isinstance(words, Lexicon):
        return words.index(grid.accents)
    return (
        _filtered(words, grid, deadline) if len(words) > _FEW else make_index(words, grid.accents)
    )


def _filtered(entries: Sequence[str], grid: Grid, deadline: Deadline) -> Index:
    sample = list(entries[:: len(entries) // _SAMPLES + 1])
    if are_plain(sample) and sample == sorted(sample) and are_plain(entries):
        # A list that is in order already costs less to sort than to filter.
        return Index(Trie(sorted(entries), ascii_lowercase, may_repeat=True))
    if grid.has_blanks or grid.accents.pairs:
        return make_index(entries, grid.accents, deadline)
    letters = set(grid.text).union(*[tile.letters for tile in grid.specials.values()])
    letters -= {EMPTY, SPECIAL}
    if 0 < len(letters) <= _MOST_LETTERS:
        entries = _by_letters(entries, "".join(sorted(letters)), grid.accents)
    # Listing the board's short walks must cost less than sorting the entries that they remove.
    if grid.specials or len(grid.faces) * len(grid.layout.steps) ** 3 > 4 * len(entries):
        return make_index(entries, grid.accents, deadline)
    index = _by_ends(entries, grid)
    # So little is left that the search will visit most of it.
    index.trie.open_all()
    return index


def _by_letters(entries: Sequence[str], letters: str, accents: Accents) -> Sequence[str]:
    """The entries that hold only these letters, found with no step of Python for each entry."""
    text = joined(entries)
    if text.count("\n") != len(entries) - 1:
        return entries
    if not letters.isascii():
        keys = fold_all(entries, accents)
        kept = set(_lines_of(re.escape(letters), joined(keys)))
        return list(compress(entries, [key in kept for key in keys]))
    # Folding is not needed, if every character outside ASCII has the benefit of the doubt.
    allowed = set(letters + letters.upper() + SKIPPED) - {"\n"}
    barred = "".join([char for char in map(chr, range(128)) if char not in allowed])
    return _lines_of(f"^{re.escape(barred)}", text)


def _lines_of(characters: str, text: str) -> list[str]:
    # A group, or a look ahead for the line's end, would slow each of the many failures.
    return "".join(re.findall(f"(?m)\n[{characters}]++$", f"\n{text}")).split("\n")[1:]


def _by_ends(entries: Sequence[str], grid: Grid) -> Index:
    """The entries whose first few letters, and last few, each lie along a walk on the board."""
    keys = fold_all(entries, grid.accents)
    walks, length = _short_walks(grid, keys[:: len(keys) // _ENDS_SAMPLED + 1])
    head, tail = slice(length), slice(-length, None)
    if keys is entries:
        return Index(
            Trie(sorted({key for key in keys if key[head] in walks and key[tail] in walks}))
        )
    kept = compress(entries, [key[head] in walks and key[tail] in walks for key in keys])
    return make_index(list(kept), grid.accents)


def _short_walks(grid: Grid, sample: Sequence[str]) -> tuple[set[str], int]:
    """The letters along every short walk that does not turn straight back, and their length.

    Walks have up to four tiles, or three if that is enough to rule out nearly all of the sample.
    """
    text, steps = grid.text, grid.layout.steps
    tiles = [at for at, letter in enumerate(text) if letter != EMPTY]
    near = {at: [at + step for step in steps if text[at + step] != EMPTY] for at in tiles}
    # By their last two places.
    threes = {
        (b, c): [text[a] + pair for a in near[b] if a != c]
        for b in tiles
        for c in near[b]
        for pair in [text[b] + text[c]]
    }
    walks = {text[b] + text[c] for b, c in threes}
    walks.update(text, *threes.values())
    passing = [key for key in sample if len(key) > 3 and key[:3] in walks and key[-3:] in walks]
    if len(passing) < _RARE * len(sample):
        return walks, 3
    walks.update(
        [
            three + text[d]
            for (b, c), some in threes.items()
            for d in near[c]
            if d != b
            for three in some
        ]
    )
    return walks, 4
