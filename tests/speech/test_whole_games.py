# SPDX-License-Identifier: GPL-3.0-or-later
"""Both games from launch to result, by keyboard, knowing only what Orca says and a word list."""

import re

import solver

RESULT = r" wins\.| takes the grid\.|This grid is a tie\.|It’s a draw\."


def choose_game(ear, keys, name):
    ear.launch()
    for key in keys:
        ear.press(key, f"^{name} push button")
    ear.press("Return", "^Start Game push button")
    ear.press("Return", f"^{name}\\. ")


def hear_clash_board(ear):
    """The letters, and the squares that are free."""
    letters, free = {}, set()
    rows = ear.press("ctrl+b", "^Row 1: .*")[0]
    for number, tiles in re.findall(r"Row (\d): (.*?)\.", rows):
        for column, tile in zip("ABCDE", tiles.split(", ")):
            letters[column + number] = tile.split()[0]
            if not re.search("Red|Blue", tile):
                free.add(column + number)
    ear.press("Escape", r", [A-E][1-5]\.$")
    return letters, free


def test_clash_against_a_bot(ear):
    choose_game(ear, [], "Clash")
    news = ear.press("ctrl+t", r"^Red \d+, Blue \d+\. .*")[0]
    if "Your turn" not in news:
        ear.hear(r"^Blue played .* Your turn\.$")
    used = set(re.findall(r"\b[A-Z]{3,}", ear.press("ctrl+u", "^Words used.*|^No word.*")[0]))
    while not re.search(RESULT, news):
        best = solver.best_clash_word(*hear_clash_board(ear), used)
        assert best, "a grid ran out of words"
        ear.press("ctrl+Return", "^Move box")
        news = ear.enter(best[0].lower(), f"^Red played {best[0]}, from .*")[0]
        used.add(best[0])
        if not re.search(RESULT, news):
            news = ear.hear("^Blue (played|passed).*")[0]
            assert ear.skipped == [] or re.search(RESULT, news)
            used.update(re.findall(r"played (\w+),", news))
        if not re.search(RESULT, news):
            ear.press("Escape", r", [A-E][1-5]\.$")

    red, blue = map(int, re.search(r"Red (\d+), Blue (\d+)\.", news).groups())
    assert red + blue > 10
    assert news.endswith("tie." if red == blue else "Red wins." if red > blue else "Blue wins.")


def test_crossword_against_a_second_seat(ear):
    ear.app.set_setting("lobbies", {"crossword": ([("", ""), ("", "")], {"language": "en"})})
    choose_game(ear, ["Tab"], "Crossword")
    ear.press("ctrl+Return", "^Move box")
    board, news, passes, points = {}, "", 0, 0
    while not re.search(RESULT, news):
        ear.press("Return", "^Rack uncovered")
        assert ear.skipped == []
        rack = ear.press("ctrl+r", r"^Rack: (.*)\.$")[1].replace("Blank", "?").replace(", ", "")
        assert ear.skipped == []

        play = solver.crossword_play(board, rack)
        passes = 0 if play else passes + 1
        ear.app.type(f"{play or '/pass'}\n".lower())
        if passes == 6:
            ear.hear("^End Game push button")
            ear.app.key("Return")
        news = ear.hear(r"^Player \d (played|passed).*")[0]
        assert ear.skipped == [] or re.search(RESULT, news)

        if told := re.search(r"played (\w+) (across|down) from (\w+) for (\d+)", news):
            word, way, start, gain = told.groups()
            step = (1, 0) if way == "across" else (0, 1)
            for index, letter in enumerate(word):
                board[solver.shift(start, step[0] * index, step[1] * index)] = letter
            points += int(gain)
        assert bool(told) == bool(play)

    assert len(board) > 50 and points > 100
    first, second = (int(re.search(rf"Player {seat}: (-?\d+)", news)[1]) for seat in (1, 2))
    assert first == second or news.endswith(f"Player {1 if first > second else 2} wins.")
