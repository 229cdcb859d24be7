# SPDX-License-Identifier: GPL-3.0-or-later
"""The build shows each folder only the headers below it; a relative include would get around."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLIMBING_INCLUDE = re.compile(r'\s*#\s*include\s*["<](.*/)?\.\./')


def test_no_include_climbs_out_of_its_folder():
    folders = ("src", "tests", "benchmarks")
    sources = [path for folder in folders for path in ROOT.glob(f"{folder}/**/*.[ch]")]
    offenders = [
        f"{path.relative_to(ROOT)}: {line}"
        for path in sources
        for line in path.read_text(encoding="utf-8").splitlines()
        if CLIMBING_INCLUDE.match(line)
    ]
    assert sources
    assert offenders == []


def test_tasks_go_to_threads_only_through_the_worker():
    """src/match/wg-worker.h says why."""
    users = [
        path.name
        for path in ROOT.glob("src/**/*.c")
        if "g_task_run_in_thread" in path.read_text(encoding="utf-8")
    ]
    assert users == ["wg-worker.c"]
