# SPDX-License-Identifier: GPL-3.0-or-later
"""The Swedish recipe: a gloss or else synonyms for each stem, and its forms from Hunspell."""

import re
from collections.abc import Iterator, Mapping, Set
from difflib import SequenceMatcher
from pathlib import Path

from wordlists import hunspell, sources

from . import wiktionary
from .senses import Notes, Sense, choose, lead_with, mentions, read_notes, read_words

SOURCES = ("wiktionary", "thesaurus", "own")
DICTIONARY = sources.Source("dict-freedict-swe-deu", "dictd/freedict-swe-deu.dict.dz")
MAX_SYNONYMS = 4
SYNONYMS = "synonyms"
VULGAR = re.compile(
    r"vulgär|nedsättande|skällsord|könsord|könsorgan|samlag|\bsexuell|\bha sex\b|prostituer|erotis"
    r"|erektion|orgasm|sexualakt"
)
UNFAMILIAR = re.compile(r"ålderdom|föråldr|\bslang\b|dialekt|bildlig|överförd|heraldi|^\(")
# Some glosses only say which field a sense belongs to, or that it is a person. Others are
# editors' notes, or stray German.
MERE_LABEL = re.compile(
    r"(inom )?(anatomi|astronomi|biologi|botanik|data|ekonomi|fysik|geologi|geometri|grammatik"
    r"|heraldik|juridik|kemi|lingvistik|matematik|medicin|militärt|musik|sjöfart|sport|zoologi"
    r"|allmänt|bildligt|vardagligt|kvinna|man|person|singular|plural|dativ|ackusativ|taxonomi)"
    r"|\(.*\)|.*\?|.*\böversättning(ar)?|behöver delas upp|(båda|alla) betydelser(na)?|[A-ZÄÖÜ]\w+"
)
PARTICIPLE = re.compile(r"(?:perfekt|presens)particip av (\w+)$")

Stems = dict[str, list[Sense]]


def _read_thesaurus(share: Path, blocked: Set[str]) -> dict[str, list[str]]:
    entries = re.findall(r"^(\w+)\|1\n\|(.+)$", sources.SWEDISH_THESAURUS.read(share), re.M)
    return {
        word: [other for other in line.split("|") if not mentions(other, blocked)]
        for word, line in entries
        if word.islower()
    }


def _rate(gloss: wiktionary.Gloss, others: list[wiktionary.Gloss], synonyms: Set[str]) -> float:
    """The file has senses in no useful order. The main one tends to translate to a related German
    word, which other senses share, and to name a synonym."""
    kinship = max(SequenceMatcher(None, gloss.word, word).ratio() for word in gloss.german)
    shared = sum(other.german[0] == gloss.german[0] for other in others)
    same_kind = sum(other.kind == gloss.kind for other in others)
    return (
        kinship
        + 0.15 * min(shared, 3)
        + 0.1 * min(len(gloss.german), 3)
        + 0.05 * min(same_kind, 4)
        + 0.4 * mentions(gloss.text, synonyms)
        - 2 * (UNFAMILIAR.search(gloss.text) is not None)
    )


def _read_stems(share: Path, notes: Notes, blocked: Set[str]) -> Stems:
    thesaurus = _read_thesaurus(share, blocked | read_words("sv", "flagged"))
    glosses: dict[str, list[wiktionary.Gloss]] = {}
    for gloss in wiktionary.read(DICTIONARY.read(share)):
        if gloss.text.lower() != gloss.word and not MERE_LABEL.fullmatch(gloss.text):
            glosses.setdefault(gloss.word, []).append(gloss)

    stems: Stems = {}
    for word, found in glosses.items():
        if len(found) > 1:
            synonyms = set(thesaurus.get(word, ()))
            found = sorted(found, key=lambda gloss: -_rate(gloss, glosses[word], synonyms))
        stems[word] = [
            Sense("wiktionary", word, kind, text, _is_vulgar(text, blocked))
            for _, kind, text, _ in found
        ]
    # Only for want of a gloss: its users voted for much slang.
    for word, others in thesaurus.items():
        if others and word not in stems:
            text = ", ".join(others[:MAX_SYNONYMS])
            is_vulgar = _is_vulgar(f"{word} {text}", blocked)
            stems[word] = [Sense("thesaurus", word, SYNONYMS, text, is_vulgar)]
    for word, own in notes.glosses.items():
        kinds = {sense.kind for sense in own} | {SYNONYMS}
        stems[word] = own + [sense for sense in stems.get(word, ()) if sense.kind not in kinds]
    return {word: lead_with(list(_follow(word, stems)), notes.leads.get(word)) for word in stems}


def _is_vulgar(text: str, blocked: Set[str]) -> bool:
    return VULGAR.search(text) is not None or mentions(text, blocked)


def _follow(word: str, stems: Stems) -> Iterator[Sense]:
    """A gloss that only says whose participle the word is gives way to that verb's."""
    for sense in stems[word]:
        match = PARTICIPLE.match(sense.gloss)
        yield from (match and _of_kinds(stems, match[1], {"verb"})) or [sense]


