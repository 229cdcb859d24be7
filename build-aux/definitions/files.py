# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes the files that docs/definitions.md describes."""

from collections.abc import Iterable, Mapping, Set
from pathlib import Path

from .senses import Sense

HEADER = "# WordGrid definitions 1\n"
NOTICES = {
    "wordnet": "From WordNet 3.0, Copyright 2006 by Princeton University, and shortened."
    " See words/licenses/wordnet.txt.",
    "wiktionary": "By Wiktionary's contributors, through DBnary, WikDict and FreeDict, and tidied."
    " Licensed under https://creativecommons.org/licenses/by-sa/3.0/",
    "thesaurus": "From the Swedish thesaurus, Copyright 2009 Viggo Kann, and shortened."
    " See words/licenses/mythes-sv.txt.",
    "own": "Model-written for WordGrid. GPL-3.0-or-later.",
}


def write(
    folder: Path,
    language: str,
    sources: Iterable[str],
    words: Mapping[str, list[Sense]],
    blocked: Set[str],
) -> None:
    """Each source's glosses get a file of their own, as each has its own licence."""
    glosses = {source: bytearray(f"{HEADER}# {NOTICES[source]}\n".encode()) for source in sources}
    places: dict[Sense, str] = {}
    index = [HEADER]
    for upper, word in sorted((word.upper(), word) for word in words):
        senses = words[word]
        for sense in senses:
            if sense not in places:
                text = glosses[sense.source]
                places[sense] = f"{sense.source}:{len(text)}"
                text += f"{sense.base}\t{sense.kind}\t{sense.gloss}\n".encode()
        mark = "\t!" if word in blocked or senses[0].is_vulgar else ""
        index.append("\t".join([upper, *(places[sense] for sense in senses)]) + mark + "\n")

    for source, text in glosses.items():
        (folder / f"{language}-{source}.glosses").write_bytes(text)
    (folder / f"{language}.index").write_bytes("".join(index).encode())


def read_defined(folder: Path, language: str) -> set[str]:
    lines = (folder / f"{language}.index").read_text("utf-8").splitlines()[1:]
    return {line.partition("\t")[0].lower() for line in lines}
