"""The tables, lists and strings in a tree of values, and where they stand in the text."""

import json
import re
from collections.abc import Iterator
from itertools import groupby, islice
from typing import Any, NamedTuple

from wordtrail.errors import MAX_SIDE
from wordtrail.reading.boards.tiles import PLAINLY_A_TILE, Table, is_tile_like
from wordtrail.reading.code.scanner import MAX_DEPTH, NAME, parse
from wordtrail.reading.record import Record, Span
from wordtrail.reading.text import share

_ROLE = (
    r"(?P<output>output|expect|explanation|result|found(?:.?words)?)|(?P<answers>answer|solution|^key$)"
    r"|(?P<board>board|grid|matrix|puzzle|layout|rows|^row ?\d|tiles|letters|word.?search|\bmat\b)"
    r"|(?P<words>word|dict|vocab|lexicon|\bterms?\b|entries|spangram|^(?:list|find|targets|queries)$)"
)
_FIELD = r"(?i)(?:head)?word|term|lemma|entry|answer|letter|char|tile"
_CODE_LINE = r"""^[^\w<]|[\[{(,;=:]$|^[\w\[\]<>:., *&]+ ?(?:=|<-) ?\S*?[\[{("'`]|["'”][\])}]"""
_MOST_FIELDS = 20
"""A mapping with more keys is a dictionary, whatever they are."""


class Literal(NamedTuple):
    form: str
    """A `table` of tiles, a `list`, the `keys` of a mapping or one `string`."""
    rows: Table
    """All but a table have one."""
    role: str
    """What its name says it is: `board`, `words`, `answers`, `output` or nothing."""
    has_key: bool = False

    @property
    def items(self) -> list[str]:
        return self.rows[0] if len(self.rows) == 1 else [item for row in self.rows for item in row]


def is_code(text: str) -> bool:
    """Rules out a list that has brackets or quotes only in some of its lines, or in its remarks."""
    lines = [line.strip()[:200] for line in text.lstrip()[:5000].split("\n") if line.strip()]
    is_opened = share(r"^(?:[\[{]|[\w ]++=)", lines[:1]) > 0
    return "[ ]" not in "".join(lines[:3]) and (is_opened or share(_CODE_LINE, lines) > 0.4)


def find_literals(text: str) -> list[Literal]:
    """The literals in the text, in order. Rows that were written one by one are joined."""
    found: list[Literal] = []
    for kind, group in groupby(_literals(parse(text), "", False, 0), _kind_of_row):
        some = list(group)
        rows = [one.items for one in some]
        rows = rows if kind == "table" else [[item for row in rows if kind for item in row]]
        found += [some[0]._replace(form=kind, rows=rows)] if kind and some[1:] else some
    return found


def _kind_of_row(one: Literal) -> str:
    """What the literal would make with others like it."""
    is_tiles = one.form == "list" and _is_tile_row(one.items) and share(r"^.?$", one.items[:999])
    is_row = one.form == "string" and one.role == "board"
    return "" if one.has_key else "table" if is_tiles else "list" if is_row else ""


def _literals(value: Any, role: str, has_key: bool, depth: int) -> Iterator[Literal]:
    if isinstance(value, str):
        yield Literal("string", [[value]], role, has_key)
    elif isinstance(value, dict) and depth < MAX_DEPTH:
        if is_dictionary := _is_dictionary(value):
            yield Literal("keys", [list(value)], role, has_key)
        for key, inner in () if is_dictionary and len(value) > _MOST_FIELDS else value.items():
            name = key.split(NAME)[1] if key.startswith(NAME) else key
            # A `puzzle` may hold a grid, words and a title: only its nameless parts are the board.
            roles = ["" if role == "board" and name else role]
            if role not in ("output", "answers"):
                roles += [found.lastgroup or "" for found in re.finditer(_ROLE, name.lower())]
            yield from _literals(inner, roles[-1], name == key, depth + 1)
    elif isinstance(value, list) and depth < MAX_DEPTH:
        rows = [_strings(row) for row in value] if set(map(type, value)) == {list} else [None]
        table = [row for row in rows if row is not None]
        is_tiles = any(map(_is_tile_row, table[:MAX_SIDE])) and len(table[0]) >= len(value[0])
        if len(table) == len(rows) and role != "words" and (is_tiles or value == [[]]):
            yield Literal("table", table, role, has_key)
        elif len(table) == len(rows) and any(table):
            end = 1 if all(len(row) == 2 and " " in row[1] for row in table) else None  # Clues.
            yield Literal("list", [[item for row in table for item in row[:end]]], role, has_key)
        elif strings := _strings(value):
            yield Literal("list", [strings], role, has_key)
        else:
            for inner in value:
                yield from _literals(inner, role, has_key, depth + 1)


