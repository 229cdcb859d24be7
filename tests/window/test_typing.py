# SPDX-License-Identifier: GPL-3.0-or-later
"""What an input method asks of the board."""

import subprocess

from desktop import BUILD


def test_an_input_method_is_answered(app):
    result = subprocess.run(
        [BUILD / "tests" / "test-typing"], env=app.env, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
