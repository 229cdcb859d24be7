# SPDX-License-Identifier: GPL-3.0-or-later
"""Expands a Hunspell dictionary into word forms.

Covers what the Swedish dictionary needs: one level of suffixes and one-character flags.
Compounds are never generated.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field


class UnsupportedAffixError(Exception):
    """The affix file uses a feature whose forms would be silently wrong or missing."""


@dataclass(frozen=True)
class Suffix:
    strip: str
    add: str
    continuation: frozenset[str]
    condition: re.Pattern[str]

    def applies_to(self, stem: str) -> bool:
        return stem.endswith(self.strip) and self.condition.search(stem) is not None

    def attach(self, stem: str) -> str:
        return stem.removesuffix(self.strip) + self.add


@dataclass
class Affixes:
    """The suffix rules by flag, and the flags with a special meaning."""

    suffixes: dict[str, list[Suffix]] = field(default_factory=dict)
    forbidden: str | None = None
    needs_affix: str | None = None
    no_suggest: str | None = None
    only_in_compound: str | None = None


@dataclass(frozen=True)
class Entry:
    """A dictionary line with every form that it gives."""

    stem: str
    forms: frozenset[str]
    # Hunspell accepts a flagged word but never suggests it: it is vulgar or rare.
    flagged: bool = False


def parse_affixes(text: str) -> Affixes:
    affixes = Affixes()
    for line in text.splitlines():
        match line.split():
            case ["FORBIDDENWORD", flag]:
                affixes.forbidden = flag
            case ["NEEDAFFIX", flag]:
                affixes.needs_affix = flag
            case ["NOSUGGEST", flag]:
                affixes.no_suggest = flag
            case ["ONLYINCOMPOUND", flag]:
                affixes.only_in_compound = flag
            case ["SFX", flag, strip, add, condition, *_]:
                affixes.suffixes.setdefault(flag, []).append(_parse_suffix(strip, add, condition))
            case ["PFX" | "AF", *_] | ["FLAG", "long" | "num"]:
                raise UnsupportedAffixError(f"unsupported line in the affix file: {line}")
    return affixes


def expand(dictionary: str, affixes: Affixes) -> list[Entry]:
    """Return the entries that stand alone, less every form of a forbidden entry."""
    entries: list[Entry] = []
    forbidden_forms: set[str] = set()
    # The first line is the number of entries.
    for line in dictionary.splitlines()[1:]:
        stem, _, flag_text = line.strip().partition("/")
        flags = frozenset(flag_text)
        if not stem or affixes.only_in_compound in flags:
            continue
        forms = frozenset(_forms(stem, flags, affixes))
        if affixes.forbidden in flags:
            forbidden_forms |= forms
        else:
            entries.append(Entry(stem, forms, affixes.no_suggest in flags))
    return [Entry(entry.stem, entry.forms - forbidden_forms, entry.flagged) for entry in entries]


def _parse_suffix(strip: str, add: str, condition: str) -> Suffix:
    add, _, continuation = add.partition("/")
    # A condition knows only ".", "[...]" and "[^...]", so a hyphen is never a range.
    pattern = re.sub(r"[^\w.\[\]^]", lambda symbol: re.escape(symbol[0]), condition)
    return Suffix(
        strip="" if strip == "0" else strip,
        add="" if add == "0" else add,
        continuation=frozenset(continuation),
        condition=re.compile(f"{pattern}$"),
    )


def _forms(stem: str, flags: frozenset[str], affixes: Affixes) -> Iterator[str]:
    if affixes.needs_affix not in flags:
        yield stem
    for flag in flags:
        for suffix in affixes.suffixes.get(flag, ()):
            if affixes.only_in_compound not in suffix.continuation and suffix.applies_to(stem):
                yield suffix.attach(stem)
