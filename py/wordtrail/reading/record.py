"""The record of a reading: what became of every part of the text.

Text leaves `Record.left` only through `take`, which writes down where it went. What is left at
the end is the entries. So nothing can be lost unsaid, and notes and marks have one source.
"""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from wordtrail.errors import quoted
from wordtrail.reading.text import has_text, is_exact

Span = tuple[int, int]


class Choice(NamedTuple):
    """The role that the person gave to a block."""

    start: int
    end: int
    role: Literal["board", "words", "skipped"]


class Record:
    def __init__(self, text: str, choices: Sequence[Choice] = ()) -> None:
        self.text = text
        self.left = text
        """The text with spaces in place of all that has been taken."""
        self.taken: dict[str, array[int]] = {}
        """The starts and ends of what was taken for the `board`, or skipped for each reason."""
        self.assumptions: list[str] = []
        self.keeps_duplicates = False
        self.choices = list({choice[:2]: choice for choice in choices}.values())
        self.take(sorted(c[:2] for c in self.choices if c.role == "skipped"), "chosen part")
        if ("```" in text or "~~~" in text) and not is_exact(text):
            self.skip(r"^[ \t]*+((?:```|~~~)[\w+#-]*+)[ \t]*+$", "marker")

    def chosen(self, at: int) -> str | None:
        return next((c.role for c in reversed(self.choices) if c.start <= at < c.end), None)

    def take(self, spans: Iterable[Span], use: str) -> None:
        """Take these spans, which are in order, for the board or for a reason to skip them."""
        left, pieces, at = self.left, list[str](), 0
        ends = self.taken.setdefault(use, array("l"))
        for start, end in spans:
            if at <= start < end <= len(left) and not left[start:end].isspace():
                pieces += (left[at:start], " " * (end - start))
                ends.extend((start, at := end))
        self.left = "".join([*pieces, left[at:]])

    def skip_lines(self, spans: Iterable[Span], reason: str) -> None:
        """Skip lines, but for those that the person has called words."""
        self.take((span for span in spans if self.chosen(span[0]) != "words"), reason)

    def skip(self, pattern: str, reason: str) -> None:
        """Skip what the pattern's groups match."""
        found = re.finditer(pattern, self.left, re.MULTILINE)
        self.take((span for match in found for span in match.regs[1:]), reason)

    def spans(self, use: str) -> Iterator[Span]:
        ends = iter(self.taken[use])
        return zip(ends, ends, strict=True)

    def notes(self) -> list[str]:
        """What was skipped, named and counted in the order of the text, and what was assumed."""
        notes = []
        for reason in self.taken.keys() - {"board", "marker", "code"}:
            things = filter(has_text, (self.text[start:end] for start, end in self.spans(reason)))
            if shown := [" ".join(thing[:99].split()).strip(",;| ") for thing in islice(things, 3)]:
                more = sum(1 for _ in things)
                what = f"{len(shown) + more:,} {reason}s:" if shown[1:] else f"the {reason}"
                named = ", ".join(quoted(s, 40) for s in shown) + f" and {more:,} more" * bool(more)
                notes.append((self.taken[reason][0], f"Skipped {what} {named}."))
        return [note for _, note in sorted(notes)] + self.assumptions
