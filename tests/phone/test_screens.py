# SPDX-License-Identifier: GPL-3.0-or-later
"""Every screen passes axe-core, fits a small phone, and shows names as they were written.

With WORDGRID_SCREENSHOTS naming a folder, each is also pictured there in every size and style.
"""

import base64
import itertools
import os
import re
import subprocess
from pathlib import Path

import pytest
from phone import PHONE, SIDEWAYS, SMALL, TABLET, TV, slot, square, starting
from playing import confirm, find_play, lay, list_clash_turns, make_room, start, trace, whose_turn

BOLD, IMAGE = '<b>&"x', "<img src=x onerror=…>"
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll('main :not(svg *)')]
  .filter(e => e.checkVisibility() && [...e.childNodes].some(node => node instanceof Text))
  .map(e => parseFloat(getComputedStyle(e).fontSize)))"""
SAFE_MARGIN = """Math.min(...[...document.querySelectorAll(
  '.board, .card, .log, .tally, h1, .panel, .qr, .code, .rows')].filter(e => e.checkVisibility())
  .map(e => e.getBoundingClientRect()).flatMap(box => [box.left / innerWidth,
  1 - box.right / innerWidth, box.top / innerHeight, 1 - box.bottom / innerHeight]))"""


def picture(phone, name, folder):
    own = phone.size
    for size in [TV] if own == TV else [SMALL, PHONE, SIDEWAYS, SMALL[::-1], TABLET, TABLET[::-1]]:
        phone.resize(size)
        for style in "dark", "light":
            phone.set_dark(style == "dark")
            phone.screenshot(Path(folder) / "{}-{}x{}-{}.png".format(name, *size, style))
    phone.resize(own)


def count_strokes(phone, seat):
    """How often a line through the mark on a seat's tile meets it, in grey: twice for a ring."""
    mark = f"document.querySelector('.board .owned.seat-{seat} .owner')"
    box = phone.wait(lambda: phone.evaluate(f"{mark}?.getBoundingClientRect().toJSON()"))
    phone.settle()
    line = {"x": box["x"], "y": box["y"] + box["height"] / 2, "width": box["width"], "height": 1}
    png = phone.call("Page.captureScreenshot", clip=line | {"scale": 1})["data"]
    command = "convert", "png:-", "-colorspace", "Gray", "-depth", "8", "gray:-"
    greys = subprocess.check_output(command, input=base64.b64decode(png))
    return sum(is_bright for is_bright, _ in itertools.groupby(grey > 180 for grey in greys))


def find_faults(phone):
    if phone.count("img[src=x], bdi *, h1 *, h2 *, p b"):
        yield "a name became markup"
    for is_dark in True, False:
        phone.set_dark(is_dark)
        yield from phone.audit()
    if phone.evaluate("document.documentElement.scrollWidth") > phone.size[0]:
        yield "it is too wide"
    height = phone.evaluate("document.body.scrollHeight")
    if phone.count(".banner:empty + .table") and height > phone.size[1]:
        yield "it is too high"
    if phone.size != TV:
        yield from (f"{name} does not fit a thumb" for name in phone.probe("listMisfits", 44))
        return
    if phone.evaluate(SMALLEST_TEXT) < TV[1] / 36:
        yield "its text is too small"
    if phone.evaluate(SAFE_MARGIN) < 0.0499:
        yield "it reaches into the margin"


@pytest.fixture
def check():
    """Looks at a screen once it shows these texts. Its faults gather in check.faults."""

    def look(phone, name, *texts):
        for text in texts:
            phone.wait_for_text(text)
        if folder := os.environ.get("WORDGRID_SCREENSHOTS"):
            picture(phone, name, folder)
        look.faults += [f"{name}: {fault}" for fault in find_faults(phone)]

    look.faults = []
    return look


