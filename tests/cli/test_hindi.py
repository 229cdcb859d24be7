# SPDX-License-Identifier: GPL-3.0-or-later
"""Clash in Hindi: aksharas, two-tile words, and their steals."""

import re

import pytest
from program import CASES, SAMPLES, ask, complaint, run

HINDI = "--lang", "hi"
LETTERS = "[पा][नी]कम/[क्ष][मा][ता]ल/[स्त्रि][कि]ब[त्]/[यों][माँ][ज़][रू]"
FRESH = "..../..../..../.... r 0 -"
WORDS = CASES.parents[1] / "data" / "words" / "hi"


def judge(rest, move, *flags, letters=LETTERS):
    lines = [f"{letters} {rest}\t{move}"]
    (answer,) = run("clash", "judge", *HINDI, *flags, lines=lines).stdout.splitlines()
    return answer.removeprefix(f"{letters} ")


def write_list(tmp_path, words):
    path = tmp_path / "words.txt"
    path.write_text("\n".join(words), "utf-8")
    return "--words", path


@pytest.mark.parametrize(
    ("rest", "move", "answer"),
    [
        (FRESH, "a1 b1", "rr../..../..../.... b 0 पानी\t2 0\tplaying"),
        ("bb../..../..../.... r 0 -", "a1 b1", "rb../..../..../.... b 0 पानी\t1 1\tplaying"),
        ("bb../b.../..../.... r 0 -", "a1 b1", "br../b.../..../.... b 0 पानी\t1 2\tplaying"),
        ("..../..b./.bb./.... r 0 -", "b3 c2 c3", "..../..r./.rb./.... b 0 किताब\t2 2\tplaying"),
        (FRESH, "a3", "refused too-short"),
        (FRESH, "a1 b1 c1 d1 d2 c2 b2 a2 a3", "refused too-long"),
        (FRESH, "b1 a1", "refused not-a-word"),
        ("..../..../..../.... r 0 क्\u200dषमा", "a2 b2", "refused already-played"),
    ],
)
def test_judging(rest, move, answer):
    assert judge(rest, move) == answer


def test_a_conjunct_is_one_tile_and_cannot_be_made_of_two(tmp_path):
    words = write_list(tmp_path, ["बत्", "त्बल", "बल"])
    assert judge(FRESH, "c3 d3", *words).endswith("बत्\t3 0\tplaying")
    assert judge(FRESH, "d3 c3 d2", *words) == "refused not-a-word"


@pytest.mark.parametrize("tile", ["[पानी]", "[ा]", "A", "[]", "[क्क्क्क्क्क्क]"])
def test_a_tile_is_one_akshara(tile):
    assert judge(FRESH, "pass", letters=LETTERS.replace("[पा]", tile)).startswith("error: ")


def test_checking_takes_every_way_to_write_a_word():
    said = run("words", "check", *HINDI, "\u095bरूर", "क्\u200cषमा", "श्री", "नीपा").stdout
    assert said.splitlines() == ["ज\u093cरूर yes", "क्षमा yes", "श्री no", "नीपा no"]


def test_the_list_is_its_files():
    files = [(WORDS / f"{tier}.txt").read_text("utf-8").split() for tier in ("core", "easy")]
    assert sorted(ask("words", "list", *HINDI, "--list", "clash")) == sorted(sum(files, []))


def test_an_own_list_may_have_any_akshara(tmp_path):
    odd = "ङ्घ्रौं"
    letters, words = LETTERS.replace("पा", odd), write_list(tmp_path, [f"{odd}नी", "कम"])
    assert ask("words", "list", *HINDI, *words) == ["कम", f"{odd}नी"]
    position = f"{letters} ..../..../..../.... r 0 कम"
    assert ask("clash", "move", "--bot", "master", *HINDI, *words, lines=[position]) == ["a1 b1"]
    assert "too small" in complaint("clash", "deal", *HINDI, *words)


def test_an_own_list_is_dealt_in_its_own_aksharas(tmp_path):
    tiles = [f"{first}्{second}ौ" for first in "झढ" for second in "कखगघचछ"]
    words = write_list(tmp_path, [a + b for a in tiles for b in tiles])
    (position,) = ask("clash", "deal", "--size", "4", *HINDI, *words)
    dealt = re.findall(r"\[(.*?)]", position)
    assert len(dealt) == 16 and set(dealt) <= set(tiles)


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_bots_play_whole_grids_and_no_slur(level, tmp_path):
    flags = "--bots", f"{level},greedy", "--games", "2", "--size", "4", "--millis", "20"
    assert ask("selfplay", "--game", "clash", *HINDI, *flags)[-1].startswith("games 2 ")

    position = f"{LETTERS.replace('[पा][नी]', '[रं][डी]')} {FRESH}"
    move = "clash", "move", "--bot", level, *HINDI, *write_list(tmp_path, ["रंडी"])
    assert ask(*move, "--family", lines=[position]) == ["pass"]


def test_the_terminal_game_gives_the_right_numbers(tmp_path):
    flags = "--position", f"{LETTERS} {FRESH}", "--save", tmp_path / "game.wordgrid"
    played = run("play", "--game", "clash", *HINDI, *flags, lines=["/rules", "पा", "स्त्रियों"])
    assert "2 to 8 touching tiles" in played.stdout
    assert "at least 2 letters" in played.stdout + played.stderr
    assert "स्त्रियों" in (tmp_path / "game.wordgrid").read_text("utf-8")
    assert ask("show", tmp_path / "game.wordgrid")[-1] == "scores 2 0"


@pytest.mark.parametrize(
    "call",
    [
        ["crossword", "judge"],
        ["crossword", "move", "--bot", "strong"],
        ["play", "--game", "crossword"],
        ["selfplay", "--game", "crossword", "--bots", "casual,casual", "--games", "2"],
        ["show", SAMPLES / "crossword.gcg"],
    ],
)
def test_crossword_refuses_it(call):
    assert "Hindi is for Clash only. For Crossword, choose from: en, sv" in complaint(*call, *HINDI)
