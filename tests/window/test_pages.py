# SPDX-License-Identifier: GPL-3.0-or-later
"""Preferences, credits, shortcuts, help and About."""

import configparser
import os
import re

import pytest
from desktop import BUILD, ROOT

WORDS = ROOT / "data" / "words"


def choose_from_menu(app, mnemonic):
    app.key("F10")
    app.find(role="menu item")
    app.key(mnemonic)


def test_preferences_are_stored(app):
    app.launch()
    app.key("ctrl+comma")
    app.wait_for_focus("Mute")
    app.key("Tab")
    app.wait_for_focus("Volume")
    app.key("Left", "Tab")
    app.wait_for_focus("Brief messages")
    app.key("Tab", "space", "Tab")
    app.wait_for_focus("Free hints")
    app.key("space", "Tab")
    app.wait_for_focus("Style: Follow the system")
    app.key("ctrl+m")
    wanted = {"volume": "0.75", "free-hints": "true", "spelling-alphabet": "true", "muted": "true"}
    app.wait(lambda: {key: app.get_setting(key) for key in wanted} == wanted)


def test_the_style_follows_its_setting(app):
    def brightness():
        app.screenshot(app.home / "window.png")
        figure = ("-colorspace", "Gray", "-format", "%[fx:mean]", "info:")
        return float(app.desktop.run("convert", app.home / "window.png", *figure))

    app.launch()
    app.key("ctrl+comma")
    app.wait(lambda: brightness() > 0.8)
    app.set_setting("style", "dark")
    app.find("Style: Dark")
    app.wait(lambda: brightness() < 0.3)


def test_the_focus_returns_to_where_it_was(app):
    app.launch()
    app.wait_for_focus("Clash")
    app.key("Tab")
    app.wait_for_focus("Crossword")
    app.key("ctrl+question")
    assert app.wait_for_focus("Spell a word").description == "A…Z"
    app.key("Escape")
    app.wait_for_focus("Crossword")


def test_pages_slide_in_and_out(app):
    app.set_gtk_settings(enable_animations=True)
    app.launch()
    app.key("ctrl+comma", "ctrl+question", "ctrl+comma", "ctrl+n")
    app.wait_for_focus("Start Game")
    app.wait_until_gone("Free hints")
    app.key("Escape", "Escape")
    app.wait_for_focus("Clash")
    app.wait_until_gone("Start Game")


def test_the_credits_show_the_ukacd_notice_word_for_word(app):
    licence = (WORDS / "licenses" / "scowl.txt").read_text()
    notice = re.search(r"Copyright \(c\) J Ross.*?as widely as possible\.", licence, re.S)[0]
    app.launch()
    choose_from_menu(app, "c")
    shown = app.find(re.compile(r"^Copyright \(c\) J Ross"), "label")
    assert shown.name.split() == notice.split()
    assert shown.extents[1] < 200


def test_every_source_shows_its_licence(app):
    sources = configparser.ConfigParser()
    sources.read(WORDS / "sources.ini", encoding="utf-8")
    listed = [sources[key] for key in sources.sections()]
    codes = [source["Language"] for source in listed]
    in_order = sorted(listed, key=lambda s: codes.index(s["Language"]))
    app.launch()
    choose_from_menu(app, "c")
    app.wait_for_focus(re.compile("^Copyright"))
    for source in in_order:
        app.key("Tab")
        assert source["Authors"] in app.wait_for_focus(source["Name"]).description
        app.key("Return")
        text = (WORDS / "licenses" / source["Text"]).read_text(encoding="utf-8")
        assert app.wait_for_focus("Licence").text == text
        app.key("Escape")
        app.wait_for_focus(source["Name"])


@pytest.mark.parametrize(
    "keys, focus",
    [
        ([], "Clash"),
        (["ctrl+n"], "Start Game"),
        (["ctrl+comma"], "Mute"),
        (["ctrl+question"], "Spell a word"),
    ],
)
def test_a_page_fits_the_smallest_window(app, keys, focus):
    app.launch()
    for key in keys:
        app.key(key)
    app.wait_for_focus(focus)
    app.resize(360, 640)
    boxes = [node.extents for node in app.find_all(role="label")]
    assert max(x + width for x, _, width, _ in boxes) <= 360


def test_about_gives_the_version(app):
    version = app.desktop.run(app.program, "--version").split()[1]
    app.launch()
    choose_from_menu(app, "a")
    app.find(version)


def test_f1_opens_the_manual(app):
    viewer, opened = app.home / "viewer", app.home / "opened"
    viewer.write_text(f'#!/bin/sh\necho "$1" >{opened}.new && mv {opened}.new {opened}\n')
    viewer.chmod(0o755)
    applications = app.home / "data" / "applications"
    applications.mkdir(parents=True)
    (applications / "viewer.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Viewer\nExec={viewer} %u\n"
    )
    (app.home / "config" / "mimeapps.list").write_text(
        "[Default Applications]\nx-scheme-handler/ghelp=viewer.desktop\n"
    )
    app.launch()
    app.key("F1")
    app.wait(opened.exists)
    assert opened.read_text() == f"ghelp:{BUILD}/help/C\n"
    assert (BUILD / "help" / "C" / "index.page").exists()


def test_f1_says_so_if_there_is_no_help_viewer(app):
    shared = app.home / "share"
    shared.mkdir()
    for name in set(os.listdir("/usr/share")) - {"applications"}:
        (shared / name).symlink_to(f"/usr/share/{name}")
    app.launch(env={"XDG_DATA_DIRS": str(shared)})
    app.key("F1")
    app.find(re.compile("yelp"))
