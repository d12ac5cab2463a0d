"""How common an English word is. `wordtrail.languages` has the same for every language."""

from wordtrail.languages import ENGLISH, VOCABULARIES

__all__ = ["VOCABULARIES", "level"]

level = ENGLISH.level
