# SPDX-License-Identifier: GPL-3.0-or-later
"""Exporting a Crossword game, and copying and pasting a position."""

import re
import subprocess
from xml.etree import ElementTree

import pytest
from desktop import CLI, ROOT
from table import read

SAVED = (ROOT / "tests/samples/crossword-format-1.wordgrid").read_text("utf-8")
RECORD = ROOT / "tests/samples/crossword.gcg"
BOARD = "/".join(["15"] * 7 + ["6CAt6"] + ["15"] * 7)

pytestmark = pytest.mark.usefixtures("returning_player")


def open_finished_game(app):
    path = app.home / "game.wordgrid"
    path.write_text(SAVED.replace("</match>", "<end/></match>"), "utf-8")
    app.launch(path)
    app.button("Rematch")


def save_as(app, path):
    app.wait(lambda: app.active_title() == "Export Game", "the file chooser")
    app.wait(lambda: (node := app.root.focus()) and ".gcg" in (node.text or ""), "its name field")
    app.key("ctrl+a")
    app.type(f"{path}\n")


def test_a_finished_game_is_exported_from_its_result(app):
    open_finished_game(app)
    app.click(app.button("Export…"))
    save_as(app, app.home / "R&B.gcg")
    app.find("Exported as “R&B.gcg”")
    assert (app.home / "R&B.gcg").read_bytes() == RECORD.read_bytes()


def test_an_export_that_fails_says_why(app):
    open_finished_game(app)
    (app.home / "lost.gcg").symlink_to("no-such-folder/game.gcg")
    app.key("ctrl+s")
    save_as(app, app.home / "lost.gcg")
    app.button(re.compile("Replace")).activate()
    app.find("The Game Cannot Be Exported")


def test_a_copied_position_starts_a_game_without_the_hidden_racks(app):
    app.launch("--game", "crossword", "--position", f"{BOARD} AEINRS?/QQQQQQQ/ZZZZZZZ 8/5/3 1")
    app.button("Ready")
    app.key("Return")
    read(app, lambda seen: seen.rack, "the rack")
    app.key("F10")
    app.find("Copy Position", "menu item")
    assert not app.find_all("Export Game…")
    app.key("y")
    app.find("Position copied")

    app.key("ctrl+n")
    app.click(app.find("Start from a position", "text"))
    app.key("ctrl+v")
    app.find("A position for 3 players. The first is on turn.")
    assert app.find("Start from a position", "text").text == f"{BOARD} AEINRS?// 8/5/3 1"
    app.find("Name of Player 3")
    assert not app.find_all("Add Player", "button")

    before = set(app.saved_games())
    app.key("Return")
    path = app.wait(lambda: set(app.saved_games()) - before).pop()
    assert "QQ" not in ElementTree.parse(path).find("deal").get("position")
    assert subprocess.check_output([CLI, "show", path]).endswith(b"scores 8 5 3\n")


def test_a_wrong_position_is_explained_and_starts_nothing(app):
    app.launch()
    app.click("Crossword")
    app.click(app.find("Start from a position", "text"))
    app.type(f"{BOARD} A/B 0/0 6")
    app.find("The game has ended.")
    app.key("BackSpace")
    app.type("0 ld swedish;")
    app.click("Word language: Swedish")
    app.click(app.find("English", "label"))
    app.find("This position needs the word language Swedish.")
    app.click(app.button("Start Game"))
    app.wait_for_focus("Start from a position")
    assert not app.saved_games()

    app.key("ctrl+a", "BackSpace")
    app.find(re.compile("^Paste a position"))
    app.button("Add Player")
