# SPDX-License-Identifier: GPL-3.0-or-later
"""Rooms that a browser makes and hosts under `wordgrid-cli serve`."""

import json
import re

from phone import SMALL, TV, square, starting
from playing import confirm, list_clash_turns, make_room, start, trace, whose_turn

CLIPBOARD = ["clipboardReadWrite", "clipboardSanitizedWrite"]


def test_a_browser_hosts_a_whole_game_and_a_rematch(server, new_phone):
    ada, robin, tv = new_phone(moves=True), new_phone(SMALL), new_phone(TV, touch=False, moves=True)
    url = make_room(ada, server.url, "Clash")
    assert not ada.has("Start")

    robin.open(server.url).fill("Room code", url.partition("=")[2].lower())
    robin.tap("Continue")
    robin.introduce("Player phone", "Robin")
    robin.tap("Join")
    tv.join(url, "Main screen").find("QR code for joining")
    ada.select(starting("Grid"), "Q")
    robin.wait_for_text("Quick")
    assert not robin.has("Start")
    assert len(start(ada, robin, tv).squares) == 16

    players = {"Ada": ada, "Robin": robin}
    first = whose_turn(players)
    first.drag(square("A1"), square("B2"))
    tv.find(re.compile(", letter 2, B2$"))
    first.tap("Clear")
    first.find("Pass")
    for phone in ada, robin:
        assert phone.evaluate("probe.calls.vibrate") == (phone is first)
    for phone, _, path in list_clash_turns(players):
        trace(phone, path)

    seen = ada.read()
    for screen in ada, robin, tv:
        assert screen.read(lambda now: now.result).scores == seen.scores
        assert screen.read().played
        screen.find(starting("Chart of the lead."))
        assert "Best word: " in screen.text()
    lively, still = ada.evaluate("probe.calls"), robin.evaluate("probe.calls")
    assert lively["animate"] > 0 and still["animate"] == 0
    assert lively["request"] > 0 and lively["createOscillator"] > 0
    missed = robin.evaluate("document.querySelector('.missed button').textContent")
    robin.tap(missed)
    robin.find(re.compile(f"^{missed[-1]}, .*, letter {len(missed)}, "))
    assert not robin.has("Rematch")
    ada.tap("Rematch")
    for screen in robin, tv:
        screen.read(lambda now: len(now.owned_by("free")) == 16)


def test_a_guest_from_afar_comes_by_a_copied_link(server, new_phone):
    ada, robin, tv = new_phone(), new_phone(SMALL), new_phone(TV, touch=False)
    url = make_room(ada, server.url, "Crossword")
    ada.browser.call("Browser.grantPermissions", permissions=CLIPBOARD, **ada.context)
    ada.tap("Copy Link")
    ada.wait_for_text("Link copied")
    assert ada.evaluate("navigator.clipboard.readText()") == url

    robin.open(url).fill("Your name", "Robin")
    robin.tap("Join")
    ada.wait_for_text("Robin\nOwn screen")
    assert ada.count(".lobby .badge[class*=seat]") == 0
    start(ada, robin)
    tv.join(url, "Main screen").wait_for_text(f"with code {url.partition('=')[2]}")

    player = whose_turn({"Ada": ada, "Robin": robin})
    name = player.read().turn
    player.tap("Pass")
    news = "document.querySelector('.news').innerText"
    player.wait(lambda: player.evaluate(news) == f"{name} passed.")


def test_a_wrong_code_and_a_taken_name_are_explained(server, new_phone):
    url = make_room(new_phone(), server.url, "Clash")
    guest = new_phone().open(server.url + "?room=22222")
    guest.wait(lambda: guest.count("[role=alert]:not(:empty)") and guest.has("Room code"))

    guest.open(url).introduce("Player phone", "Ada")
    guest.tap("Join")
    guest.wait(lambda: "Ada" in guest.evaluate("document.querySelector('[role=alert]').innerText"))
    guest.fill("Your name", "Robin")
    guest.tap("Join")
    guest.wait_for_text("Waiting for the host to start")
    guest.menu("Change Name or Screen")
    guest.fill("Your name", "Noor")
    guest.tap("Change")
    guest.wait_for_text("Noor\nOn this screen")


