# SPDX-License-Identifier: GPL-3.0-or-later
"""The nested word lists of a language, and the text files that hold them."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

# Code point order would put Ä before Å.
_SWAP_A_RING_AND_DIAERESIS = str.maketrans("ÅÄ", "ÄÅ")


@dataclass(frozen=True)
class Tiers:
    """Whole lists in lower case; each contains the one before it."""

    core: Set[str]
    easy: Set[str]
    normal: Set[str]
    hard: Set[str]

    def __post_init__(self) -> None:
        if not self.core <= self.easy <= self.normal <= self.hard:
            raise ValueError("each tier must contain the one before it")

    def additions(self) -> dict[str, Set[str]]:
        """Return the words that each tier adds, by file stem."""
        return {
            "core": self.core,
            "easy": self.easy - self.core,
            "normal": self.normal - self.easy,
            "hard": self.hard - self.normal,
        }


def alphabet_order(upper_case_word: str) -> str:
    """Sort key for A-Z, Å, Ä, Ö."""
    return upper_case_word.translate(_SWAP_A_RING_AND_DIAERESIS)


def render(words: Iterable[str]) -> bytes:
    """Return the contents of a word file."""
    lines = sorted((word.upper() for word in words), key=alphabet_order)
    return "".join(f"{line}\n" for line in lines).encode("utf-8")
