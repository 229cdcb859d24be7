# SPDX-License-Identifier: GPL-3.0-or-later
"""Definitions on phones and on a TV's browser, and the word checker."""

import re

from desktop import CLI
from phone import TV, square, starting
from playing import make_room, start, take_crossword_turn, whose_turn
from test_screens import check  # noqa: F401

INDEX = CLI.parents[2] / "data" / "definitions" / "en.index"


def heading(page, place):
    return page.evaluate(f"document.querySelector('{place} b')?.textContent ?? ''")


def test_a_played_word_is_defined_everywhere(server, new_phone, check):  # noqa: F811
    ada, robin, tv = new_phone(), new_phone(), new_phone(TV, touch=False)
    url = make_room(ada, server.url, "Crossword", kind="Player phone")
    ada.menu("Word Checker")
    ada.tap("AX")
    ada.wait_for_text("AX is in: Easy, Normal, Hard.")
    ada.fill("Word to check", "Geese")
    ada.tap("Check")
    check(ada, "checker", "GEESE is in: Easy, Normal, Hard, Clash.", "goose, noun")
    ada.tap("Close")

    start(ada, robin.join(url, "Player phone", "Robin"), tv.join(url, "Main screen"))
    player = whose_turn({"Ada": ada, "Robin": robin})
    other = robin if player is ada else ada
    take_crossword_turn(player)
    word = other.wait(lambda: re.search(r" played (\w+) ", other.text()))[1]
    other.tap(square("H8"))
    other.find("Close Definition")
    assert heading(other, ".definitions") == word
    check(other, "definition")
    # The deal is random, and some words have no meaning that the TV would show.
    if re.search(rf"^{word}\t.*\d$", INDEX.read_text(), re.M):
        tv.wait(lambda: heading(tv, ".meaning") == word)
        check(tv, "meaning")
    other.tap("Close Definition")
    assert not other.has("Close Definition")

    other.menu("Moves")
    other.tap(re.compile(f" played {word} "))
    other.find("Close Definition")
    other.tap(starting("Shuffle"))
    other.wait(lambda: not other.has("Close Definition"))
    other.menu("Word Checker")
    other.wait_for_text("The word checker is off in this game.")
    assert check.faults == []


def test_the_checker_asks_again_after_a_lost_connection(server, new_phone):
    ada = new_phone()
    make_room(ada, server.url, "Crossword", kind="Player phone")
    server.kill()
    ada.menu("Word Checker")
    server.start()
    ada.tap("AX")
    ada.wait_for_text("AX is in: Easy, Normal, Hard.")
