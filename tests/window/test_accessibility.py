# SPDX-License-Identifier: GPL-3.0-or-later
"""Every page and dialog has names for its controls, and a way to them by keyboard."""

import re
import string

import pytest
import table
from audit import audit
from desktop import ROOT

SQUARE = table.SQUARE
GRID = '<grid position="CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -"/>'
CROSSWORD = "/".join(["15"] * 15) + " ACE?RSU/GILOORW 0/0 0"

pytestmark = pytest.mark.usefixtures("returning_player")


def stops(app, focus):
    app.wait_for_focus(focus)
    return audit(app)


def sheet_stops(app, focus, last_button):
    """For what lies over the board, which is meant to be out of reach meanwhile."""
    around = app.wait_for_focus(focus).lineage()
    return audit(app, next(node for node in around if node.find_all(last_button, "button")))


def choose_from_menu(app, *mnemonics):
    app.key("F10")
    app.find(role="menu item")
    app.key(*mnemonics)


def test_the_start_page_and_its_menu(app, save_game):
    save_game("saved", "--game", "clash")
    app.launch()
    assert stops(app, "Clash")[:2] == ["Clash", "Crossword"]
    app.key("F10")
    assert "Preferences" in stops(app, "New Game")
    app.key("Escape")
    app.wait_for_focus("Clash")


@pytest.mark.parametrize("game", ["Clash", "Crossword"])
def test_the_lobby(app, game):
    app.launch()
    app.click(game)
    stops(app, "Start Game")


@pytest.mark.parametrize(
    "mnemonic, focus", [("p", "Mute"), ("k", "Spell a word"), ("c", re.compile("^Copyright"))]
)
def test_a_page_of_the_menu(app, mnemonic, focus):
    app.launch()
    choose_from_menu(app, mnemonic)
    stops(app, focus)
    app.key("Escape")
    app.wait_for_focus("Clash")


def test_the_lobby_with_a_room_and_the_room_page(app):
    app.set_setting("listen", "'127.0.0.1:0'")
    app.launch()
    app.click("Clash")
    app.button("Invite Phones").activate()
    app.wait_until_gone("Invite Phones", "button")
    stops(app, re.compile(""))
    app.key("ctrl+shift+o")
    app.find("Can’t Connect?")
    stops(app, re.compile("^Lock"))


def test_about(app):
    app.launch()
    choose_from_menu(app, "a")
    app.find("The WordGrid contributors")
    stops(app, re.compile(""))
    app.key("Escape")
    app.wait_for_focus("Clash")


def test_the_tournament_entry(app):
    app.launch()
    app.click(re.compile("^Tournament"))
    app.button("Start Tournament")
    stops(app, re.compile(""))


def test_the_bracket_and_its_confirmation(app):
    path = app.data / "tournament" / "bracket.xml"
    path.parent.mkdir(parents=True)
    path.write_text((ROOT / "tests/samples/tournament-1.xml").read_text())
    app.launch()
    app.click("Continue the Tournament")
    stops(app, "Play")
    app.button(re.compile("^Abandon")).activate()
    assert stops(app, "Cancel") == ["Cancel", "Abandon"]
    app.key("Escape")
    app.wait_for_focus("Play")


def test_clash_from_board_to_result(app):
    app.launch("--game", "clash", "--seed", "1")
    app.type(table.read(app).best_clash_word()[0].lower() + "\n")
    app.find(table.CLASH_WORD)
    square, *_ = stops(app, SQUARE)

    app.key("ctrl+b")
    assert sheet_stops(app, "Board", "Close")[:2] == ["Board", "Close"]
    app.key("Escape")
    app.wait_for_focus(square)

    choose_from_menu(app, "r")
    assert sheet_stops(app, "Cancel", "Resign")[:2] == ["Cancel", "Resign"]
    app.key("Escape")
    app.wait_for_focus(square)

    choose_from_menu(app, "r")
    app.wait_for_focus("Cancel")
    app.key("Tab", "Return")
    app.button("Rematch")
    assert {"New Game", "Rematch"} < set(stops(app, square))


