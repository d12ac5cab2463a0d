"""Found words as they arrive: typed, copied from a game, or printed by a program."""

import re
from collections.abc import Iterable

from wordtrail.answers.run_report import output_in
from wordtrail.letters import joined
from wordtrail.puzzle import Puzzle
from wordtrail.reading import WordList
from wordtrail.reading.evidence import Evidence
from wordtrail.reading.lists.words import words_in
from wordtrail.reading.record import Record
from wordtrail.reading.text import tidy
from wordtrail.words.lexicon import as_entries

# What a game's own list has besides words: `+3 words left`, a heading, and hints such as `se***`.
_GAME_TALK = re.compile(
    r"(?im)^[^\w\n]*+(?:\d++ (?:\w++ )?words? (?:left|found)|(?:bonus )?words found)\b:?"
    r"|(?<![\w*])\w++\*{2,}+\w*+"
)
_EMPTY = re.compile(r"\s*+(?:\w++ ?[:=])?\s*+(?:set\(\)|[\[{(]\s*+[\]})])\s*+")


def read_found(puzzle: Puzzle, found: str | Iterable[str], repeats: bool = False) -> WordList:
    """The words, of which there may be none. Spaces part them, unless the list has phrases."""
    if not isinstance(found, str):
        entries = list(as_entries(found))
        joined(entries)  # Refuses anything but strings.
        return WordList(entries, [])
    text, notes = output_in(_GAME_TALK.sub("", tidy(found)))
    if _EMPTY.fullmatch(text):
        return WordList([], notes)
    has_phrases = any(" " in word for word in puzzle.spell(puzzle.short_list()))
    record = Record(text)
    record.keeps_duplicates = repeats
    words = words_in(record, None if has_phrases else False, Evidence(puzzle.board.faces))
    return words._replace(
        notes=notes + [note for note in words.notes if "as separate words" not in note]
    )
