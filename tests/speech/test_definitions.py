# SPDX-License-Identifier: GPL-3.0-or-later
"""Definitions and the word checker's verdict are spoken, each time."""

GRID = "CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -"


def test_a_definition_is_heard(ear):
    ear.launch("--game", "clash", "--position", GRID)
    ear.hear("Red to play")
    ear.enter("cats", "^Red played CATS")
    for _ in range(2):
        ear.press("ctrl+d", r"^CATS\. cat, noun: feline mammal")
    ear.press("ctrl+shift+d", "The word checker is off in this game")


def test_the_checker_is_heard(ear):
    ear.launch("--game", "clash", "--position", GRID, "--bot", "easy")
    ear.hear("Your turn|to play")
    ear.press("ctrl+shift+d", "Word to check")
    ear.enter("qi", r"^QI is in: Hard\. It does not count in this game\. QI\. noun, model-written")
