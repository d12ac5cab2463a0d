"""The built-in English list."""

import codecs
import re

from wordtrail.languages import english

LISTED = set(english.words())


def test_the_words_are_sorted_distinct_and_plain():
    assert english.words() == sorted(LISTED)
    assert len(LISTED) == len(english.levels()) > 250_000
    assert re.fullmatch("[a-z]+", "".join(LISTED))
    assert "" not in LISTED


def test_words_of_every_spelling_are_listed():
    words = "a i cafe naive color colour cwm nth hmm tsk crwth qi app us zymurgy"
    assert set(words.split()) <= LISTED


def test_what_is_not_a_word_is_left_out():
    entries = "b ks ms dkl csc kb hhd aeq xiv iii dont london nasa"
    assert LISTED.isdisjoint(entries.split())


def test_levels():
    words = ["a", "house", "aardvark", "zymurgy", "avo", "ribeye", "zzzzzz", ""]
    assert list(map(english.level, words)) == [0, 0, 0, 1, 1, 2, 2, 2]


def test_slurs_and_their_inflections_are_offensive():
    slurs = codecs.decode("avttre avttref xvxrf fcvp qnexvrf qntbrf wrjrq snttbgf", "rot13")
    assert set(slurs.split()) <= english.offensive() <= LISTED


def test_innocent_words_are_not():
    innocent = "welfare spice spices raccoon niggle niggardly snigger japes jewel spike queer dike"
    assert set(innocent.split()) <= LISTED - english.offensive()
