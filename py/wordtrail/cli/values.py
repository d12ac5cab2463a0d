"""The kinds of value that options take."""

from typing import Any

from wordtrail.reading import decode


def typed(argument: str) -> str:
    """An argument as text, even if the locale was too plain to decode it."""
    return decode(argument.encode(errors="surrogateescape"))


def word_option(purpose: str) -> dict[str, Any]:
    """An option that takes words with commas between, and may be repeated."""
    return {
        "action": "extend",
        "type": lambda text: [word.strip() for word in typed(text).split(",") if word.strip()],
        "default": [],
        "metavar": "WORD,...",
        "help": purpose,
    }
