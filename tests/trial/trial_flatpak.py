# SPDX-License-Identifier: GPL-3.0-or-later
"""The bundle that `flatpak/build --stand-in` installed, in the real sandbox."""

import configparser
import gettext
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from browser import Browser
from desktop import APP_ID, ROOT, Desktop, wait_for
from hearing import Listener, Orca
from installing import CLASH, play_clash, play_crossword
from listening import Recording
from phone import Phone, square
from sandbox import Sandboxed
from table import read

IDLE = 8  # GTK_APPLICATION_INHIBIT_IDLE


def flatpak(*words):
    return subprocess.check_output(["flatpak", "--user", *words], text=True)


def installed_files():
    return Path(flatpak("info", "--show-location", APP_ID).strip())


def forwarded(path):
    return "@@", path, "@@"


def count_blue_in_yelp(desktop):
    """Links are blue, and Yelp's page for a missing manual is grey."""
    windows = desktop.run("xdotool", "search", "--onlyvisible", "--class", "yelp", check=False)
    if not windows:
        return 0
    shot = ("import", "-silent", "-window", windows.split()[-1], "-depth", "8", "rgb:-")
    pixels = subprocess.check_output(shot, env=desktop.env)
    return sum(blue - red > 128 for red, blue in zip(pixels[::3], pixels[2::3]))


@pytest.fixture
def app(tmp_path):
    with Desktop("1280x900", "--audio", tmp_path / "audio.raw") as desktop:
        with Sandboxed(desktop, tmp_path) as sandboxed:
            yield sandboxed


def test_it_has_its_licences_and_exports_its_desktop_files():
    licences = installed_files() / "files" / "share" / "licenses" / APP_ID
    for name in "libqrencode/COPYING", "wordgrid/COPYING", "wordgrid/scowl.txt":
        assert (licences / name).is_file()
    exported = installed_files() / "export" / "share"
    launcher = configparser.ConfigParser(interpolation=None)
    launcher.read(exported / "applications" / f"{APP_ID}.desktop", encoding="utf-8")
    assert launcher["Desktop Entry"]["Exec"].endswith(f"--file-forwarding {APP_ID} @@ %f @@")
    assert (exported / "mime" / "packages" / f"{APP_ID}.xml").is_file()
    assert (exported / "icons" / "hicolor" / "scalable" / "apps" / f"{APP_ID}.svg").is_file()


def test_it_has_definitions_but_not_the_dictionaries():
    files = installed_files() / "files"
    for language, word in ("en", "GEESE"), ("sv", "HUNDARNA"):
        assert f"\n{word}\t" in (files / f"share/wordgrid/definitions/{language}.index").read_text()
    assert not (files / "dictionaries").exists()


def test_both_games_are_played_and_resumed(app):
    for play, stop in (play_clash, app.kill), (play_crossword, app.quit):
        before = play(app)
        stop()
        after = read(app.launch())
        assert (after.letters, after.scores) == (before.letters, before.scores)
        app.quit()
    assert len(app.saved_games()) == 2


def test_orca_speaks_a_tile(app):
    with Orca(app.desktop) as orca:
        ear = Listener(orca, app)
        app.launch(*CLASH).wait_for_focus(re.compile(", A1$"))
        ear.press("Down", "^O, free, .*A2")


def test_a_letter_is_heard(app, tmp_path):
    app.launch(*CLASH).wait_for_focus(re.compile(", A1$"))
    app.wait(lambda: app.desktop.run("pactl", "list", "short", "sink-inputs"), "the speaker")
    Recording(tmp_path / "audio.raw").listen(1)
    recording = Recording(tmp_path / "audio.raw")
    assert recording.listen(0.3) == []
    app.type("cares")
    assert recording.wait_for(1)


def test_a_browser_scans_the_code_joins_and_sees_the_game(app, tmp_path):
    def scan():
        app.screenshot(tmp_path / "screen.png")
        zbar = ("zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "screen.png")
        return app.desktop.run(*zbar, check=False).strip()

    app.launch("--listen", "127.0.0.1:0")
    url = app.wait(scan, "a QR code")
    with Browser(tmp_path / "chromium") as browser:
        phone = Phone(browser).join(url, "Player phone", "Ada")
        app.find("Here: Ada")
        app.click(app.button("Start Game"))
        phone.find(square("A1"))
        assert phone.read().letters == read(app).letters
        phone.close()


def test_a_forwarded_game_is_saved_back_to_its_file(app, tmp_path):
    app.link_runtime_folder()
    play_clash(app)
    app.quit()
    game = app.saved_games()[0].rename(tmp_path / "our game.wordgrid")
    hidden = app.launch_again(game)
    assert hidden.returncode != 0 and "No such file" in hidden.stderr

    read(app.launch(*forwarded(game)))
    app.type("ties\n")
    app.wait(lambda: "TIES" in game.read_text(), "the word in the file")
    app.quit()
    assert read(app.launch()).played == {"CAT", "TIES"}


def test_a_forwarded_word_list_is_used_and_kept(app, tmp_path):
    app.link_runtime_folder()
    words = tmp_path / "our words.txt"
    words.write_text("cat\nmdl\n")
    play_clash(app, "--words", *forwarded(words))
    app.quit()
    read(app.launch())
    app.type("mdl\n")
    read(app, lambda seen: "MDL" in seen.played, "a word of that list")


def test_f1_opens_the_help(app):
    app.launch().key("F1")
    app.wait(lambda: count_blue_in_yelp(app.desktop) > 500, "the first page’s links")
    app.kill()


def test_a_game_on_the_tv_asks_the_portal_to_keep_the_screen_on(app, tmp_path):
    report = tmp_path / "inhibitors.json"
    command = [sys.executable, ROOT / "tests" / "support" / "session_manager.py", report]
    with subprocess.Popen(command, env=app.desktop.env) as portal:
        try:
            wait_for(report.exists)
            app.start("--tv", *CLASH)
            app.wait(lambda: json.loads(report.read_text()) == [["A game is on the TV", IDLE]])
            app.kill()
        finally:
            portal.terminate()


@pytest.mark.parametrize("locale", ["sv_SE", "hi_IN"])
def test_it_speaks_the_users_language(app, locale):
    folder = installed_files() / "files" / "share" / "locale"
    word = gettext.translation("wordgrid", folder, [locale]).gettext("Tournament")
    assert word != "Tournament"
    app.launch(env={"LC_ALL": f"{locale}.UTF-8"}).find(re.compile(word))
