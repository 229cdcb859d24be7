# SPDX-License-Identifier: GPL-3.0-or-later
"""What the real window sends to a private PulseAudio."""

import re

import pytest
from desktop import App, Desktop
from listening import Recording, rises

GRID = "CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -"
# A busy machine now and then lets the device run dry, which can swallow a tick.
TAKES = 4


@pytest.fixture(scope="module")
def audio(tmp_path_factory):
    return tmp_path_factory.mktemp("sound") / "out.raw"


@pytest.fixture(scope="module")
def loud_desktop(audio):
    with Desktop("1280x800", "--audio", audio) as private:
        yield private


@pytest.fixture
def game(loud_desktop, tmp_path):
    with App(loud_desktop, tmp_path) as app:
        app.launch("--game", "clash", "--position", GRID)
        app.wait_for_focus(re.compile(", A1$"))
        app.wait(lambda: loud_desktop.run("pactl", "list", "short", "sink-inputs"), "the speaker")
        yield app


def spell(app, audio, word):
    Recording(audio).listen(0.4)
    recording = Recording(audio)
    for place, letter in enumerate(word, 1):
        app.type(letter)
        app.find(re.compile(f", letter {place}, "))
        recording.listen(0.15)
    sounds = recording.listen(0.4)
    app.key("Escape")
    app.button("Pass")
    return sounds


def test_each_letter_ticks_a_note_higher(game, audio):
    takes = (spell(game, audio, "cares") for _ in range(TAKES))
    assert any(len(ticks) == 5 and rises(ticks) for ticks in takes)


def test_muted_is_silent(game, audio):
    assert any(spell(game, audio, "cat") for _ in range(TAKES))
    game.key("ctrl+m")
    game.wait(lambda: game.get_setting("muted") == "true", "the mute")
    assert spell(game, audio, "cares") == []
