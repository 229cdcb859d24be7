# SPDX-License-Identifier: GPL-3.0-or-later
"""Playing with no pointer, and what a screen reader is told."""

import re

import table
from phone import TABLET, starting
from playing import find_play, list_clash_turns, make_room, rack_letters, start, whose_turn


def wait_for_focus(phone, ending):
    phone.wait(lambda: phone.probe("focus").endswith(ending), f"the focus on {ending}")


def choose(phone, target):
    phone.tab_to(target)
    phone.key("Enter")


def test_a_game_from_the_first_page_to_the_result(server, new_phone):
    ada, robin = new_phone(TABLET[::-1], touch=False), new_phone(touch=False)
    ada.open(server.url).tab_to("Make a Room")
    ada.key("Enter", *"Ada", "Enter")
    ada.tab_to(starting("Clash"))
    ada.key(" ")
    robin.open(server.url).key(*ada.evaluate("location.search").partition("=")[2], "Enter")
    robin.find("Join")
    robin.key(*"Robin", "Enter")
    choose(ada, "Start")

    turns = list_clash_turns({"Ada": ada, "Robin": robin}, choose)
    for number, (player, word, path) in enumerate(turns):
        player.tab_to(table.SQUARE)
        if number == 0:
            player.key(*word.lower(), "Enter")
        elif number == 1:
            player.key("/", "Backspace", *" ".join(path), "Enter", "Escape")
        else:
            for place in path:
                across, down = ord(place[0]) - ord("A"), int(place[1]) - 1
                player.key("Home", "PageUp", *["ArrowRight"] * across, *["ArrowDown"] * down, " ")
                wait_for_focus(player, place)
            player.key("Enter")
        for listener in ada, robin:
            listener.read(lambda now: word in now.played, f"{word} to be spoken")
            assert word in listener.evaluate("document.querySelector('.news').textContent")
    ada.tab_to("Rematch")


def test_crossword_by_keys(server, new_phone):
    ada = new_phone(TABLET, touch=False)
    robin = new_phone(TABLET, touch=False)
    start(ada, robin.join(make_room(ada, server.url, "Crossword"), "Own screen", "Robin"))
    player = whose_turn({"Ada": ada, "Robin": robin})
    waiter = robin if player is ada else ada
    wait_for_focus(player, "Star, H8")

    before = rack_letters(player)
    player.key("Tab", "Shift+ArrowRight")
    wait_for_focus(player, "rack 2")
    assert rack_letters(player) == [before[1], before[0], *before[2:]]
    player.key("Shift+Tab")
    wait_for_focus(player, "H8")

    letter = next(filter(None, before))
    player.key(letter.lower(), "Enter")
    player.wait(lambda: player.count(".news.error"), "a refusal")
    assert player.probe("spoken")[-1] in player.text()
    player.key("Escape", " ")
    player.wait(lambda: player.probe("spoken")[-1] == "Down")
    player.key(" ")

    waiter.key("End")
    play = find_play(player.read(lambda seen: len(seen.rack) == 7))
    player.key(*(play.word if play else ["Ctrl+Shift+P"]), "Enter")
    waiter.read(lambda seen: seen.turn == ("Ada" if waiter is ada else "Robin"))
    assert waiter.probe("focus").endswith("O8")
    assert waiter.read().letters == (play.tiles if play else {})

    waiter.key("Home", "Ctrl+ArrowRight")
    wait_for_focus(waiter, "H8" if play else "O8")
    waiter.key("Ctrl+Shift+X", "1", "2")
    waiter.find("Swap 2 Tiles")
    waiter.key("Enter")
    player.wait(lambda: re.search("swapped 2", " ".join(player.probe("spoken"))))
    player.key("/", *"resign", "Enter")
    player.tab_to("Cancel")
    player.key("Escape")
    wait_for_focus(player, "Move")
