"""Measures the picture reader: `python -m training.measure FOLDER`, or a kind to render.

A folder holds pictures and a labels.jsonl, which docs/pictures.md describes.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from time import process_time
from typing import NamedTuple

from PIL import Image

from training.cases import RENDERED, Case, Label, as_page_gives, labelled, rendered, stressed
from wordtrail.board import Tile
from wordtrail.errors import InputError
from wordtrail.picture import Reading, read_picture
from wordtrail.work import finish


class Fault(NamedTuple):
    text: str
    is_marked: bool
    tiles: int = 1


def read_image(image: Image.Image) -> Reading | None:
    image = as_page_gives(image)
    try:
        return finish(read_picture(image.tobytes(), *image.size))
    except InputError:
        return None


def faults(reading: Reading | None, label: Label) -> list[Fault]:
    """What is wrong with the board, at the best quarter turn if any will do."""
    rows = [row.split() for row in label["rows"] or []]
    if reading is None:
        return [Fault("refused", True, 99)] if rows else []
    ways = []
    for _ in range(4 if label.get("any_turn") else 1):
        ways.append(_faults(reading, rows, label))
        rows = [list(column) for column in zip(*rows[::-1], strict=True)]
    return min(ways, key=lambda way: sum([fault.tiles for fault in way]))


def _faults(reading: Reading, rows: list[list[str]], label: Label) -> list[Fault]:
    board, found = reading.board, []
    if not rows or (board.height, board.width) != (len(rows), len(rows[0])):
        return [Fault(f"read as {board.height}×{board.width}", bool(reading.edges), 99)]
    for number, tile in enumerate(board.tiles):
        row, column = divmod(number, board.width)
        key = f"{row},{column}"
        # A label need not give every badge and value, but a kind that it gives must be right.
        bonus = label["bonuses"].get(key, "") if "bonuses" in label else tile.bonus
        right = Tile(rows[row][column], bonus, label.get("values", {}).get(key, tile.value))
        if tile != right:
            found.append(Fault(f"{right} read as {tile} at {key}", number in reading.doubts))
    return found


def _tally(reading: Reading | None, label: Label, wrong: list[Fault]) -> dict[str, int]:
    tally = {
        "pictures": 1,
        "exact": not wrong,
        "within two tiles": sum([fault.tiles for fault in wrong]) <= 2,
        "with an unmarked error": not all(fault.is_marked for fault in wrong),
        "tiles": len(reading.board.tiles) if reading else 0,
        "tiles marked": len(reading.doubts) if reading else 0,
        "with an edge marked": bool(reading and reading.edges),
    }
    games, words = (reading.games, set(reading.words)) if reading else ([], set())
    if "game" in label:
        tally["game right"] = games == [label["game"]]
        tally["game asked"] = len(games) > 1 and label["game"] in games
    if "words" in label:
        tally["bank words"] = len(label["words"])
        tally["bank words read"] = len(words.intersection(label["words"]))
        tally["other words read"] = len(words.difference(label["words"]))
    return tally


def report(cases: Iterable[Case]) -> None:
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    times = defaultdict(list)
    for name, image, label in cases:
        image, kind, start = as_page_gives(image), label.get("kind", "all"), process_time()
        reading = read_image(image)
        times[kind].append(process_time() - start)
        if wrong := faults(reading, label):
            texts = [fault.text + ("" if fault.is_marked else " (unmarked)") for fault in wrong]
            print(f"{name}: {', '.join(texts[:8])}", flush=True)
        tallies[kind].update(_tally(reading, label, wrong))
    for kind, tally in tallies.items():
        print(f"{kind}: {', '.join([f'{count:d} {name}' for name, count in tally.items()])}")
        spent = sorted(times[kind])
        print(f"  median {spent[len(spent) // 2]:.2f} s, longest {spent[-1]:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", help=f"a folder, or one of: {', '.join(RENDERED)}")
    parser.add_argument("--count", type=int, default=100, help="how many to render")
    parser.add_argument("--seed", type=int, default=300_000, help="the first picture's seed")
    parser.add_argument("--stress", action="store_true", help="read four altered copies of each")
    args = parser.parse_args()
    if args.pictures in RENDERED:
        cases = rendered(args.pictures, range(args.seed, args.seed + args.count))
    else:
        cases = labelled(Path(args.pictures))
    report(stressed(cases) if args.stress else cases)


if __name__ == "__main__":
    main()
