"""Narrowing a list of words by letters or by a pattern."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtrail.answers.patterns import is_pattern, matcher
from wordtrail.letters import fold

WORDS = ["sea", "sense", "serve", "set", "stale", "reset", "sew[n"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("se???", "sense serve sew[n"),
        ("s___e", "sense serve stale"),
        ("S _ _ _ É", "sense serve stale"),
        ("s…e", "sense serve stale"),
        ("se？", "sea set"),
        ("se*", "sea sense serve set sew[n"),
        ("*set", "set reset"),
        ("s*r**", "serve"),
        ("*[?", "sew[n"),
        ("set.", "set reset"),
        ("", " ".join(WORDS)),
    ],
)
def test_what_people_type(text, expected):
    assert list(filter(matcher(text, fold), WORDS)) == expected.split()


def fits(pattern, word):
    if not pattern:
        return not word
    if pattern[0] == "*":
        return any(fits(pattern[1:], word[at:]) for at in range(len(word) + 1))
    return bool(word) and pattern[0] in ("?", word[0]) and fits(pattern[1:], word[1:])


@given(st.text("ab?*", max_size=6), st.text("ab", max_size=6))
def test_a_pattern_is_the_whole_word(pattern, word):
    if is_pattern(pattern) and "**" not in pattern:
        assert bool(matcher(pattern, fold)(word)) == fits(pattern, word)


def test_many_stars_do_not_explode():
    assert not matcher("*a" * 40 + "*b", fold)("a" * 250)
