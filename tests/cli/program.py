# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs wordgrid-cli, and names the data that its tests share."""

import contextlib
import os
import subprocess
from pathlib import Path

PROGRAM = Path(os.environ["WORDGRID_BUILD"]).resolve() / "src/cli/wordgrid-cli"
CASES = Path(__file__).parent.parent / "cases"
SAMPLES = CASES.parent / "samples"

GRID = "CATS/OREN/DLIE/MPST bb../b.../..../.... r 0 -"
EMPTY_BOARD = "/".join(["15"] * 15)
RACKS = f"{EMPTY_BOARD} ACERST?/GILOORW 0/0 0"
# A loaded machine may give this warning at any save.
SLOW_DISK = "The game is not being saved. The disk is not answering.\n"


def run(*arguments, lines=(), prefix=(), **options):
    text = "".join(f"{line}\n" for line in lines)
    command = [*prefix, PROGRAM, *arguments]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", **options)


def ask(*arguments, **options):
    """The lines printed by a call that must succeed without a word on standard error."""
    result = run(*arguments, **options)
    assert (result.returncode, result.stderr.replace(SLOW_DISK, "")) == (0, "")
    return result.stdout.splitlines()


def complaint(*arguments, **options):
    """The one line on standard error of a call that must be refused as bad input."""
    result = run(*arguments, **options)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("wordgrid-cli: ") and result.stderr.count("\n") == 1
    return result.stderr


@contextlib.contextmanager
def conversation(*arguments):
    with subprocess.Popen(
        [PROGRAM, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        bufsize=1,
    ) as process:
        try:
            yield process
        finally:
            process.kill()
