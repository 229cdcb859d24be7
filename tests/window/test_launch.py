# SPDX-License-Identifier: GPL-3.0-or-later
"""Starting and ending the program."""

import re

TURN = re.compile("^(Red|Blue) to play")


def test_a_game_is_reopened_after_kill_9(app):
    app.launch("--game", "clash", "--seed", "1")
    turn = app.find(TURN).name
    app.wait((app.data / "current-game").exists)
    app.kill()
    app.launch()
    assert app.find(TURN).name == turn
    assert len(app.saved_games()) == 1
