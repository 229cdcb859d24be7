# SPDX-License-Identifier: GPL-3.0-or-later
"""The rules that choose a word's tier."""

import pytest

from wordlists import english, formats, swedish
from wordlists.english import ScowlFile
from wordlists.hunspell import Entry
from wordlists.tiers import Tiers


def first_tier(tiers: Tiers, word: str) -> str | None:
    return next((name for name, words in tiers.additions().items() if word in words), None)


def entry(stem: str, *inflections: str, flagged: bool = False) -> Entry:
    return Entry(stem, frozenset({stem, *inflections}), flagged)


def test_english_cleaning() -> None:
    spellings = ["café", "cwm", "cat's", "Paris", "kb", "hhd", "kcal", "a" * 16]
    assert english.clean(spellings) == {"cafe", "cwm"}


@pytest.mark.parametrize("word", ["bakes", "baked", "baking", "tried", "hopping", "firemen"])
def test_regular_inflections(word: str) -> None:
    assert english.is_inflected(word, {"bake", "try", "hop", "fireman"})


def test_two_letter_words_are_not_inflected() -> None:
    assert not english.is_inflected("oxes", {"ox"})


@pytest.mark.parametrize(
    ("word", "tier"),
    [
        ("moat", "core"),
        ("gecko", "easy"),
        ("toque", "normal"),
        ("moatless", "normal"),
        ("aalii", "normal"),
        ("aaliis", "normal"),
        ("zoppo", "hard"),
    ],
)
def test_english_tiers(word: str, tier: str) -> None:
    scowl = [
        ScowlFile("english", 35, {"moat"}),
        ScowlFile("british", 50, {"gecko"}),
        ScowlFile("canadian", 35, {"toque"}),
        ScowlFile("english", 80, {"moatless", "aalii", "aaliis", "zoppo"}),
    ]
    assert first_tier(english.choose_tiers(scowl, wordnet={"aalii"}), word) == tier


def test_wordnet_lemmas_keep_case_and_lose_markers() -> None:
    data = "  1 licence text\n001 00 s 02 galore(ip) 0 Maine 0 001 & 002 a 0000 | a gloss\n"
    assert formats.wordnet_lemmas(data) == {"galore", "Maine"}


def test_swedish_cleaning() -> None:
    assert swedish.clean(["idé", "öl", "Malmö", "tv", "usb", "å", "e-post"]) == {"ide", "öl"}


@pytest.mark.parametrize(
    ("stem", "expected"),
    [("skrivbord", True), ("dagsljus", True), ("dagbord", True), ("bordell", False)],
)
def test_compounds(stem: str, expected: bool) -> None:
    assert swedish.is_compound(stem, {"skriva", "bord", "dag", "ljus"}) == expected


@pytest.mark.parametrize(
    ("word", "tier"),
    [
        ("katten", "core"),
        ("katts", "easy"),
        ("bordsdukar", "core"),
        ("bordsduk", "easy"),
        ("skrivbord", "normal"),
        ("usch", "normal"),
        ("kattbordet", "normal"),
        ("skrivkatt", "hard"),
    ],
)
def test_swedish_tiers(word: str, tier: str) -> None:
    entries = [
        entry("katt", "katten", "katts"),
        entry("bord"),
        entry("duk"),
        entry("skriva"),
        entry("bordsduk", "bordsdukar"),
        entry("skrivbord"),
        entry("kattbord", "kattbordet", flagged=True),
        entry("skrivkatt"),
        entry("usch", flagged=True),
    ]
    evidence = swedish.Evidence(
        ispell={"skrivbord"},
        freedict=set(),
        thesaurus={"kattbord"},
        counts={"katten": 3, "bordsdukar": swedish.EASY_COUNT},
    )
    assert first_tier(swedish.choose_tiers(entries, evidence), word) == tier


def test_a_form_shared_with_an_unflagged_entry_is_not_flagged() -> None:
    entries = [entry("röv", "rövar", flagged=True), entry("röva", "rövar")]
    assert swedish.flagged_words(entries) == {"röv"}


def test_tiers_must_nest() -> None:
    with pytest.raises(ValueError):
        Tiers({"cat"}, set(), {"cat"}, {"cat"})
