# SPDX-License-Identifier: GPL-3.0-or-later
"""A phone that is locked runs no script and answers nothing, and nobody is told so."""

import contextlib
import re

from browser import PLAIN_HOST
from hosts import Server, SlowNetwork
from phone import slot, square
from playing import make_room, rack_letters, start, whose_turn


def test_a_locked_phone_wakes_to_its_seat_and_rack(tmp_path, new_phone):
    with contextlib.ExitStack() as stack:
        network = stack.enter_context(contextlib.closing(SlowNetwork(0)))
        url = f"http://{PLAIN_HOST}:{network.port}/"
        server = Server(tmp_path, "--public-url", url, "--ping", "1")
        stack.callback(server.kill)
        network.target = server.port
        ada, robin = new_phone(), new_phone()
        room = make_room(ada, url, "Crossword", kind="Player phone")
        start(ada, robin.join(room.replace(url, server.url), "Player phone", "Robin"))
        if whose_turn({"Ada": ada, "Robin": robin}) is robin:
            robin.tap("Pass")
        ada.read(lambda seen: seen.turn == "Ada")
        number, letter = next(tile for tile in enumerate(rack_letters(ada), 1) if tile[1])
        ada.drag(slot(number), square("H8"))
        pending = re.compile(f"^{letter}, .*, pending, H8$")
        ada.wait(lambda: ada.has(pending) and "Recall" in ada.names())
        rack = rack_letters(ada)

        ada.call("Page.setWebLifecycleState", state="frozen")
        network.change()
        # The server has given the connection up. A longer sleep changes nothing more.
        robin.wait_for_text("Reconnecting")
        ada.call("Page.setWebLifecycleState", state="active")
        ada.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")

        robin.wait(lambda: "Reconnecting" not in robin.text(), "Ada to be back")
        ada.wait(lambda: ada.count(".banner:empty"), "the connection")
        assert ada.has(pending) and rack_letters(ada) == rack
        ada.tap("Recall")
        ada.tap("Pass")
        robin.read(lambda seen: seen.turn == "Robin")
