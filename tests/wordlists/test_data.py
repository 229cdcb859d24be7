# SPDX-License-Identifier: GPL-3.0-or-later
"""The committed files in data/words."""

import configparser
import functools
import re
import unicodedata
from pathlib import Path

import pytest

from wordlists import hindi
from wordlists.cli import WORDS_FOLDER

TIERS = ("core", "easy", "normal", "hard")
LANGUAGE_TABLE = (WORDS_FOLDER.parents[1] / "src/core/wg-language.c").read_text(encoding="utf-8")
ALPHABETS = {
    code: letters.replace(" ", "")
    for code, letters in re.findall(r'\.id = "(\w+)",[^}]*?\.letters = "(.*)"', LANGUAGE_TABLE)
}
LANGUAGES = sorted(path.name for path in WORDS_FOLDER.glob("??"))
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")


@functools.cache
def words(language: str, name: str) -> list[str]:
    lines = (WORDS_FOLDER / language / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


@functools.cache
def whole_list(language: str, tier: str) -> frozenset[str]:
    included = TIERS[:TIERS.index(tier) + 1]
    return frozenset(word for name in included for word in words(language, name))


def read_sources() -> list[configparser.SectionProxy]:
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string((WORDS_FOLDER / "sources.ini").read_text(encoding="utf-8"))
    return [parser[name] for name in parser.sections()]


SOURCES = read_sources()


def test_the_table_the_credits_and_the_folders_have_the_same_languages() -> None:
    codes = re.findall(r'\.id = "(\w+)"', LANGUAGE_TABLE)
    assert codes == list(dict.fromkeys(source["Language"] for source in SOURCES))
    assert sorted(codes) == LANGUAGES
    assert set(ALPHABETS) == set(codes) - {"hi"}


@pytest.mark.parametrize(
    "path",
    sorted(path for language in ALPHABETS for path in WORDS_FOLDER.glob(f"{language}/*.txt")),
    ids=lambda path: f"{path.parent.name}-{path.stem}",
)
def test_words_are_playable_unique_and_sorted(path: Path) -> None:
    alphabet = ALPHABETS[path.parent.name]
    listed = words(path.parent.name, path.stem)
    assert set("".join(listed)) <= set(alphabet)
    assert all(2 <= len(word) <= 15 for word in listed)
    ranks = str.maketrans(alphabet, "".join(sorted(alphabet)))
    keys = [word.translate(ranks) for word in listed]
    assert all(first < second for first, second in zip(keys, keys[1:]))


@pytest.mark.parametrize("name", [*TIERS, "blocked"])
def test_hindi_words_are_well_formed_unique_and_sorted(name: str) -> None:
    listed = words("hi", name)
    assert all(2 <= len(hindi.split(word)) <= 8 for word in listed)
    assert all(unicodedata.is_normalized("NFC", word) for word in listed)
    assert listed == sorted(set(listed))


@pytest.mark.parametrize("language", LANGUAGES)
def test_tiers_are_disjoint(language: str) -> None:
    assert sum(len(words(language, tier)) for tier in TIERS) == len(whole_list(language, "hard"))


@pytest.mark.parametrize(
    ("language", "tier", "target"),
    [
        ("en", "easy", 63_128),
        ("en", "normal", 169_918),
        ("en", "hard", 247_637),
        ("sv", "easy", 209_665),
        ("sv", "normal", 321_874),
        ("sv", "hard", 670_055),
    ],
)
def test_size_is_near_its_target(language: str, tier: str, target: int) -> None:
    assert len(whole_list(language, tier)) == pytest.approx(target, rel=0.03)


@pytest.mark.parametrize(
    ("language", "tier", "examples"),
    [
        ("en", "easy", "CAT HOUSE THE COLOR COLOUR"),
        ("en", "normal", "AA"),
        ("en", "hard", "QI"),
        ("sv", "easy", "KATT KATTEN ÄPPLE ÖL ÅR MÅNDAG"),
        ("sv", "normal", "SKRIVBORD BLÄCKFISK"),
        ("hi", "easy", "घर पानी कमल किताब क्षमा ज़रूर जरूर आँख आंख लड़कियाँ खाएगा परसों"),
        ("hi", "hard", "कूपर रोजर"),
    ],
)
def test_first_listed_in(language: str, tier: str, examples: str) -> None:
    added = whole_list(language, tier) if tier == "easy" else set(words(language, tier))
    assert set(examples.split()) <= added


@pytest.mark.parametrize(
    ("language", "known", "obscure"),
    [("en", "MOAT GUPPY OF TO", "UMBEL GELID"), ("sv", "KATT ÄPPLE BULLE OCH", "BULLARNAS")],
)
def test_core_holds_only_the_best_known_words(language: str, known: str, obscure: str) -> None:
    assert set(known.split()) <= set(words(language, "core"))
    assert set(obscure.split()) <= set(words(language, "easy"))


@pytest.mark.parametrize(("tier", "count"), [("core", 61), ("normal", 105), ("hard", 127)])
def test_english_two_letter_words(tier: str, count: int) -> None:
    assert sum(len(word) == 2 for word in whole_list("en", tier)) == count


@pytest.mark.parametrize(
    ("language", "name"), [("en", "blocked"), ("sv", "blocked"), ("sv", "flagged")]
)
def test_blocked_words_are_listed_words(language: str, name: str) -> None:
    assert set(words(language, name)) - whole_list(language, "hard") == set()


@pytest.mark.parametrize(
    ("language", "examples"),
    [
        ("en", "CHICKENSHIT CUNTS DYKE FAGGOTS FECK FECKS FUCKING KRAUT NIGGER SHAT SPIC WHORING"),
        ("sv", "BLATTE FITTAN HOROR KNULLADE NEGRERNA SKET SKIT TATTARE ZIGENARE ZIGENARNAS"),
        ("hi", "कमीने कुतिया चमार छिनाल रंडी राँड रांड हब्शी हरामी हिजड़ों काफ़िर काफिर"),
    ],
)
def test_slurs_and_obscenities_are_blocked(language: str, examples: str) -> None:
    assert set(examples.split()) <= set(words(language, "blocked"))


@pytest.mark.parametrize(
    ("language", "examples"),
    [
        ("en", "ASSESS BUTTER COCKED FLANGE HOSES KUMQUAT SHATTER SPICES SPIKED TITTER WELFARE"),
        ("sv", "FANN FANNS HOROSKOP HÅRD LAPP NEGERA RÖVARE RÖVARNA SKETCH STAKE SÅS"),
        ("hi", "अछूता कुहराम गुदगुदी भंगिमा साल हरा"),
    ],
)
def test_innocent_lookalikes_stay_playable(language: str, examples: str) -> None:
    blocked = {*words(language, "blocked"), *(words("sv", "flagged") if language == "sv" else ())}
    assert set(examples.split()) <= whole_list(language, "hard") - blocked


@pytest.mark.parametrize("language", ["en", "sv", "hi"])
def test_block_list_says_where_it_came_from(language: str) -> None:
    text = (WORDS_FOLDER / language / "blocked.txt").read_text(encoding="utf-8")
    assert "model-labelled" in text
    assert "naughty-words" in text or language == "hi"


@pytest.mark.parametrize("source", SOURCES, ids=[source.name for source in SOURCES])
def test_source_is_fully_credited(source: configparser.SectionProxy) -> None:
    assert all(source.get(key) for key in ("Name", "Authors", "License"))
    assert source["Url"].startswith(("http://", "https://"))
    assert source["Language"] in LANGUAGES
    text = (WORDS_FOLDER / "licenses" / source["Text"]).read_text(encoding="utf-8")
    assert "Copyright" in text


def test_every_licence_belongs_to_a_source() -> None:
    texts = {path.name for path in (WORDS_FOLDER / "licenses").glob("*.txt")}
    assert texts == {source["Text"] for source in SOURCES}


@pytest.mark.skipif(not SCOWL_COPYRIGHT.exists(), reason="needs the scowl package's copyright file")
def test_scowl_copyright_is_verbatim() -> None:
    assert (WORDS_FOLDER / "licenses/scowl.txt").read_bytes() == SCOWL_COPYRIGHT.read_bytes()
