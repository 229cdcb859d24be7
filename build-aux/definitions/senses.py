# SPDX-License-Identifier: GPL-3.0-or-later
"""What both languages' recipes give, and what they start from."""

import re
from collections.abc import Iterable, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).resolve().parents[2] / "data"
TIERS = ("core", "easy", "normal", "hard")
MAX_SENSES = 3


class Sense(NamedTuple):
    """One meaning of a base word. The source names the file that it goes to."""

    source: str
    base: str
    kind: str
    gloss: str
    is_vulgar: bool = False


@dataclass
class Notes:
    """Our own file for a language; its head describes the three sorts of line."""

    glosses: dict[str, list[Sense]] = field(default_factory=dict)
    forms: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    leads: dict[str, tuple[str, str]] = field(default_factory=dict)


def notes_path(language: str) -> Path:
    return DATA / "definitions" / f"{language}.tsv"


def list_path(language: str, name: str) -> Path:
    return DATA / "words" / language / f"{name}.txt"


def read_lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line[:1] not in ("", "#")]


def read_words(language: str, *names: str) -> set[str]:
    return {word.lower() for name in names for word in read_lines(list_path(language, name))}


def read_notes(language: str) -> Notes:
    notes = Notes()
    for line in read_lines(notes_path(language)):
        words, kind, text = line.split("\t")
        for word in words.split():
            if text.startswith("="):
                notes.forms.setdefault(word, []).append((text[1:], kind))
            elif text.startswith("^"):
                notes.leads[word] = (kind, text[1:])
            else:
                notes.glosses.setdefault(word, []).append(Sense("own", word, kind, text))
    return notes


def mentions(gloss: str, words: Set[str]) -> bool:
    return not words.isdisjoint(re.findall(r"\w+", gloss.lower()))


def lead_with(senses: list[Sense], lead: tuple[str, str] | None) -> list[Sense]:
    """Move the senses of the lead's kind that hold its text to the front."""
    if lead is None:
        return senses
    kind, text = lead
    return sorted(senses, key=lambda sense: sense.kind != kind or text not in sense.gloss)


def choose(senses: Iterable[Sense], is_blocked: bool) -> list[Sense]:
    """Return the first few. An innocent word that has an innocent sense gets no vulgar one."""
    distinct: dict[str, Sense] = {}
    for sense in senses:
        distinct.setdefault(sense.gloss, sense)
    innocent = [sense for sense in distinct.values() if not sense.is_vulgar]
    vulgar = [sense for sense in distinct.values() if sense.is_vulgar]
    return (innocent + vulgar if is_blocked else innocent or vulgar)[:MAX_SENSES]