def test_joining_and_clash(server, new_phone, check):
    host, guest, tv = new_phone(SMALL), new_phone(SMALL), new_phone(TV, touch=False)
    check(guest.open(server.url), "code")
    url = make_room(host, server.url, "Clash", BOLD)
    guest.open(url).introduce("Player phone", BOLD)
    guest.tap("Join")
    check(guest, "join", BOLD)
    guest.join(url, "Player phone", IMAGE)
    tv.join(url, "Main screen")
    host.select(starting("Blitz"), "6")
    # Elsewhere a row may be half under the Start bar, which axe takes for a small target.
    host.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
    check(host, "lobby-host", BOLD, IMAGE)
    check(guest, "lobby", BOLD, IMAGE)
    check(tv, "lobby-tv", BOLD, IMAGE)

    start(host, guest, tv)
    turns = list_clash_turns({BOLD: host, IMAGE: guest})
    for player, _, path in itertools.islice(turns, 2):
        trace(player, path)
        seat = [host, guest].index(player)
        assert count_strokes(tv, seat) == seat + 1
    player = next(turns)[0]
    player.drag(square("B2"), square("C2"), square("D3"), square("C4"))
    player.find("Play")
    check(player, "clash", BOLD, IMAGE)
    check(tv, "clash-tv", BOLD, IMAGE)
    host.menu("Pause")
    check(guest, "paused", "Paused")
    check(tv, "paused-tv", "Paused")
    host.tap("Resume")

    guest.menu("Resign")
    confirm(guest, "Resign")
    check(host, "clash-result", f"{BOLD} wins", IMAGE)
    check(tv, "clash-result-tv", f"{BOLD} wins", IMAGE)
    assert not check.faults, "\n".join(check.faults)


def test_the_blank_and_a_swap(server, new_phone, check):
    ada, robin = new_phone(SMALL), new_phone(SMALL)
    start(ada, robin.join(make_room(ada, server.url, "Crossword"), "Player phone", "Robin"))
    server.kill()
    check(ada, "reconnecting", "Reconnecting…")
    (save,) = server.home.rglob("*.wordgrid")
    save.write_text(re.sub("[A-Z?]{7}/[A-Z?]{7}", "AEINRT?/AEINRT?", save.read_text()))
    server.start()
    for phone in ada, robin:
        phone.read(lambda seen: sorted(seen.rack) == sorted("AEINRT?"))

    player = whose_turn({"Ada": ada, "Robin": robin})
    player.drag(starting("Blank"), square("H8"))
    check(player, "blank", "Choose the Blank’s Letter")
    player.tap("Q")
    player.tap("Q, blank, pending, H8")
    player.tap("Swap")
    player.find("Cancel")
    player.tap(starting("Blank"))
    player.tap(starting("N, "))
    check(player, "swap", "Swap 2 Tiles")
    assert not check.faults, "\n".join(check.faults)


def test_crossword_and_its_sheets(server, new_phone, check):
    host, shared, tv = new_phone(SMALL), new_phone(SMALL), new_phone(TV, touch=False)
    url = make_room(host, server.url, "Crossword", "Åsa")
    shared.join(url, "Shared phone", BOLD, IMAGE, "Noor")
    watcher = new_phone(SMALL).join(url, "Spectator")
    start(host, shared, watcher, tv.join(url, "Main screen"))

    players = {"Åsa": host, BOLD: shared, IMAGE: shared, "Noor": shared}
    for _ in range(4):
        player = whose_turn(players)
        turn = player.read().turn
        if turn == IMAGE:
            check(shared, "ready", f"{IMAGE} Is Ready")
            assert not shared.has(slot(1))
        if player is shared:
            shared.tap(f"{turn} Is Ready")
        if play := find_play(player.read(lambda seen: seen.rack)):
            lay(player, play)
        if player is host:
            check(host, "crossword", BOLD, IMAGE)
        player.tap("Submit" if play else "Pass")
        for phone in host, shared:
            phone.read(lambda seen: seen.turn != turn)
    check(watcher, "spectator", BOLD, IMAGE)
    check(tv, "crossword-tv", BOLD, IMAGE)

    host.tap("Menu")
    check(host, "menu", "Leave Room")
    for item in "Moves", "How to Play", "Room":
        host.tap(item)
        check(host, item.lower().replace(" ", "-"))
        host.tap("Close")
        host.tap("Menu")
    host.tap("Type a Move")
    check(host, "move-box")
    host.key("Escape")
    host.menu("End Game")
    check(host, "question", "Cancel")
    confirm(host, starting("End"))
    check(shared, "crossword-result", "Wins so far", BOLD, IMAGE)
    check(tv, "crossword-result-tv", "Wins so far", BOLD, IMAGE)
    assert not check.faults, "\n".join(check.faults)
