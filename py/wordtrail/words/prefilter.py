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

_MOST_LETTERS = 21
"""A board with more different letters than this rules out too few words to pay for the test."""
_FEW = 1000
_SAMPLES = 50


def index_for(words: Lexicon | Sequence[str], grid: Grid) -> Index:
    """An index that holds at least those of the words that are on the board."""
    if isinstance(words, Lexicon):
        return words.index(grid.accents)
    return _filtered(words, grid) if len(words) > _FEW else make_index(words, grid.accents)


def _filtered(entries: Sequence[str], grid: Grid) -> Index:
    sample = list(entries[:: len(entries) // _SAMPLES + 1])
    if are_plain(sample) and sample == sorted(sample) and are_plain(entries):
        # A list that is in order already costs less to sort than to filter.
        return Index(Trie(sorted(entries), ascii_lowercase, may_repeat=True))
    if grid.has_blanks or grid.accents.pairs:
        return make_index(entries, grid.accents)
    letters = set(grid.text).union(*[tile.letters for tile in grid.specials.values()])
    letters -= {EMPTY, SPECIAL}
    if 0 < len(letters) <= _MOST_LETTERS:
        entries = _by_letters(entries, "".join(sorted(letters)), grid.accents)
    # Listing the board's short walks must cost less than sorting the entries that they remove.
    if grid.specials or grid.layout.size * len(grid.layout.steps) ** 3 > 2 * len(entries):
        return make_index(entries, grid.accents)
    index = make_index(_by_ends(entries, grid), grid.accents)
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
    return re.findall(f"\n([{characters}]++)(?=\n)", f"\n{text}\n")


def _by_ends(entries: Sequence[str], grid: Grid) -> list[str]:
    """The entries whose first four letters, and last four, each lie along a walk on the board."""
    walks = _short_walks(grid)
    keys = fold_all(entries, grid.accents)
    if keys is entries:
        return [key for key in keys if key[:4] in walks and key[-4:] in walks]
    return list(compress(entries, [key[:4] in walks and key[-4:] in walks for key in keys]))


def _short_walks(grid: Grid) -> set[str]:
    """The letters along every walk of up to four tiles that does not turn straight back."""
    text, steps = grid.text, grid.layout.steps
    # Each list has an item for each place. Walks that leave the board hold EMPTY, as no key does.
    letters = {step: text[step:] + text[:step] for step in steps}
    pairs = {step: [a + b for a, b in zip(text, letters[step], strict=True)] for step in steps}
    walks = set(text).union(*pairs.values())
    for middle in steps:
        tails = [pairs[step] for step in steps if step != -middle]
        tails = [some[middle:] + some[:middle] for some in tails]
        for first in steps:
            if first != -middle:
                heads = pairs[first][-first:] + pairs[first][:-first]
                for some in letters[middle], *tails:
                    walks.update([a + b for a, b in zip(heads, some, strict=True)])
    return walks
