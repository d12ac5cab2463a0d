"""A file of published puzzles with their answers."""

import csv
from pathlib import Path
from typing import NamedTuple

from wordtrail.letters import fold


class Published(NamedTuple):
    rows: list[str]
    themes: list[str]
    spangram: str


def read_puzzles(file: Path, half: int | None) -> list[Published]:
    """The columns are parted by tabs, and the rows and theme words by spaces."""
    try:
        with file.open(encoding="utf-8-sig", newline="") as text:
            puzzles = [
                Published(
                    row["board"].split(),
                    list(map(fold, row["theme_words"].split())),
                    fold(row["spangram"]),
                )
                for row in csv.DictReader(text, delimiter="\t", restval="")
            ]
    except KeyError as error:
        raise SystemExit(f"{file} has no column {error}.") from None
    except (OSError, UnicodeError) as error:
        raise SystemExit(f"Cannot read {file}: {error}") from None
    if len(puzzles) < 2:
        raise SystemExit(f"{file} needs at least two puzzles.")
    return puzzles[half - 1 :: 2] if half else puzzles
