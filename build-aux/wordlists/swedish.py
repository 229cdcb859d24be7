# SPDX-License-Identifier: GPL-3.0-or-later
"""The Swedish recipe. Tiers are chosen per dictionary entry, so a word keeps its inflections."""

import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from pathlib import Path

from . import formats, hunspell, sources
from .hunspell import Entry
from .tiers import Tiers

NOT_WORDS = frozenset({"ca", "kcal", "usb"})
VOWELS = frozenset("aeiouyåäö")
SHORTEST_COMPOUND_PART = 3
# A form this frequent puts its entry in Easy, however long the stem.
EASY_COUNT = 500


@dataclass(frozen=True)
class Evidence:
    """What the other sources say about how well known a word is."""

    ispell: Set[str]
    freedict: Set[str]
    thesaurus: Set[str]
    counts: Mapping[str, int]

    def attests(self, entry: Entry) -> bool:
        word_lists = (self.ispell, self.freedict, self.thesaurus)
        return any(entry.stem in words for words in word_lists) or self.top_count(entry) > 0

    def is_everyday(self, entry: Entry) -> bool:
        """FreeDict leans to everyday words; a second list weeds out its oddities."""
        return entry.stem in self.freedict and (
            entry.stem in self.ispell or entry.stem in self.thesaurus
        )

    def top_count(self, entry: Entry) -> int:
        return max((self.counts.get(form, 0) for form in entry.forms), default=0)


def clean(forms: Iterable[str]) -> set[str]:
    """Return the forms that can be played, with é as e."""
    return {word for word in (form.replace("é", "e") for form in forms) if _is_playable(word)}


def is_compound(stem: str, stems: Set[str]) -> bool:
    """Tell whether the stem is two stems joined, as in skriv(a)-bord or dag-s-ljus."""
    for cut in range(SHORTEST_COMPOUND_PART, len(stem) - SHORTEST_COMPOUND_PART + 1):
        first, second = stem[:cut], stem[cut:]
        if second in stems and any(
            base in stems for base in (first, first.removesuffix("s"), first + "a", first + "e")
        ):
            return True
    return False


def is_easy(entry: Entry, evidence: Evidence, stems: Set[str]) -> bool:
    if entry.flagged:
        return False
    length = len(entry.stem)
    if length <= 6 or evidence.top_count(entry) >= EASY_COUNT:
        return True
    return evidence.attests(entry) and (length <= 8 or not is_compound(entry.stem, stems))


def is_normal(entry: Entry, evidence: Evidence, stems: Set[str]) -> bool:
    length = len(entry.stem)
    if length <= 7 or evidence.attests(entry):
        return True
    return length == 8 and not is_compound(entry.stem, stems)


def core_forms(entry: Entry, evidence: Evidence) -> set[str]:
    """Return the forms of an Easy entry that most Swedes know."""
    forms = {form for form in entry.forms if form in evidence.counts}
    # The frequency list is formal prose, and lacks homely words such as nysa and bulle.
    if evidence.is_everyday(entry):
        # Plurals and present tenses end in r.
        forms |= {form for form in entry.forms if form == entry.stem or form.endswith("r")}
    return forms


def choose_tiers(entries: list[Entry], evidence: Evidence) -> Tiers:
    stems = {entry.stem for entry in entries}
    core: set[str] = set()
    easy: set[str] = set()
    normal: set[str] = set()
    hard: set[str] = set()
    for entry in entries:
        words = clean(entry.forms)
        hard |= words
        if is_easy(entry, evidence, stems):
            core |= clean(core_forms(entry, evidence))
            easy |= words
        elif is_normal(entry, evidence, stems):
            normal |= words
    return Tiers(core, easy, easy | normal, hard)


def flagged_words(entries: list[Entry]) -> set[str]:
    """Return the words that only flagged entries give."""
    flagged = clean(form for entry in entries if entry.flagged for form in entry.forms)
    return flagged - clean(form for entry in entries if not entry.flagged for form in entry.forms)


def read_entries(share: Path) -> list[Entry]:
    affixes = hunspell.parse_affixes(sources.SWEDISH_AFFIXES.read(share))
    return hunspell.expand(sources.SWEDISH_ENTRIES.read(share), affixes)


def read_evidence(share: Path) -> Evidence:
    return Evidence(
        ispell=set(sources.SWEDISH_ISPELL.read(share).splitlines()),
        freedict=formats.dictd_headwords(sources.SWEDISH_FREEDICT.read(share)),
        thesaurus=formats.thesaurus_headwords(sources.SWEDISH_THESAURUS.read(share)),
        counts=formats.unigram_counts(sources.SWEDISH_FREQUENCIES.read(share)),
    )


def _is_playable(word: str) -> bool:
    return (
        re.fullmatch("[a-zåäö]{2,15}", word) is not None
        and not VOWELS.isdisjoint(word)
        and word not in NOT_WORDS
    )
