# SPDX-License-Identifier: GPL-3.0-or-later
"""What every command shares: help, bad calls and locales."""

import os
import re
import subprocess

import pytest
from locales import make_locale
from program import CASES, EMPTY_BOARD, GRID, PROGRAM, RACKS, SAMPLES, ask, complaint, run

SAVED = SAMPLES / "clash-format-1.wordgrid"


def test_version():
    (line,) = ask("--version")
    assert re.fullmatch(r"wordgrid-cli \d+\.\d+\.\d+", line)


def test_help_names_what_the_manual_does():
    text = "\n".join(ask("--help"))
    manual = (CASES.parent.parent / "docs/command-line.md").read_text("utf-8")

    for name in ["words list", "words check", "clash deal", "clash judge", "crossword judge",
                 "play", "show", "--lang", "--list", "--words", "--seed", "--golden", "--family",
                 "--game", "--position", "--bot", "--players", "--save", "--size", "--count"]:
        assert f"  {name}" in text and name in manual


@pytest.mark.parametrize(
    "call, cause",
    [
        ("", "A command is needed"),
        ("words", "no command “words”"),
        ("--frobnicate", "--frobnicate"),
        ("words check", "Usage"),
        ("words list more", "Usage"),
        ("words list --size 4", "does not take --size"),
        ("words list --lang xx", "“xx”"),
        ("words list --list huge", "“huge”"),
        ("clash judge --golden maybe", "on or off"),
        ("clash deal --size 7", "4 to 6"),
        ("clash deal --count -1", "--count"),
        ("clash deal --seed soon", "“soon”"),
        ("show", "Usage"),
        ("show /", "directory"),
        ("play", "--game"),
        ("play --game chess", "“chess”"),
        ("play --game clash --bot genius", "“genius”"),
        ("play --game clash --players A,B,C", "at most 2"),
        ("play --game crossword --players A,B,C,D,E", "at most 4"),
        ("play --game clash --position nonsense", "five parts"),
        ("play --game crossword --position nonsense", "four parts"),
        ("play --game clash old.wordgrid", "either"),
        ("play --lang sv old.wordgrid", "keeps its own"),
    ],
)
def test_a_bad_call_names_its_cause(call, cause):
    assert cause in complaint(*call.split())


def test_output_that_cannot_be_written_is_an_error():
    with open("/dev/full", "w") as full:
        result = subprocess.run([PROGRAM, "clash", "deal"], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 2 and b"cannot be written" in result.stderr


@pytest.fixture(scope="module", params=["C", "tr_TR.UTF-8", "sv_SE.ISO-8859-1", "hi_IN.UTF-8"])
def in_locale(request, tmp_path_factory):
    return {"env": os.environ | make_locale(request.param, tmp_path_factory)}


def test_an_i_is_an_i_in_every_locale(in_locale):
    racks = f"{EMPTY_BOARD} IT?/GILOORW 0/0 0"

    assert ask("words", "check", "ink", **in_locale) == ["INK yes"]
    assert ask("words", "check", "--lang", "sv", "näring", **in_locale) == ["NÄRING yes"]
    assert ask("crossword", "judge", lines=[f"{racks}\ti8=T h8=i"], **in_locale) == ["2"]
    for game, position, move, scores in [
        ("clash", GRID, "lie", "scores 4 3"),
        ("crossword", racks, "h8 across it", "scores 4 0"),
    ]:
        played = ask("play", "--game", game, "--position", position, lines=[move], **in_locale)
        assert played[-1] == scores


def test_answers_are_the_same_in_every_locale(in_locale):
    for call, lines in [
        (["words", "check", "--lang", "sv", "äpple", "öö"], []),
        (["clash", "deal", "--lang", "sv", "--count", "9", "--seed", "1"], []),
        (["clash", "judge"], [f"{GRID}\tb3 c3 c2", f"{GRID}\ta1", f"{GRID}\tå1"]),
        (["clash", "move", "--seed", "1"], [GRID, "nonsense"]),
        (["crossword", "judge"], [f"{RACKS}\t8G CAT", f"{RACKS}\t8G CTA", RACKS]),
        (["words", "list", "--lang", "sv", "--words", CASES / "words-small-sv.txt"], []),
        (["selfplay", "--game", "clash", "--bots", "easy,easy", "--games", "2", "--seed", "1"], []),
    ]:
        assert run(*call, lines=lines, **in_locale).stdout == run(*call, lines=lines).stdout != ""
    assert ask("show", SAVED, **in_locale)[-1] == "scores 4 0"


@pytest.mark.parametrize("words", ["en", "sv"])
@pytest.mark.parametrize("direction, said", [
    ("vågrätt", "vågrätt"), ("LODRÄTT", "lodrätt"), ("across", "vågrätt"), ("down", "lodrätt"),
])
def test_a_swede_may_type_a_direction_in_either_language(tmp_path_factory, words, direction, said):
    env = os.environ | make_locale("sv_SE.ISO-8859-1", tmp_path_factory)
    call = ["play", "--game", "crossword", "--lang", words, "--position", RACKS]

    lines = ask(*call, lines=[f"h8 {direction} rest"], env=env)
    assert f"lade REST {said} från H8" in "".join(lines)


def test_the_daily_grid_depends_on_the_date_alone():
    elsewhere = os.environ | {"TZ": "FAR-14", "LC_ALL": "C"}
    (grid,) = ask("clash", "deal", "--daily", "2026-12-25", env=elsewhere)
    assert grid.startswith("TSNIE/IRCAS/SRITP/ESNHE/VGOAN ")
    assert "2026-02-30" in complaint("clash", "deal", "--daily", "2026-02-30")
    assert "only --lang" in complaint("clash", "deal", "--daily", "today", "--size", "4")
