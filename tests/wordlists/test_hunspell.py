# SPDX-License-Identifier: GPL-3.0-or-later
"""Expansion of Hunspell entries."""

import pytest

from wordlists import hunspell

AFFIXES = hunspell.parse_affixes("""
NOSUGGEST !
FORBIDDENWORD %
NEEDAFFIX ¤
ONLYINCOMPOUND Z
SFX A Y 3
SFX A a or a
SFX A 0 er [^a]
SFX A 0 s/Z .
""")


@pytest.mark.parametrize(
    ("lines", "forms"),
    [
        (["flicka/A"], {"flicka", "flickor"}),
        (["katt/A"], {"katt", "katter"}),
        (["katt/A¤"], {"katter"}),
        (["katt/AZ"], set()),
        (["katt/A", "katter/%"], {"katt"}),
    ],
)
def test_forms(lines: list[str], forms: set[str]) -> None:
    entries = hunspell.expand("\n".join([str(len(lines)), *lines]), AFFIXES)
    assert {form for entry in entries for form in entry.forms} == forms


def test_no_suggest_flags_the_entry() -> None:
    entries = hunspell.expand("2\nusch/!\nkatt", AFFIXES)
    assert [entry.flagged for entry in entries] == [True, False]


@pytest.mark.parametrize("line", ["PFX B 0 o .", "AF 2", "FLAG long", "FLAG num"])
def test_unsupported_affix_features_are_refused(line: str) -> None:
    with pytest.raises(hunspell.UnsupportedAffixError):
        hunspell.parse_affixes(line)
