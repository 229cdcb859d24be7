# SPDX-License-Identifier: GPL-3.0-or-later
"""Definitions at the table and in a review, and the word checker."""

import re
from pathlib import Path

from audit import audit
from test_crossword import start, uncover
from test_review import open_record

GRID = "CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -"


def card(word):
    return re.compile(f"^{word}\\. .*: ")


def test_a_word_is_chosen_on_the_board_or_in_the_log(app):
    start(app)
    app.type("care\n")
    uncover(app)
    assert "definitions/" not in Path(f"/proc/{app.process.pid}/maps").read_text()
    app.click(app.square("K8"))
    app.button("Close Definition")
    app.find(card("CARE"))
    app.click(app.square("I9"))
    app.wait_until_gone("Close Definition")

    app.type("i")
    app.click(app.find(re.compile("^Player 1 played CARE"), "list item"))
    app.click(app.button("Close Definition"))
    app.wait_until_gone("Close Definition")
    app.click(app.square("H8"), button=3)
    app.button("Close Definition")
    app.find("I, 1 point, pending, I9")


def test_typing_goes_on_after_a_click_in_the_log_which_may_be_a_popover(app):
    app.skip_rule_cards()
    app.launch("--game", "clash", "--position", GRID)
    app.wait_for_focus(re.compile("A1$"))
    app.type("taco\n")
    app.click(app.find(re.compile("^Red played TACO"), "list item"))
    app.button("Close Definition")
    app.type("l")
    app.find(re.compile("^L, .*letter 1, B3$"))
    app.wait_until_gone("Close Definition")

    app.resize(360, 640)
    app.click(app.button("Moves"))
    app.wait_for_focus(re.compile("^Red played TACO"))
    app.key("Return")
    app.button("Close Definition")
    app.wait(lambda: "TACO" not in getattr(app.root.focus(), "name", "TACO"), "the log to close")


def test_ctrl_d_and_the_checker_keep_to_the_option(app):
    app.skip_rule_cards()
    app.launch("--game", "clash", "--position", GRID)
    app.wait_for_focus(re.compile("A1$"))
    app.type("taco\n")
    app.find(re.compile("^Red played TACO"))
    app.key("ctrl+d")
    app.find(re.compile("^TACO. noun: a tortilla"))
    app.type("/define lies\n")
    app.find(re.compile("^The word checker is off"))
    app.key("ctrl+shift+d")
    app.find("Not During This Game")
    assert not app.find_all("Word to check")


def test_the_checker_knows_every_list(app):
    app.launch()
    app.key("ctrl+shift+d")
    app.wait_for_focus("Word to check")
    app.type("geese")
    app.find("GEESE is in: Easy, Normal, Hard, Clash.")
    app.find(re.compile("^GEESE. goose, noun: "))
    app.click(app.find("AX"))
    app.find("Clash: no")
    app.find(re.compile("^AX. noun, model-written: "))
    stops = audit(app)
    assert "Word to check" in stops and len(stops) < 10


def test_a_review_defines_the_move_on_show_and_the_board(app):
    open_record(app)
    app.key("1", "ctrl+d")
    app.find(card("CASTERS"))
    app.key("Right")
    app.wait_until_gone("Close Definition")
    app.click(app.square("J8"))
    app.find(card("CAT"))
    app.key("Escape")
    app.wait_until_gone("Close Definition")
    app.find("Turn 2 of 7")
