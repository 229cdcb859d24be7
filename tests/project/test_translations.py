# SPDX-License-Identifier: GPL-3.0-or-later
"""Translators are offered every sentence."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MARKED = re.compile(r'\b(N?C?_|ngettext) ?\(\s*"|translatable="yes"|^Name=|<comment>|<caption>', re.M)
LISTED = (ROOT / "po" / "POTFILES").read_text().split()


def test_potfiles_lists_just_the_files_with_text():
    files = [*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("ui/**/*.ui"), *ROOT.glob("data/*.in")]
    files += ROOT.glob("src/phone/*.js")
    marked = [path for path in files if MARKED.search(path.read_text(encoding="utf-8"))]
    assert LISTED == sorted(str(path.relative_to(ROOT)) for path in marked)


def test_xgettext_finds_text_in_every_file_and_has_no_complaint():
    keywords = [f"--keyword={name}" for name in ("_", "N_", "C_:1c,2", "NC_:1c,2")]
    options = ["--from-code=UTF-8", "--add-comments=Translators", "--output=-", *keywords]
    result = subprocess.run(
        ["xgettext", *options, *LISTED], cwd=ROOT, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert [name for name in LISTED if f" {name}:" not in result.stdout] == []


def test_linguas_lists_the_translations():
    lines = (ROOT / "po" / "LINGUAS").read_text().splitlines()
    languages = [line for line in lines if not line.startswith("#")]
    assert languages == sorted(path.stem for path in ROOT.glob("po/*.po"))
