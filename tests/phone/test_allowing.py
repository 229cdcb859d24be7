# SPDX-License-Identifier: GPL-3.0-or-later
"""Asking the table, from a phone, to allow a refused word."""

from playing import confirm, make_room, start, whose_turn

# No word is made of any seven tiles in this order.
RARE_FIRST = "QXZJVKWFBPCGHMDYNLTRSUIOAE"


def test_the_others_hear_of_a_refused_word_only_when_asked(server, new_phone):
    players = {"Ada": new_phone(), "Robin": new_phone()}
    address = make_room(players["Ada"], server.url, "Crossword")
    players["Robin"].join(address, "Own screen", "Robin")
    players["Ada"].wait_for_text("Robin")
    start(*players.values())
    asker = whose_turn(players)
    seen = asker.read(lambda seen: seen.rack)
    rival, other = next(item for item in players.items() if item[0] != seen.turn)
    word = "".join(sorted(seen.rack.replace("?", "Q"), key=RARE_FIRST.index))

    asker.menu("Type a Move")
    asker.fill("Move", f"h8 across {word}")
    asker.key("Enter")
    asker.wait_for_text(f"{word} is not in the Normal word list")
    asker.key("Escape")
    assert word not in other.text()
    asker.tap("Ask the Table")
    asker.wait_for_text(f"Waiting for {rival}.")
    other.wait_for_text(f"{rival}, Allow {word}?")

    other.reload()
    other.wait_for_text(f"{rival}, Allow {word}?")
    other.audit()
    confirm(other, "Allow")
    assert asker.read(lambda now: now.turn == rival).scores[seen.turn] > 50
