"""The languages. Each is a row of `LANGUAGES` and a folder of data beside this file."""

from collections.abc import Iterable

from wordtrail.errors import InputError, quoted
from wordtrail.languages.language import Language
from wordtrail.letters import marked_letters
from wordtrail.words.built_in import VOCABULARIES

__all__ = [
    "DEFAULT_LANGUAGE",
    "ENGLISH",
    "LANGUAGES",
    "VOCABULARIES",
    "Language",
    "find_language",
    "likely_language",
]

_ROWS = (
    Language(
        "en",
        "English",
        "English",
        vowels="e23 i17 a16 o13 u7",
        consonants="s18 rnt14 l11 c8 d7 pmg6 h5 b4 y3 f3 k2 v2 w2 zxjq1",
        vowel_share=0.38,
    ),
)

LANGUAGES = {language.code: language for language in _ROWS}
DEFAULT_LANGUAGE = ENGLISH = LANGUAGES["en"]


def find_language(code: str | Language | None) -> Language:
    """The language with this code or name: `fr`, `fr-CA` or `French`. None is the default."""
    if code is None or isinstance(code, Language):
        return code or DEFAULT_LANGUAGE
    wanted = str(code).strip().lower().replace("_", "-").partition("-")[0]
    for language in _ROWS:
        if wanted in (language.code, language.name.lower(), language.own_name.lower()):
            return language
    raise InputError(
        f"There is no language {quoted(str(code))}: choose from {', '.join(LANGUAGES)}."
    )


def likely_language(
    faces: Iterable[str], current: Language, preferred: Iterable[str] = ()
) -> Language | None:
    """A language that has all of a board's marked letters, if the current one lacks some.

    One that has tiles for them comes first, and of those, one whose code is `preferred`.
    """
    marked = marked_letters(faces)
    able = [row for row in _ROWS if marked.issubset(row.distinct + row.accented)]
    if current in able or not able:
        return None
    codes = {code.lower().partition("-")[0] for code in preferred}
    return max(able, key=lambda row: (len(marked.intersection(row.distinct)), row.code in codes))