def test_the_page_speaks_the_catalogues_language(server, new_phone):
    messages = {
        "Menu": "Meny",
        "premium\u00043W": "3O",
        "%s, %d point": ["en poäng: %2$d, %1$s", "poäng: %2$d, %1$s"],
    }
    ada, robin = new_phone(), new_phone()
    catalogue = json.dumps({"language": "sv", "messages": messages})
    source = f"fetch = async () => Response.json({catalogue})"
    robin.call("Page.addScriptToEvaluateOnNewDocument", source=source)
    robin.join(make_room(ada, server.url, "Crossword"), "Player phone", "Robin")
    start(ada)
    robin.find("Meny")
    robin.find(starting("poäng: 0, Ada"))
    assert robin.count("html[lang=sv] [data-text='3O']") == 8


def test_a_main_screen_can_host(server, new_phone):
    tv = new_phone(TV, touch=False)
    url = make_room(tv, server.url, "Clash", None, "Main screen")
    ada = new_phone().join(url, "Player phone", "Ada")
    tv.tap("Add a Computer Player")
    tv.tap(starting("Easy"))
    start(tv, ada)
    ada.menu("Resign")
    confirm(ada, "Resign")
    tv.tap("New Game")
    ada.wait_for_text("Waiting for the host to start")


def test_a_main_screen_that_becomes_the_host_shows_the_options(server, new_phone):
    ada, tv = new_phone(), new_phone(TV, touch=False)
    tv.join(make_room(ada, server.url, "Clash"), "Main screen")
    assert tv.count("html.tv") == 1
    ada.menu("Leave Room")
    confirm(ada, re.compile("^Leave"))
    tv.find("Add a Computer Player")
    assert tv.count("html.tv") == 0


def test_leaving_asks_first_and_then_resigns(server, new_phone):
    ada = new_phone()
    url = make_room(ada, server.url, "Crossword")
    robin = new_phone().join(url, "Player phone", "Robin")
    start(ada, robin)
    robin.menu("Leave Room")
    confirm(robin, "Cancel")
    robin.menu("Leave Room")
    assert not ada.read().result
    confirm(robin, "Resign and Leave")
    assert ada.read(lambda seen: seen.result).result == "Ada wins"
    robin.find("Room code")
    robin.open(url).find("Join")


def test_the_host_removes_hands_over_locks_and_closes(server, new_phone):
    ada = new_phone()
    url = make_room(ada, server.url, "Clash")
    robin = new_phone().join(url, "Player phone", "Robin")
    start(ada, robin)
    noor = new_phone().join(url, "Player phone", "Noor")
    assert not noor.has("Pass")

    ada.menu("Room")
    ada.tap("Remove Robin")
    confirm(ada, "Remove")
    robin.find("Room code")
    ada.menu("Room")
    ada.tap("Noor")
    noor.wait_for_text("Pass")

    ada.tap(starting("Lock the Room"))
    ada.wait_for_text("The room is locked")
    robin.open(url).wait_for_text("The room is locked")
    ada.tap("Close Room")
    confirm(ada, "Close Room")
    noor.find("Room code")


def test_a_restarted_server_and_a_second_tab_keep_the_seat(server, new_phone):
    ada = new_phone()
    url = make_room(ada, server.url, "Crossword")
    start(ada, new_phone().join(url, "Player phone", "Robin"))
    rack = sorted(ada.read(lambda seen: seen.rack).rack)

    server.kill()
    ada.wait(lambda: ada.count(".banner:not(:empty)"), "word of the loss")
    server.start()
    ada.wait(lambda: ada.count(".banner:empty"), "the connection")
    assert sorted(ada.read().rack) == rack

    tab = new_phone(beside=ada).open(server.url)
    assert sorted(tab.read(lambda seen: seen.rack).rack) == rack
    ada.tap("Play Here")
    assert sorted(ada.read(lambda seen: seen.rack).rack) == rack
    tab.find("Play Here")
