"""What stands in a word list without being an entry: titles, comments, headings and bullets."""

import re

from wordtrail.reading.evidence import Evidence
from wordtrail.reading.record import Record
from wordtrail.reading.text import case_of, first_lines, has_text, sample, share

BULLETS = "•◦▪▫●○■□☐☑☒✓✔✅★☆➢➤►▶→‣⁃·\uf0b7\uf0a7"
_FIRST_MARKER = rf"""[ \t]*+((?x:(?:
    [{BULLETS}] | [-*+–—>](?=\s) | [-–*](?=\w++$) | \[[ xX]?\] | _{{2,}}+(?!\w*__)
  | \(?\d{{1,7}}(?:[.):](?!\d)|\ -(?=\s)) | \(?[a-zA-Z]\) | [a-z]\.(?=\s)
)[ \t]*+){{1,3}}+)(?=.)"""
_LATER_MARKER = rf"([{BULLETS}]|(?<=[\s,;])(?:\[ ?\]|_{{2,}}+(?= )|\(?\d{{1,4}}[.)](?= *+[^\W\d])))"
_DOUBTFUL_MARKER = r"[ \t]*+((?:[A-Z]|[IVX]++|[ivx]++)[.)] |\d++-(?=\D)|#\d++[.:]? |#(?=[^\W\d]))"
"""These could begin an entry or a comment, so they count only if every line has one."""
_MARKED = f"^(?:{_FIRST_MARKER}|{_DOUBTFUL_MARKER})"
_COMMENT = r"(?m)^[ \t]*+(?:#(?! *+[\t,;|])|//|;(?!\S*+$)|%|-- |/\*|<!--|sep=.$|.*\*/$).*+"
_GROUP = r"(?:week|unit|lesson|list|set|group|level|chapter|part|term|grade) #?\d\d?"
_COUNTED = rf"(?i: *+(?:\d\d?[- ]letters?(?: words)?(?: \(\d++\))?|{_GROUP}(?!\s++{_GROUP})) *+)"
_HEADING = rf"(?m)^(?:.*:[* \t,;]*+|{_COUNTED}(?=\n\D))$"
_WORDS_HEADING = (
    r"(?i)[\W_]*+(?:(?:(?:\w++ ){0,4}words?(?: \w++){0,4}|find|dictionary|vocabulary)\W{0,3}?[:=]"
    r"|(?:words|word ?(?:bank|list)|(?:find|hidden) (?:\w++ ){0,2}words|words to find)\W*+$)"
)
_ABOUT_THE_LIST = (
    r"(?i:\b(?:words|word ?list|word bank|vocabulary|list of)\b|^word$)"
    r"|\b(?:List|LIST|Dictionary|Word [sS]earch|WORD SEARCH)\b|^[A-Z].* (?:list|dictionary)\b"
)
_PROSE = r"^(?=.* .* ).*(?:\d\b|__|://|©| [a-z].*[.!?]$)"
_MOST_TITLE_LINES = 60


def words_heading(line: str) -> re.Match[str] | None:
    """The start of the line, if it announces a word bank as `Words to find:` does."""
    return re.match(_WORDS_HEADING, line[: len(line) - len(line.lstrip()) + 100].rstrip())


def is_sentence(text: str) -> bool:
    """Whether the text runs on as prose does, and as entries and names do not."""
    longest = max(re.split(r"[\t,;|]|  ", text[:500]), key=lambda cell: cell.count(" ")).split()
    is_closed = text.rstrip(' \t,;"').endswith((".", "!", "?")) and not text.istitle()
    is_opened = text.lstrip(' \t*"')[:1].isupper() and sum(map(str.islower, longest)) > 1
    return len(longest) > 4 - is_closed - is_opened and (is_closed or is_opened)


