# SPDX-License-Identifier: GPL-3.0-or-later
"""Whole games in the room of the real app, through a reload and a killed host."""

import itertools
import re
from xml.etree import ElementTree

import pytest
import table
from desktop import App, Desktop
from hosts import find_free_port
from phone import SMALL, TABLET, TV, starting
from playing import find_play, list_clash_turns, take_crossword_turn, trace

BOLD, IMAGE = '<b>&"x', "<img src=x onerror=…>"
ROOM_CODE = re.compile("^[A-Z0-9]{5}$")


@pytest.fixture(scope="module")
def desktop():
    with Desktop() as private:
        yield private


@pytest.fixture
def app(desktop, tmp_path):
    with App(desktop, tmp_path) as host:
        host.skip_rule_cards()
        yield host


def open_room(app, game):
    address = f"127.0.0.1:{find_free_port()}"
    app.set_setting("last-game", f"'{game}'")
    app.set_setting("listen", f"'{address}'")
    app.launch("--listen", address)
    return f"http://{address}/?room={app.find(ROOM_CODE).last_name}"


def restart(app, phones):
    app.kill()
    for phone in phones:
        phone.wait(lambda: phone.count(".banner:not(:empty)"), "word of the loss")
    app.launch()
    for phone in phones:
        phone.wait(lambda: phone.count(".banner:empty"), "the connection")


def take_host_turn(app, is_last_pass):
    play = find_play(table.read(app, lambda seen: seen.turn == "Robin" and seen.rack))
    if play:
        app.click(app.square(next(iter(play.tiles))))
        table.move_cursor(app, next(iter(play.tiles)))
        app.type(" " * play.is_down + "".join(play.tiles.values()).lower() + "\n")
    else:
        app.click(app.button("Pass"))
        if is_last_pass:
            app.click(app.button("End Game"))
    return play


def test_crossword_for_four_and_a_spectator(app, new_phone):
    app.set_setting("lobbies", {"crossword": ([("Robin", ""), ("", "")], {})})
    url = open_room(app, "crossword")
    shared = new_phone().join(url, "Shared phone", BOLD, "Noor")
    own = new_phone(TABLET).join(url, "Own screen", IMAGE)
    watcher = new_phone(SMALL).join(url, "Spectator")
    phones, devices = [shared, own, watcher], {BOLD: shared, "Noor": shared, IMAGE: own}
    app.click(app.button("Start Game"))

    seen = watcher.read()
    assert set(seen.scores) == {"Robin", *devices}
    for number in itertools.count():
        turn = seen.turn
        for phone in phones:
            now = phone.read(lambda now: now.turn == turn)
            assert (now.letters, now.scores) == (seen.letters, seen.scores)
            assert now.rack == "" or phone is own
        if seen.result:
            break
        if number in (3, 6):
            rack = sorted(own.read().rack)
            own.reload() if number == 3 else restart(app, phones)
            assert sorted(own.read().rack) == rack and len(rack) == 7

        if turn in devices:
            if devices[turn] is shared:
                shared.tap(f"{turn} Is Ready")
            play = take_crossword_turn(devices[turn], by_taps=number % 2 == 1)
        else:
            play = take_host_turn(app, "5 of 6 passes" in watcher.text())
        expected = seen.letters | (play.tiles if play else {})
        seen = watcher.read(lambda now: now.turn != turn, f"the move of {turn}")
        assert seen.letters == expected

    assert len(seen.letters) > 40
    at_host = table.read(app, lambda now: now.result)
    assert (at_host.result, at_host.scores) == (seen.result, seen.scores)
    results = ElementTree.parse(app.data / "statistics" / "1.xml").getroot()
    assert len(results) == 4
    assert {result.get("player"): int(result.get("score")) for result in results} == seen.scores


def test_clash_with_blitz_between_two_phones(app, new_phone):
    app.set_setting("lobbies", {"clash": ([("", ""), ("", "")], {"blitz": "60"})})
    url = open_room(app, "clash")
    ada = new_phone(moves=True).join(url, "Player phone", "Ada")
    robin = new_phone(SMALL[::-1]).join(url, "Own screen", "Robin")
    tv = new_phone(TV, touch=False).join(url, "Main screen")
    app.click(app.button("Start Game"))

    for number, (phone, word, path) in enumerate(list_clash_turns({"Ada": ada, "Robin": robin})):
        before = phone.read().squares
        if number == 0:
            fuse = next(name for name in phone.names() if name.startswith("Fuse, "))
            phone.wait(lambda: not phone.has(fuse), "the fuse to burn")
            phone.reload()
        elif number == 1:
            restart(app, [ada, robin, tv])
            tv.wait_for_text("Paused")
            phone.tap("Resume")
        phone.read(lambda now: now.squares == before)
        phone.find(starting("Fuse, "))
        trace(phone, path)
        tv.read(lambda now: word in now.played, word)

    seen = tv.read(lambda now: now.result)
    at_host = table.read(app, lambda now: now.result)
    assert number > 1 and (at_host.result, at_host.scores) == (seen.result, seen.scores)

    app.click(app.button("New Game"))
    for phone in ada, robin:
        phone.wait_for_text("On this screen")
    tv.find("QR code for joining")
