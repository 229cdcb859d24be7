# SPDX-License-Identifier: GPL-3.0-or-later
"""Starting and ending the program, and opening files."""

import os
import re
import subprocess

import pytest
from desktop import APP_ID, CLI, ROOT

POSITION = "CATS/OREN/DLIE/MPST bb../b.../..../.... r 0 -"
CLASH = ("--game", "clash", "--position", POSITION)
FIRST_SQUARE = "C, Blue, locked, A1"

pytestmark = pytest.mark.usefixtures("returning_player")


def test_a_first_launch_shows_the_start_page(app):
    app.launch()
    app.wait_for_focus("Clash")
    assert app.find_all("Continue") == []


def test_a_game_is_reopened_after_kill_9(app):
    app.launch(*CLASH)
    app.wait((app.data / "current-game").exists)
    app.kill()
    app.launch()
    app.wait_for_focus(FIRST_SQUARE)
    assert len(app.saved_games()) == 1


@pytest.mark.parametrize("key", ["ctrl+q", "ctrl+w"])
def test_a_game_is_reopened_after_quitting(app, key):
    app.launch(*CLASH)
    app.wait_for_focus(FIRST_SQUARE)
    app.key(key)
    assert app.wait_for_exit() == 0
    app.launch()
    app.find(FIRST_SQUARE)


@pytest.mark.parametrize("key", ["ctrl+q", "ctrl+w"])
def test_quitting_with_moves_unsaved_asks_first(app, key):
    app.data.mkdir(parents=True)
    (app.data / "games").write_text("not a folder")
    app.launch(*CLASH)
    app.find(re.compile("^This game is not being saved"))
    app.key(key)
    app.find(re.compile("^The latest moves are not saved, and would be lost. The folder"))
    app.button("Quit").activate()
    assert app.wait_for_exit() == 0


def test_a_game_that_was_left_waits_on_the_start_page(app):
    app.launch(*CLASH)
    app.wait_for_focus(FIRST_SQUARE)
    app.key("alt+Left")
    app.wait_for_focus("Clash")
    app.quit()
    app.launch()
    app.find("Red 0, Blue 3. Red to play.")


def test_the_flags_set_up_the_game(app):
    app.launch("--game", "clash", "--bot", "hard", "--lang", "sv", "--list", "normal")
    saved = app.wait(app.saved_games)[0].read_text()
    assert re.findall('bot="(.*?)"', saved) == ["hard"]
    assert 'language="sv"' in saved and 'words="normal"' in saved


def test_a_seed_gives_the_same_game_again(app):
    for _ in range(2):
        app.launch("--game", "clash", "--seed", "7")
        app.square("A1")
        app.quit()
    first, second = (subprocess.check_output([CLI, "show", path]) for path in app.saved_games())
    assert first == second


def test_a_second_launch_starts_its_game_in_the_same_window(app, tmp_path):
    app.launch("--game", "crossword")
    (tmp_path / "mine.txt").write_text("taco\n")
    assert app.launch_again(*CLASH, "--words", "mine.txt", cwd=tmp_path).returncode == 0
    app.find(FIRST_SQUARE)
    app.wait(lambda: len(app.saved_games()) == 2)
    assert str(tmp_path / "mine.txt") in app.saved_games()[0].read_text()

    assert app.launch_again().returncode == 0
    assert app.launch_again("--game", "chess").returncode == 2
    app.find(FIRST_SQUARE)
    assert app.launch_again(app.saved_games()[1]).returncode == 0
    app.find("Star, H8")


def test_a_file_is_opened_and_saved_where_it_is(app, save_game):
    path = save_game("game", *CLASH).rename(app.home / "Åsa & <me>.wordgrid")
    app.launch(path.name)
    app.wait_for_focus(FIRST_SQUARE)
    app.type("taco\n")
    app.wait(lambda: "TACO" in path.read_text())
    assert app.saved_games() == []


@pytest.mark.parametrize(
    "spoil, cause",
    [
        (lambda xml: xml[:100], "damaged"),
        (lambda xml: xml.replace('format="1"', 'format="99"'), "newer WordGrid"),
    ],
)
def test_a_file_that_cannot_be_read_is_explained_and_kept(app, spoil, cause):
    contents = spoil((ROOT / "tests" / "samples" / "clash-format-1.wordgrid").read_text())
    path = app.home / "game.wordgrid"
    path.write_text(contents)
    app.launch(path)
    app.find("The Game Cannot Be Opened")
    app.find(re.compile(cause))
    app.button("Crossword")
    app.quit()
    assert path.read_text() == contents


def test_a_file_with_no_path_or_a_name_that_is_no_text_is_explained(app):
    path = app.home / os.fsdecode(b"<b>\xff&.wordgrid")
    path.write_text("<match")
    app.launch(path)
    app.find(re.compile("<b>\ufffd&.wordgrid” cannot be opened"))
    app.key("Return")
    app.wait_until_gone("The Game Cannot Be Opened")

    call = "--session", "--dest", APP_ID, "--object-path", "/" + APP_ID.replace(".", "/")
    method = "--method", "org.freedesktop.Application.Open"
    app.desktop.run("gdbus", "call", *call, *method, "['elsewhere:///a.gcg']", "{}")
    app.find("“elsewhere:///a.gcg” is not a file on this computer.")


def test_a_damaged_game_in_progress_is_set_aside_once(app):
    app.launch(*CLASH)
    app.find(FIRST_SQUARE)
    app.quit()
    app.saved_games()[0].write_text("<match")
    app.launch()
    app.find(re.compile("damaged-games"))
    app.quit()
    app.launch()
    app.wait_for_focus("Clash")
    assert [path.read_text() for path in app.data.glob("damaged-games/*")] == ["<match"]


def test_a_lost_word_list_is_noticed(app, save_game):
    words = app.home / "mine.txt"
    words.write_text("taco\n")
    path = save_game("game", *CLASH, "--words", words)
    words.unlink()
    app.launch(path)
    app.find(re.compile("The built-in list is used instead"))
    app.find(FIRST_SQUARE)


def test_the_size_is_remembered(app):
    app.launch()
    app.resize(500, 600)
    size = app.size()
    app.quit()
    assert app.launch().size() == size


def test_f11_fills_the_screen_and_goes_back(app):
    size = app.launch().size()
    app.key("F11")
    app.wait(lambda: app.size() == (1920, 1200))
    app.key("F11")
    app.wait(lambda: app.size() == size)


def test_the_first_frame_of_a_game_needs_no_svg_renderer(app):
    app.skip_rule_cards()
    app.launch("--game", "crossword")
    app.wait_for_focus("Ready")
    app.centre("Unseen Tiles")
    with open(f"/proc/{app.process.pid}/maps") as libraries:
        assert [line for line in libraries if "librsvg" in line] == []
