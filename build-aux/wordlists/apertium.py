# SPDX-License-Identifier: GPL-3.0-or-later
"""Expands an Apertium dictionary as lt-expand does, but keeps each entry's forms together."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from xml.etree import ElementTree

# A surface form, and the grammatical tags of its analysis.
Form = tuple[str, tuple[str, ...]]


@dataclass(frozen=True)
class Entry:
    lemma: str
    part_of_speech: str
    forms: frozenset[str]


def expand(dictionary: str) -> list[Entry]:
    """Return the entries of a .dix file, less those that are regular expressions."""
    root = ElementTree.fromstring(dictionary)
    paradigms: dict[str, list[Form]] = {}
    for paradigm in root.iter("pardef"):
        paradigms[paradigm.attrib["n"]] = [
            form for entry in paradigm.iter("e") for form in _forms(entry, paradigms)
        ]
    return [
        Entry(entry.get("lm", ""), tags[0], frozenset(text for text, _ in forms))
        for entry in root.iterfind("section/e")
        if (forms := _forms(entry, paradigms)) and (tags := forms[0][1])
    ]


def _forms(entry: ElementTree.Element, paradigms: Mapping[str, list[Form]]) -> list[Form]:
    forms: list[Form] = [("", ())]
    for part in entry:
        endings = list(_endings(part, paradigms))
        forms = [(text + end, tags + more) for text, tags in forms for end, more in endings]
    return forms


def _endings(part: ElementTree.Element, paradigms: Mapping[str, list[Form]]) -> Iterator[Form]:
    if part.tag == "par":
        yield from paradigms[part.attrib["n"]]
    elif part.tag in ("i", "p"):
        surface = part if part.tag == "i" else part[0]
        text = (surface.text or "") + "".join(
            (" " if child.tag == "b" else "") + (child.tail or "") for child in surface
        )
        yield text, tuple(tag.attrib["n"] for tag in part.iter("s"))
