# SPDX-License-Identifier: GPL-3.0-or-later
"""The window outlasts a focus or a pointer that GTK has mislaid."""

import subprocess

from desktop import BUILD, PATIENCE


def test_the_guards_hold(app):
    program = BUILD / "tests" / "test-guards"
    result = subprocess.run(
        [program], env=app.env, capture_output=True, text=True, timeout=2 * PATIENCE
    )
    assert result.returncode == 0, result.stdout + result.stderr
