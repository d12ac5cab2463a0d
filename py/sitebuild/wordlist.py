"""Pack the built-in English list from Debian's `scowl` package."""

import codecs
import re
import zlib
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from wordtrail.languages import english
from wordtrail.letters import fold

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICE = Path("/usr/share/doc/scowl/copyright")

LEVEL_SIZES = (35, 70, 80)
"""The largest SCOWL size in each vocabulary."""
ADDED_SIZE = 60
REGIONAL = ("australian", "canadian", "variant_2", "variant_3")
"""Files whose own words (`avo`, `luv`) are never everyday ones, whatever their size."""
FAMILY = 32
"""The most words that share a stem when packed. More load faster, and fewer pack smaller."""

ONE_LETTER = {"a", "i", "o"}
TWO_LETTER_ENDING_IN_S = {"as", "es", "is", "os", "us"}
VOWELLESS = re.compile(r"(brr+|crwth|cwm|hmm?|mm|nth|pfft|ph?p?ht|ps+t|pwn|shh?|(tsk)+|zzz)s?")
"""The true words that have none of a, e, i, o, u and y."""


def read_scowl(kind: str) -> dict[str, int]:
    """The smallest size that holds each entry of a kind, such as `words` or `upper`."""
    sizes: dict[str, int] = {}
    for file in SCOWL.glob(f"*-{kind}.*"):
        size = int(file.suffix[1:])
        if any(mark in file.name for mark in REGIONAL):
            size = max(size, 50)
        if size <= LEVEL_SIZES[-1]:
            for entry in file.read_text(encoding="utf-8").split():
                key = fold(entry)
                if entry.isalpha() and key.isascii() and (kind != "words" or entry.islower()):
                    sizes[key] = min(size, sizes.get(key, size))
    return sizes


def read_entries(name: str) -> set[str]:
    """The entries of one of the lists beside this file."""
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return set(re.sub("#.*", "", text).split())


def looks_like_word(entry: str) -> bool:
    """False for a bare letter, its plural (`ks`) and an abbreviation with no vowel (`dkl`)."""
    if len(entry) == 1:
        return entry in ONE_LETTER
    if len(entry) == 2 and entry.endswith("s"):
        return entry in TWO_LETTER_ENDING_IN_S
    return bool(re.search("[aeiouy]", entry) or VOWELLESS.fullmatch(entry))


def select() -> dict[str, int]:
    """The SCOWL size of each word of the list, in alphabetical order."""
    added = dict.fromkeys(read_entries("wordlist_added.txt"), ADDED_SIZE)
    # SCOWL files the pronoun with the capitalised words.
    sizes = added | read_scowl("words") | {"i": 10}
    denied = read_entries("wordlist_denied.txt")
    return {w: sizes[w] for w in sorted(sizes) if looks_like_word(w) and w not in denied}


def slurs(name: str = "wordlist_slurs.txt") -> set[str]:
    """Every listed slur and its plurals."""
    listed = {codecs.decode(entry, "rot13") for entry in read_entries(name)}
    return listed | {plural for word in listed for plural in plurals(word)}


def plurals(noun: str) -> list[str]:
    """The spellings that a regular plural can have."""
    if noun.endswith("man"):
        return [noun[:-2] + "en", noun + "s"]
    if re.search("[^aeiou]y$", noun):
        return [noun[:-1] + "ies", noun + "s"]
    if re.search("(s|x|z|ch|sh)$", noun):
        return [noun + "es"]
    return [noun + "s", noun + "es"] if noun.endswith("o") else [noun + "s"]


def pack(words: list[str]) -> bytes:
    """Sorted words in the form that `english.unpack` reads."""
    families = list(_families(words))
    stems = " ".join(stem for stem, _ in families)
    endings = " ".join("".join("," + w[len(stem) :] for w in kin) for stem, kin in families)
    return f"{stems}\n{endings}".encode()


def _families(words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Runs of words, each with the longest beginning that its words share."""
    stem = words[0]
    while not words[-1].startswith(stem):
        stem = stem[:-1]
    if len(words) <= FAMILY:
        yield stem, words
    else:
        for _, branch in groupby(words, lambda word: word[: len(stem) + 1]):
            yield from _families(list(branch))


def contents() -> dict[str, bytes]:
    """What each packed file holds, before compression."""
    sizes = select()
    return {
        "words.bin": pack(list(sizes)),
        "levels.bin": bytes(sum(size > most for most in LEVEL_SIZES) for size in sizes.values()),
        "offensive.bin": pack(sorted(slurs() & sizes.keys())),
        "swearing.bin": pack(sorted(slurs("wordlist_swearing.txt") | slurs() - sizes.keys())),
    }


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"SCOWL is not in {SCOWL}: install Debian's scowl package.")
    for name, data in contents().items():
        size = (english.FOLDER / name).write_bytes(zlib.compress(data, 9))
        print(f"{name}: {size:,} bytes")
    notice = SCOWL_NOTICE.read_text(encoding="utf-8")
    (english.FOLDER / "NOTICE").write_text(
        "The word lists in this folder are made from SCOWL (Spell Checker Oriented Word Lists).\n\n"
        + notice[notice.index("The collective work") :],
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
