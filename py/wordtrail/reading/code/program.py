"""Reading JSON, a program or a problem statement that holds a board."""

import re

from wordtrail.reading.boards.candidates import Weighing
from wordtrail.reading.boards.rows import grid_of_strings
from wordtrail.reading.boards.tiles import WrittenBoard
from wordtrail.reading.code.literals import Literal, find_literals, is_code, places, take_words
from wordtrail.reading.evidence import Evidence
from wordtrail.reading.lists.titles import words_heading
from wordtrail.reading.lists.words import parted
from wordtrail.reading.record import Record
from wordtrail.reading.sheet import NoGrid, Reader, Reading, checked_board, read_bank, read_sheet
from wordtrail.reading.text import share, tidy

_STATEMENT = r"(?i)\b(?:input|output|expected)\b|\]\s*+,\s*+words? ?=|输入"
_QUOTED = r"""["'“‘`\[{=]"""
_TEST_CASE = r'(?s)(?!.*[;{])(?=.*["”\])]\s*+$).*\[\s*+\[\s*+["“]'


def read_program(reader: Reader) -> Reading | None:
    """None if the text is not code, or has its grid in plain rows."""
    record = Record(reader.text, reader.choices)
    is_overruled = any(choice.role != "skipped" for choice in record.choices)
    may_be_code = len(reader.text) < 100_000 or is_code(reader.text)
    if is_overruled or not may_be_code or not (literals := find_literals(record.left)):
        return None
    first, *later = _boards(literals) or [Literal("", [], "")]
    is_table = first.form == "table" and share("^.?$", first.items) > 0.7 and first.rows[0][1:]
    if not (is_table or first.role or is_code(reader.text)):
        return None
    if first.form != "table" and not first.role:
        grids = Weighing(record, reader.game, reader.is_word).grids()[:1]
        if grids and grids[0].is_sure() and not share(_QUOTED, (n.text for n in grids[0].lines)):
            return None
    if not first.form:
        raise NoGrid
    if first.form == "string":
        inner = read_sheet(reader._replace(text=tidy(first.items[0]), choices=()))
        _, grid, words, _ = inner
        if words.entries or words.notes:
            return inner  # A whole sheet in quotes.
    elif first.form == "list":
        grid = grid_of_strings(first.items, reader.game)
    else:
        grid = WrittenBoard([[item.strip() for item in row] for row in first.rows])
    board, evidence = checked_board(grid), Evidence(grid.rows)
    if later:
        record.assumptions.append(f"Took the first of {len(later) + 1} boards.")
        literals = literals[: [one is later[0] for one in literals].index(True)]
    lists = _word_lists([one for one in literals if one is not first], evidence)
    if not lists and any(one.form == "list" and one is not first for one in literals):
        record.assumptions.append("Skipped the other lists, which do not seem to be its words.")
    end = max(map(record.left.rfind, "]})")) + 1
    record.take(places(record.left, [first]), "board")
    rest = record.left[end:].strip(" ,;\n")
    is_bank = words_heading(rest) or reader.text[0] == "[" or evidence.share_of(rest) > 0.5
    if is_bank and not lists:
        record.take([(0, end)], "code")
        return board, grid, read_bank(record, evidence, 0, reader.phrases), record
    return board, grid, parted(take_words(record, lists), record, reader.phrases, evidence), record


def is_problem(record: Record, grid: WrittenBoard, has_game: bool) -> bool:
    """Whether this is Word Search II: its statement, or a bare test case that fits no other."""
    head = record.text[:100_000]
    is_table = re.search(r"\[\s*+\[", head) and all(len(t) == 1 for row in grid.rows for t in row)
    is_case = not has_game and re.match(_TEST_CASE, head)
    return bool(is_table and "code" in record.taken and (re.search(_STATEMENT, head) or is_case))


def _boards(literals: list[Literal]) -> list[Literal]:
    """Tables of tiles, or else what is named as a board, or else the likeliest strings."""
    for form, role in (("table", "board"), ("table", ""), ("list", "board"), ("string", "board")):
        if found := [one for one in literals if (one.form, one.role) == (form, role)]:
            return found
    unnamed = [one for one in literals if not one.role]
    lists = [one for one in unnamed if one.form == "list"]
    even = [one for one in lists if len(set(map(len, one.items))) == 1]
    even.sort(key=lambda one: -len("".join(one.items)) * one.has_key)
    strings = [one for one in unnamed if one.form == "string" and len(one.items[0]) > 8]
    return (even or lists or strings)[:1]


def _word_lists(others: list[Literal], evidence: Evidence) -> list[Literal]:
    """What is named as words or is in the grid; or else the first list, for a later one answers."""
    others = [one for one in others if one.form != "table" and one.role not in ("board", "output")]
    keyed = [one for one in others if one.has_key and one.form == "list" and not one.role]
    found = [one for one in keyed if share(evidence.holds, one.items[:50]) > 0.5]
    answers = [one for one in others if one.role == "answers" and one.form != "string"]
    placed = [one for one in others if not (one.has_key or one.role or one.form == "keys")]
    placed = [one for one in placed if len(one.items) < 3 or max(map(len, one.items)) > 1]
    return [one for one in others if one.role == "words" or one in found] or (answers + placed)[:1]
