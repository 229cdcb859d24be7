# SPDX-License-Identifier: GPL-3.0-or-later
"""The samples of what only the app stores: its settings, with the coins, and the game to reopen."""

import shutil
from xml.etree import ElementTree

from desktop import ROOT

SAMPLES = ROOT / "tests" / "samples"
SETTINGS = SAMPLES / "settings-1.ini"


def restore_settings(app):
    shutil.copy(SETTINGS, app.home / "config" / "glib-2.0" / "settings" / "keyfile")
    return dict(line.split("=", 1) for line in SETTINGS.read_text("utf-8").splitlines()[1:])


def test_every_setting_keeps_its_value(app):
    stored = restore_settings(app)
    schema = ElementTree.parse(ROOT / "data" / "app.gschema.xml.in")
    assert set(stored) == {key.get("name") for key in schema.iter("key")}
    assert {key: app.get_setting(key) for key in stored} == stored


def test_the_last_game_and_lobby_come_back(app):
    restore_settings(app)
    saved = app.data / "games" / "evening.wordgrid"
    saved.parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "clash-format-1.wordgrid", saved)
    pointer = (SAMPLES / "current-game-1.txt").read_text()
    (app.data / "current-game").write_text(
        pointer.replace("/home/player/.local/share/wordgrid", str(app.data))
    )

    app.launch()
    app.square("A1")
    app.key("ctrl+n")
    app.click(app.button("Start Game"))
    match = ElementTree.parse(app.wait(lambda: set(app.saved_games()) - {saved}).pop())
    seats = [(seat.get("name"), seat.get("bot")) for seat in match.findall("seat")]
    assert seats == [("Åsa", None), (None, "hard")]
    assert (match.find("options").get("size"), match.find("options").get("language")) == ("4", "sv")
