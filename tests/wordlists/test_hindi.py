# SPDX-License-Identifier: GPL-3.0-or-later
"""The Hindi recipe."""

import pytest

from wordlists import hindi
from wordlists.apertium import Entry


@pytest.mark.parametrize("aksharas", ["क्ष मा", "स्त्रि यों", "ज़ रू र", "आँ ख", "अ र्था त्"])
def test_splitting(aksharas: str) -> None:
    assert hindi.split(aksharas.replace(" ", "")) == aksharas.split()


def test_cleaning() -> None:
    malformed = ["भूल्ी", "टा़ग", "आत्माओँ", "भीड़अ", "घर बार", "घर-बार", "cat", "श्री"]
    assert hindi.clean([*malformed, "क्\u200dषमा", "\u095bरा"]) == {"क्षमा", "ज\u093cरा"}


@pytest.mark.parametrize(
    ("word", "tier"),
    [
        ("फ़सल", "core"),  # Apertium spells it without the nukta
        ("उठीं", "core"),
        ("फसल", "easy"),
        ("उठेगा", "easy"),
        ("जलेबी", "easy"),
        ("जलेबियाँ", "normal"),
        ("जलेबियां", "normal"),
        ("टॉम", "hard"),
        ("दिल्ली", None),
        ("बेठेगा", None),
    ],
)
def test_tiers(word: str, tier: str | None) -> None:
    entries = [
        Entry("फसल", "n", frozenset({"फसल"})),
        Entry("जलेबी", "n", frozenset({"जलेबी", "जलेबियाँ"})),
        Entry("उठ", "vblex", frozenset({"उठना", "उठी", "उठेगा"})),
        Entry("बेठ", "vblex", frozenset({"बेठना", "बेठेगा"})),
        Entry("दिल्ली", "np", frozenset({"दिल्ली"})),
    ]
    evidence = hindi.Evidence(
        hunspell={"फ़सल", "उठीं", "टॉम", "दिल्ली"}, freedict={"उठना", "दिल्ली"}
    )
    additions = hindi.choose_tiers(entries, evidence).additions()
    assert next((name for name, words in additions.items() if word in words), None) == tier