def _strings(values: list[Any]) -> list[str] | None:
    """The strings of a flat list, or one field of each of its records."""
    kinds = set(map(type, values))
    if kinds == {dict}:
        fields = [key for key, value in values[0].items() if isinstance(value, str) and key != "id"]
        named = [key for key in fields if re.fullmatch(_FIELD, key.strip(NAME + "0123456789"))]
        if not named and (not fields or re.search("(?i)board|grid|words", " ".join(values[0]))):
            return None
        field = min(named or fields, key=lambda key: key in ("letter", "char", "answer"))
        values = [record.get(field, 0) for record in values]
    elif kinds & {list, dict}:
        return None
    return [value or "" for value in values if value is None or isinstance(value, str)]


def _is_tile_row(items: list[str]) -> bool:
    some = items[: MAX_SIDE + 1]
    is_short = share(PLAINLY_A_TILE, some) > 0 and max(map(len, some)) < 5
    return is_short or share(is_tile_like, some) >= 0.5


def _is_dictionary(mapping: dict[str, Any]) -> bool:
    """Whether the keys are words, and not the names of fields or of groups."""
    some = list(islice(mapping.items(), 200))
    lists = [value for _, value in some if value and isinstance(value, list)]
    if len(some) > _MOST_FIELDS:
        is_grouped = sum(isinstance(v[0], str) and " " not in v[0] for v in lists) * 2 > len(some)
    else:
        is_grouped = any(re.match(r"\[*(?:\{|None|'\S*')", repr(v[0])[:99]) for v in lists)
        is_grouped |= any(isinstance(v, dict) and re.search(_ROLE, key) for key, v in some)
    return bool(some) and not is_grouped and not any(key.startswith(NAME) for key, _ in some)


def word_lists(literals: list[Literal]) -> list[Literal]:
    """Every literal that may hold words, in a text that is only a word list."""
    wanted = [one for one in literals if one.role in ("words", "") and one.form != "table"]
    wanted = wanted or [one for one in literals if one.role != "board" and one.form != "table"]
    named = [one for one in wanted if one.role == "words"]
    if wanted and wanted[0].form == "keys" and (len(wanted[0].items) > 2 or not named):
        return wanted[:1]
    lists = [one for one in wanted if one.form == "list" or (one.form == "keys" and one.role)]
    return lists or named or wanted[:1]


def places(text: str, literals: list[Literal]) -> Iterator[Span]:
    """Where the literals' strings stand. One that is spelled with unusual escapes may be missed."""
    start = 0
    for one in literals:
        items = list(filter(None, "\n".join(one.items).split("\n")))
        ahead = re.escape(items[0][:300]) if items else "(?!)"
        first = re.compile(f"([\"'“‘`]){ahead}([\"'”’`])").search(text, start)
        (left, right), reach = first.groups() if first else ("", ""), len(text)
        for item in items:
            if (at := text.find(form := left + item + right, start, start + reach + len(item))) < 0:
                at = text.find(form := json.dumps(item), start, start + reach + len(item) * 6)
            if at >= 0:
                yield at + (form != item), (start := at + len(form) - (form != item))
            reach = 20_000


def take_words(record: Record, lists: list[Literal]) -> list[str]:
    """The cells of these lists. The rest of the code is skipped."""
    ends = [0, *(at for span in places(record.left, lists) for at in span), len(record.left)]
    record.take(zip(ends[::2], ends[1::2], strict=True), "code")
    cells = [item.strip() for one in lists for item in one.items]
    if len(cells) == 1 and lists[0].form == "string":
        return re.split(r"\s*[,;\n]\s*" if re.search(r"[,;\n]", cells[0]) else r"\s+", cells[0])
    return cells
