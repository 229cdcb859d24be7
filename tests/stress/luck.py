# SPDX-License-Identifier: GPL-3.0-or-later
"""Bad luck for a program that is started with Luck.env. See mishap.c."""

import contextlib
from pathlib import Path

from desktop import BUILD


def find_library(name):
    return [*Path("/usr").glob(f"lib*/{name}"), *Path("/usr/lib").glob(f"*/{name}")][0]


class Luck:
    def __init__(self, folder):
        self.switches = folder / "mishaps"
        self.switches.mkdir()
        self.env = {
            "LD_PRELOAD": str(BUILD / "tests" / "stress" / "libmishap.so"),
            "WORDGRID_MISHAPS": str(self.switches),
        }

    def on_disk(self, folder):
        return self.env | {"WORDGRID_DISK": str(folder)}

    @contextlib.contextmanager
    def during(self, mishap, number=0):
        switch = self.switches / "next"
        switch.write_bytes(bytes(number))
        switch = switch.rename(self.switches / mishap)
        try:
            yield
        finally:
            switch.unlink()


class Clock:
    """The time of day of a program that is started with Clock.env."""

    def __init__(self, folder):
        self.file = folder / "clock"
        self.set_days(0)
        self.env = {
            "LD_PRELOAD": str(find_library("faketime/libfaketimeMT.so.1")),
            "FAKETIME_TIMESTAMP_FILE": str(self.file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "NO_FAKE_STAT": "1",
        }

    def set_days(self, days):
        """So many ahead of the true time."""
        self.file.with_suffix(".new").write_text(f"{days:+}d\n")
        self.file.with_suffix(".new").rename(self.file)
