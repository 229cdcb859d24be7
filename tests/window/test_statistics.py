# SPDX-License-Identifier: GPL-3.0-or-later
"""Statistics match the games played, and can be exported and cleared."""

import csv
import re
import shutil

import table
from audit import audit
from desktop import ROOT

SAMPLE = ROOT / "tests" / "samples" / "statistics-1.xml"
LAST_TILE = '<grid position="CATS/OREN/DLIE/MPST .rrr/rrrr/rbbb/bbbb r 0 -"/>'


def offered_actions(app):
    names = [name.partition(".") for node in app.root.walk() for name in node.actions]
    return {name for group, _, name in names if group == "statistics"}


def test_each_game_counts_once_and_is_exported(app):
    app.skip_rule_cards()
    seats = '<seat name="=Åsa"/><seat bot="hard"/>'
    game = table.write_save(app, "clash", LAST_TILE, 'golden="off"', seats)
    app.launch(game)
    app.wait_for_focus(re.compile(", A1$"))
    app.type("cat\n")
    app.button("Rematch")
    app.kill()
    app.launch(game)
    app.button("Rematch").activate()
    app.find(re.compile(", free, "))
    app.key("slash")
    app.type("resign\n")
    app.click(app.button("Resign"))
    app.button("Rematch")

    app.resize(1000, 1100)
    app.key("ctrl+shift+s")
    app.wait_for_focus("Player: =Åsa")
    stops = audit(app)
    assert {"Games: 2", "Wins: 1", "Average score: 9.0"} < set(stops)
    app.find("Computer: Hard. Won 1 of 2")
    app.find("CAT for 1")
    app.find(re.compile("^Chart of the score over time. First 9,"))

    app.click("Export…")
    app.wait(lambda: app.active_title() == "Export Statistics", "the file chooser")
    app.wait(lambda: (node := app.root.focus()) and ".csv" in (node.text or ""), "its name field")
    app.key("ctrl+a")
    app.type(f"{app.home}/all.csv\n")
    app.find("Exported as “all.csv”")
    with open(app.home / "all.csv", encoding="utf-8-sig", newline="") as sheet:
        won, resigned = csv.DictReader(sheet)
    assert (won["Player"], won["Score"], won["Best word"]) == ("'=Åsa", "9", "CAT")
    assert (resigned["Result"], resigned["Played in full"]) == ("Resigned", "0")


def test_one_player_and_then_all_are_cleared(app):
    (app.data / "statistics").mkdir(parents=True)
    shutil.copy(SAMPLE, app.data / "statistics" / "1.xml")
    damaged = app.data / "statistics" / "2.xml"
    damaged.write_text("<statistics")
    app.launch()
    app.resize(1000, 1100)
    app.click(app.button("Statistics"))
    app.find(re.compile("^Some results are left out.*2.xml"))
    app.find("Player: You")
    app.click(app.find("Clash", "label"))
    app.find("No finished games of Clash yet")
    assert offered_actions(app) == {"export", "ask-clear", "ask-clear-all"}

    app.click("Clear This Player…")
    app.find("Clear the Statistics of “You”?")
    app.button("Clear").activate()
    app.find("Player: Robin")
    app.find("Average score: 15.0")
    app.click("Clear All…")
    app.button("Clear").activate()
    app.find("No Finished Games Yet")
    assert offered_actions(app) == set()
    assert "result" not in (app.data / "statistics" / "1.xml").read_text()
    assert damaged.read_text() == "<statistics"
