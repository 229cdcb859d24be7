# SPDX-License-Identifier: GPL-3.0-or-later
"""The review of a game just played, and of a record."""

import re
import subprocess

import solver
import table
from audit import audit
from desktop import CLI, ROOT
from test_records import save_as

RECORD = ROOT / "tests" / "cases" / "lessons.gcg"
WORDS = ROOT / "tests" / "cases" / "lessons-words.txt"
EXPORTED = ROOT / "tests" / "samples" / "crossword.gcg"
EMPTY_BOARD = "/".join(["15"] * 15)
OWN_MOVE = re.compile("^Player 1 (played|passed)")
N_KEY_CODE = 57
SIXTH_PASS = "Make the Sixth Pass?"


def open_record(app):
    app.launch(RECORD, "--words", WORDS)
    app.find("Turn 1 of 7")
    app.wait_until_gone(role="progress bar")


def test_a_record_is_gone_through_by_keys(app):
    open_record(app)
    app.find("Judged by the words in “lessons-words.txt”")
    app.find("Note: “Too <quick> & easy”")
    app.find("C, 3 points, pending, H8")
    assert audit(app)[0] == "Review"

    app.key("1")
    app.find("C, 3 points, pending, D8")
    app.key("Right")
    app.find("Not judged")
    app.find("C, 3 points, H8")
    app.key("m")
    app.find(re.compile("^CATO is not in the word list. The play was withdrawn"))
    app.key("F10")
    app.find("Copy Position")
    app.key("Escape")
    app.wait_for_focus("Review")
    app.key("End")
    app.find("The record ends before the game does")
    app.find(re.compile(r"^Robin <b>, 96 points\. .*Best word: RETAINS for 77$", re.S))

    # On the board the arrows are its own, and the letters still step.
    app.click(app.square("K2"))
    app.key("Left")
    app.wait_for_focus("Triple letter, J2")
    app.key("p", "p")
    app.find("The best move!")
    app.wait_for_focus("Triple letter, J2")
    app.key("ctrl+r")
    app.find("Rack: A, E, I, N, R, S, T.")
    try:
        app.desktop.run("setxkbmap", "in,us")
        app.key(N_KEY_CODE)
        app.find("Turn 7 of 7")
    finally:
        app.desktop.run("setxkbmap", "us")
    app.key("Escape")
    app.wait_for_focus("Clash")


def test_the_pointer_chooses_moves_and_turns(app):
    open_record(app)
    app.click(re.compile("^CASTERS across from D8 for 74"))
    app.find("C, 3 points, pending, D8")

    # Of the chart's eight steps, the fifth begins in its middle.
    x, y = app.centre(re.compile("^Chart of the lead"))
    app.xdotool("mousemove", "--window", app.window, x + 26, y, "click", 1)
    app.find("Turn 5 of 7")
    app.click(app.button("Next"))
    app.find("Turn 6 of 7")

    app.key("Home", "ctrl+shift+c")
    app.find("Position copied")
    app.key("Escape")
    app.click(app.button("Crossword"))
    field = app.find("Start from a position", "text")
    app.click(field)
    app.key("ctrl+v")
    app.wait(lambda: field.text == EMPTY_BOARD + " ACERSST/AH 0/0 0", "the position")


def test_a_bad_record_leaves_the_game_in_progress(app, tmp_path):
    bad = tmp_path / "bad.gcg"
    bad.write_text(RECORD.read_text().replace("J6 HA.", "J14 HAT"))
    app.skip_rule_cards()
    app.launch("--game", "crossword", "--position", EMPTY_BOARD + " ACERSST/DEGORSS 0/0 0")
    app.wait_for_focus("Ready")
    app.type("\n")
    app.wait_for_focus("Star, H8")
    app.type("cat")
    app.find("T, 1 point, pending, J8")

    assert app.launch_again(bad).returncode == 0
    app.find("The Record Cannot Be Opened")
    app.find(re.compile("6: The word runs off the board"))
    app.key("Escape")
    app.wait_until_gone("The Record Cannot Be Opened")

    assert app.launch_again(RECORD).returncode == 0
    app.find("Judged by the Hard word list")
    app.key("alt+Left")
    app.wait_until_gone("Turn 1 of 7")
    app.type("\n")
    app.find("Player 1 played CAT across from H8 for 10.")


def test_a_record_opened_by_its_key_replaces_the_one_on_show(app):
    open_record(app)
    app.key("ctrl+o")
    app.wait(lambda: app.active_title() == "Open a Game", "the file chooser")
    app.key("ctrl+l")
    field = app.wait(lambda: (node := app.root.focus()) and node.role == "text" and node, "a field")
    field.set_text(str(EXPORTED))
    button = app.button(re.compile("Open$"))
    app.wait(lambda: field.text == str(EXPORTED) and button.has("sensitive"), "the name")
    button.activate()
    app.find("Turn 1 of 4")
    app.wait(lambda: app.active_title() == "WordGrid", "the main window")
    app.key("Escape")
    app.button("Clash")


def play_to_the_end(app):
    """Returns the last table."""
    seen, n_moves = table.read(app, lambda now: now.rack, "the rack"), 0

    def has_replied(now):
        is_logged = len([name for name in now.names if OWN_MOVE.match(name)]) == n_moves
        return now.result or SIXTH_PASS in now.names or (is_logged and now.turn == "Player 1")

    app.key("ctrl+Return")
    while not seen.result:
        if SIXTH_PASS in seen.names:
            app.click(app.button("End Game"))
            return table.read(app, lambda now: now.result, "the result")
        app.type(f"{solver.crossword_play(seen.letters, seen.rack) or '/pass'}\n")
        n_moves += 1
        seen = table.read(app, has_replied, "the reply")
    return seen


def test_a_whole_game_against_a_bot_is_reviewed_and_exported(app, tmp_path):
    app.launch("--game", "crossword", "--bot", "strong", "--seed", "3")
    first = table.read(app, lambda now: now.rack and now.turn == "Player 1", "the first turn")
    assert not app.find_all("Review", "button")
    last = play_to_the_end(app)
    assert len(last.letters) > 60

    app.click(app.button("Review"))
    app.find("Judged by the Normal word list")
    app.wait_until_gone(role="progress bar")
    app.wait_until_gone("Rematch")
    if first.letters:
        app.key("Right")
    mine = table.read(app, lambda now: now.turn == "Player 1", "the same turn")
    assert (sorted(mine.rack), mine.letters) == (sorted(first.rack), first.letters)
    app.key("m")
    app.find(re.compile(r"^\d\d+ points from the best$"))
    app.find(OWN_MOVE)
    app.key("End")
    app.find(re.compile(r"^Player 1, .*Biggest miss: \d+, on turn", re.S))
    app.find(last.result)

    exported = tmp_path / "evening.gcg"
    app.key("ctrl+s")
    save_as(app, exported)
    app.find("Exported as “evening.gcg”")
    shown = subprocess.check_output([CLI, "show", exported], text=True).splitlines()
    assert shown[-1].split() == ["scores", *(str(last.scores[name]) for name in first.scores)]
    app.wait(lambda: app.active_title() == "WordGrid", "the main window")
    app.key("Escape")
    app.button("Rematch")
