# SPDX-License-Identifier: GPL-3.0-or-later
"""Clash in Swedish and in Hindi, in the real window."""

import re

import pytest
import table
from table import read

AKSHARAS = (
    "[पा][नी]कम/[क्ष][मा][ता]ल/[स्त्रि][कि]ब[त्]/[यों][माँ][ज़][रू] ..../..../..../.... r 0 -"
)


def type_slowly(app, text):
    """xdotool maps each letter that the keyboard lacks to one spare key, so the program must have
    read a letter before the next is sent."""
    for letter in text:
        before = app.names()
        app.xdotool("type", "--delay", 100, letter)
        app.wait(lambda: app.names() != before, f"{letter} to be typed")


@pytest.mark.parametrize("language", ["sv", "hi"])
def test_a_whole_grid_against_a_bot(app, save_game, language):
    flags = "--game", "clash", "--size", "4", "--seed", "3", "--bot", "easy"
    app.skip_rule_cards()
    app.launch(save_game("grid", *flags, "--lang", language))
    words = []
    while not (seen := read(app, lambda now: now.result or now.turn == "Red")).result:
        word, path = seen.best_clash_word(language)
        for square in path:
            table.move_cursor(app, square)
            app.key("space")
        app.key("Return")
        read(app, lambda now: now.result or word in now.played, f"{word} to be played")
        words.append(word)

    assert len(words) > 1 and not seen.owned_by("free")
    assert sum(seen.scores.values()) == 18
    assert {f"Best word: {word}" for word in words} & set(seen.names)


def test_aksharas_are_typed_on_the_board_and_in_the_move_box(app):
    app.launch("--game", "clash", "--lang", "hi", "--position", AKSHARAS)
    app.find(re.compile("^Trace a word of 2 to 8 touching tiles"))
    app.wait_for_focus(re.compile(", A1$"))
    type_slowly(app, "क्षमी")
    app.find("मी, rack 2")
    app.key("BackSpace")
    app.find("म, rack 2")

    # GTK's own input method takes a code point, and shows a u while it composes.
    app.key("ctrl+shift+u")
    app.find("U, rack 3")
    app.key(*"93e", "space")
    app.find("मा, free, golden, letter 2, B2")
    app.key("Return")
    read(app, lambda seen: "क्षमा" in seen.played)

    app.key("slash")
    app.wait_for_focus("Move box")
    app.key("BackSpace")
    for letter in "माता":
        app.key("ctrl+shift+u", *f"{ord(letter):x}", "space")
    app.key("Return")
    app.find("Blue played माता, from B2. Claimed 1, stole 1, locked 0.")


def test_swedish_letters_come_from_dead_keys(app):
    app.skip_rule_cards()
    position = "BÅTX/ÄRAX/ÖDEX/XXXX ..../..../..../.... r 0 -"
    app.launch("--game", "clash", "--lang", "sv", "--position", position)
    app.wait_for_focus(re.compile(", A1$"))
    app.desktop.run("setxkbmap", "se")
    try:
        app.key("b", "aring", "t", "Return")
        read(app, lambda seen: "BÅT" in seen.played)
        app.key("dead_diaeresis", "a", "r", "a", "Return")
        table.after_turn_of(app, "Blue")
        app.key("odiaeresis", "d", "e", "Return")
        read(app, lambda seen: seen.played == {"BÅT", "ÄRA", "ÖDE"})
    finally:
        app.desktop.run("setxkbmap", "us")
