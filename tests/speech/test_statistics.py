# SPDX-License-Identifier: GPL-3.0-or-later
"""The daily grid's card and the statistics, by ear."""

from desktop import ROOT


def test_the_daily_grid_and_the_statistics_are_heard(ear):
    (ear.app.data / "statistics").mkdir(parents=True)
    sample = ROOT / "tests" / "samples" / "statistics-1.xml"
    lines = sample.read_text().splitlines()
    (ear.app.data / "statistics" / "1.xml").write_text("".join(lines[:4] + lines[-1:]))
    (ear.app.data / "statistics" / "2.xml").write_text("<statistics")
    ear.launch()
    ear.press("Tab Tab", "^Daily Grid")
    ear.hear("The same Clash grid for everyone today")
    ear.press("Tab", "^Language of the daily grid: English")

    ear.press("ctrl+shift+s", "^Some results are left out")
    ear.press("Tab", "^Clash")
    ear.press("Tab Tab", "^Games: 2")
    ear.press("Tab Tab", r"^Average score: 12\.0")
    ear.press("Tab", r"^Chart of the score over time\. First 15, latest 11")
    ear.press("Left", "^20 Dec 2026: won with 15")
    ear.press("Tab", r"^Computer: Easy\. Not played")
    ear.press("Down", r"^Computer: Normal\. Won 1 of 1")
