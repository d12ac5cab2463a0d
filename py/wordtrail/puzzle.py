"""A board, a game and a word list: everything that decides what the answer is."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import compress
from typing import Literal
from unicodedata import normalize

from wordtrail.board import BLANK, Board, Path
from wordtrail.errors import InputError, quoted
from wordtrail.games import Game
from wordtrail.languages import english
from wordtrail.letters import fold, fold_all, unfold
from wordtrail.scoring import Scorer
from wordtrail.search.exact.score_bounds import Prizes
from wordtrail.search.grid import Grid
from wordtrail.words.lexicon import Lexicon, as_entries, as_source, built_in, make_index, too_long
from wordtrail.words.prefilter import index_for
from wordtrail.words.trie import is_key

Filter = Literal["offensive", "rare", "rejected"]
FILTERS: tuple[Filter, ...] = ("offensive", "rare", "rejected")

SMALL_LIST = 2000
"""A list of up to this many entries is short enough for its missing words to be of interest."""


class Puzzle:
    """`lexicon` is a Lexicon, words to be used for this board only, or None for the built-in list.

    `vocabulary` and `offensive` filter only the built-in list. `exclude` hides words of any list,
    and `include` adds words to it.
    """

    def __init__(
        self,
        board: Board,
        game: Game,
        lexicon: Lexicon | Iterable[str] | None = None,
        *,
        accents: bool | None = None,
        vocabulary: str = "tournament",
        offensive: bool = False,
        exclude: Iterable[str] = (),
        include: Iterable[str] = (),
    ) -> None:
        if vocabulary not in english.VOCABULARIES:
            choices = ", ".join(english.VOCABULARIES)
            raise InputError(f"There is no vocabulary {quoted(vocabulary)}: choose from {choices}.")
        self.board = game.dress(board)
        self.game = game
        self.accents = board.is_accented if accents is None else accents
        self.vocabulary = vocabulary
        self.is_built_in = lexicon is None
        self.grid = Grid(self.board, game.moves, self.accents)
        self._was_dressed = self.board is not board
        self._added = make_index(as_entries(include), self.accents) if include else None
        self._source = lexicon = built_in() if lexicon is None else as_source(lexicon)
        self._entries = lexicon.entries if isinstance(lexicon, Lexicon) else lexicon
        self._listed = index_for(lexicon, self.grid)
        added = self._added.trie.keys if self._added else ()
        self._known = _vocabulary(vocabulary) if self.is_built_in else None
        if added and self._known:
            self._known = self._known.union(added)
        self._barred: list[tuple[Filter, frozenset[str]]] = []
        if self.is_built_in and not offensive:
            slurs = english.offensive()
            self._barred.append(("offensive", slurs.difference(added) if added else slurs))
        if exclude:
            self._barred.append(
                ("rejected", frozenset(fold_all(as_entries(exclude), self.accents)))
            )
        self.prizes = None
        """None unless a word's score depends on its path."""
        if game.scoring and self.scorer.path_matters:
            self.prizes = Prizes(self.grid, self.scorer)
        self.has_short_list = not self.is_built_in and len(self._entries) <= SMALL_LIST
        self.tries = [self._listed.trie, self._added.trie] if self._added else [self._listed.trie]

    @cached_property
    def notes(self) -> list[str]:
        notes = ["Read Q as the Qu die."] if self._was_dressed else []
        source = self._source
        return notes + (source.notes if isinstance(source, Lexicon) else too_long(source))

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(self.board, self.game.scoring, self.accents)

    @cached_property
    def open_cells(self) -> set[int]:
        """The blanks and the either/or tiles."""
        faces = () if self.grid.is_plain else self.grid.faces
        return {cell for cell, face in enumerate(faces) if face == BLANK or "/" in face}

    def key(self, word: str) -> str:
        return fold(word, self.accents)

    def lists(self, key: str) -> bool:
        """Whether a key that is on the board is a word, hidden or not."""
        return any(key in trie for trie in self.tries)

    def spell(self, keys: list[str]) -> list[str]:
        """Listed keys as the list spells them."""
        words = self._listed.spell(keys)
        if self._added and (added := self._added.spellings):
            own = [key in added and key not in self._listed.trie for key in keys]
            words = [added[k] if new else w for k, w, new in zip(keys, words, own, strict=True)]
        return words

    def own_words(self) -> dict[str, str]:
        """Each key of a list of one's own, in its order, with its spelling."""
        keys = fold_all(self._entries, self.accents)
        firsts = dict(zip(keys[::-1], self._entries[::-1], strict=True))
        return {key: normalize("NFC", firsts[key]) for key in keys if is_key(key)}

    def short_list(self) -> list[str]:
        """The keys of a small list of one's own, in its order; none for any other list."""
        return list(self.own_words()) if self.has_short_list else []

    def hidden(self, keys: Sequence[str]) -> dict[str, Filter]:
        """Those of these listed keys that a filter hides, each with the filter."""
        hidden: dict[str, Filter] = {}
        if (known := self._known) is not None:
            hidden = {key: "rare" for key in keys if key not in known}
        for name, barred in self._barred:
            hidden.update(dict.fromkeys(barred.intersection(keys), name))
        return hidden

    def shown(self, keys: list[str]) -> list[str]:
        """The others."""
        if (known := self._known) is not None:
            keys = [key for key in keys if key in known]
        barred = frozenset[str]().union(*[some for _, some in self._barred])
        return [key for key in keys if key not in barred] if barred else keys

    def level(self, word: str) -> int:
        """How rare a built-in word is, from 0 to 2. The user's own words are all 0."""
        key = self.key(word)
        is_own = not self.is_built_in or (self._added and key in self._added.trie)
        return 0 if is_own else english.level(key)

    def score(self, word: str, path: Path) -> int:
        return self.scorer.score(self.key(word), path)

    def blanks(self, word: str, path: Path) -> dict[int, str]:
        """The letters that each blank or either/or tile of the path stands for, by cell."""
        if self.open_cells.isdisjoint(path):
            return {}
        pieces = self.pieces(self.key(word), path)
        return {cell: text for cell, text in pieces if cell in self.open_cells}

    def pieces(self, key: str, path: Path) -> Iterable[tuple[int, str]]:
        """Each cell of the key's path, with the letters that it stands for."""
        pieces = self.scorer.pieces(key, path)
        return zip(path, pieces if key.isascii() else map(unfold, pieces), strict=True)


@lru_cache(maxsize=1)
def _vocabulary(name: str) -> frozenset[str] | None:
    """The built-in words in a vocabulary; None if it has them all."""
    if name == english.VOCABULARIES[-1]:
        return None
    wanted = bytes(level <= english.VOCABULARIES.index(name) for level in range(256))
    return frozenset(compress(english.words(), english.levels().translate(wanted)))
