# SPDX-License-Identifier: GPL-3.0-or-later
"""Tiles without colour, and on screens of a high or fractional scale."""

import itertools
import subprocess

from desktop import BUILD

GRID = "HATS/OREN/DLIE/MPST ..../..../..../.... r 0 -"


def test_painted_tiles_differ_in_grey_and_are_sharp_at_any_scale(app):
    result = subprocess.run(
        [BUILD / "tests" / "test-sight"], env=app.env, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_window_is_sharp_at_scale_2(app, tmp_path):
    app.skip_rule_cards()
    app.set_setting("window-size", (700, 560))
    app.set_gtk_settings(enable_animations=False, xft_rgba="none")
    app.env["GDK_SCALE"] = "2"
    app.launch("--game", "clash", "--position", GRID)
    app.wait_for_focus("H, free, A1")
    picture = tmp_path / "window.png"

    def read_row():
        """Grey levels across the two stems of the H, once it has been drawn."""
        (x, y), side = app.centre(app.square("A1")), app.square("A1").extents[2] * 2
        app.screenshot(picture)
        crop = f"{side * 2 // 3}x1+{x - side // 3}+{y - side // 6}"
        row = subprocess.check_output(["convert", picture, "-crop", crop, "-depth", "8", "gray:-"])
        return row if max(row) - min(row) > 150 else None

    row = app.wait(read_row, "the letter")
    is_between = [min(row) + 4 < grey < max(row) - 4 for grey in row]
    edges = [len(list(run)) for between, run in itertools.groupby(is_between) if between]
    assert sum(a > 128 >= b for a, b in itertools.pairwise(row)) == 2
    assert max(edges, default=0) <= 1
