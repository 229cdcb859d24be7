# SPDX-License-Identifier: GPL-3.0-or-later
"""A clone from a git URL, built with every default and no network."""

import installing
from desktop import App, Desktop


def test_a_clone_installs_and_plays_both_games(tmp_path):
    assert installing.can_go_offline()
    installing.install(installing.clone(tmp_path), tmp_path / "prefix")
    program = tmp_path / "prefix" / "bin" / "wordgrid"
    with Desktop() as desktop, App(desktop, tmp_path / "home", program) as app:
        app.skip_rule_cards()
        installing.play_clash(app)
        app.quit()
        installing.play_crossword(app)
