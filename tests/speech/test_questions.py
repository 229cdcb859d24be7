# SPDX-License-Identifier: GPL-3.0-or-later
"""Each question is answered aloud every time: from the board, the move box and the menu."""

import pytest
from table import write_save

GRID = '<grid position="CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -"/>'
CROSSWORD = "/".join(["15"] * 15) + " ACE?RSU/GILOORW 0/0 0"

# The key, the letter in the Ask menu, and the answers in Clash and in Crossword.
QUESTIONS = [
    ("ctrl+l", "l", "^Red played CAT, from A1", "^Player 1 played CAR across from H8 for 10"),
    ("ctrl+t", "t", r"^Red 3, Blue 0\. Blue to play", r"^Player 1: 10, .* 2 to play\. .*bag"),
    ("ctrl+i", "i", "^C, Red, A1.* Used in CAT. Touches", "^C, 3 points, H8. CAR across from H8"),
    ("ctrl+e", "w", "^Row 1: C Red, A Red, T Red, S", "^Row 8: 7 empty, CAR from H8, 5 empty"),
    ("ctrl+shift+e", "c", "^Column A: C Red, O, D, M", "^Column H: 7 empty, C on H8, 7 empty"),
    ("ctrl+r", "r", "^No word is begun", "^Rack: G, I, L, O, O, R, W"),
    ("ctrl+u", "u", "^Words used: CAT", "^90 tiles unseen: 8 A, 2 B"),
    ("ctrl+k", "k", "^No word is begun", "^No tile is laid"),
]


class Game:
    """One move into either game, with the cursor on its first letter."""

    def __init__(self, ear, name):
        self.is_clash = name == "clash"
        if self.is_clash:
            ear.launch(write_save(ear.app, name, GRID + '<play seat="0" path="a1 b1 c1"/>'))
            ear.hear(r"^Clash\. ")
        else:
            ear.launch("--game", name, "--position", CROSSWORD)
            ear.hear(r"^Crossword\. ")
            ear.press("Return", "^Rack uncovered")
            ear.enter("car", "^Player 1 played CAR")
            ear.press("Return", "^Rack uncovered")
            ear.press("ctrl+Left ctrl+Left Right", "^C, 3 points, H8")
        self.square = self.pick(r"^C, Red, A1\.$", r"^C, 3 points, H8\.$")

    def pick(self, in_clash, in_crossword):
        return in_clash if self.is_clash else in_crossword


@pytest.fixture(params=["clash", "crossword"])
def game(ear, request):
    return Game(ear, request.param)


def ask_everything(ear, game, ask, home, twice=True):
    """home is what Orca says of the place that the questions are asked from."""
    for key, letter, *answers in QUESTIONS:
        answer = game.pick(*answers)
        ask(key, letter, answer)
        if twice:
            ask(key, letter, "^There is no earlier move" if key == "ctrl+l" else answer)
    ask("ctrl+y", "p", answer)

    ask("ctrl+b", "b", game.pick("^Row 1: C Red.* Row 4: M, P, S, T", "^CAR across from H8"))
    ear.press("Escape", home)
    ask("ctrl+f", "f", "^Find which letter or word")
    ear.enter("c", game.pick("^C is on A1", "^C is on H8"))
    ask("ctrl+g", "g", "^Go to which square")
    ear.enter("d4", game.pick("^T, free, D4", "^Double word, D4"))


def test_from_the_board(ear, game):
    ask_everything(ear, game, lambda key, _, answer: ear.press(key, answer), game.square)


def test_from_the_move_box(ear, game):
    ear.press("ctrl+Return", "^Move box")
    ask_everything(ear, game, lambda key, _, answer: ear.press(key, answer), "^Move box")
    assert not [line for line in ear.transcript() if "Type a move" in line]


def test_from_the_menu(ear):
    def ask(_, letter, answer):
        ear.press("F10", "^Ask")
        ear.press(f"s {letter}", answer)

    game = Game(ear, "clash")
    ask_everything(ear, game, ask, game.square, twice=False)
