# SPDX-License-Identifier: GPL-3.0-or-later
"""Making a room and taking turns, as a person does on the page."""

import re

import solver
from phone import Phone, slot, square, starting

AGREEMENT = re.compile("^(?!Cancel)")


def make_room(host, url, game, name="Ada", kind="Own screen"):
    """The room's address."""
    host.open(url).tap("Make a Room")
    host.introduce(kind, *filter(None, [name]))
    host.tap("Make Room")
    host.tap(starting(game))
    host.wait(lambda: host.headline() == game)
    return host.evaluate("location.href")


def start(host, *others):
    host.tap("Start")
    return [device.read() for device in (host, *others)][0]


def whose_turn(players):
    """The device on turn, from a dictionary by name."""
    name = next(iter(players.values())).read(lambda seen: seen.turn).turn
    players[name].read(lambda seen: seen.turn == name)
    return players[name]


def rack_letters(phone):
    """By slot: a letter, "" for a blank, or None."""
    return phone.probe("letters", ".rack .cell")


def find_play(seen):
    return solver.crossword_play(seen.letters, seen.rack)


def lay(phone, play, by_taps=False):
    for place, letter in play.tiles.items():
        rack = rack_letters(phone)
        is_blank = letter not in rack
        tile = slot(rack.index("" if is_blank else letter) + 1)
        if not phone.probe("locate", square(place).pattern):
            phone.tap("Zoom Out")
        if by_taps:
            phone.tap(tile)
            phone.tap(square(place))
        else:
            phone.drag(tile, square(place))
        if is_blank:
            phone.tap(letter)
        phone.find(re.compile(f"^{letter}, .*, pending, {place}$"))


def confirm(phone, label):
    phone.wait(lambda: phone.count("dialog[open] .question"), "a question")
    phone.tap(label)


def take_crossword_turn(phone, by_taps=False):
    """Plays a word and returns it, or else passes."""
    seen = phone.read(lambda seen: seen.rack)
    play = find_play(seen)
    if play:
        lay(phone, play, by_taps)
    is_last_pass = not play and "5 of 6 passes" in phone.text()
    phone.tap("Submit" if play else "Pass")
    if is_last_pass:
        confirm(phone, AGREEMENT)
    return play


def list_clash_turns(players, choose=Phone.tap, language="en"):
    """Yields the phone on turn, a good word and its path, until the match is won.

    Deals are random, so it passes when no word takes a free tile, and goes on after a tie.
    """
    first, played = next(iter(players.values())), set()
    while not (seen := first.read()).result or "tie" in seen.result:
        if seen.result:
            choose(first, "Next Grid")
            played.clear()
            for phone in players.values():
                phone.read(lambda now: not now.result, "the next grid")
            continue
        free = seen.owned_by("free")
        phone = whose_turn(players)
        word, path = solver.best_clash_word(seen.letters, free, played, language) or ("", [])
        if free.intersection(path):
            played.add(word)
            yield phone, word, path
        else:
            choose(phone, "Pass")
            phone.wait(lambda: phone.has("Cancel") or not phone.has("Pass"), "the pass")
            if phone.has("Cancel"):
                choose(phone, AGREEMENT)
        for other in players.values():
            other.read(lambda now: now.turn != seen.turn, "the turn to end")


def trace(phone, path):
    phone.drag(*map(square, path))
    phone.tap("Play")
