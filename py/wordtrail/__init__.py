"""Find every word in a grid of letters."""

from wordtrail.api import OutOfTime, find_words, solve, why_not
from wordtrail.errors import InputError
from wordtrail.solution import Found, Solution
from wordtrail.words.lexicon import Lexicon

__all__ = [
    "Found",
    "InputError",
    "Lexicon",
    "OutOfTime",
    "Solution",
    "find_words",
    "solve",
    "why_not",
]
