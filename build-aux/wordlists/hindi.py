# SPDX-License-Identifier: GPL-3.0-or-later
"""The Hindi recipe. Each source has names or misspellings, so a tier is how far they agree."""

import re
import unicodedata
from collections.abc import Iterable, Set
from dataclasses import dataclass
from pathlib import Path

from . import apertium, hindi_tables, sources
from .tiers import Tiers

_CONSONANT = "(?:[कखगजडढफ]़|[क-नप-रलव-ह])"
AKSHARA = re.compile(
    f"(?:{_CONSONANT}्)*{_CONSONANT}(?:्$|[ा-ृेैॉोौ]?[ँंः]?)|[अ-ऋएऐऑओऔ][ँंः]?",
)
# Slips that the sources make all through a paradigm: a chandrabindu on a sign that rises above
# the line, an ending that is not joined to its stem, and two wrong forms of the future.
_MISSPELT = re.compile("[िीेैोौओऔईऐ]ँ|[क-ह़]अ|िई$|[ुउ][ँं]ग[ाी]$|ेंगें$")
_OPTIONAL_NUKTA = re.compile("(?<=[कखगजफ])़")
MAX_AKSHARAS = 8


@dataclass(frozen=True)
class Evidence:
    hunspell: Set[str]  # news text, with many names
    freedict: Set[str]  # the words of an English-Hindi dictionary's translations


def split(word: str) -> list[str]:
    """Return the word's aksharas, or none if it is not well-formed Hindi."""
    aksharas: list[str] = AKSHARA.findall(word)
    return aksharas if "".join(aksharas) == word else []


def clean(words: Iterable[str]) -> set[str]:
    normalized = (unicodedata.normalize("NFC", re.sub("[\u200c\u200d]", "", w)) for w in words)
    return {
        word
        for word in normalized
        if 2 <= len(split(word)) <= MAX_AKSHARAS and not _MISSPELT.search(word)
    }


def plain(word: str) -> str:
    """Return the word as newspapers print it: no optional nukta, and anusvara for chandrabindu."""
    return _OPTIONAL_NUKTA.sub("", word).replace("ँ", "ं")


def with_plain_spellings(words: Set[str]) -> set[str]:
    """Writers leave out either mark, or both."""
    spellings = {*words, *(_OPTIONAL_NUKTA.sub("", word) for word in words)}
    return spellings | {word.replace("ँ", "ं") for word in spellings}


def _singular(word: str) -> str:
    return re.sub("(?<=ी)ं$|ों$", "", plain(word))


def choose_tiers(entries: Iterable[apertium.Entry], evidence: Evidence) -> Tiers:
    attested = {plain(word) for word in evidence.hunspell | evidence.freedict}
    names: set[str] = set()
    easy: set[str] = set()
    normal: set[str] = set()
    headwords: set[str] = set()

    for entry in entries:
        forms = {form for form in clean(entry.forms) if not form.endswith("्")}
        seen = {form for form in forms if plain(form) in attested}
        if entry.part_of_speech == "np":
            names |= forms
        elif entry.part_of_speech != "vblex":
            headwords |= forms & clean([entry.lemma])
            (easy if seen else normal).update(forms)
        # Many verbs are misspelt. A real one has its infinitive in another source.
        elif seen & clean([f"{entry.lemma}ना"]) and not entry.lemma.endswith("्"):
            easy |= forms
        else:
            easy |= {form for form in seen if form in evidence.hunspell}

    ordinary = {plain(word) for word in easy | headwords | (evidence.freedict - names)}
    known = {word for word in evidence.hunspell if {plain(word), _singular(word)} & ordinary}
    known |= clean(hindi_tables.EVERYDAY)
    core = known | (headwords & evidence.freedict)
    easy = with_plain_spellings(core | easy | headwords)
    normal = easy | with_plain_spellings(normal)
    return Tiers(core, easy, normal, normal | with_plain_spellings(evidence.hunspell - names))


def build(share: Path) -> Tiers:
    translations = sources.HINDI_FREEDICT.read(share)
    evidence = Evidence(
        hunspell=clean(sources.HINDI_HUNSPELL.read(share).split()),
        freedict=clean(re.findall("[\u0900-\u0963\u200c\u200d]+", translations)),
    )
    return choose_tiers(apertium.expand(sources.HINDI_APERTIUM.read(share)), evidence)
