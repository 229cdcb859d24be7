# SPDX-License-Identifier: GPL-3.0-or-later
"""Every interface file and style sheet loads, and every template's widget is freed."""

import re
import subprocess
from pathlib import Path

from desktop import BUILD, ROOT


def test_every_file_in_ui_loads(app):
    result = subprocess.run(
        [BUILD / "tests" / "test-templates"], env=app.env, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    loaded = [Path(path).name for path in re.findall(r"^ok \d+ (\S+)", result.stdout, re.M)]
    files = [path.name for path in (ROOT / "ui").rglob("*") if path.suffix in (".ui", ".css")]
    assert sorted(loaded) == sorted(files)
