# SPDX-License-Identifier: GPL-3.0-or-later
"""Crossword against a bot on the page, and the unseen tiles."""

from phone import starting
from playing import make_room, start


def test_the_host_seats_a_bot_and_counts_the_unseen_tiles(server, new_phone):
    ada = new_phone()
    make_room(ada, server.url, "Crossword")
    ada.tap("Add a Computer Player")
    ada.wait_for_text("Short, well-known words")
    ada.tap(starting("Strong"))
    ada.wait_for_text("Computer: Strong")
    start(ada)
    seen = ada.read(lambda seen: seen.turn == "Ada" and seen.rack)

    ada.menu("Unseen Tiles")
    ada.wait_for_text(f"{100 - len(seen.letters) - len(seen.rack)} tiles unseen")
    assert ada.count(".pool li") == 27
    ada.audit()
    ada.tap("Close")
    ada.tap("Pass")
    ada.wait(lambda: ada.headline() == "Player 2 is thinking")
    ada.wait(lambda: ada.headline() == "Your turn")
