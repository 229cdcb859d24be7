# SPDX-License-Identifier: GPL-3.0-or-later
"""Fingers on the board, over plain http and a slow network."""

import contextlib
import re

import pytest
import solver
from browser import PLAIN_HOST
from desktop import wait_for
from hosts import Server, SlowNetwork
from phone import slot, square
from playing import make_room, rack_letters, start, whose_turn

# Notes what each drawing shows, however briefly.
WATCH = """window.pictures = [];
new MutationObserver(() => pictures.push(document.querySelectorAll('%s').length))
  .observe(document.body, {subtree: true, childList: true})"""


@pytest.fixture
def network(tmp_path):
    with contextlib.closing(SlowNetwork(0)) as slow:
        slow.url = f"http://{PLAIN_HOST}:{slow.port}/"
        server = Server(tmp_path, "--public-url", slow.url)
        slow.target, slow.home = server.port, tmp_path
        yield slow
        server.kill()


def deal(network, new_phone, game):
    """The phone on turn and the other, 300 ms from the server."""
    ada, robin = new_phone(), new_phone()
    url = make_room(ada, network.url, game, kind="Player phone")
    start(ada, robin.join(url, "Player phone", "Robin"))
    assert ada.evaluate("isSecureContext") is False
    network.delay = 0.3
    player = whose_turn({"Ada": ada, "Robin": robin})
    return player, robin if player is ada else ada


def get_pitch(phone):
    return phone.evaluate("probe.find(', H8$').getBoundingClientRect().width")


def real_slots(phone):
    return [number for number, letter in enumerate(rack_letters(phone), start=1) if letter]


def test_a_path_follows_the_finger_before_the_server_answers(network, new_phone):
    player, other = deal(network, new_phone, "Clash")
    seen = player.read()
    word, path = solver.best_clash_word(seen.letters, seen.owned_by("free"))

    with network.holding_answers():
        player.drag(square("A1"), square("C3"), square("B2"), square("B4"), release=False)
        player.wait(lambda: player.count(".is-on-path") == 4)
        expected = [seen.letters[place] for place in ("A1", "B2", "B3", "B4")]
        assert player.probe("letters", ".hand .face") == expected
        player.touch("End")
    other.find(re.compile(", letter 4, B4$"))
    player.tap("Clear")

    player.evaluate(WATCH % ".is-on-path")
    player.drag(*map(square, path))
    player.find(re.compile(f", letter {len(path)}, {path[-1]}$"))
    lengths = player.evaluate("pictures")
    assert lengths == sorted(lengths) and lengths[-1] == len(path)
    player.tap("Play")
    other.read(lambda now: word in now.played)


def test_tiles_follow_the_finger_and_never_snap_back(network, new_phone):
    player, other = deal(network, new_phone, "Crossword")
    rack, slots = rack_letters(player), real_slots(player)

    with network.holding_answers():
        player.drag(slot(slots[0]), (100, 300), release=False)
        player.settle()
        box = player.evaluate("document.querySelector('.carried').getBoundingClientRect().toJSON()")
        assert abs(box["x"] + box["width"] / 2 - 100) < 1 and 0 < 300 - box["bottom"] < 30
        player.touch("Move", player.locate(square("H8")))
        player.touch("End")
        player.wait(lambda: player.probe("letters", ".is-pending") == [rack[slots[0] - 1]])
        assert player.has("Star, H8")

    player.evaluate(WATCH % ".is-pending")
    player.drag(slot(slots[1]), square("I8"))
    player.tap(slot(slots[2]))
    player.tap(square("J8"))
    player.drag(square("H8"), square("G8"))
    player.find(re.compile(", pending, G8$"))
    counts = player.evaluate("pictures")
    assert counts == sorted(counts) and counts[-1] == 3

    # What is foreseen is what the server then says.
    with network.holding_answers():
        player.drag(square("G8"), square("I8"))
        player.drag(square("J8"), slot(7))
        player.drag(slot(7), slot(5))
        player.tap(square("G8"))
        player.tap(slot(5))
        foreseen = player.probe("letters", ".cell")
    player.wait(lambda: player.has("Empty, G8") and player.count("[aria-selected=true]"))
    assert player.probe("letters", ".cell") == foreseen

    before = rack_letters(other)
    other.drag(slot(1), slot(7))
    other.find(re.compile(f"^{before[0] or 'Blank'}, .*rack 7$"))
    other.menu("Move a Rack Tile")
    other.tap(slot(1))
    other.tap(slot(6))
    assert rack_letters(other) == [*before[2:], before[1], before[0]]
    assert other.count(".is-pending") == 0


def test_a_rack_stays_arranged_when_the_drag_crosses_a_move(network, new_phone):
    player, other = deal(network, new_phone, "Crossword")
    before, turn = rack_letters(other), other.read().turn
    save = next(network.home.rglob("*.wordgrid"))

    with network.holding_answers():
        player.tap("Pass")
        wait_for(lambda: "<pass" in save.read_text(), "the pass")
        other.drag(slot(1), slot(7))
    other.read(lambda seen: seen.turn != turn)
    other.find(re.compile(f"^{before[0] or 'Blank'}, .*rack 7$"))
    assert rack_letters(other) == [*before[1:], before[0]]


def test_the_board_pinches_pans_and_zooms_for_a_thumb(network, new_phone):
    player, _ = deal(network, new_phone, "Crossword")
    whole, star = get_pitch(player), player.locate(square("H8"))

    player.pinch(square("H8"), 80, 160)
    assert get_pitch(player) == pytest.approx(2 * whole, abs=1)
    assert player.locate(square("H8")) == pytest.approx(star, abs=3)
    assert player.evaluate("visualViewport.scale") == 1
    player.drag(star, (star[0] - 30, star[1]), (star[0] - 90, star[1] + 60))
    assert player.locate(square("H8")) == pytest.approx([star[0] - 90, star[1] + 60], abs=3)
    player.drag(slot(real_slots(player)[0]), square("J7"))
    player.find(re.compile(", pending, J7$"))

    player.tap("Recall")
    player.pinch(star, 200, 40)
    assert get_pitch(player) == pytest.approx(whole)
    player.drag(slot(real_slots(player)[0]), square("A1"))
    assert get_pitch(player) == pytest.approx(44, abs=0.1)
    player.tap("Zoom Out")
    player.locate(square("O15"))


def test_a_phone_comes_back_after_a_change_of_network(network, new_phone):
    player, other = deal(network, new_phone, "Crossword")
    turn = player.read().turn
    network.change()
    # One is told of the change, and the other must notice the silence.
    player.evaluate("dispatchEvent(new Event('online'))")
    player.wait(lambda: player.count(".banner:not(:empty)"), "word of the loss")
    player.wait(lambda: player.count(".banner:empty"), "the connection")
    player.tap("Pass")
    other.read(lambda seen: seen.turn != turn and len(seen.rack) == 7)
