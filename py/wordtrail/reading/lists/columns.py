"""Which parts of a list's lines are words, as opposed to counts, labels or definitions.

Each question is settled once for the whole list, from a sample of its lines.
"""

import re
from itertools import zip_longest

from wordtrail.reading.evidence import Evidence
from wordtrail.reading.record import Record
from wordtrail.reading.text import has_text, sample, share

SMALL_WORD = r"\b(?i:an?|the|to|of|or|and|with|that|for|in)\b"
_NUMBER = r"[(\[]?[-+#]?\d[\d.,]*+(?:e[-+]?\d++)?%?[)\]]?"
_COUNTED = rf"^{_NUMBER} (?!{_NUMBER}$)|^(?!{_NUMBER} ).* {_NUMBER}$"
_PART_OF_SPEECH = r"(?:n|v|(?i:adj|adv|prep|pron|conj|noun|verb|adjective|adverb))\.?"
_WORD_HEADING = r"(?i:(?:the |spelling |head)?(?:words?|terms?|entry|lemma|vocab\w*|answer|token))"
_OTHER_HEADING = (
    r"(?i:[#№]|id|no\.?|n|index|rank|count|freq\w*|score|points?|value|length|pos|part of speech"
    r"|type|category|level|definitions?|meanings?|clues?|hints?|translation|notes?|example)"
)
_MARK = rf"(?::|[ \t][-–—=]{{1,2}}>?[ \t]|[—=]| [/\[]\S| (?:\d++ )?{_PART_OF_SPEECH} *+$)"
_NEW_STYLE = (
    r"^[A-Z]{2}[^\sa-z,;|]*+ .*[a-z]|^[^\sA-Z,;|]++ [A-Z\d]++ [A-Z\d ]++$"
    r"|^[^\s,;|]++ .*(?:\b[A-Z]{2}\d\b|[\[<{][a-z]|\w[\]>}])"
)
"""The first word is unlike the rest, as in `OX a beast`, `ox AA1 K S` and `ox beast [n OXEN]`."""
_PLACE = r"(?: ?[:,\t(@]| ++\d|(?<=[A-Z]{2}) [a-z]| [NSEW]{1,2} )"
_ASIDE = r"(?<=[^\s,;])(?:[ \t]++(\([^()\n]*+\)|\[[^\[\]\n]*+\])|(\([^()\n]*+\))(?!\w))"
_MOST_COLUMNS = 50


def skip_all_but_words(record: Record, evidence: Evidence) -> bool:
    """Leave only the words of each line. Say whether the layout shows where each entry ends."""
    if " @" in record.left:
        record.skip(r" ((?:[NSEW]{1,2} )?@ ?\(?[\d, ]*+\)?)", "place")
    some = list(filter(has_text, sample(record.left)))
    are_whole = share(evidence.holds, some[:50]) > 0.5
    if end := "" if are_whole else _end_of_word(some, evidence):
        record.skip(rf"^[ \t]*+\S.*?({end}.*+)", "remark")
    if "(" in record.left or "[" in record.left:
        record.skip(_ASIDE, "remark")
    if end:
        return True
    if separator := _separator(sample(record.left)):
        _skip_other_columns(record, separator, evidence)
    cells = re.split(r"\s*(?:[\n\t,;|]|  )[\s,;|]*", "\n".join(sample(record.left)))
    if not are_whole and share(_COUNTED, filter(None, cells)) > 0.5:
        record.skip(rf"\A\s*+((?:(?:{_WORD_HEADING}|{_OTHER_HEADING})(?: |$)){{2,}}+)$", "header")
        record.skip(rf"(?<!\S)({_NUMBER})(?!\S)", "number")
        return True
    return bool(separator)


def _separator(some: list[str]) -> str:
    """What parts the cells, if anything does: the sign that comes first in the most lines."""
    bare = (re.sub(r'\([^()]*+\)|"[^"]*+"', "", line) for line in some)
    signs = [found[0] for line in bare if (found := re.search(r"[\t|;,]", line))]
    if signs and (len(signs) * 10 >= len(some) or len(some) < 100):
        return max("\t|;,", key=signs.count)
    return "  " if share("  ", some) > 0.4 else ""


