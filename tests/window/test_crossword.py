# SPDX-License-Identifier: GPL-3.0-or-later
"""Crossword in the real window, with real keys, clicks and drags."""

import re
import subprocess

import solver
import table
from desktop import CLI
from table import read

EMPTY = "/".join(["15"] * 15)
V_KEY_CODE = 55
ON_RACK = re.compile(r"rack \d$")


def start(app, racks="ACE?RSU/GILOORW", *flags):
    scores = "/".join("0" for _ in racks.split("/"))
    app.launch("--game", "crossword", "--position", f"{EMPTY} {racks} {scores} 0", *flags)
    uncover(app)


def uncover(app):
    app.button("Ready")
    app.key("Return")
    return read(app, lambda seen: seen.rack, "the rack")


def rack_tile(app, letter):
    return app.find(re.compile(f"^{'Blank' if letter == '?' else letter},.* rack \\d$"))


def lay_by_pointer(app, play, rack, drags):
    for square, letter in play.tiles.items():
        tile = letter if letter in rack else "?"
        rack = rack.replace(tile, "", 1)
        if drags:
            app.drag(rack_tile(app, tile), app.square(square))
        else:
            app.click(rack_tile(app, tile))
            app.click(app.square(square))
        if tile == "?":
            app.click(app.button(letter))
        app.find(re.compile(f"^{letter}, .*pending, {square}$"))
    app.click(app.button("Submit"))


def test_a_whole_game_by_keys_clicks_and_drags_with_a_kill_on_the_way(app):
    app.launch("--game", "crossword", "--seed", "11")
    seen, turns, passes = read(app), 0, 0
    while not seen.result:
        assert not seen.rack
        app.key("Return")
        seen = read(app, lambda uncovered: uncovered.rack, "the rack")
        play = solver.crossword_play(seen.letters, seen.rack)
        passes = passes + 1 if play is None else 0
        if play is None:
            app.click(app.button("Pass"))
            if passes == 6:
                app.click(app.button("End Game"))
        elif turns < 4:
            lay_by_pointer(app, play, seen.rack, drags=turns % 2 == 0)
        else:
            table.move_cursor(app, next(iter(play.tiles)))
            app.type(" " * play.is_down + "".join(play.tiles.values()).lower() + "\n")
        expected = seen.letters | (play.tiles if play else {})
        seen, turns = table.after_turn_of(app, seen.turn), turns + 1
        assert seen.letters == expected

        if turns == 5:
            app.kill()
            app.launch()
            app.wait_for_focus("Ready")
            again = read(app)
            assert (again.squares, again.scores, again.turn) == (
                seen.squares,
                seen.scores,
                seen.turn,
            )

    assert len(seen.letters) > 80
    assert seen.result == f"{max(seen.scores, key=seen.scores.get)} wins"
    (save,) = app.data.glob("*games/*.wordgrid")
    stored = subprocess.check_output([CLI, "show", save], text=True).splitlines()[-1].split()[1:]
    assert sorted(map(int, stored)) == sorted(seen.scores.values())


def test_a_covered_rack_is_not_in_the_tree_and_a_held_key_does_not_uncover_it(app):
    start(app)
    app.type("car")
    app.find("CAR for 10 points")
    app.xdotool("keydown", "Return")
    try:
        app.button("Ready")
        # A press of a key that is down is what the keyboard's repeat sends.
        app.xdotool("keydown", "Return", "keydown", "Return", "key", "Tab")
        app.wait_for_focus("Ready")
    finally:
        app.xdotool("keyup", "Return")
    assert not app.find_all(ON_RACK) and app.find_all("Ready", "button")
    app.click(app.button("Ready"))
    assert sorted(read(app, lambda seen: seen.rack).rack) == sorted("GILOORW")


