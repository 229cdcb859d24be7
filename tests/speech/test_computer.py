# SPDX-License-Identifier: GPL-3.0-or-later
"""Crossword against a bot, by ear."""

OPENING = "/".join(["15"] * 15) + " ACE?RSU/GILOORW 0/0 0"


def test_racks_hints_replies_and_taking_back_are_spoken(ear):
    ear.launch("--game", "crossword", "--bot", "strong", "--position", OPENING)
    ear.hear(r"^Crossword\. Your turn\. Rack: A, C, E, R, S, U, Blank\.")
    ear.press("ctrl+h", r"^Hint: [A-Z]{7} (across|down) from [A-H]\d for \d+\.")
    ear.enter("car", "^Player 1 played CAR")
    ear.hear("^Rack: E, S, U, Blank, ")
    ear.hear(r"^Player 2 played [A-Z]+ .* Your turn\.")
    ear.press("ctrl+u", r"tiles unseen: .* vowels, \d+ consonants, \d blanks?\.")
    ear.press("ctrl+z", r"^Player 1 took back a move\. .* Your turn\.")
    ear.hear("^Rack: ")
