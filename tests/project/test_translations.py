# SPDX-License-Identifier: GPL-3.0-or-later
"""Translators are offered every sentence."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MARKED = re.compile(
    r'\b(N?C?_|ngettext) ?\(\s*"|translatable="yes"|^Name=|<comment>|<caption>', re.M
)
LISTED = (ROOT / "po" / "POTFILES").read_text().split()


def test_potfiles_lists_just_the_files_with_text():
    files = [*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("ui/**/*.ui"), *ROOT.glob("data/*.in")]
    files += ROOT.glob("src/phone/*.js")
    marked = [path for path in files if MARKED.search(path.read_text(encoding="utf-8"))]
    assert LISTED == sorted(str(path.relative_to(ROOT)) for path in marked)
