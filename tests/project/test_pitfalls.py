# SPDX-License-Identifier: GPL-3.0-or-later
"""The table in tests/pitfalls.md names real tests."""

import re
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]


def test_each_fault_names_tests_that_exist():
    c_tests = "".join(path.read_text("utf-8") for path in TESTS.glob("*/test-*.c"))
    rows = re.findall(r"^\| .*", (TESTS / "pitfalls.md").read_text("utf-8"), re.M)[1:]
    assert rows

    def exists(name):
        if name.startswith("/"):
            return f'"{name}"' in c_tests
        file, function = name.split("::")
        return f"\ndef {function}(" in (TESTS / file).read_text("utf-8")

    for row in rows:
        names = re.findall(r"`(.+?)`", row)
        assert names and [name for name in names if not exists(name)] == [], row
