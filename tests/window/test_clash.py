# SPDX-License-Identifier: GPL-3.0-or-later
"""Clash in the real window, with real keys, clicks and drags."""

import re

import table
from table import read

GRID = "CATS/OREN/DLIE/MPST bb../b.../..../.... r 0 -"


def start(app, position=GRID):
    app.launch("--game", "clash", "--position", position)
    app.wait_for_focus(re.compile(", A1$"))


def path_of(seen):
    steps = {int(m[1]): s for s, n in seen.squares.items() if (m := re.search(r"letter (\d+)", n))}
    return [steps[step] for step in sorted(steps)]


def wait_for_path(app, *squares):
    read(app, lambda seen: path_of(seen) == list(squares), f"the path {squares}")


def test_a_whole_game_by_keys_clicks_and_drags_with_a_kill_on_the_way(app):
    app.launch("--game", "clash", "--seed", "7")
    seen, moves = read(app), 0
    while not seen.result:
        word, path = seen.best_clash_word()
        if moves % 3 == 0:
            app.drag(*map(app.square, path))
            app.click(app.button("Play"))
        elif moves % 3 == 1:
            for square in path:
                app.click(app.square(square))
            app.key("Return")
        else:
            app.type(word.lower() + "\n")
        seen, moves = table.after_turn_of(app, seen.turn), moves + 1
        assert seen.result or word in seen.played

        if moves == 2:
            app.kill()
            app.launch()
            again = read(app)
            assert (again.squares, again.scores, again.turn) == (
                seen.squares,
                seen.scores,
                seen.turn,
            )

    assert moves > 3 and not seen.owned_by("free")
    golden = {owner: "C3" in seen.owned_by(owner) for owner in ("Red", "Blue")}
    assert seen.scores == {o: len(seen.owned_by(o)) + golden[o] for o in ("Red", "Blue")}
    winner = max(seen.scores, key=seen.scores.get)
    assert seen.result == f"{winner} wins"
    app.find(re.compile(r"^Chart of the lead\. Red "))
    assert len(app.find_all(re.compile("^Best word: [A-Z]{3,8}$"))) == 2

    missed = app.find(re.compile("^[A-Z]{3,8}$"), "button")
    app.click(missed)
    shown = read(app, path_of, "a missed word on the grid")
    assert "".join(shown.letters[square] for square in path_of(shown)) == missed.name

    app.click(app.button("Rematch"))
    rematch = read(app, lambda fresh: not fresh.result and len(fresh.owned_by("free")) == 25)
    assert rematch.turn != winner


def test_the_first_rules_outlast_a_computer_that_starts(app):
    app.set_setting("seen-rules", "@as []")
    app.launch("--game", "clash", "--bot", "easy", "--position", GRID.replace(" r 0", " b 0"))
    seen = read(app, lambda seen: seen.played, "the computer’s word")
    app.find("How to Play")
    app.resize(360, 640)
    app.button("Got It")
    app.resize(1000, 640)
    app.type(seen.best_clash_word()[0].lower() + "\n")
    app.wait_until_gone("How to Play")


def test_names_previews_and_both_racks(app):
    start(app)
    app.find("C, Blue, locked, A1")
    app.find("R, free, golden, B2")
    app.type("taco")
    app.find("T, free, letter 1, C1")
    app.find("Would claim 1, steal 2, lock 0")
    assert len(app.find_all("O, rack 4")) == 2
    app.key("Return")
    app.find("C, Blue, A1")
    app.find("Red played TACO, from C1. Claimed 1, stole 2, locked 0.")


def test_a_refused_path_stays_for_editing(app):
    start(app)
    app.type("catr\n")
    app.find(re.compile("^CATR is not "))
    wait_for_path(app, "A1", "B1", "C1", "B2")
    app.key("BackSpace", "Return")
    app.find(re.compile("^Red played CAT,"))


def test_a_lifted_finger_keeps_the_path_and_dragging_back_shortens_it(app):
    start(app)
    app.drag(*map(app.square, ["A1", "B1", "C1"]))
    wait_for_path(app, "A1", "B1", "C1")
    app.drag(*map(app.square, ["C1", "D1", "D2", "D1"]))
    wait_for_path(app, "A1", "B1", "C1", "D1")
    app.click(app.square("D1"))
    wait_for_path(app, "A1", "B1", "C1")
    app.click(app.square("A1"))
    wait_for_path(app, "A1")
    app.click(app.button("Clear"))
    app.button("Pass")


def test_a_diagonal_drag_catches_no_neighbour_and_a_fast_one_skips_none(app):
    start(app)
    (x, y), (to_x, to_y) = app.centre(app.square("A1")), app.centre(app.square("B2"))
    off = (to_x - x) // 5
    points = [(x + (to_x - x) * i // 12 + off, y + (to_y - y) * i // 12) for i in range(1, 13)]
    moves = [word for point in points for word in ("mousemove", "--window", app.window, *point)]
    app.hover(app.square("A1"))
    app.xdotool("mousedown", 1, *moves, "mouseup", 1)
    wait_for_path(app, "A1", "B2")

    app.key("Escape")
    app.drag(app.square("A4"), app.square("D4"), app.square("D1"), steps=1)
    wait_for_path(app, "A4", "B4", "C4", "D4", "D3", "D2", "D1")


def test_the_keyboard_alone_picks_tiles_and_cycles_paths(app):
    start(app)
    app.key("space", "Right", "space", "End", "Left", "space")
    wait_for_path(app, "A1", "B1", "C1")
    app.key("Escape")
    app.type("ten")
    first = path_of(read(app, lambda seen: len(path_of(seen)) == 3))
    app.button(re.compile(r"^Path 1 of \d"))
    app.key("ctrl+space")
    app.button(re.compile(r"^Path 2 of \d"))
    assert path_of(read(app)) != first


def test_a_pass_that_ends_the_grid_is_confirmed(app):
    start(app, GRID.replace(" r 0 ", " r 1 "))
    app.key("Right", "ctrl+shift+p")
    app.find("Blue would win it, 3 to 0.")
    app.key("Escape")
    app.wait_for_focus("A, Blue, B1")
    app.click(app.button("Pass"))
    app.wait_for_focus("End Grid")
    app.key("Return")
    app.find("Blue wins")


def test_tiles_keep_44_pixels_on_the_big_grid_in_the_smallest_window(app):
    rows = "CATSEN/ORENTA/DLIEAS/MPSTRE/ONEDSI/AUGHLT " + "/".join(["......"] * 6)
    options = 'seating="face-to-face" blitz="60"'
    app.skip_rule_cards()
    app.launch(table.write_save(app, "clash", f'<grid position="{rows} r 0 -"/>', options))
    app.click(app.button("Resume"))
    app.resize(360, 640)
    app.wait(lambda: 47 <= app.square("F6").extents[2] < 60, "the narrow layout")
    app.wait(
        lambda: all(0 <= b.extents[1] < 620 for b in app.find_all("Pass", "button")), "the docks"
    )
