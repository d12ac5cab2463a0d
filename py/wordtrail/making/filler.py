"""The letters for the cells that no word uses, and the words that they must not spell."""

from collections import Counter
from unicodedata import category, name

from wordtrail.letters import fold, unfold
from wordtrail.making.chance import Chance
from wordtrail.making.request import Request, as_tiles, has_tiles

_BAG = 200
_FEWEST_LETTERS = 12
_MOST_FOREIGN = 0.04
"""With a larger share of letters that the language lacks, the words are of another."""
_SHORT = 3
_ROUNDS_A_BAG = 5


class Filler:
    def __init__(self, request: Request) -> None:
        usual = _bag(request)
        even = sorted(set(usual))
        in_short_words = "".join([key for key in request.keys if len(key) <= _SHORT])
        self._bags = [usual, even, [c for c in even if c not in in_short_words] or even]

    def letter(self, chance: Chance, rounds: int) -> str:
        """Common letters keep spelling words such as `to`, so later rounds draw rarer ones."""
        return chance.pick(self._bags[min(rounds // _ROUNDS_A_BAG, len(self._bags) - 1)])


def unfit_words(request: Request) -> list[str]:
    """The tiles of the language's slurs and swear words, but for any that were asked for."""
    game = request.game
    keys = [way for key in request.language.unfit() for way in request.accents.variants(key)]
    return sorted({as_tiles(key, game) for key in keys if has_tiles(key, game)} - {*request.keys})


def _bag(request: Request) -> list[str]:
    """The language's letters, with any others that the words use, which would else stand out."""
    used = "".join(request.keys)
    shares = request.language.frequencies()
    foreign = Counter(letter for letter in used if letter not in shares)
    if foreign.total() > _MOST_FOREIGN * len(used):
        return [*used, *_akin(sorted(set(used)), request)]
    shares |= {letter: count / len(used) for letter, count in foreign.items()}
    return [letter for letter, share in shares.items() for _ in range(round(share * _BAG) or 1)]


def _akin(letters: list[str], request: Request) -> list[str]:
    """More letters of the same script, if these are too few to hide a word among."""
    if len(letters) >= _FEWEST_LETTERS:
        return []
    if any(_kind(unfold(letter)[0])[0] == "LATIN" for letter in letters):
        return list(request.language.frequencies())[: _FEWEST_LETTERS - len(letters)]
    middle = unfold(letters[len(letters) // 2])[0]
    near = [chr(at) for at in range(max(ord(middle) - 40, 0), ord(middle) + 40)]
    akin = [c for c in near if _kind(c) == _kind(middle) and fold(c, request.accents) == c]
    return sorted(akin, key=lambda char: abs(ord(char) - ord(middle)))[:_FEWEST_LETTERS]


def _kind(char: str) -> tuple[str, str]:
    return name(char, "").partition(" ")[0], category(char)