def _of_kinds(stems: Stems, stem: str, kinds: Set[str]) -> list[Sense]:
    """Synonyms have no kind, so they do only where nothing else tells the stem's."""
    senses = stems.get(stem, [])
    if kinds and all(sense.kind in kinds or sense.kind == SYNONYMS for sense in senses):
        return senses
    return [sense for sense in senses if sense.kind in kinds]


def guess_kinds(stem: str, form: str) -> set[str]:
    """Return what the stem can be, to have this form. Hunspell does not say."""
    if form == stem:
        return {"noun", "verb", "adjective"}
    if stem.endswith("a"):
        ending = form.removeprefix(stem[:-1])
        if ending == "erna":
            return set()
        if ending in ("an", "or", "orna", "ana", "aer", "aen", "aerna"):
            return {"noun"}
        return {"noun", "verb"} if ending == "at" else {"verb"}
    kinds = {"verb"} if stem[-1] in "eiosyåäö" and not form.endswith(("n", "na")) else set()
    if form.endswith(("n", "r", "na", "et")) or stem[-1] in "eiouyåäö" and form == stem + "t":
        kinds.add("noun")
    if form.endswith(("a", "e", "t")) and not form.endswith(("arna", "erna", "orna")):
        if stem.endswith(("en", "n")) or not form.endswith("et"):
            kinds |= {"adjective", "pronoun"}
    return kinds


def _inflect(entry: hunspell.Entry, stems: Stems) -> Iterator[tuple[str, list[Sense]]]:
    stem, doer = entry.stem, entry.stem[:-1] + "are"
    # A genitive or a passive is whatever it is without its s.
    bare = {
        form: form[:-1] if form.endswith("s") and form[:-1] in entry.forms else form
        for form in entry.forms - {stem}
    }
    guesses = {form: guess_kinds(stem, plain) for form, plain in bare.items()}
    # The entry's plainer forms settle the others: FLICKAS is not the verb in the entry of FLICKOR.
    certain = {kind for kinds in guesses.values() if len(kinds) == 1 for kind in kinds}
    for form, kinds in guesses.items():
        # An entry also makes other words: SKRIVARE, TIONDEDEL, and SKIDSKYTTET from SKIDSKYTT.
        if stem.endswith("a") and bare[form] in (doer, doer + "n", stem + "rna"):
            yield form, _of_kinds(stems, doer, {"noun"})
        elif form.startswith(stem + "del"):
            yield form, _of_kinds(stems, stem + "del", {"noun"})
        elif bare[form] == stem + "et" and stem + "e" in stems and stem + "en" in entry.forms:
            yield form, _of_kinds(stems, stem + "e", {"noun"})
        else:
            yield form, _of_kinds(stems, stem, kinds & certain or kinds)


def _expand(share: Path, stems: Mapping[str, object]) -> list[hunspell.Entry]:
    count, *lines = sources.SWEDISH_ENTRIES.read(share).splitlines()
    wanted = [line for line in lines if line.partition("/")[0] in stems]
    affixes = hunspell.parse_affixes(sources.SWEDISH_AFFIXES.read(share))
    return hunspell.expand("\n".join([count, *wanted]), affixes)


def _has_gloss(stems: Stems, stem: str) -> bool:
    return any(sense.kind != SYNONYMS for sense in stems.get(stem, ()))


def _glosses_first(senses: list[Sense]) -> list[Sense]:
    """The thesaurus lists some forms too, but GÅR is better told as a form of GÅ."""
    return sorted(senses, key=lambda sense: sense.kind == SYNONYMS)


def build(share: Path) -> dict[str, list[Sense]]:
    notes, blocked = read_notes("sv"), read_words("sv", "blocked")
    stems = _read_stems(share, notes, blocked)
    irregular = {
        form: [sense for base, kind in bases for sense in _of_kinds(stems, base, {kind})]
        for form, bases in notes.forms.items()
    }
    found: Stems = {}

    def add(word: str, senses: list[Sense]) -> None:
        if senses and word.isalpha():
            found.setdefault(word.replace("é", "e"), []).extend(senses)

    # In this order: the first senses that a word is given lead.
    for word, senses in (*notes.glosses.items(), *irregular.items()):
        add(word, senses)
    for word, senses in sorted(stems.items(), key=lambda pair: "é" in pair[0]):
        add(word, [sense for sense in senses if sense.kind != SYNONYMS])
    for entry in _expand(share, stems | irregular):
        is_irregular = entry.stem in irregular and not _has_gloss(stems, entry.stem)
        forms = dict.fromkeys(entry.forms, irregular[entry.stem]) if is_irregular else {}
        for form, senses in forms.items() or _inflect(entry, stems):
            add(form, senses)
    for word, senses in stems.items():
        add(word, senses)
    return {word: choose(_glosses_first(found[word]), word in blocked) for word in found}
