# SPDX-License-Identifier: GPL-3.0-or-later
"""Where Debian installs each source, and how it is encoded."""

import gzip
from dataclasses import dataclass
from pathlib import Path


class SourceError(Exception):
    """A source file is not installed, or cannot be read as text."""


@dataclass(frozen=True)
class Source:
    """A file or folder of a Debian package, relative to the share folder."""

    package: str
    path: str
    encoding: str = "utf-8"

    def read(self, share: Path) -> str:
        location = share / self.path
        if not location.is_file():
            raise self._missing(location)
        return self._decode(location)

    def read_matching(self, share: Path, pattern: str) -> dict[str, str]:
        """Return the text of the folder's matching files, by file name."""
        folder = share / self.path
        texts = {path.name: self._decode(path) for path in folder.glob(pattern)}
        if not texts:
            raise self._missing(folder / pattern)
        return texts

    def _missing(self, location: Path) -> SourceError:
        return SourceError(f"{location} is missing: install the Debian package {self.package}")

    def _decode(self, location: Path) -> str:
        try:
            if location.suffix == ".dz":
                return gzip.decompress(location.read_bytes()).decode(self.encoding)
            return location.read_text(encoding=self.encoding)
        except UnicodeDecodeError as error:
            raise SourceError(f"{location} is not {self.encoding} text") from error


SCOWL = Source("scowl", "dict/scowl")
WORDNET = tuple(
    Source("wordnet-base", f"wordnet/data.{part_of_speech}")
    for part_of_speech in ("adj", "adv", "noun", "verb")
)
SWEDISH_AFFIXES = Source("hunspell-sv", "hunspell/sv_SE.aff")
SWEDISH_ENTRIES = Source("hunspell-sv", "hunspell/sv_SE.dic")
SWEDISH_ISPELL = Source("wswedish", "dict/swedish", "latin-1")
SWEDISH_FREEDICT = Source("dict-freedict-swe-deu", "dictd/freedict-swe-deu.index")
SWEDISH_THESAURUS = Source("mythes-sv", "mythes/th_sv_SE_v2.dat", "latin-1")
SWEDISH_FREQUENCIES = Source("onboard-data", "onboard/models/sv_SE.lm")
HINDI_HUNSPELL = Source("hunspell-hi", "hunspell/hi_IN.dic")
HINDI_APERTIUM = Source("apertium-hin", "apertium/apertium-hin/apertium-hin.hin.dix")
HINDI_FREEDICT = Source("dict-freedict-eng-hin", "dictd/freedict-eng-hin.dict.dz")
