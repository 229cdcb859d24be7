# SPDX-License-Identifier: GPL-3.0-or-later
"""The start page: games in progress and the purse."""

import re

CLASH = ("--game", "clash", "--position", "CATS/OREN/DLIE/MPST bb../b.../..../.... r 0 -")
SUMMARY = "Red 0, Blue 3. Red to play."


def test_a_game_is_continued(app, save_game):
    save_game("game", *CLASH)
    app.launch()
    app.click(SUMMARY)
    app.find("C, Blue, locked, A1")
    app.wait_until_gone("Continue")


def test_names_stay_text(app, save_game):
    save_game("game", *CLASH, "--players", "<b>Ada,R&D")
    app.launch()
    app.find("<b>Ada 0, R&D 3. <b>Ada to play.")


def test_a_game_is_put_away_and_brought_back(app, save_game):
    path = save_game("game", *CLASH)
    app.launch()
    app.click(app.button("Put Away"))
    app.wait_until_gone(SUMMARY)
    assert [game.name for game in app.data.glob("past-games/*")] == [path.name]
    app.click(app.find("Undo", "label"))
    app.find(SUMMARY)
    assert app.saved_games() == [path]


def test_putting_away_needs_no_pointer(app, save_game):
    save_game("game", *CLASH)
    app.launch()
    app.find(SUMMARY)
    daily = ("Daily Grid", "Language of the daily grid: English")
    for name in ("Crossword", *daily, "Tournament", "Clash, today", "Put Away"):
        app.key("Tab")
        app.wait_for_focus(name)
    app.key("space")
    app.wait_for_focus("Clash")
    app.key("ctrl+z")
    app.find(SUMMARY)


def test_a_long_list_comes_a_part_at_a_time(app, save_game):
    for number in range(10):
        save_game(number, *CLASH)
    app.launch()
    more = app.button("Show More")
    assert len(app.find_all(SUMMARY)) == 8
    more.activate()
    app.wait_until_gone("Show More")
    assert len(app.find_all(SUMMARY)) == 10


def test_a_damaged_game_is_listed_with_its_cause(app, save_game):
    save_game("game", *CLASH).write_text("<match")
    app.launch()
    app.click("A game that cannot be opened")
    app.find(re.compile("It is kept as"))
    app.wait_until_gone("A game that cannot be opened")


def test_coins_earned_outlast_kill_9(app):
    app.skip_rule_cards()
    app.launch("--game", "clash", "--position", "CATS/OREN/DLIE/MPST .rrr/rrrr/bbbb/bbbb r 0 -")
    app.wait_for_focus(re.compile(", A1$"))
    app.type("cat\n")
    app.find(re.compile("wins|draw|tie", re.I))
    app.wait(lambda: app.get_setting("coins") == "110")
    app.key("alt+Left")
    app.button("110 coins")
    app.kill()
    app.launch()
    app.click(app.button("110 coins"))
    app.find(re.compile("A hint costs 20 coins"))
