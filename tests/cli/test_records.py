# SPDX-License-Identifier: GPL-3.0-or-later
"""`show` and `export` with GCG records."""

import subprocess
import unicodedata

import pytest
from program import PROGRAM, SAMPLES, ask, complaint, run

RECORD = SAMPLES / "crossword.gcg"
PLAYERS = "#player1 ann Ann\n#player2 bob Bob\n"


@pytest.fixture
def finished(tmp_path):
    """The sample of a saved game, played to its end."""
    path = tmp_path / "game.wordgrid"
    saved = (SAMPLES / "crossword-format-1.wordgrid").read_text("utf-8")
    path.write_text(saved.replace("</match>", "<end/></match>"), "utf-8")
    return path


def write(tmp_path, text):
    path = tmp_path / "game.gcg"
    path.write_text(text, "utf-8")
    return path


def test_a_finished_game_is_exported_and_shown_with_the_same_scores(finished):
    assert ask("export", finished) == RECORD.read_text("utf-8").splitlines()
    lines = ask("show", RECORD)
    assert lines[-1] == ask("show", finished)[-1] == "scores -3 0 -15"
    assert lines[2].split() == ["Åsa", "AKRTTÄ?", "H8", "→", "KATT", "+10", "10"]
    assert " 7  . . ' . . . ' s ' . . . ' . ." in lines
    assert lines[-2] == "Åsa wins."


def test_a_record_is_written_again_as_it_was():
    assert ask("export", RECORD) == RECORD.read_text("utf-8").splitlines()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "NFD"]
)
def test_a_record_reads_the_same_however_it_is_saved(tmp_path, encoding, newline):
    text = RECORD.read_text("utf-8").replace("\n", newline)
    path = tmp_path / "game.txt"
    if encoding == "NFD":
        text, encoding = unicodedata.normalize("NFD", text), "utf-8"
    path.write_bytes(text.encode(encoding))
    assert ask("show", path) == ask("show", RECORD)


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_a_record_needs_no_encoding_line(tmp_path, encoding):
    first, rest = RECORD.read_text("utf-8").split("\n", 1)
    path = tmp_path / "game.gcg"
    path.write_bytes(rest.encode(encoding))
    assert first == "#character-encoding UTF-8" and not rest.isascii()
    assert ask("show", path) == ask("show", RECORD)


def test_either_kind_of_file_may_come_through_a_pipe(finished):
    for path in RECORD, finished:
        shown = subprocess.check_output([PROGRAM, "show", "/dev/stdin"], input=path.read_bytes())
        assert shown.endswith(b"scores -3 0 -15\n")


def test_only_a_finished_crossword_game_is_exported():
    assert "racks are still secret" in complaint("export", SAMPLES / "crossword-format-1.wordgrid")
    assert "Only a Crossword game" in complaint("export", SAMPLES / "clash-format-1.wordgrid")


def test_a_bad_record_is_refused_with_its_name_line_and_cause(tmp_path):
    path = write(tmp_path, PLAYERS + ">ann: ÖL 8H ÖL +10 10\n")
    assert ask("show", path)[-1] == "scores 10 0"
    assert "game.gcg” cannot be opened. Line 3: “Ö” is not a letter" in complaint(
        "show", path, "--lang", "en"
    )
    path.write_bytes(b"\x89PNG\0\1\0\0\2")
    assert "not a text file" in complaint("show", path)
    path.unlink()
    path.symlink_to("/dev/zero")
    assert "larger than the limit of 1.0" in complaint("show", path)


def test_a_total_that_does_not_add_up_stands_with_a_warning(tmp_path):
    result = run("show", write(tmp_path, PLAYERS + ">ann: ACT 8G CAT +10 1"))
    assert result.stdout.endswith("The record ends before the game does.\nscores 1 0\n")
    assert result.stderr == "Note: Ann had 0 and scored 10, but the record gives the total 1.\n"


@pytest.mark.parametrize("command", ["show", "export"])
def test_a_record_cannot_steer_the_terminal(tmp_path, command):
    evil = "a\x1b]0;%s%n\x07\x9b\u202e"
    text = f"#player1 {evil} {evil}\n#player2 b\n#title {evil}\n#lexicon {evil}\n"
    lines = ask(command, write(tmp_path, text + f">{evil}: - +0 0\n#note {evil}\n"))
    assert "".join(lines).isprintable()
    assert sum("a ]0;%s%n" in line for line in lines) >= 4
