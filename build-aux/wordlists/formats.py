# SPDX-License-Identifier: GPL-3.0-or-later
"""Parsers for the simple source formats."""

import re


def wordnet_lemmas(data: str) -> set[str]:
    """Return the words of a WordNet data file, in the case that WordNet spells them."""
    lemmas: set[str] = set()
    for line in data.splitlines():
        # The licence at the top of the file is indented.
        if not line or line.startswith(" "):
            continue
        _offset, _file, _type, hex_count, *fields = line.split(" ")
        for lemma in fields[:2 * int(hex_count, 16):2]:
            # An adjective may carry a position marker, as in "galore(ip)".
            lemmas.add(lemma.partition("(")[0])
    return lemmas


def dictd_headwords(index: str) -> set[str]:
    """Return the headwords of a dictd index."""
    return {line.partition("\t")[0] for line in index.splitlines()}


def thesaurus_headwords(data: str) -> set[str]:
    """Return the headwords of a MyThes file."""
    return set(re.findall(r"^([^|\n]+)\|\d+$", data, re.MULTILINE))


def unigram_counts(model: str) -> dict[str, int]:
    """Return how often each single word occurs in an Onboard language model."""
    return {
        word: int(count) for count, word in re.findall(r"^(\d+) (\S+)$", model, re.MULTILINE)
    }
