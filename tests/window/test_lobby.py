# SPDX-License-Identifier: GPL-3.0-or-later
"""Seats and options, as they reach the saved game."""

from xml.etree import ElementTree

import pytest

pytestmark = pytest.mark.usefixtures("returning_player")


def start(app):
    """The seats and options of the game that Start Game begins."""
    before = set(app.saved_games())
    app.click(app.button("Start Game"))
    match = ElementTree.parse(app.wait(lambda: set(app.saved_games()) - before).pop())
    seats = [(seat.get("name"), seat.get("bot")) for seat in match.findall("seat")]
    return seats, match.find("options").attrib


def choose(app, row, keys, outcome):
    app.click(app.find(row, "combo box"))
    app.wait(lambda: app.root.focus() and app.root.focus().role == "list item", "the choices")
    app.key(*keys, "Return")
    app.find(outcome, "combo box")


def test_a_game_is_two_clicks_from_launch(app):
    app.launch()
    app.click("Clash")
    seats, options = start(app)
    assert seats == [(None, None), (None, "normal")]
    assert (options["size"], options["golden"], options["blitz"]) == ("5", "on", "off")
    app.square("E5")


def test_a_game_is_two_keys_from_launch(app):
    app.launch()
    app.wait_for_focus("Clash")
    app.key("Return")
    app.wait_for_focus("Start Game")
    app.key("Return")
    app.square("E5")


def test_choices_reach_the_game_and_are_remembered(app):
    app.launch()
    app.click("Clash")
    app.click("Name of Red")
    app.type("Ada <3")
    choose(app, "Blue is: Computer: Normal", ["End"], "Blue is: Computer: Master")
    choose(app, "Grid: Classic, 5×5", ["Home"], "Grid: Quick, 4×4")
    app.click(app.find("Golden tile", "label"))
    seats, options = start(app)
    assert seats == [("Ada <3", None), (None, "master")]
    assert (options["size"], options["golden"]) == ("4", "off")

    app.square("D4")
    app.quit()
    app.launch()
    app.square("D4")
    app.key("ctrl+n")
    assert start(app) == (seats, options)


def test_the_other_game_begins_in_the_language_last_chosen(app):
    app.set_setting("lobbies", "{'clash': ([('Åsa', '')], {'language': 'sv'})}")
    app.launch()
    app.click("Crossword")
    app.find("Word language: Swedish")


def test_crossword_seats_two_to_four(app):
    app.launch()
    app.click("Crossword")
    app.find("Name of Player 2")
    assert app.find_all("Remove Player 2") == []
    for number, name in (3, "Cleo"), (4, "Dan"):
        app.click(app.button("Add Player"))
        app.wait_for_focus(f"Name of Player {number}")
        app.type(name)
    app.wait_until_gone("Add Player")
    app.click(app.button("Remove Player 3"))
    app.wait_for_focus("Add Player")
    seats, _ = start(app)
    assert sorted(name for name, _ in seats) == ["Dan", "Player 1", "Player 2"]


def test_enter_in_a_name_starts_the_game(app):
    app.launch()
    app.click("Crossword")
    app.click("Name of Player 1")
    app.type("Ada\n")
    assert 'name="Ada"' in app.wait(app.saved_games)[0].read_text()


def test_remembered_choices_that_no_longer_exist_are_passed_over(app):
    seats = [("Ada", ""), ("Bob", "genius"), ("Extra", "")]
    app.set_setting("lobbies", {"clash": (seats, {"size": "9", "grids": "3", "wild": "on"})})
    app.launch()
    app.click("Clash")
    seats, options = start(app)
    assert seats == [("Ada", None), ("Bob", None)]
    assert (options["size"], options["grids"]) == ("5", "3")


def test_covering_a_blitz_game_pauses_it(app):
    app.set_setting("lobbies", {"clash": ([("", ""), ("", "")], {"blitz": "60"})})
    app.launch()
    app.click("Clash")
    start(app)
    app.square("A1")
    app.key("ctrl+comma")
    app.find("Free hints")
    app.wait_until_gone(role="table cell")
    app.key("Escape")
    app.find("Hidden, A1")
    app.button("Resume")
