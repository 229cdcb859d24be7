# SPDX-License-Identifier: GPL-3.0-or-later
"""`play`, for a script and for a person."""

import contextlib
import os
import pty
import subprocess

from program import EMPTY_BOARD, GRID, PROGRAM, RACKS, ask, run

CLASH = ["play", "--game", "clash", "--position", GRID]
CROSSWORD = ["play", "--game", "crossword", "--players", "Ada,Robin", "--position", RACKS]
CLEAR = "\033[2J"


def play_on_terminal(arguments, lines, **environment):
    """All that the terminal is sent, with the typed lines taken as they are asked for."""
    ours, theirs = pty.openpty()
    subprocess.run(["stty", "-echo"], stdin=theirs, check=True)
    env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | environment
    shown = b""
    with subprocess.Popen([PROGRAM, *arguments], stdin=theirs, stdout=theirs, env=env) as process:
        os.close(theirs)
        os.write(ours, "".join(f"{line}\n" for line in lines).encode() + b"\x04")
        # Reading fails once the program has closed its end.
        with contextlib.suppress(OSError):
            while block := os.read(ours, 4096):
                shown += block
    os.close(ours)
    assert process.returncode == 0
    return shown.decode().replace("\r\n", "\n")


def test_a_whole_grid_by_words_and_paths():
    said = ask(*CLASH, lines=["cta", "Taco", "taco", "b3 c3 c2", "pass", "/pass"])

    assert "No path of touching tiles spells CTA." in said
    assert "TACO has already been played on this grid. Still your turn." in said
    assert "Blue passed. Red 3, Blue 5. Blue wins." in said
    assert said[-1] == "scores 3 5"


def test_the_result_says_how_the_grid_ended():
    nearly_full = GRID.replace("bb../b.../..../....", "...b/bbbb/bbbb/bbbb")

    assert "Two passes in a row" in play_on_terminal(CLASH, ["pass", "pass", "y"])
    assert "By resignation" in play_on_terminal(CLASH, ["/resign", "y"])
    assert "Every tile taken" in play_on_terminal([*CLASH[:-1], nearly_full], ["cat"])


def test_a_position_brings_its_language():
    call = ["play", "--game", "crossword", "--position", f"{EMPTY_BOARD} ÖL/A 0/0 0 ld swedish;"]

    assert ask(*call, lines=["h8 across öl"])[-1] == "scores 10 0"


def test_a_tie_is_followed_by_a_fresh_grid():
    tied = GRID.replace("bb../b...", "rb../....")
    said = ask("play", "--game", "clash", "--position", tied, lines=["pass", "pass"])

    assert "Two passes in a row. This grid is a tie." in said
    assert "Grid 2 · 16 tiles free. Blue to play." in said


def test_a_refused_word_does_not_block_a_hint_or_taking_back():
    lines = ["taco", "cta", "/take-back", "cta", "/hint"]
    said = ask(*CLASH, "--bot", "easy", "--seed", "1", lines=lines)

    assert any(line.startswith("Blue played") for line in said)
    assert any(line.startswith("Hint: ") for line in said)
    assert said[-1] == "scores 0 3"


def test_crossword_against_a_bot():
    lines = ["/hint", "h8 across cat", "/take-back", "/unseen"]
    said = ask("play", "--game", "crossword", "--bot", "strong", "--position", RACKS, lines=lines)

    for start in "Hint: ", "Player 2 played", "Player 1 took back a move.", "93 tiles unseen: ":
        assert any(line.startswith(start) for line in said), start
    assert said[-1] == "scores 0 0"


def test_a_seed_repeats_a_game_against_a_bot():
    call = ["play", "--game", "clash", "--size", "4", "--bot", "normal", "--seed", "5"]
    said = ask(*call, lines=["/pass"] * 20)

    assert "Blue wins" in said[-2]
    assert ask(*call, lines=["/pass"] * 20) == said


def test_a_whole_crossword_game():
    lines = ["h8 across cta", "/swap", "h8 across ca?t", "h7 down ocean", "/swap wo", *["pass"] * 6]
    said = ask(*CROSSWORD, lines=lines)

    assert "Rack: A C E R S T ?   (points: 1 3 1 1 1 1 0)" in said
    assert "CTA is not in the Normal word list. Still your turn." in said
    assert "A swap names 1 to 7 tiles, such as “swap AE?”. Still your turn." in said
    assert "Ada played CAT across from H8 for 8. Ada 8, Robin 0. Robin to play." in said
    assert "There is no E on your rack." in said
    assert " 8  = . . ' . . . C A t . ' . . =" in said
    assert said[-2].startswith("Six passes in a row.")


def test_help_is_for_the_game_in_hand():
    clash, crossword = ("\n".join(ask(*call, lines=["/help"])) for call in [CLASH, CROSSWORD])

    assert "Trace a word" in clash and "/swap" not in clash and "/hint" not in clash
    assert "covers the star" in crossword and "/swap" in crossword


def test_quit_reads_no_further():
    assert ask(*CLASH, lines=["/quit", "taco"])[-1] == "scores 0 3"


def test_a_terminal_is_cleared_before_the_next_rack():
    first, second = play_on_terminal(CROSSWORD, ["", "h8 across cat", ""]).split(CLEAR)

    assert first.index("Ada, press Enter") < first.index("Rack: A C E R S T ?")
    assert second.index("Robin, press Enter") < second.index("Rack: G I L O O R W")
    assert second.count("Rack:") == 1


def test_a_person_is_asked_before_the_game_ends():
    shown = play_on_terminal(CLASH, ["pass", "pass", "", "pass", "y"])

    assert shown.count("Blue would win it, 3 to 0.") == 2
    assert shown.count("Blue passed.") == 1
    assert shown.endswith("\nscores 0 3\n")


def test_colour_is_for_terminals_that_want_it():
    assert "\033[1;34m[C]" in play_on_terminal(CLASH, [])
    assert "\033" not in play_on_terminal(CLASH, [], NO_COLOR="1")
    assert "\033" not in "".join(ask(*CLASH))


ZAXI = ["play", "--game", "crossword", "--position", f"{EMPTY_BOARD} ZAXIEEE/AEINRST 0/0 0"]


def test_the_table_is_asked_to_allow_a_word(tmp_path):
    home = {"env": os.environ | {"XDG_DATA_HOME": str(tmp_path)}}
    asking = ["h8 across zaxi", "/allow"]

    refused = ask(*ZAXI, lines=[*asking, "n"])
    assert "Player 2 does not allow ZAXI." in refused and refused[-1] == "scores 0 0"
    assert ask(*ZAXI, lines=asking)[-1] == "scores 0 0"
    allowed = ask(*ZAXI, lines=[*asking, "y", "/keep"], **home)
    assert "Kept among the house words." in allowed and allowed[-1] == "scores 40 0"

    assert ask(*ZAXI, "--house-words", lines=asking[:1], **home)[-1] == "scores 40 0"
    assert ask("words", "check", "--house-words", "zaxi", **home) == ["ZAXI yes"]
    assert run("words", "check", "zaxi", **home).stdout == "ZAXI no\n"
