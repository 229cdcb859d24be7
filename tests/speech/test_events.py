# SPDX-License-Identifier: GPL-3.0-or-later
"""What is said unasked, and what is not."""

import contextlib

from remote import Remote
from table import write_save

GRID = '<grid position="CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -"/>'
CROSSWORD = "/".join(["15"] * 15) + " ACE?RSU/GILOORW 0/0 0"
AGAINST_A_BOT = '<seat/><seat bot="easy"/>'


def open_clash(ear, **save):
    ear.launch(write_save(ear.app, "clash", GRID, **save))
    return ear.hear(r"^Clash\. .*")[0]


def test_the_first_focus_at_launch(ear):
    """Half a second is too short for Orca on a very busy machine, hence the further tries."""
    for _ in range(3):
        ear.app.launch()
        with contextlib.suppress(AssertionError):
            ear.hear("^Clash push button", patience=10)
            return
        ear.app.quit()
    raise AssertionError("the first focus was never spoken")


def test_the_first_focus_of_each_page(ear):
    ear.launch()
    for keys, first in [
        ("ctrl+comma", "^Mute "),
        ("ctrl+question", "^Spell a word"),
        ("ctrl+n", "^Start Game push button"),
    ]:
        ear.press(keys, first)
        ear.press("Escape", "^Clash push button")
    ear.press("Tab Tab Tab Tab", "^Tournament")
    ear.press("Return", "^Name of Player 1")


def test_a_first_game_is_greeted_briefly_and_tells_its_rules_when_asked(ear):
    assert open_clash(ear) == (
        "Clash. Red to play. To learn how to play, type slash rules or slash help."
    )
    ear.enter("/rules", "^Trace a word of 3 to 8 touching.* the higher score wins")


def test_the_fuse(ear):
    open_clash(ear, options='blitz="20"', root='fuse="8000"')
    ear.hear("^Paused")
    ear.press("Return", r"^10 seconds left\.$")
    ear.hear(r"^5 seconds left\.$")
    assert ear.skipped == []
    ear.hear(r"^Red ran out of time, and passed\. .* Blue to play\.$")
    assert ear.skipped == []


def test_a_hint_and_a_refusal(ear):
    open_clash(ear, seats=AGAINST_A_BOT)
    ear.press("ctrl+h", r"^Hint: [A-Z]{3,}, by( [A-D][1-4]){3,}\.$")
    ear.press("ctrl+Return", "^Move box")
    ear.enter("cta", r"^No path of touching tiles spells CTA\.$")
    ear.enter("tac", r"^TAC is not in .* Still your turn\.$")


def test_events_that_come_close_together_are_all_said_in_order(ear):
    open_clash(ear)
    ear.press("ctrl+Return", "^Move box")
    ear.app.type("cat\n")
    ear.hear("^Red played CAT")
    ear.app.key("--delay", 0, "ctrl+u", "ctrl+u", "ctrl+shift+p", "ctrl+t")
    for sentence in "^Words used: CAT", "^Words used: CAT", "^Blue passed", "^Red 3, Blue 0":
        ear.hear(sentence)
        assert ear.skipped == []


def test_a_resignation_is_asked_about_and_its_result_comes_last(ear):
    open_clash(ear)
    ear.press("F10", "^Ask")
    ear.press("r", "^Cancel push button")
    ear.hear(r"^Resign\? Blue would win the match\.$")
    ear.press("Tab", "^Resign push button")
    assert ear.skipped == []
    ear.press("Return", r"^Red resigned\. .* Blue wins\.$")
    ear.press("ctrl+e", "^Row 1")
    assert ear.skipped == []


def test_a_rack_is_spoken_only_when_asked_for(ear):
    ear.launch("--game", "crossword", "--position", CROSSWORD)
    ear.hear(r"^Crossword\. .* Press Enter when the others look away\.$")
    ear.press("ctrl+r", "^Press Ready first")
    ear.press("Return", r"^Rack uncovered\.$")
    ear.press("ctrl+shift+p", r"^Player 1 passed\. .* Press Enter when the others look away\.$")
    assert ear.skipped == []
    ear.press("Return", r"^Rack uncovered\.$")
    ear.press("ctrl+r", r"^Rack: G, I, L, O, O, R, W\.$")
    assert [line for line in ear.transcript() if "Rack:" in line or ", rack " in line] == [
        "Rack: G, I, L, O, O, R, W."
    ]


def test_swapping_and_the_blank(ear):
    ear.launch("--game", "crossword", "--position", CROSSWORD)
    ear.hear(r"^Crossword\. ")
    ear.press("Return", "^Rack uncovered")
    ear.press("7", "^A push button")
    ear.hear("^Choose the Blank’s Letter")
    ear.press("e", "^Blank as E on H8")
    ear.press("ctrl+shift+x", "^Choose the tiles to swap")
    ear.press("1", "Chosen")
    ear.press("Return", "^Player 1 swapped 1 tile")


def test_the_room_and_a_phone_that_comes_and_goes(ear):
    ear.app.set_setting("listen", "'127.0.0.1:0'")
    ear.launch()
    ear.press("ctrl+shift+o", " push button")
    address, code = ear.press("Return", r"^To join, open (\S+) and enter the code (.*)\.$").groups()
    assert address.startswith("127.0.0.1:")
    with Remote(f"http://{address}/").join(code.replace(" ", ""), "phone", "Ada"):
        ear.hear("^Ada ")
    ear.hear("^Ada")


def test_a_position_from_copy_to_paste(ear):
    ear.launch("--game", "crossword", "--position", CROSSWORD)
    ear.hear(r"^Crossword\. ")
    ear.press("ctrl+shift+c", "^Position copied")
    ear.press("ctrl+n", "^Start Game push button")
    ear.press("shift+Tab", "^Start from a position")
    ear.hear("^Paste a position")
    ear.press("ctrl+v", "^A position for 2 players")
    ear.press("x", "^The passes must be a number")
    ear.press("Return", "^The passes must be a number")
    ear.press("Tab", "^Start Game push button")
    ear.press("Return", "^The passes must be a number")


def test_the_table_is_asked_aloud_to_allow_a_word(ear):
    ear.launch("--game", "clash", "--position", "CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -")
    ear.hear("Red to play")
    ear.enter("tarl", "^TARL is not in the Clash word list")
    ear.press("ctrl+shift+a", r"Blue, Allow TARL\? Red wants to play this word")
    ear.press("Tab", "^Allow")
    ear.press("Return", r"The table allowed TARL\.")
