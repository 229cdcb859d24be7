# SPDX-License-Identifier: GPL-3.0-or-later
"""One thing begun on the page while another is under way."""

import pytest
from phone import slot, square
from playing import make_room, rack_letters, start, whose_turn

# Zooms in, and presses a key in the same frame.
ZOOM_AND_STEP = """probe.find("^Zoom In$").click();
probe.find(", H8$").focus();
document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowUp", bubbles: true}))
"""


def test_a_zoom_is_finished_and_a_tile_that_is_taken_away_is_let_go(server, new_phone):
    ada, robin = new_phone(moves=True), new_phone(moves=True)
    url = make_room(ada, server.url, "Crossword")
    start(ada, robin.join(url, "Own screen", "Robin"))
    player = whose_turn({"Ada": ada, "Robin": robin})

    player.evaluate(ZOOM_AND_STEP)
    pitch = "probe.find(', H8$').getBoundingClientRect().width"
    player.wait(lambda: player.evaluate(pitch) == pytest.approx(44, abs=0.1), "a thumb's squares")

    first = rack_letters(player)[0]
    player.drag(slot(1), square("H8"), release=False)
    player.wait(lambda: player.count(".carried"), "the tile to be carried")
    while (before := rack_letters(player))[0] == first:
        player.key("Ctrl+j")
        player.wait(lambda: rack_letters(player) != before, "a shuffle")
    assert player.count(".carried") == 0
