"""The limits, and the error that bad input raises."""

from collections.abc import Sequence

MAX_SIDE = 250
MAX_WORDS = 5_000_000
MAX_BYTES = 100_000_000
MAX_LETTERS = 256


class InputError(ValueError):
    """Input that cannot be used. The message is one sentence for the person who gave it."""


def quoted(text: str, longest: int = 24) -> str:
    """A piece of the user's text, short and plain enough to stand in a one-line message."""
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:longest])
    return f"“{shown}…”" if len(text) > longest else f"“{shown}”"


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 word", "1,045 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def some_of(words: Sequence[str], most: int) -> str:
    """The first few of what may be millions: "oath, pea and 1,043 more"."""
    shown = ", ".join(word if word.isprintable() else quoted(word) for word in words[:most])
    return f"{shown} and {len(words) - most:,} more" if len(words) > most else shown


def wrong_type(name: str, wanted: str, value: object) -> InputError:
    return InputError(f"`{name}` must be {wanted}, not {type(value).__name__}.")
