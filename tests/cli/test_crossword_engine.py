# SPDX-License-Identifier: GPL-3.0-or-later
"""`crossword moves`, `move` and `solve`, and Crossword's `selfplay`."""

import re
import subprocess

import pytest
from program import CASES, EMPTY_BOARD, PROGRAM, RACKS, ask, complaint, conversation, run

SMALL = ["--words", CASES / "words-small.txt"]
LEVELS = ["top-score", "beginner", "casual", "strong", "expert"]
TILES = {0: "?", 1: "AEILNORSTU", 2: "DG", 3: "BCMP", 4: "FHVWY", 5: "K", 8: "JX", 10: "QZ"}
POINTS = {tile: points for points, tiles in TILES.items() for tile in tiles}
CAT = "/".join(["15"] * 7 + ["7CAT5"] + ["15"] * 7)


def read_cases(name):
    return [line.split("\t", 1) for line in (CASES / name).read_text("utf-8").splitlines()]


def test_every_count_is_exact():
    positions, answers = zip(*read_cases("crossword-moves.tsv"))

    assert len(positions) == 300
    assert ask("crossword", "moves", "--summary", *SMALL, lines=positions) == list(answers)


def replay(position, line, judge):
    """The change in the first player's lead, by the judge's points. The line must end the game."""
    board, racks, _, passes = position.split()
    rows = [list(re.sub(r"\d+", lambda run: "." * int(run[0]), row)) for row in board.split("/")]
    racks, passes, gain, sign = racks.split("/"), int(passes), 0, 1
    for move in line.split("; "):
        board = re.sub(r"\.+", lambda run: str(len(run[0])), "/".join(map("".join, rows)))
        print(f"{board} {'/'.join(racks)} 0/0 {passes}\t{move}", file=judge.stdin)
        gain += sign * int(judge.stdout.readline())
        for column, row, letter in re.findall(r"(\w)(\d+)=(\w)", move):
            rows[int(row) - 1][ord(column) - ord("a")] = letter
            racks[0] = racks[0].replace(letter if letter.isupper() else "?", "", 1)
        passes = passes + 1 if move == "pass" else 0
        racks, sign = racks[::-1], -sign
    assert passes == 6 or not racks[1]
    mine, theirs = (sum(POINTS[tile] for tile in rack) for rack in racks)
    return gain + sign * (theirs - mine) * (1 if passes == 6 else 2)


def test_every_endgame_is_exact_and_its_line_gains_that():
    positions, gains = zip(*read_cases("crossword-endgames.tsv"))

    answers = [line.split("\t") for line in ask("crossword", "solve", *SMALL, lines=positions)]

    assert [gain for gain, _ in answers] == list(gains)
    with conversation("crossword", "judge", *SMALL) as judge:
        for position, (gain, line) in zip(positions, answers):
            assert replay(position, line, judge) == int(gain)


def test_solve_says_why_a_position_is_no_endgame():
    board = read_cases("crossword-endgames.tsv")[0][0].split()[0]
    lines = [RACKS, f"{board} G/Q/K 0/0/0 0", f"{board} GQ/K 0/0 6", f"{board} GQ/K 0/0 5"]

    result = run("crossword", "solve", *SMALL, lines=lines)

    assert result.returncode == 2
    assert result.stdout.splitlines() == [
        "error: An endgame has an empty bag, but the board and the racks leave 86 tiles in it.",
        "error: An endgame has two racks.",
        "error: The game has ended.",
        "-7\tpass",
    ]


def test_the_ranked_list_is_in_order_and_its_moves_score_as_listed():
    position = f"{CAT} AEINRS?/ 0/10 0"

    heading, *rows, last = ask("crossword", "moves", "--count", "40", lines=[position])

    rows = [re.fullmatch(r" *(\d+)  (\S+ \S+) +(\d+)  (\S*) +(\S+)", row).groups() for row in rows]
    assert (heading.split(), last) == (["Move", "Points", "Keeps", "Value"], "")
    assert [int(row[0]) for row in rows] == list(range(1, 41))
    assert [float(row[4]) for row in rows] == sorted((float(row[4]) for row in rows), reverse=True)
    judged = ask("crossword", "judge", lines=[f"{position}\t{row[1]}" for row in rows])
    assert judged == [row[2] for row in rows]


def test_no_move_is_three_zeros():
    lines = [f"{EMPTY_BOARD} VVV/ 0/0 0", f"{EMPTY_BOARD} / 0/0 0", f"{CAT} AEINRST/ 0/0 6"]

    assert ask("crossword", "moves", "--summary", lines=lines) == ["0\t0\t0"] * 3


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_legal_moves_and_never_reads_the_other_rack(level):
    positions = [position for position, _ in read_cases("crossword-moves.tsv")[::30]]
    hidden = [re.sub(r"(?<=/)[A-Z?]*(?= -?\d+/)", "", position) for position in positions]
    call = ["crossword", "move", "--bot", level, "--seed", "1", *SMALL]
    # Only its own effort is repeatable, and only its opening moves are quick.
    if level == "expert":
        positions, hidden = positions[:2], hidden[:2]

    moves = ask(*call, lines=positions)

    assert hidden != positions and ask(*call, lines=hidden) == moves
    requests = [f"{position}\t{move}" for position, move in zip(positions, moves)]
    assert all(answer.isdigit() for answer in ask("crossword", "judge", *SMALL, lines=requests))


def test_top_score_plays_the_highest_score():
    cases = [case for case in read_cases("crossword-moves.tsv") if not case[1].startswith("0\t")]
    positions = [position for position, _ in cases]

    moves = ask("crossword", "move", "--bot", "top-score", *SMALL, lines=positions)

    requests = [f"{position}\t{move}" for position, move in zip(positions, moves)]
    best = [answer.split("\t")[2] for _, answer in cases]
    assert ask("crossword", "judge", *SMALL, lines=requests) == best


@pytest.mark.parametrize("command", ["move", "moves", "solve"])
def test_a_bad_line_is_answered_and_the_rest_go_on(command):
    with conversation("crossword", command) as process:
        for line, cause in [("nonsense", "four parts"), (f"{CAT} AAAAAAAA/ 0/0 0", "at most 7")]:
            print(line, file=process.stdin)
            assert re.fullmatch(f"error: .*{cause}.*\n", process.stdout.readline())


@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_seed_decides_selfplay_whatever_the_threads(language):
    call = ["selfplay", "--game", "crossword", "--bots", "strong,casual", "--games", "20"]
    call += ["--seed", "3", "--lang", language, "--list", "easy"]

    [tally] = ask(*call, "--threads", "1")

    assert re.fullmatch(r"games 20 wins \d\d \d draws \d mean \d+\.\d \d+\.\d", tally)
    assert ask(*call, "--threads", "3") == [tally]


def test_bad_options_are_named():
    assert "beginner" in complaint("crossword", "move", "--bot", "master")
    assert "--summary" in complaint("crossword", "move", "--summary")
    assert "--count" in complaint("crossword", "moves", "--count", "0")


def test_training_shows_progress_and_repeats_itself():
    call = [
        PROGRAM.parent.parent / "games/wg-train-leaves",
        "en",
        "--games",
        "150",
        "--rounds",
        "2",
    ]

    one, two = (
        subprocess.run([*call, "--threads", threads], capture_output=True, text=True, check=True)
        for threads in "12"
    )

    assert one.stdout == two.stdout and "Round 2 of 2: game 136 of 150" in one.stderr
    weights = dict(line.split() for line in one.stdout.splitlines() if line[0] != "#")
    assert int(weights["?"]) > int(weights["S"]) > 0 > int(weights["V"])
