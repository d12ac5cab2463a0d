"""A list written as a sentence: `Can you find otter, newt, carp and toad?`"""

import re

from wordtrail.reading.evidence import Evidence
from wordtrail.reading.record import Record

_SINGLE_WORDS = r"(?:[^,\s]*+,\s*+){2,}+((\w++ )?and [^,\n]++)"
_LAST_ENTRIES = r",\s*+(([^,\n]*?)\b(and) ([^,\n]++))\s*+\Z"
_LONGEST = 2000


def skip_sentence(record: Record, phrases: bool | None, evidence: Evidence) -> None:
    """Skip the words that lead in to the first entry, and the `and` before the last."""
    tail = record.left.strip()[-_LONGEST:]
    if last := re.search(_LAST_ENTRIES, tail):
        is_plain = re.fullmatch(_SINGLE_WORDS, tail) or not last[2] or evidence.holds(last[4])
        if is_plain and not (last[2] and (phrases or evidence.holds(last[1]))):
            record.skip(r"\b(and) (?=[^,\n]*+\s*+\Z)", "marker")
    if first := re.match(r"\s*+(\w[^,\n]{,200}+),", record.left):
        starts = [word.start() for word in re.finditer(r"\S+", first[1])]
        held = [start for start in starts if evidence.holds(first[1][start:])]
        # One word before it may well be part of a phrase that the grid lacks.
        if held and starts.index(held[0]) > 1 and not evidence.share_of(first[1][: held[0]]) > 0.5:
            record.take([(first.start(1), first.start(1) + held[0])], "instruction")
