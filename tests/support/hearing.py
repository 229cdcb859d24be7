# SPDX-License-Identifier: GPL-3.0-or-later
"""The real Orca on a private desktop, and a player who has nothing else to go by."""

import re
import subprocess
import sys
from pathlib import Path

from desktop import HOLD_OPEN, PATIENCE

CUT = "[cut]"


class Orca:
    def __init__(self, desktop):
        script = Path(__file__).with_name("orca-listen")
        self._folder = Path(desktop.env["DESKTOP_RUN_DIR"])
        self._process = subprocess.Popen(
            [script, sys.executable, "-c", HOLD_OPEN],
            env=desktop.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        line = self._process.stderr.readline()
        assert "ORCA_SPEECH" in line, line + self._process.communicate()[1]

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        complaints = self._process.communicate()[1]
        assert self._process.returncode == 0, complaints

    def lines(self):
        return (self._folder / "orca-speech.txt").read_text().split("\n")[:-1]


class Listener:
    """Hears each utterance once, in order, from the moment that it is made."""

    def __init__(self, orca, app):
        self.orca, self.app = orca, app
        self._first = self._next = len(orca.lines())
        self.skipped = []

    def transcript(self):
        return self.orca.lines()[self._first:]

    def launch(self, *arguments):
        """On a very busy machine Orca meets a program too late for its first words, so the start
        page is heard by a key, and only then is a game opened."""
        self.app.launch()
        self.app.wait_for_focus("Clash")
        self.press("Tab", "^Crossword push button")
        self.press("shift+Tab", "^Clash push button")
        if arguments:
            assert self.app.launch_again(*arguments).returncode == 0

    def hear(self, pattern, patience=PATIENCE):
        """The match in the next utterance that has one. Those before it are kept in skipped."""

        def listen():
            for index, line in enumerate(lines := self.orca.lines()[self._next:]):
                if found := re.search(pattern, line):
                    self._next += index + 1
                    self.skipped = [line for line in lines[:index] if line != CUT]
                    return found
            return None

        return self.app.wait(listen, f"Orca to say {pattern!r}", patience)

    def press(self, keys, pattern):
        self.app.key(*keys.split())
        return self.hear(pattern)

    def enter(self, text, pattern):
        self.app.type(text + "\n")
        return self.hear(pattern)
