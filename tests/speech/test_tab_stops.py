# SPDX-License-Identifier: GPL-3.0-or-later
"""Each control is spoken once, and by its own name."""


def test_a_description_is_said_once_and_an_icon_not_at_all(ear):
    ear.launch()
    ear.press("Return", "^Start Game push button")
    ear.press("Tab", "^Back push button")
    ear.press("Tab", "^Main Menu push button")
    ear.press("Tab", "^Invite Phones push button")
    # Orca speaks in order, so an answer to the next key comes after all that it had to say.
    ear.press("Tab", "^Name of Red")
    assert len([line for line in ear.skipped if line.startswith("Open a room")]) == 1
