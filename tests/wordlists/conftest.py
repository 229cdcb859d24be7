# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes the generator importable, and gives it a miniature set of packages."""

import gzip
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "build-aux"))

MINIATURE_PACKAGES = {
    "dict/scowl/english-words.10": "cat\ncat's\ncafé\n".encode(),
    "dict/scowl/english-words.50": b"gecko\n",
    "dict/scowl/english-words.95": b"aalii\n",
    "dict/scowl/english-abbreviations.10": b"etc\n",
    "wordnet/data.adj": b"",
    "wordnet/data.adv": b"",
    "wordnet/data.noun": b"",
    "wordnet/data.verb": b"",
    "hunspell/sv_SE.aff": b"NOSUGGEST !\nSFX D Y 1\nSFX D 0 en .\n",
    "hunspell/sv_SE.dic": "4\nöl\närt/D\nål/D\nusch/!\n".encode(),
    "dict/swedish": "öl\n".encode("latin-1"),
    "dictd/freedict-swe-deu.index": "öl\tA\tB\n".encode(),
    "mythes/th_sv_SE_v2.dat": "ISO8859-1\nöl|1\n|bira\n".encode("latin-1"),
    "hunspell/hi_IN.dic": "2\nघर\nटॉम\n".encode(),
    "apertium/apertium-hin/apertium-hin.hin.dix": """<dictionary>
        <pardefs><pardef n="n">
          <e><p><l/><r><s n="n"/></r></p></e><e><p><l>ों</l><r><s n="n"/><s n="pl"/></r></p></e>
        </pardef></pardefs>
        <section>
          <e lm="घर"><i>घर</i><par n="n"/></e><e lm="छत"><i>छत</i><par n="n"/></e>
          <e lm="घर बार"><i>घर<b/>बार</i><par n="n"/></e><e><re>[0-9]+</re></e>
        </section></dictionary>""".encode(),
    "dictd/freedict-eng-hin.dict.dz": gzip.compress("house <N>\n1. घर\n".encode()),
    "onboard/models/sv_SE.lm": "7 ålen\n".encode(),
}


@pytest.fixture
def share(tmp_path: Path) -> Path:
    folder = tmp_path / "share"
    for name, contents in MINIATURE_PACKAGES.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    return folder
