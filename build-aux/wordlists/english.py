# SPDX-License-Identifier: GPL-3.0-or-later
"""The English recipe. A SCOWL size says how rare a word is, from 10 (common) to 95."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from pathlib import Path

from . import english_tables as tables
from . import formats, sources
from .tiers import Tiers

CORE_SIZE = 35
EASY_SIZE = 50
NORMAL_SIZE = 70
HARD_SIZE = 80

EASY_CATEGORIES = frozenset({"english", "american", "british", "british_z"})
PREFIXES = ("un", "re", "over", "out", "mis", "pre", "non")
SUFFIXES = ("ly", "ness", "less", "like", "able")
VOWELS = frozenset("aeiouy")


@dataclass(frozen=True)
class ScowlFile:
    category: str
    size: int
    words: Set[str]


def clean(spellings: Iterable[str]) -> set[str]:
    """Return the spellings that can be played, without their accents."""
    return {word for word in map(_strip_accents, spellings) if _is_playable(word)}


def is_derived(word: str, bases: Set[str]) -> bool:
    """Tell whether the word is one of the bases with a common prefix or suffix."""
    return any(
        word.startswith(prefix) and word.removeprefix(prefix) in bases for prefix in PREFIXES
    ) or any(word.endswith(suffix) and word.removesuffix(suffix) in bases for suffix in SUFFIXES)


def is_inflected(word: str, bases: Set[str]) -> bool:
    """Tell whether the word is a regular inflection of a base of three letters or more."""
    return any(len(base) >= 3 and base in bases for base in _possible_bases(word))


def choose_tiers(scowl: list[ScowlFile], wordnet: Set[str]) -> Tiers:
    standard = [file for file in scowl if file.category in EASY_CATEGORIES]
    core = _up_to(CORE_SIZE, standard) | tables.EASY_TWO_LETTER_WORDS
    easy = core | _up_to(EASY_SIZE, standard) | tables.EASY_EXTRAS

    normal = easy | _up_to(NORMAL_SIZE, scowl)
    normal |= tables.NORMAL_TWO_LETTER_WORDS | tables.NORMAL_EXTRAS
    rare = _up_to(HARD_SIZE, scowl) - normal
    familiar = _up_to(EASY_SIZE, scowl)
    normal |= {word for word in rare if word in wordnet or is_derived(word, familiar)}
    normal |= {word for word in rare if is_inflected(word, normal)}

    return Tiers(core, easy, normal, normal | rare | tables.HARD_TWO_LETTER_WORDS)


def build(share: Path) -> Tiers:
    scowl = []
    for name, text in sources.SCOWL.read_matching(share, "*-words.[0-9][0-9]").items():
        category, _, size = name.partition("-words.")
        if int(size) <= HARD_SIZE:
            scowl.append(ScowlFile(category, int(size), clean(text.splitlines())))
    wordnet = {
        lemma for source in sources.WORDNET for lemma in formats.wordnet_lemmas(source.read(share))
    }
    return choose_tiers(scowl, wordnet)


def _strip_accents(spelling: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spelling))


def _is_playable(word: str) -> bool:
    # SCOWL's two-letter words are mostly units and letter plurals, so tables supply those.
    if not re.fullmatch("[a-z]{3,15}", word) or word in tables.NOT_WORDS:
        return False
    return not VOWELS.isdisjoint(word) or word in tables.WORDS_WITHOUT_VOWELS


def _possible_bases(word: str) -> Iterator[str]:
    if word.endswith("s"):
        yield word[:-1]
    if word.endswith("men"):
        yield word.removesuffix("men") + "man"
    for ending in ("es", "ed", "ing", "er", "est"):
        if not word.endswith(ending):
            continue
        root = word.removesuffix(ending)
        yield root
        yield root + "e"
        if root.endswith("i"):
            yield root[:-1] + "y"
        if len(root) >= 2 and root[-1] == root[-2] and root[-1] not in VOWELS:
            yield root[:-1]


def _up_to(size: int, scowl: list[ScowlFile]) -> set[str]:
    return {word for file in scowl if file.size <= size for word in file.words}
