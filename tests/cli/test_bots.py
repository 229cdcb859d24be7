# SPDX-License-Identifier: GPL-3.0-or-later
"""`clash move` and `selfplay`, as scripts and other people's bots use them."""

import contextlib
import os
import pty
import re
import subprocess

import pytest
from program import PROGRAM, ask, run

LEVELS = ["easy", "normal", "hard", "master", "greedy", "plain"]
LETTERS = "CATS/OREN/DLIE/MPST"
OPENING = f"{LETTERS} ..../..../..../.... r 0 -"
SELFPLAY = ["selfplay", "--game", "clash"]
TALLY = re.compile(r"games (\d+) wins (\d+) (\d+) draws (\d+) mean (\d+\.\d) (\d+\.\d)\n")


def tally(*arguments):
    result = run(*SELFPLAY, *arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return [float(number) for number in TALLY.fullmatch(result.stdout).groups()]


def spell(move, letters=LETTERS):
    rows = letters.split("/")
    return "".join(rows[int(square[1]) - 1][ord(square[0]) - ord("a")] for square in move.split())


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("language", ["en", "sv"])
def test_a_conversation_plays_a_legal_game_to_its_end(level, language):
    [position] = ask("clash", "deal", "--size", "4", "--seed", "1", "--lang", language)
    call = [PROGRAM, "clash", "move", "--bot", level, "--millis", "10", "--lang", language]
    state = "playing"
    with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        while state == "playing":
            print(position, file=bot.stdin, flush=True)
            move = bot.stdout.readline().strip()
            [answer] = ask("clash", "judge", "--lang", language, lines=[f"{position}\t{move}"])
            position, _, state = answer.split("\t")
    assert (state, bot.returncode) == ("over", 0)


def test_greedy_takes_the_best_lead_from_the_given_words(tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("cat\ncats\ntile\ncater\n")
    lines = [OPENING, f"{LETTERS} ..../..../..../.... r 0 CATER,TILE,CAT"]
    moves = ask("clash", "move", "--bot", "greedy", "--words", words, lines=lines)
    assert [spell(move) for move in moves] == ["CATER", "CATS"]


def test_golden_decides_whether_a_pass_wins():
    # Red has the two golden tiles, and Blue three plain ones.
    lines = [f"{LETTERS} bbb./.r../..r./.... r 1 -"]
    assert ask("clash", "move", "--bot", "hard", lines=lines) == ["pass"]
    assert ask("clash", "move", "--bot", "hard", "--golden", "off", lines=lines) != ["pass"]


def test_family_keeps_a_bot_from_blocked_words():
    letters = "SHIT/QQQQ/QQQQ/QQQQ"
    call = ["clash", "move", "--bot", "greedy", "--list", "hard"]
    lines = [f"{letters} ..../..../..../.... r 0 -"]
    assert spell(ask(*call, lines=lines)[0], letters) == "SHIT"
    assert spell(ask(*call, "--family", lines=lines)[0], letters) == "HIT"


def test_a_seed_repeats_a_move_whatever_came_before():
    positions = ask("clash", "deal", "--count", "12", "--seed", "1")
    call = ["clash", "move", "--bot", "easy", "--seed"]
    moves = ask(*call, "1", lines=positions)
    assert ask(*call, "1", lines=positions[::-1]) == moves[::-1]
    assert ask(*call, "2", lines=positions) != moves


def test_bad_lines_get_errors_and_the_rest_are_answered():
    finished = f"{LETTERS} rrrr/rrrr/bbbb/bbbb r 0 -"
    result = run("clash", "move", "--bot", "hard", lines=["CATS", f"{OPENING}\tpass", finished])
    assert result.returncode == 2
    assert [line.split(":")[0] for line in result.stdout.splitlines()] == ["error", "error", "pass"]


@pytest.mark.parametrize("size", [4, 5, 6])
def test_selfplay_tallies_by_bot(size):
    games, first, second, draws, first_mean, second_mean = tally(
        "--bots", "easy,hard", "--games", "7", "--size", str(size), "--seed", "1"
    )
    assert games == first + second + draws == 7
    assert second > first and second_mean > first_mean
    assert (size - 1) ** 2 < first_mean + second_mean <= size**2 + 2.1


def test_selfplay_repeats_from_a_seed_on_any_number_of_threads():
    call = ["--bots", "normal,greedy", "--games", "20", "--family", "--seed"]
    expected = tally(*call, "1", "--threads", "1")
    assert tally(*call, "1", "--threads", "3") == expected
    assert tally(*call, "2", "--threads", "1") != expected


def test_selfplay_shows_progress_on_a_terminal():
    terminal, device = pty.openpty()
    call = [PROGRAM, *SELFPLAY, "--bots", "master,easy", "--games", "2", "--millis", "5"]
    result = subprocess.run(call, stdout=subprocess.PIPE, stderr=device, text=True, check=True)
    os.close(device)
    shown = b""
    with contextlib.suppress(OSError):  # how Linux says that the other end has closed
        while block := os.read(terminal, 1024):
            shown += block
    os.close(terminal)
    assert re.findall(rb"Game (\d) of 2: master \d, easy \d", shown) == [b"0", b"1", b"2"]
    assert shown.endswith(b"\r\033[K")
    assert TALLY.fullmatch(result.stdout)


@pytest.mark.parametrize(
    "call, cause",
    [
        ("clash move --bot wizard", "“wizard”. Choose from: easy, normal"),
        ("clash move --bot hard --millis 0", "--millis"),
        ("selfplay --game clash --games 2", "needs --game, --bots and --games"),
        ("selfplay --game chess --bots easy,easy --games 2", "chess"),
        ("selfplay --game clash --bots easy --games 2", "two levels"),
        ("selfplay --game clash --bots easy,wizard --games 2", "wizard"),
        ("selfplay --game clash --bots easy,easy --games 0", "--games"),
        ("selfplay --game clash --bots easy,easy --games 2 --threads 0", "--threads"),
        ("selfplay --game clash --bots easy,easy --games 2 --size 7", "“7”"),
        ("selfplay --game clash --bots easy,easy --games 2 --seed x", "seed"),
    ],
)
def test_a_bad_call_names_its_cause(call, cause):
    result = run(*call.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_selfplay_says_when_a_list_gives_no_grid(tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("cat\n")
    result = run(*SELFPLAY, "--bots", "easy,easy", "--games", "2", "--words", words)
    assert (result.returncode, result.stdout) == (2, "")
    assert "grid" in result.stderr
