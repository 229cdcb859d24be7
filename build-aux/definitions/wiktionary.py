# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes the Swedish glosses, which come from Wiktionary, out of FreeDict's Swedish-German file.

An entry is a headword line and then each German translation with its glosses, one to a line.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

HEADWORD = re.compile(r"^(\S.*?) /.*?/(?: <(\w+).*>)?$\n", re.MULTILINE)
NOISE = re.compile(r"^\d+(\.\d+|( ?[&,-] ?\d+)*( _|[.:)])|(?<=^\d))\s+|^\d=|\s*\[\d+\]|\|\w?$")
KINDS = {"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb"} | {
    kind: kind for kind in ("interjection", "pronoun", "preposition", "conjunction", "article")
}


class Gloss(NamedTuple):
    word: str
    kind: str
    text: str
    german: list[str]


def tidy(gloss: str) -> str:
    """Return the gloss without what is left of Wiktionary's numbers, links and footnotes."""
    text = NOISE.sub("", gloss)
    return re.sub(r"\w+\|(?=\w)|\xad", "", text).strip(" ,;:.")


def _read_entry(word: str, kind: str, lines: list[str]) -> Iterator[Gloss]:
    german: list[str] = []
    count = 0
    for line in lines:
        if count == 0 or line.startswith(f"{count + 1}. "):
            count += 1
            german = re.sub(r"^\d+\. | \d+\.$", "", line).lower().split(", ")
        elif re.search(r"[^\W\d_]{2}", text := tidy(line)):
            yield Gloss(word, kind, text, german)


def read(text: str) -> Iterator[Gloss]:
    """Give the glosses of single words in lower case, which leaves out names."""
    fields = HEADWORD.split(text)[1:]
    for word, tag, body in zip(fields[::3], fields[1::3], fields[2::3]):
        if word.isalpha() and word.islower() and tag in KINDS:
            yield from _read_entry(word, KINDS[tag], body.splitlines())
