# SPDX-License-Identifier: GPL-3.0-or-later
"""Crossword against bots, and the unseen tiles, in the real window."""

import re

from table import read

OPENING = "/".join(["15"] * 15) + " ACE?RSU/GILOORW 0/0 0"
HINTED = re.compile(r", hint, [A-O]\d+$")


def test_a_hint_a_reply_and_taking_back_after_a_kill(app):
    app.launch("--game", "crossword", "--bot", "casual", "--position", OPENING)
    before = read(app, lambda seen: seen.rack, "the rack, with no Ready")
    app.key("ctrl+h")
    app.find(HINTED)
    app.find(re.compile(r"^Hint: [A-Z]{7} (across|down) from "))
    app.find("80 coins")
    app.wait_until_gone(HINTED)
    assert not read(app).letters

    app.type("car\n")
    app.find("Player 2 is thinking")
    app.find(re.compile("^Player 2 (played|swapped)"))
    drawn = sorted(read(app).rack)
    app.kill()
    app.launch()
    app.click(app.button("Take Back"))
    assert sorted(read(app, lambda seen: not seen.letters).rack) == sorted(before.rack)
    app.type("/go h8\n")
    app.wait_for_focus("Star, H8")
    app.type("arc\n")
    assert sorted(read(app, lambda seen: seen.letters).rack) == drawn


def test_the_unseen_tiles_follow_the_rack_on_show(app):
    app.skip_rule_cards()
    app.launch("--game", "crossword", "--position", OPENING)
    app.wait_for_focus("Ready")
    app.key("F9")
    app.find("100 tiles unseen")
    app.key("Return")
    app.find("39 vowels, 53 consonants, 1 blank")
    app.find("1 C")
    app.type("car\n")
    app.find("97 tiles unseen")
    app.wait(lambda: app.get_setting("show-unseen") == "true", "the choice to be stored")

    app.resize(360, 640)
    app.wait_until_gone("97 tiles unseen")
    app.key("F9")
    app.find("97 tiles unseen")
    app.key("Escape")
    app.wait_for_focus("Ready")


def test_a_long_score_leaves_room_for_who_has_it(app):
    app.skip_rule_cards()
    position = OPENING.replace(" 0/0 ", " 123/234 ")
    app.launch("--game", "crossword", "--bot", "casual", "--position", position)
    app.resize(800, 600)
    level = app.find("Computer: Casual", "label")
    app.wait(lambda: 100 < level.extents[2] < 150, "the level to span its card")
