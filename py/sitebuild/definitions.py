"""Short definitions from WordNet, as one JSON file for each first two letters."""

import json
import re
from collections import defaultdict
from pathlib import Path

from sitebuild import wordnet
from sitebuild.wordnet import Sense, WordNet
from wordtrail.languages import ENGLISH

NOTICE = wordnet.PACKAGE / "LICENSE"

LONGEST = 160
PART_NAMES = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}

# WordNet holds no pronouns, prepositions or the like, so it would offer only a far-fetched sense
# of these, such as the plural of "hi" or a unit of area.
_GRAMMAR = re.compile(
    "a|an|as|at|he|i|it|its|me|or|us|who|why|ours|hers|his|theirs|yours|this|thus|thee|so|per|nor"
)
_FORMS_OF = {"am": "be", "are": "be", "does": "do"}

Entry = list[str] | str
"""A lemma, its part of speech and a gloss; or the word in the same file that has that entry."""


def write(folder: Path) -> None:
    shards: dict[str, dict[str, Entry]] = defaultdict(dict)
    first_with: dict[tuple[str, ...], str] = {}
    net = wordnet.load()
    for word in ENGLISH.words():
        if entry := define(net, word):
            first = first_with.setdefault((word[:2], *entry), word)
            shards[word[:2]][word] = entry if first == word else first
    folder.mkdir(parents=True, exist_ok=True)
    for name, shard in shards.items():
        text = json.dumps(shard, separators=(",", ":"))
        (folder / f"{name}.json").write_text(text, encoding="utf-8")


def define(net: WordNet, word: str) -> list[str] | None:
    """The lemma, part of speech and gloss of the word's commonest ordinary sense."""
    if _GRAMMAR.fullmatch(word):
        return None
    own = net.senses.get(word, [])
    if word in _FORMS_OF:
        senses = [s for s in net.senses[_FORMS_OF[word]] if s.synset.part == "verb"]
    else:
        senses = own + net.inflected(word)
    if not (senses := [sense for sense in senses if _suits(sense, word)]):
        return None
    uses: dict[tuple[str, str], int] = defaultdict(int)
    for sense in senses:
        uses[sense.lemma, sense.synset.part] += sense.uses

    def preference(sense: Sense) -> tuple[bool, bool, float, int, int]:
        is_own = sense in own
        # A lemma's count is spread over all its forms, so the word's own senses get a start.
        weight = (uses[sense.lemma, sense.synset.part] + 1) * (8 if is_own else 1)
        part = list(PART_NAMES).index(sense.synset.part)
        return sense.synset.is_rude, not sense.lemma.isalpha(), -weight, part, sense.rank

    best = min(senses, key=preference)
    return [best.lemma, PART_NAMES[best.synset.part], shorten(best.synset.gloss)]


def _suits(sense: Sense, word: str) -> bool:
    """False for a name, a phrase such as `up on`, and a slur unless the word is hidden as one."""
    if sense.synset.is_slur:
        return word in ENGLISH.offensive()
    return sense.lemma.islower() and (" " not in sense.lemma or sense.synset.part == "noun")


def shorten(gloss: str) -> str:
    """A gloss without its examples, cut at a clause if it is long, and failing that at a word."""
    text = re.split(r'[;:,]\s*(?:e\.g\.,? )?"', gloss)[0].strip(" ;:").replace("`", "'")
    if len(text) <= LONGEST:
        return text
    clause, semicolon, _ = text[:LONGEST].rpartition(";")
    if semicolon and clause.count("(") == clause.count(")"):
        return clause
    return text[:LONGEST].rpartition(" ")[0].rstrip(",;:") + "…"
