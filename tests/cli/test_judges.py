# SPDX-License-Identifier: GPL-3.0-or-later
"""`clash judge` and `crossword judge`."""

import subprocess

import pytest
from program import CASES, EMPTY_BOARD, GRID, PROGRAM, RACKS, ask, conversation, run

TACO = "CATS/OREN/DLIE/MPST brr./r.../..../.... b 0 TACO\t3 1\tplaying"
CAT_ON_BOARD = "/".join(["15"] * 7 + ["7CAT5"] + ["15"] * 7) + " AEGORS?/ 0/10 0"
GOOD = {"clash": (f"{GRID}\tc1 b1 a1 a2", TACO), "crossword": (f"{RACKS}\tg8=C h8=A i8=t", "8")}


@pytest.mark.parametrize(
    "cases, game, language, words",
    [
        ("clash-judge.tsv", "clash", "en", "words-small.txt"),
        ("crossword-judge.tsv", "crossword", "en", "words-small.txt"),
        ("crossword-judge-sv.tsv", "crossword", "sv", "words-small-sv.txt"),
    ],
)
def test_every_case_is_answered_exactly(cases, game, language, words):
    rows = [line.split("\t", 2) for line in (CASES / cases).read_text("utf-8").splitlines()]
    requests = [f"{position}\t{move}" for position, move, _ in rows]

    result = run(game, "judge", "--lang", language, "--words", CASES / words, lines=requests)

    assert len(rows) > 500
    assert result.stdout.splitlines() == [answer for _, _, answer in rows]
    assert result.returncode == 0


@pytest.mark.parametrize("game", GOOD)
def test_each_answer_comes_before_the_next_request(game):
    request, answer = GOOD[game]
    with conversation(game, "judge") as process:
        for _ in range(3):
            print(request, file=process.stdin)
            assert process.stdout.readline() == f"{answer}\n"
            print("nonsense", file=process.stdin)
            assert process.stdout.readline().startswith("error: ")


@pytest.mark.parametrize(
    "game, line, cause",
    [
        ("clash", "", "POSITION⇥MOVE"),
        ("clash", GRID, "POSITION⇥MOVE"),
        ("clash", f"{GRID}\tpass\tmore", "POSITION⇥MOVE"),
        ("clash", f"{GRID}\ta1 b1 e1", "“e1” is not a square from A1 to D4"),
        ("clash", f"{GRID}\ta0 a1 a2", "“a0”"),
        ("clash", f"{GRID}\tresign", "“resign”"),
        ("clash", "CAT/ORE/DLI .../.../... r 0 -\tpass", "4, 5 or 6 rows"),
        ("clash", GRID.replace("OREN", "ORE") + "\tpass", "Row 2"),
        ("clash", GRID.replace("OREN", "ÖREN") + "\tpass", "“Ö”"),
        ("clash", GRID.replace("bb..", "bx..") + "\tpass", "owners"),
        ("clash", GRID.replace(" r ", " g ") + "\tpass", "“r” or “b”"),
        ("clash", GRID.replace(" 0 ", " 3 ") + "\tpass", "0 to 2"),
        ("clash", GRID.replace("-", "CAT,,DOG") + "\tpass", "played words"),
        pytest.param("clash", "x" * 70000, "65536 bytes", id="long"),
        ("crossword", f"{RACKS}\tp8=A", "“p8”"),
        ("crossword", f"{RACKS}\th16=A", "“h16”"),
        ("crossword", f"{RACKS}\th8=AT", "one letter"),
        ("crossword", f"{RACKS}\th8=Å", "“Å”"),
        ("crossword", f"{RACKS}\tswap", "1 to 7"),
        ("crossword", f"{RACKS}\t8N CAT", "off the board"),
        ("crossword", f"{RACKS}\t8H C.T", "I8"),
        ("crossword", f"{CAT_ON_BOARD}\t8H COTS", "I8"),
        ("crossword", f"{CAT_ON_BOARD}\t8H CAT", "adds no tile"),
        ("crossword", f"{EMPTY_BOARD} ABCDEFGH/ 0/0 0\tpass", "at most 7"),
        ("crossword", f"{EMPTY_BOARD} ABC 0 0\tpass", "2 to 4 racks"),
        ("crossword", f"{EMPTY_BOARD} ABC/ 0 0\tpass", "a score for each"),
        ("crossword", f"14/{RACKS[3:]}\tpass", "Row 1"),
        ("crossword", f"{RACKS[3:]}\tpass", "15 rows"),
    ],
)
def test_a_bad_line_gets_its_cause_and_the_rest_are_answered(game, line, cause):
    request, answer = GOOD[game]

    result = run(game, "judge", lines=[request, line, request])

    first, error, last = result.stdout.splitlines()
    assert first == last == answer
    assert error.startswith("error: ") and cause in error
    assert result.returncode == 2 and "line 2" in result.stderr


def test_lines_may_come_from_windows_or_be_no_text():
    request = GOOD["clash"][0].encode()
    text = b"\xef\xbb\xbf" + request + b"\r\n\xff\xfe\n\0\n" + request

    result = subprocess.run([PROGRAM, "clash", "judge"], input=text, capture_output=True)

    not_text = "error: The line is not UTF-8 text."
    assert result.stdout.decode().splitlines() == [TACO, not_text, not_text, TACO]


@pytest.mark.parametrize("move", ["k8=S", "8H CATS", "8h ...S", "8H (CAT)S"])
def test_each_notation_of_a_play(move):
    assert ask("crossword", "judge", lines=[f"{CAT_ON_BOARD} lex NWL23;\t{move}"]) == ["6"]


def test_a_position_may_have_more_of_a_tile_than_the_set():
    assert ask("crossword", "judge", lines=[f"{EMPTY_BOARD} JAZZ/ 0/0 0\t8H JAZZ"]) == ["58"]


@pytest.mark.parametrize("golden, scores", [("on", "4 3"), ("off", "3 3")])
def test_golden_tiles_can_be_turned_off(golden, scores):
    (answer,) = ask("clash", "judge", "--golden", golden, lines=[f"{GRID}\tb3 c3 c2"])
    assert answer.split("\t")[1] == scores
