# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads WordNet's database, whose format is in wndb(5) and cntlist(5)."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Set
from pathlib import Path
from typing import NamedTuple

from wordlists.sources import Source

from .senses import Sense, mentions

FILES = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
KINDS_IN_KEYS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
LONGEST_GLOSS = 120
# The usage domains of disparagement, ethnic slurs and obscenity.
VULGAR_USAGE = re.compile(r";u (06717170|06718862|07124340) n (\w\w)")
VULGAR_GLOSS = re.compile(
    r"\b(obscene|vulgar|offensive|derogatory|disparaging|pejorative) (slang|term|word|name|ref)"
    r"|ethnic slur|\bsexual(ly)? (?!reprod|matur|repro|spore|gen|phase|stage|cell)"
    r"|\b(have|having|oral|anal) (sex|intercourse)\b|\b(genital|copulat|prostitut|erotic)"
)
# By the number of the lexicographer's file: animals, things, foods, people and plants.
FAME_OF_FILES = {5: 2.0, 6: 1.0, 13: 2.0, 18: -0.5, 20: 0.6}
BY_PRODUCT = re.compile(r"^(\S+ ){0,4}(flesh|fur|wood|meat) of |^the quantity|^\(|^an? \w+ unit ")


class Meaning(NamedTuple):
    sense: Sense
    uses: int  # in WordNet's tagged texts
    fame: float  # a guess at how well it is known, in uses


def _read(share: Path, name: str) -> str:
    return Source("wordnet-base", f"wordnet/{name}").read(share)


def _read_uses(share: Path) -> Counter[tuple[str, str, int, int]]:
    uses: Counter[tuple[str, str, int, int]] = Counter()
    pattern = r"^([a-z]+)%(\d):(\d+):(\d+):\S* \d+ (\d+)$"
    for lemma, kind, file, number, count in re.findall(pattern, _read(share, "cntlist.rev"), re.M):
        key = lemma, KINDS_IN_KEYS[kind], int(file), int(number)
        uses[key] = max(uses[key], int(count))
    return uses


def tidy(gloss: str) -> str:
    """Return the gloss without its examples, and without the last parts of a long one."""
    definition = re.split(r'[;:,.]\s*(?:e\.g\.,? )?"|^"', gloss)[0].strip(" ;:")
    first, *parts = re.split(r";\s*(?![^(]*\))", re.sub(r"`([^`']*)'", r"‘\1’", definition))
    for part in filter(None, parts):
        if len(first) + len(part) > LONGEST_GLOSS:
            break
        first += f"; {part}"
    return first


def _guess_fame(gloss: str, file: int, place: int, n_relations: int) -> float:
    """Most senses are never tagged, and WordNet has those in no order. The familiar one tends to
    have the word as its first name, to have many relatives, and to be something one can see."""
    if BY_PRODUCT.match(gloss):
        return 0
    return (1 if place == 0 else 0.4) * (1 + FAME_OF_FILES.get(file, 0)) * math.log(2 + n_relations)


class WordNet:
    """Only what is spelled in lower case, which leaves out names and most abbreviations."""

    def __init__(self, share: Path, blocked: Set[str]) -> None:
        self._blocked = blocked
        self._uses = _read_uses(share)
        self.meanings: dict[tuple[str, str], list[Meaning]] = {}
        self.irregular: dict[str, dict[str, list[str]]] = {}
        for kind, name in FILES.items():
            self._read_kind(kind, _read(share, f"index.{name}"), _read(share, f"data.{name}"))
            self.irregular[kind] = {}
            for form, *bases in map(str.split, _read(share, f"{name}.exc").splitlines()):
                self.irregular[kind].setdefault(form, []).extend(bases)

    def _read_kind(self, kind: str, index: str, data: str) -> None:
        synsets = {line[:8]: line for line in data.splitlines()}
        for lemma, count, rest in re.findall(r"^([a-z]+) . (\d+) (.*)", index, re.M):
            first = -int(count)
            lines = [synsets[offset] for offset in rest.split()[first:]]
            if meanings := list(self._find_meanings(lemma, kind, lines)):
                self.meanings[lemma, kind] = meanings

    def _find_meanings(self, lemma: str, kind: str, lines: list[str]) -> Iterator[Meaning]:
        for line in lines:
            head, _, gloss = line.partition(" | ")
            _offset, file, _type, hex_count, *fields = head.split(" ")
            end = 2 * int(hex_count, 16)
            # An adjective may carry a position marker, as in "galore(ip)".
            words = [word.partition("(")[0] for word in fields[:end:2]]
            if lemma not in words or not (gloss := tidy(gloss)):
                continue
            place = words.index(lemma)
            is_vulgar = (
                any(int(word, 16) in (0, place + 1) for _, word in VULGAR_USAGE.findall(head))
                or VULGAR_GLOSS.search(gloss) is not None
                or mentions(gloss, self._blocked)
            )
            uses = self._uses[lemma, kind, int(file), int(fields[2 * place + 1], 16)]
            fame = _guess_fame(gloss, int(file), place, int(fields[end]))
            yield Meaning(Sense("wordnet", lemma, kind, gloss, is_vulgar), uses, fame)