def test_names_and_the_blank_that_asks_afresh(app):
    start(app)
    for name in "Star, H8", "Double letter, D8", "Empty, K8", "Triple word, A1":
        app.find(name)
    app.drag(rack_tile(app, "?"), app.square("H8"))
    app.click(app.button("E"))
    app.click("E, blank, pending, H8")
    app.find("Star, H8")
    app.drag(rack_tile(app, "?"), app.square("H8"))
    app.find("Choose the Blank’s Letter")
    app.type("o")
    app.wait_for_focus("O, blank, pending, H8")
    app.type("r\n")
    app.find("R, 1 point, I8")
    app.find("O, blank, H8")


def test_a_refusal_keeps_the_tiles_and_recall_takes_them_back(app):
    start(app)
    app.type("rcu\n")
    app.find(re.compile("^RCU is not in the Normal word list"))
    app.drag("U, 1 point, pending, J8", "R, 1 point, pending, H8")
    app.find("R, 1 point, pending, J8")
    app.click(app.button("Recall"))
    read(app, lambda seen: len(seen.rack) == 7, "a whole rack")


def test_caps_lock_uses_the_real_tile_and_a_dead_key_makes_a_letter(app):
    start(app, "AÅ?RSTK/EILNOGM", "--lang", "sv")
    app.key("Caps_Lock", "a", "Caps_Lock")
    app.find("A, 1 point, pending, H8")
    app.key("dead_abovering", "a")
    app.find("Å, 4 points, pending, I8")


def test_a_letter_is_composed_and_pasted_in_pieces_under_any_layout(app):
    start(app, "AÅÅ?RST/EILNOGM", "--lang", "sv")
    try:
        app.desktop.run("setxkbmap", "us", "-option", "compose:menu")
        app.key("Multi_key", "o", "a")
        app.find("Å, 4 points, pending, H8")

        app.key("ctrl+Return")
        app.wait_for_focus("Move box")
        app.key("A", "ctrl+shift+u", *"30a", "space", "ctrl+a", "ctrl+x", "Escape")
        app.wait_for_focus(re.compile(", [HI]8$"))
        app.desktop.run("setxkbmap", "in,us")
        app.key(f"ctrl+{V_KEY_CODE}")
        app.find("Å, 4 points, pending, I8")
    finally:
        app.desktop.run("setxkbmap", "us", "-option", "")


def test_the_rack_is_rearranged_and_swapped_from(app):
    start(app)
    before = read(app).rack
    app.drag(re.compile("rack 1$"), re.compile("rack 3$"))
    read(app, lambda seen: seen.rack == before[1:3] + before[0] + before[3:], "a moved tile")
    app.key("ctrl+j")
    read(app, lambda seen: seen.rack != before[1:3] + before[0] + before[3:], "a shuffle")
    app.click(app.button("Swap"))
    app.click(rack_tile(app, "U"))
    app.type("c")
    app.click(app.button("Swap 2 Tiles"))
    app.find("Player 1 swapped 2 tiles.")


def test_the_rack_is_one_tab_stop_and_lays_tiles_by_keys(app):
    start(app)
    app.key("Tab")
    app.wait_for_focus(re.compile("rack 1$"))
    letter = app.find(re.compile("rack 2$")).name[0]
    app.key("KP_Right", "space", "shift+Tab", "KP_Up", "space")
    app.wait_for_focus(re.compile(f"^{letter}, .*pending, H7$"))
    app.key("Escape", "Tab", "Tab")
    app.wait_for_focus("Shuffle")


def test_four_seats_resign_down_to_one(app):
    start(app, "ACE?RSU/GILOORW/TTEEINN/AADDBMP")
    for left in 3, 2, 1:
        app.click(app.button("Resign"))
        app.wait_for_focus("Cancel")
        app.key("Tab", "Return")
        if left > 1:
            uncover(app)
    app.find("Player 4 wins")


def test_a_small_board_zooms_and_follows_the_cursor(app):
    app.skip_rule_cards()
    start(app)
    app.resize(360, 640)
    app.click(app.find("Zoom In"))
    app.wait(lambda: app.square("H8").extents[2] >= 40, "large squares")
    app.key("End")
    app.wait(lambda: 0 < app.square("O8").extents[0] < 360 - 40, "the edge to come into view")