def _end_of_word(some: list[str], evidence: Evidence) -> str:
    """A pattern for where the word ends, if each line is a word and then something about it."""
    if len(some) < 2 and not share(r"\]$", some):
        return ""
    placed = [re.split(_PLACE, line, maxsplit=1) for line in some if re.search(r"\w.*\d", line)]
    if sum(evidence.holds(p[0]) > evidence.share_of(p[-1]) * 2 for p in placed) * 2 > len(some):
        return _PLACE
    separator = _separator(some)
    starts = [line.partition(separator.strip(" ") or "\n")[0] for line in some]
    if share(r"\s\([^()]*+\) \w++(?: \w|$)", starts) > 0.9:
        return r" \("
    heads = re.findall(rf"(?m)^(?:\S+? ){{0,3}}?\S+?(?={_MARK})", "\n".join(starts))
    if len(heads) * 2 > len(some) and share(_NEW_STYLE, heads) < 0.1:
        return _MARK
    rests = [start.partition(separator or "\n")[0].partition(" ")[2] for start in starts]
    is_prose = share(rf"^(?=.*{SMALL_WORD})(?:\S++ ){{4}}", rests) > 0.6
    is_prose &= share(f"^{SMALL_WORD}", starts) < 0.2
    is_prose |= share(rf"^(?:[aA]n?|[tT]o|{_PART_OF_SPEECH}) \S", rests) > 0.6
    is_repeated = len(rests) > 3 and len(set(rests)) == 1 and " " in rests[0]
    return ":? " if is_prose or is_repeated or share(_NEW_STYLE, some) > 0.75 else ""


def _skip_other_columns(record: Record, separator: str, evidence: Evidence) -> None:
    cell, between = r"(?:\S++(?: \S++)*+)?+", " {2,}+"
    if separator != "  ":
        between = re.escape(separator)
        cell = rf'(?: *+"(?:[^"]|""){{0,2000}}+" *+(?={between}|$)|[^{between}\n]*+)'
    top = record.left.rfind("\n", 0, len(record.left) - len(record.left.lstrip())) + 1
    pattern = re.compile(rf"(?m)^ *+{cell}(?:{between}{cell})*+")
    found = [n for n in pattern.finditer(record.left, top, top + 30_000) if has_text(n[0])][:200]
    rows = [re.findall(rf"(?:^ *+|{between})({cell})", line[0]) for line in found]
    rows = [[text.strip(' "*') for text in row[:_MOST_COLUMNS]] for row in rows]
    if header := next((at for at in (1, 2, 3) if _is_header(rows, at, evidence)), 0):
        record.skip_lines([(top, found[header - 1].end())], "header")
    names = rows[header - 1] if header else []
    named = [at for at, name in enumerate(names) if re.fullmatch(_WORD_HEADING, name)]
    if wanted := named or _only_column(rows[header:], evidence):
        cells = [cell if at in wanted else f"({cell})" for at in range(wanted[-1] + 1)]
        record.skip(r"\n *+(Total\W[\W\d]*+)\Z", "total")
        record.skip(rf"^ *+{between.join(cells)}((?:{between}{cell})*+)", "other cell")


def _is_header(rows: list[list[str]], end: int, evidence: Evidence) -> bool:
    """Whether the last of these first rows names the columns. A telling word is not enough."""
    names, below = list(filter(None, rows[end - 1])) if rows[end:] else [], rows[end : end + 20]
    if not names or share(evidence.holds, names) > 0.6 or share(f"^{_NUMBER}$", names):
        return False
    is_over_numbers = all(share(f"^{_NUMBER}$", row) for row in below) and len(names) > 1
    if not share(f"^{_WORD_HEADING}$", names):
        return is_over_numbers and end == 1
    are_names = share(f"^(?:{_WORD_HEADING}|{_OTHER_HEADING})$", names) > 0.7
    is_unlike = len(names) < 4 and names[0].istitle() and not "".join(below[0]).istitle()
    return are_names or is_over_numbers or (is_unlike and not any(map(str.istitle, below[0])))


def _only_column(rows: list[list[str]], evidence: Evidence) -> list[int]:
    """The one column of words, if the others hold numbers, definitions or labels such as noun."""
    columns = [list(filter(None, cells)) for cells in zip_longest(*rows)]
    wordy = [at for at, cells in enumerate(columns) if cells and share(f"^{_NUMBER}$", cells) < 0.5]
    if len(rows) < 2 or len(wordy) < 2:
        return wordy if len(rows) > 1 and sum(map(bool, columns)) > 1 else []
    words, cells = columns[wordy[0]], columns[wordy[1]]
    if len(cells) * 2 <= len(rows) or share(evidence.holds, cells[:50]) > 0.5:
        return []
    are_labels = len(cells) > 3 and len(set(cells)) < min(len(cells) / 2 + 0.5, len(set(words)))
    is_prose = share(rf"^(?:[(\[/<{{]|an? |to |{_PART_OF_SPEECH}$)| .* .* ", cells) > 0.4
    is_unlike = abs(share(str.isupper, words) - share(str.isupper, cells)) > 0.8
    is_spaced = share(" [a-z]", cells) > 0.7 and share(" ", words) < 0.35
    return wordy[:1] if are_labels or is_prose or is_unlike or is_spaced else []
