# SPDX-License-Identifier: GPL-3.0-or-later
"""A review tells each step once, and its board can be explored."""

from desktop import ROOT

CASES = ROOT / "tests" / "cases"


def test_a_record_is_reviewed_by_ear(ear):
    ear.launch(CASES / "lessons.gcg", "--words", CASES / "lessons-words.txt")
    ear.hear(r"^Judged by .* M finds a miss\. Turn 1 of 7\. Ada played CAT across from H8 for 10\.")
    ear.app.wait_until_gone(role="progress bar")

    ear.press("1", r"^CASTERS across from D8 for 74\. No move is better")
    ear.press("Right", r"^Turn 2 of 7\. Robin.* played HAT down .* not judged")
    assert not [line for line in ear.skipped if line.strip().lower() != "right"]
    ear.press("m", r"^Turn 3 of 7\. Ada .* Better by \d+ points: .* withdrawn")
    ear.press("ctrl+r", r"^Rack: D, E, G, O, R, S, S")
    ear.press("End", r"^Summary\. Ada 10, .* Ada: Best move in 0 of 3 turns")
    ear.press("shift+Tab shift+Tab shift+Tab", r"^C, 3 points, H8")
    ear.press("Right", r"^A, 1 point, I8")
