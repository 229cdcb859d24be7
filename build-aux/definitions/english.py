# SPDX-License-Identifier: GPL-3.0-or-later
"""The English recipe: every way to read a word, the likeliest first."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .senses import TIERS, Sense, choose, lead_with, read_notes, read_words
from .wordnet import FILES, Meaning, WordNet

SOURCES = ("wordnet", "own")

# By last letter: a kind, the share of a base's uses that such a form has, and how to find the base.
INFLECTIONS = {
    "s": [
        ("noun", 0.3, re.compile(r"(.*[^s])s"), ""),
        ("noun", 0.3, re.compile(r"(.*(?:[sxzo]|[cs]h))es"), ""),
        ("noun", 0.3, re.compile(r"(.+)ies"), "y"),
        ("verb", 0.1, re.compile(r"(.*[^s])s"), ""),
        ("verb", 0.1, re.compile(r"(.*(?:[sxzo]|[cs]h))es"), ""),
        ("verb", 0.1, re.compile(r"(.+)ies"), "y"),
    ],
    "n": [("noun", 0.3, re.compile(r"(.+)men"), "man")],
    "d": [
        ("verb", 0.3, re.compile(r"(.+e)d"), ""),
        ("verb", 0.3, re.compile(r"(.*[^e])ed"), ""),
        ("verb", 0.3, re.compile(r"(.+)ied"), "y"),
        ("verb", 0.3, re.compile(r"(.+(\w))\2ed"), ""),
    ],
    "g": [
        ("verb", 0.15, re.compile(r"(..+)ing"), ""),
        ("verb", 0.15, re.compile(r"(.+[^e])ing"), "e"),
        ("verb", 0.15, re.compile(r"(.+(\w))\2ing"), ""),
    ],
    **dict.fromkeys(
        "rt",
        [
            ("adjective", 0.05, re.compile(r"(.+e)(?:r|st)"), ""),
            ("adjective", 0.05, re.compile(r"(..+[^e])(?:er|est)"), ""),
            ("adjective", 0.05, re.compile(r"(..+)i(?:er|est)"), "y"),
            ("adjective", 0.05, re.compile(r"(.+(\w))\2(?:er|est)"), ""),
        ],
    ),
}
IRREGULAR_SHARE = 0.3
# Another part of speech is more worth a line than another sense of the same.
LATER_SHARE = 0.5
# For a word with no other reading: adjectives that it is made from, and American spellings.
DERIVATIONS = [
    (re.compile(r"(...+)i(?:ly|ness|nesses)"), "y"),
    (re.compile(r"(...+)(?:ly|ness|nesses)"), ""),
    (re.compile(r"(..+[bp]l)y"), "e"),
    (re.compile(r"(..+ic)ally"), ""),
]
RESPELLINGS = [
    (re.compile(r"(?<=...[iy])s(?=e|ing|ation|able)"), "z"),
    (re.compile(r"(?<=..)our"), "or"),
]
# A short stem that ends so doubles its last letter: HOPED is not from HOP.
DOUBLES = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
# A gloss that explains nothing unless one knows the adjective.
MANNER = re.compile(r"in an? (\w+) (?:manner|way|fashion)")


class Reading(NamedTuple):
    base: str
    kind: str
    share: float


class Recipe:
    def __init__(self, share: Path) -> None:
        self.words = read_words("en", *TIERS)
        self.blocked = read_words("en", "blocked")
        self.notes = read_notes("en")
        self.wordnet = WordNet(share, self.blocked)
        self.meanings = self.wordnet.meanings
        # The verbs with an irregular past, and those with an irregular -ing form.
        self.strong = {
            (base, form.endswith("ing"))
            for form, bases in self.wordnet.irregular["verb"].items()
            for base in bases
            if not form.endswith("s")
        }
        self._scored: dict[tuple[str, str], list[tuple[float, Sense]]] = {}
        self._add_own_glosses()

    def _add_own_glosses(self) -> None:
        """They take the place of WordNet's of the same kind, and of all for two letters."""
        for word, senses in self.notes.glosses.items():
            for kind in FILES:
                known = self.meanings.get((word, kind), [])
                uses = sum(meaning.uses for meaning in known)
                own = [Meaning(sense, uses, 1) for sense in senses if sense.kind == kind]
                if own:
                    self.meanings[word, kind] = own
                elif known and len(word) == 2:
                    del self.meanings[word, kind]

    def _find_regular(self, word: str) -> Iterator[Reading]:
        for kind, share, pattern, ending in INFLECTIONS.get(word[-1], ()):
            if word in self.wordnet.irregular[kind] or not (match := pattern.fullmatch(word)):
                continue
            base, suffix = match[1] + ending, word.removeprefix(match[1] + ending)
            if (base, kind) in self.meanings and not (
                suffix in ("ed", "ing", "er", "est") and DOUBLES.fullmatch(base)
            ):
                yield Reading(base, kind, share)

    def _is_doubtful(self, word: str, reading: Reading) -> bool:
        """SEED is not from SEE, nor SINGING from SINGE."""
        is_tense = reading.kind == "verb" and not word.endswith("s")
        return is_tense and (reading.base, word.endswith("ing")) in self.strong

    def _find_readings(self, word: str) -> list[Reading]:
        readings = [Reading(word, kind, 1) for kind in FILES if (word, kind) in self.meanings]
        if word in self.notes.glosses:
            return readings
        readings += [
            Reading(base, kind, IRREGULAR_SHARE)
            for kind, forms in self.wordnet.irregular.items()
            for base in forms.get(word, ())
            if base != word and (base, kind) in self.meanings
        ]
        regular = list(self._find_regular(word))
        sure = [reading for reading in regular if not self._is_doubtful(word, reading)]
        is_read = any(reading.kind != "adjective" for reading in readings + sure)
        return readings + (sure if is_read else regular)

    def _guess_readings(self, word: str) -> list[Reading]:
        for pattern, american in RESPELLINGS:
            spelling = pattern.sub(american, word)
            if spelling != word and spelling in self.words:
                if readings := self._find_readings(spelling):
                    return readings
        for pattern, ending in DERIVATIONS:
            match = pattern.fullmatch(word)
            if match and (match[1] + ending, "adjective") in self.meanings:
                return [Reading(match[1] + ending, "adjective", 1)]
        return []

    def _score(self, base: str, kind: str) -> list[tuple[float, Sense]]:
        """The first sense stands for the uses of them all."""
        if (base, kind) not in self._scored:
            meanings = self.meanings[base, kind]
            scores = {meaning.sense: meaning.uses + meaning.fame for meaning in meanings}
            # WordNet's own order is better than a guess for all but nouns.
            ranked = sorted(scores, key=lambda sense: -scores[sense] if kind == "noun" else 0)
            ranked.sort(key=lambda sense: sense.is_vulgar)
            first, *others = lead_with(ranked, self.notes.leads.get(base))
            total = sum(meaning.uses for meaning in meanings) + max(m.fame for m in meanings)
            self._scored[base, kind] = [(total, first)] + [
                (min(scores[sense], total) * LATER_SHARE, sense) for sense in others
            ]
        return self._scored[base, kind]

    def _rank(self, readings: list[Reading]) -> list[Sense]:
        scored = [
            (share * score, sense)
            for base, kind, share in readings
            for score, sense in self._score(base, kind)
        ]
        return [sense for _, sense in sorted(scored, key=lambda pair: -pair[0])]

    def define(self, word: str) -> list[Sense]:
        own = self.notes.glosses.get(word, [])
        named = [Reading(base, kind, 1) for base, kind in self.notes.forms.get(word, ())]
        readings = named or self._find_readings(word)
        if not readings and not own and not (readings := self._guess_readings(word)):
            return []
        senses = self._rank(readings)
        manner = MANNER.fullmatch(senses[0].gloss) if senses else None
        if manner and (manner[1], "adjective") in self.meanings:
            senses.insert(1, self._score(manner[1], "adjective")[0][1])
        return choose(own + lead_with(senses, self.notes.leads.get(word)), word in self.blocked)


def build(share: Path) -> dict[str, list[Sense]]:
    recipe = Recipe(share)
    words = recipe.words | {lemma for lemma, _ in recipe.meanings if len(lemma) > 2}
    return {word: senses for word in words if (senses := recipe.define(word))}
