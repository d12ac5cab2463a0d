"""The limits, and the errors that the package raises."""

from collections.abc import Sequence

MAX_SIDE = 250
MAX_WORDS = 5_000_000
MAX_BYTES = 100_000_000
MAX_LETTERS = 256


class InputError(ValueError):
    """Input that cannot be used. The message is one sentence for the person who gave it."""


class OutOfTime(TimeoutError):
    """Time ran out. The words in `undecided` may or may not be on the board."""

    def __init__(self, found: list[str], undecided: list[str]) -> None:
        named = ", ".join(map(quoted, undecided[:3])) + ", …" * (len(undecided) > 3)
        super().__init__(f"Time ran out with {counted(len(undecided), 'word')} undecided: {named}")
        self.found = found
        self.undecided = undecided

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.found, self.undecided), vars(self)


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


def check_length(word: str, key: str) -> None:
    """The key is measured, since the word as typed may hold spaces and separate accents."""
    if len(key) > MAX_LETTERS:
        raise InputError(f"{quoted(word)} is too long: the limit is {MAX_LETTERS} letters.")


def wrong_type(name: str, wanted: str, value: object) -> InputError:
    return InputError(f"`{name}` must be {wanted}, not {type(value).__name__}.")
