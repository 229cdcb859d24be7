# SPDX-License-Identifier: GPL-3.0-or-later
"""Importing a list and playing on it, house words, and allowing a word at the table."""

import os
import re
import subprocess
from xml.etree import ElementTree

import pytest
from audit import audit
from desktop import CLI
from table import read

EMPTY = "/".join(["15"] * 15)
GRID = "CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -"

pytestmark = pytest.mark.usefixtures("returning_player")


def open_word_lists(app):
    app.key("F10")
    app.find("Word Lists", "menu item")
    app.key("w")
    app.find("Import a List…")


def import_file(app, path):
    app.click(app.find("Import a List…", "list item"))
    app.wait(lambda: app.active_title() == "Import a Word List", "the file chooser")
    app.key("ctrl+l")
    field = app.wait(lambda: (node := app.root.focus()) and node.role == "text" and node, "a field")
    field.set_text(str(path))
    button = app.button(re.compile("Open$"))
    app.wait(lambda: field.text == str(path) and button.has("sensitive"), "the name")
    button.activate()
    app.wait(lambda: app.active_title() != "Import a Word List", "the file chooser to close")


def test_a_list_is_imported_played_on_and_removed(app):
    source = app.home / "Class <4B> & co.csv"
    source.write_text("Word,Meaning\nzorb,a ball\nCat,a pet\ncat,again\nx,\ndon't,\n", "utf-16")
    app.set_setting(
        "lobbies", "{'crossword': ([('Ada', ''), ('Robin', '')], {'open-racks': 'on'})}"
    )
    app.launch()
    open_word_lists(app)
    easy = subprocess.check_output([CLI, "words", "list", "--list", "easy"]).count(b"\n")
    app.wait(lambda: f"{easy} words" in [re.sub(r"(?<=\d)\D(?=\d)", "", n) for n in app.names()])
    import_file(app, source)
    for fact in ["Imported 2 words", "1 is shorter than 2 letters", "1 repeats an earlier word"]:
        app.find(fact)
    app.find("don't")
    app.find("In English. Too few to deal a Clash grid")
    assert "Remove List…" in audit(app)
    app.click(app.find("Name of the list", "text"))
    app.key("End")
    app.type(" 2\n")
    app.wait(lambda: len(app.find_all("Class <4B> & co 2")) > 0, "the new name")
    app.key("Escape")
    app.find("2 words, too few to deal a Clash grid")
    assert "Class <4B> & co 2" in audit(app)
    source.unlink()

    app.key("Escape")
    app.click("Crossword")
    app.click("Word list: Normal list")
    app.click(app.find("Class <4B> & co 2", "label"))
    app.find("Word list: Class <4B> & co 2")
    app.click(app.find("Start from a position", "text"))
    app.type(f"{EMPTY} ZORBDGE/AEINRST 0/0 0\n")
    read(app, lambda seen: seen.rack, "the rack")
    app.type("dog\n")
    app.find("DOG is not in the word list. Still your turn.")
    app.key("Escape")
    app.type("zorb\n")
    read(app, lambda seen: seen.scores["Ada"] == 30, "ZORB")

    open_word_lists(app)
    app.click(app.find("Class <4B> & co 2", "list item"))
    app.click(app.button("Remove List…"))
    app.button("Remove").activate()
    app.wait(lambda: not list(app.data.glob("lists/*")), "its files to go")
    app.quit()
    app.launch()
    app.find(
        "The word list “Class <4B> & co 2” is no longer there. "
        "The built-in list is used instead: Normal."
    )


def test_an_import_is_cancelled_or_refused(app):
    os.mkfifo(app.home / "slow.txt")
    writer = os.open(app.home / "slow.txt", os.O_RDWR)
    (app.home / "picture.txt").write_bytes(b"\x89PNG\0\x01\x02")
    app.launch()
    open_word_lists(app)
    import_file(app, app.home / "slow.txt")
    app.find("Importing “slow.txt”")
    app.click(app.button("Cancel"))
    app.wait_until_gone("Importing “slow.txt”")
    os.write(writer, b"cat\ndog\n")
    os.close(writer)

    import_file(app, app.home / "picture.txt")
    app.find("It is not a text file.")
    assert not list(app.data.glob("lists/*"))


def test_house_words_change_the_next_game(app):
    app.launch()
    open_word_lists(app)
    app.click(app.find("House Words", "list item"))
    app.click(app.find("Words to add", "text"))
    app.type("r2d2\n")
    app.find("“r2d2” has a character that is not in the alphabet of English.")
    app.key("ctrl+a")
    app.type("taro, cato ats\n")
    app.click(app.button("Remove ATS"))
    app.wait_until_gone("Remove ATS")
    app.click(app.find("Words to ban", "text"))
    app.type("cat\n")
    app.button("Remove CAT")
    assert {"Use house words", "Remove TARO", "Ban"} <= set(audit(app))

    app.launch_again("--game", "clash", "--position", GRID)
    read(app)
    app.type("cat\n")
    app.find(re.compile("^CAT is not in the Clash word list"))
    options = ElementTree.parse(app.saved_games()[0]).find("options")
    assert (options.get("house-added"), options.get("house-banned")) == ("CATO TARO", "CAT")

    app.key("ctrl+n")
    app.find("Added: 2, banned: 1")


def test_the_table_refuses_a_word_and_then_allows_it(app):
    app.launch("--game", "crossword", "--position", f"{EMPTY} ZAXIEEE/AEINRST 0/0 0")
    app.button("Ready")
    app.key("Return")
    read(app, lambda seen: seen.rack, "the rack")
    app.type("zaxi\n")
    app.button("Ask the Table")
    app.key("ctrl+shift+a")
    app.find("Player 2, Allow ZAXI?")
    app.wait_for_focus("Don’t Allow")
    assert not read(app).rack
    app.key("Return")
    app.find("Player 2 does not allow ZAXI.")

    app.button("Ready")
    app.key("Return")
    read(app, lambda seen: seen.rack, "the rack")
    app.key("Return")
    app.click(app.button("Ask the Table"))
    app.click(app.button("Allow"))
    read(app, lambda seen: seen.scores["Player 1"] == 40, "the play")
    app.click(app.button("Keep"))
    app.find("Kept among the house words.")
    assert ElementTree.parse(app.data / "house-words/en.xml").find("add").get("word") == "ZAXI"
