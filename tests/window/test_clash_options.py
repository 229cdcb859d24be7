# SPDX-License-Identifier: GPL-3.0-or-later
"""Bots, hints, Blitz and face-to-face seating in the real window."""

import re

import table
from table import read, write_save

GRID = '<grid position="CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -"/>'


def wait_for_turn(app):
    return read(app, lambda seen: seen.result or seen.turn == "Red", "the bot’s move")


def play_best_word(app, seen):
    word, path = seen.best_clash_word()
    for square in path:
        app.square(square).activate()
    app.key("Return")
    return read(app, lambda after: after.result or word in after.played, f"{word} to be played")


def test_a_best_of_3_against_a_bot(app):
    seats = '<seat/><seat bot="easy"/>'
    app.launch(write_save(app, "clash", GRID, 'grids="3" size="4"', seats))
    coins, grids_won = 100, {"Red": 0, "Blue": 0}
    while True:
        seen = wait_for_turn(app)
        if not seen.result:
            play_best_word(app, seen)
            continue
        red, blue = seen.scores["Red"], seen.scores["Blue"]
        coins += 30 if red > blue else 10
        if red != blue:
            grids_won["Red" if red > blue else "Blue"] += 1
        app.wait(lambda: app.get_setting("coins") == str(coins), f"{coins} coins")
        if 2 in grids_won.values():
            break
        app.kill()
        app.launch()
        app.click(app.button("Next Grid"))
        read(app, lambda fresh: not fresh.result, "the next grid")

    winner = max(grids_won, key=grids_won.get)
    assert seen.result == f"{winner} wins"
    app.find(re.compile(f"^Wins so far: .*{winner} 1"))


def test_a_hint_is_bought_drawn_and_logged_but_not_played(app):
    app.launch("--game", "clash", "--bot", "easy", "--position", GRID.split('"')[1])
    app.find("100 coins")
    app.click(app.button("Hint, 20 Coins"))
    app.find(re.compile(", letter 1, "))
    app.find(re.compile("^Hint: [A-Z]+, by "))
    app.find("80 coins")
    app.wait_until_gone(re.compile(", letter 1, "))
    app.wait(lambda: app.get_setting("coins") == "80", "the purse to be stored")

    app.kill()
    app.launch()
    app.find("80 coins")
    assert not app.button("Hint, 20 Coins").has("sensitive")
    assert len(read(app).owned_by("free")) == 16


def test_take_back_returns_to_before_the_persons_move(app):
    app.launch("--game", "clash", "--bot", "normal", "--position", GRID.split('"')[1])
    before = read(app)
    app.type("cat\n")
    app.find(re.compile("^Blue (played|passed)"))
    app.kill()
    app.launch()
    app.click(app.button("Take Back"))
    read(
        app,
        lambda seen: seen.squares == before.squares and seen.turn == "Red",
        "the first position",
    )
    app.type("cat\n")
    app.find(re.compile("^Red played CAT,"))


def test_the_fuse_waits_while_paused_and_burns_out_into_a_pass(app):
    app.launch(write_save(app, "clash", GRID, 'blitz="20"', root='fuse="17000"'))
    app.wait_for_focus("Resume")
    app.find("Hidden, A1")
    app.find("Fuse, 3 seconds left")
    app.key("Return")
    app.find("Red ran out of time, and passed.")
    app.key("ctrl+p")
    app.find("Hidden, A1")
    app.key("ctrl+p")
    assert read(app, lambda seen: seen.letters).turn == "Blue"


def test_a_second_long_word_lights_the_flame(app):
    moves = '<play seat="0" path="a1 b1 b2 c2 d1"/><pass seat="1"/>'
    app.launch(write_save(app, "clash", GRID + moves))
    app.wait_for_focus(re.compile(", A1$"))
    app.type("tiles\n")
    app.find(re.compile(r"^Red, \d+ points, on a streak$"))


def test_face_to_face_gives_each_player_a_dock_and_keeps_the_board_put(app):
    app.launch(write_save(app, "clash", GRID, 'seating="face-to-face"'))
    corner = app.centre(app.square("A1"))

    def live_passes():
        return [button.path for button in app.find_all("Pass", "button") if button.has("sensitive")]

    near = app.wait(live_passes)
    assert len(near) == 1 and len(app.find_all("Pass", "button")) == 2
    app.type("cat\n")
    table.after_turn_of(app, "Red")
    far = live_passes()
    assert len(far) == 1 and far != near
    assert app.centre(app.square("A1")) == corner


def test_the_computer_passes_when_its_only_word_is_blocked(app):
    position = "SHIT/QQQQ/QQQQ/QQQQ ..../..../..../.... b 0 HIT,SH,HI,IT,TI"
    app.launch("--game", "clash", "--bot", "master", "--list", "hard", "--position", position)
    app.find(re.compile(" passed\\."))
    app.type("shit\n")
    app.find(re.compile("^Red played SHIT"))