@pytest.mark.parametrize(
    "keys, focus, steps", [("ctrl+b", "Board", 1), ("ctrl+shift+p", "End Game", 2)]
)
def test_escape_closes_a_sheet_from_the_header_bar(app, keys, focus, steps):
    app.launch("--game", "crossword", "--position", CROSSWORD[:-1] + "5")
    app.button("Ready").activate()
    app.wait_for_focus(SQUARE)
    app.key(keys)
    app.wait_for_focus(focus)
    app.key(*["shift+Tab"] * steps)
    app.wait_for_focus("Main Menu")
    app.key("Escape")
    app.wait_for_focus(SQUARE)


@pytest.mark.parametrize("change", ["app.tv", "preferences"])
def test_a_menu_closes_when_its_page_moves(app, change):
    app.launch("--game", "clash")
    app.wait_for_focus(SQUARE)
    app.key("F10")
    app.find("Word List Credits")
    app.activate(change)
    app.wait_until_gone("Word List Credits")


def test_f10_waits_for_a_page_that_is_sliding_in(app):
    app.set_gtk_settings(enable_animations=True)
    app.set_setting("window-maximized", True)
    app.launch()
    app.wait_for_focus("Clash")
    app.key("--delay", 0, "ctrl+comma", "F10")
    app.find("Word List Credits")


def test_the_menu_of_questions(app):
    app.launch("--game", "clash", "--seed", "1")
    app.wait_for_focus(SQUARE)
    choose_from_menu(app, "s")
    assert "Whole Board" in stops(app, re.compile("^(Ask|Last Move)$"))


def test_the_pause(app):
    app.launch(table.write_save(app, "clash", GRID, 'blitz="20"', root='fuse="1000"'))
    sheet_stops(app, "Resume", "Resume")
    app.key("Return")
    app.wait_for_focus(SQUARE)


def test_crossword_covered_open_swapping_and_naming_a_blank(app):
    app.launch("--game", "crossword", "--position", CROSSWORD)
    stops(app, "Ready")
    assert not app.find_all(table.RACK_TILE)
    app.key("Return")
    order = stops(app, "Star, H8")
    assert table.RACK_TILE.match(order[1]) and sum(map(bool, map(SQUARE.search, order))) == 1

    app.key(str(table.read(app).rack.index("?") + 1))
    assert sheet_stops(app, "A", "Cancel")[:27] == [*string.ascii_uppercase, "Cancel"]
    app.key("Escape")
    app.wait_for_focus(SQUARE)

    app.key("ctrl+shift+x")
    app.button("Cancel")
    stops(app, re.compile(""))


@pytest.mark.parametrize(
    "keys, place",
    [
        (["End", "Next"], re.compile(", D4$")),
        (["ctrl+Return"], "Move box"),
        (["shift+Tab"], "Main Menu"),
    ],
)
def test_the_focus_stays_when_somebody_else_moves(app, keys, place):
    app.launch(table.write_save(app, "clash", GRID, seats='<seat/><seat bot="easy"/>'))
    app.wait_for_focus(SQUARE)
    app.key(*keys)
    here = app.wait_for_focus(place)
    app.key("ctrl+shift+p")
    app.find(re.compile("^Blue played"))
    assert here.has("focused")


def test_a_narrow_window_shows_the_move_box_on_demand(app):
    app.launch("--game", "clash", "--seed", "1")
    before = table.read(app)
    word, _ = before.best_clash_word()
    app.resize(360, 640)
    app.wait_until_gone("Move box")
    stops(app, SQUARE)

    app.key("ctrl+Return")
    box = app.wait_for_focus("Move box")
    x, y = app.centre(box)
    assert 0 < x < 360 and 0 < y < 640
    app.type(word + "\n")
    table.after_turn_of(app, before.turn)
    app.key("Escape")
    app.wait_for_focus(SQUARE)
    app.wait_until_gone("Move box")

    app.type("/unseen\n")
    app.find(f"Words used: {word}.")
    app.wait_for_focus(SQUARE)
    app.wait_until_gone("Move box")