def skip_titles(record: Record, evidence: Evidence) -> None:
    """Skip the lines at the top that differ from the rest in two ways, and are not in the grid."""
    start = len(record.left) - len(record.left.lstrip())
    head = list(first_lines(record.left[start : start + 50_000], _MOST_TITLE_LINES + 40))
    texts = [text[:300].strip(" \t,;") if has_text(text) else "" for _, text in head]
    count = max((at for at in range(len(texts)) if _ends_preamble(texts, at)), default=0)
    for at in range(count, min(len(texts), _MOST_TITLE_LINES)):
        if texts[at] and not re.match(_COMMENT, texts[at]):
            if evidence.share_of(texts[at]) > 0.5 or not _is_title(texts[at], texts[at + 1 :]):
                break
            count = at + 1
    record.skip_lines([(start + n, start + n + len(t)) for n, t in head[:count]], "title line")


def _ends_preamble(head: list[str], at: int) -> bool:
    """Whether this is a break that parts prose, such as a licence, from a column of words."""
    above, below = list(filter(None, head[:at])), list(filter(None, head[at:]))
    if head[at] or len(below) < 5 or at > _MOST_TITLE_LINES or not share(" |://", above[-1:]):
        return False
    return share(r"^(?!.*,.*,).* .* ", above) > 0.5 and share(" ", below) < 0.1


def _is_title(line: str, below: list[str]) -> bool:
    rest = list(filter(None, below))
    is_listing = re.search(r"[\t|]|  \w|^\d++$|(?:[,;:].*[,;]|:\s*\w+ \w+ \w).*+(?<!\.)$", line)
    if not rest or is_listing or re.match(_MARKED, line):
        return False
    start = below.index(rest[0])
    is_apart = start > 0 and below[start + 1 : start + 2] == rest[1:2]
    is_unlike = share(lambda other: case_of(other) == case_of(line), rest) < 0.1
    is_unlike |= " " in line and share(" ", rest) < 0.3
    is_unparted = " " in line and "," not in line and rest[0].count(",") > 1
    is_about = bool(re.search(_ABOUT_THE_LIST, line))
    is_prose = bool(re.search(_PROSE, line)) and share(_PROSE, rest) < 0.5
    differences = is_apart + is_unlike + is_unparted + is_about + is_prose
    return differences > 1 or (len(rest) > 1 and share(_MARKED, rest) > 0.7)


def skip_markup(record: Record) -> bool:
    """Skip comments, headings, bullets and numbering. Say whether most lines had a marker."""
    some = list(filter(has_text, sample(record.left)))
    initials = "".join([line[0] for line in some if re.match(r"[A-HJ-UW-Z]\. ", line)])
    is_lettered = len(set(initials)) == 1 or initials in "ABCDEFGHJKLMNOPQRSTUWYZ"
    if is_marked := len(some) > 1 and is_lettered and share(f"^{_DOUBTFUL_MARKER}", some) == 1:
        record.skip(f"^{_DOUBTFUL_MARKER}", "marker")
    for pattern, reason in ((_COMMENT, "comment"), (_HEADING, "heading")):
        record.skip_lines((found.span() for found in re.finditer(pattern, record.left)), reason)
    if " #" in record.left or " //" in record.left:
        record.skip(r"(?<=[^\s|]) ++((?:#(?!\d)|//).*+)", "comment")
    record.skip(r"\A\s*+(\d++)[ \t,;]*+\n\s*+(?!\d++\s*?$)(?=\S)", "count")
    some = list(filter(has_text, sample(record.left)))
    if _has_labels(some):
        record.skip(r"^([^:\n]*+:)", "heading")
    is_marked |= share(f"^{_FIRST_MARKER}", some) > 0.5
    record.skip(f"^(?![^\\W\\d_]{{2}}){_FIRST_MARKER}", "marker")
    if is_marked or any(bullet in record.left for bullet in BULLETS):
        record.skip(_LATER_MARKER, "marker")
    return is_marked or bool(record.taken.get("marker"))


def _has_labels(some: list[str]) -> bool:
    """Whether what comes before a colon names a group of words, and is not a word defined."""
    pairs = [line.split(":", 1) for line in some if re.match(r"(?!\d++:)[^:]{1,60}:\s*\S", line)]
    if len(pairs) == 1 and (len(some) == 1 or re.search(_ABOUT_THE_LIST, pairs[0][0])):
        return True
    items = [item.strip() for _, rest in pairs for item in rest.split(",")]
    return len(items) >= len(pairs) * 2 > 0 and share(" ", items) < 0.4
