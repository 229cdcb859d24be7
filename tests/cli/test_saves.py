# SPDX-License-Identifier: GPL-3.0-or-later
"""Saved games, through `play` and `show`."""

import os
import stat

import pytest
from program import GRID, RACKS, SAMPLES, SLOW_DISK, ask, complaint, conversation, run

CLASH = (SAMPLES / "clash-format-1.wordgrid").read_text("utf-8")
CROSSWORD = (SAMPLES / "crossword-format-1.wordgrid").read_text("utf-8")
SAVES = sorted(SAMPLES.glob("*.wordgrid"))
NEW_CLASH = ["play", "--game", "clash", "--position", GRID]
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
# Without this, root may write anywhere.
AS_USER = ["setpriv", "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []

SHOWN = {
    "clash-format-1.wordgrid": [
        "Grid 1: Åsa 1, Blue 6.",
        "Åsa played FED, from A1. Claimed 3, stole 0, locked 0.",
        "Blue: 0 (Computer: Easy · 1 grid won)",
        "scores 4 0",
    ],
    "clash-hindi-format-1.wordgrid": [
        "Blue played क्षमा, from A2. Claimed 2, stole 0, locked 0.",
        "scores 2 3",
    ],
    "crossword-computer-format-1.wordgrid": [
        "Player 1 took back a move.",
        "Player 1 played ARC across from H8 for 10.",
        "scores 10 23",
    ],
    "crossword-format-1.wordgrid": [
        "Åsa played SKÄR down from H7 for 6.",
        "Bo & Co swapped 2 tiles.",
        "Bo & Co: 0 (Resigned)",
        "72 tiles in the bag. Cleo to play.",
        "scores 16 0 0",
    ],
    "crossword-words-format-1.wordgrid": ["Ada played ZAXI across from H8 for 40.", "scores 40 0"],
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.wordgrid"


@pytest.mark.parametrize("sample", SAVES, ids=os.path.basename)
def test_each_sample_opens(sample):
    result = run("show", sample)
    said = result.stdout.splitlines()

    assert result.returncode == 0
    assert not result.stderr or "“Club words” is no longer there" in result.stderr
    assert set(SHOWN[sample.name]) <= set(said)
    assert said[-1] == SHOWN[sample.name][-1]
    assert not any("Rack" in line for line in said)


def test_a_game_goes_on_where_it_stopped(path):
    ask(*NEW_CLASH, "--save", path, lines=["taco"])

    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert "TACO has already been played on this grid. Still your turn." in ask(
        "play", path, lines=["taco", "lie"]
    )
    assert ask("show", path)[-1] == "scores 3 5"
    assert list(path.parent.iterdir()) == [path]


def test_a_save_replaces_the_file_whole_and_keeps_a_link(path):
    path.write_text(CLASH, "utf-8")
    link = path.with_name("link")
    link.symlink_to(path)

    with path.open(encoding="utf-8") as opened_before:
        ask("play", link, lines=["/resign"])
        assert opened_before.read() == CLASH

    assert link.is_symlink() and "Åsa resigned." in ask("show", path)


def test_save_never_overwrites(path):
    path.write_text("precious")
    assert "already exists" in complaint(*NEW_CLASH, "--save", path)
    assert path.read_text() == "precious"


@pytest.mark.parametrize("acknowledged", range(1, 6))
def test_a_kill_loses_no_acknowledged_move(path, acknowledged):
    with conversation("play", "--game", "crossword", "--position", RACKS, "--save", path) as game:
        # All five are sent, so that the kill falls in the middle of a later save.
        game.stdin.write("h8 across cat\n" + "pass\n" * 4)
        seen = 0
        while seen < acknowledged:
            line = game.stdout.readline()
            if line == SLOW_DISK:
                pytest.skip("the disk is too slow to acknowledge a move")
            assert line != ""
            seen += " played " in line or " passed. " in line
        game.kill()

    said = ask("show", path)
    assert said.count("Player 1 passed.") + said.count("Player 2 passed.") >= acknowledged - 1
    assert said[-1] == "scores 10 0"


def test_play_goes_on_in_a_read_only_folder(path):
    path.parent.chmod(0o500)
    result = run(*NEW_CLASH, "--save", path, lines=["taco", "lie"], prefix=AS_USER)
    path.parent.chmod(0o700)

    assert result.stderr.count(f"not being saved. The folder “{path.parent}” is read-only.") == 1
    assert result.stdout.endswith("scores 3 5\n")
    assert result.returncode == 2


def test_a_read_only_file_is_left_alone(path):
    path.write_text(CLASH, "utf-8")
    path.chmod(0o400)

    result = run("play", path, lines=["/resign"], prefix=AS_USER)

    assert "The file is read-only." in result.stderr and "Åsa resigned." in result.stdout
    assert path.read_text("utf-8") == CLASH


def with_doctype(declaration, text=CLASH):
    return text.replace("<match", f"<!DOCTYPE match {declaration}>\n<match")


UNREADABLE = {
    "empty": ("", "empty"),
    "text": ("cat\ndog\n", "line 1"),
    "zeros": ("\0" * 4096, "line 1"),
    "cut short": (CLASH[: CLASH.index("<hint") + 9], "line 9"),
    "other XML": ('<svg format="1"/>', "not a saved game"),
    "no format": (CLASH.replace(' format="1"', ""), "not a saved game"),
    "newer": (CLASH.replace('format="1"', 'format="2"'), "newer WordGrid, in format 2"),
    "huge": (CLASH + " " * 4_000_000, "larger than the limit of 4.0"),
    "DTD": (with_doctype('SYSTEM "match.dtd"'), "document type"),
    "entities": (
        with_doctype(f'[<!ENTITY e0 "ha">{ENTITIES}]', CLASH.replace("Åsa", "&e9;")),
        "document type",
    ),
    "wrong encoding": (CLASH.replace("UTF-8", "EUC-JP").replace("Åsa", "☃"), "damaged"),
    "unknown game": (CLASH.replace('"clash" elapsed', '"chess" elapsed'), "“chess”"),
    "unknown language": (CLASH.replace('"en"', '"xx"'), "“xx”"),
    "one seat": (CLASH.replace('<seat name="Åsa"/>', ""), "too few players"),
    "undealt": (CLASH[: CLASH.index("<grid")] + "</match>", "never dealt"),
    "unknown event": (CLASH.replace("<hint", "<cheat"), "line 9"),
    "off the grid": (CLASH.replace("a1 b2 a2", "a1 b2 z9"), "line 16"),
    "out of turn": (CLASH.replace('time-out seat="0"', 'time-out seat="1"'), "line 13"),
    "no such seat": (CROSSWORD.replace('pass seat="2"', 'pass seat="3"'), "line 10"),
    "tile not held": (CROSSWORD.replace("h8=K", "h8=Z"), "line 8"),
    "tile not in the bag": (CROSSWORD.replace('drawn="SY"', 'drawn="SQ"'), "line 9"),
    "too many drawn": (CROSSWORD.replace('drawn="SY"', 'drawn="SYE"'), "line 9"),
    "square taken": (CROSSWORD.replace("h7=s", "h8=s"), "line 11"),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_an_unreadable_file_is_explained_and_kept(path, kind):
    text, cause = UNREADABLE[kind]
    path.write_text(text, "utf-8")

    for command in ["show", "play"]:
        message = complaint(command, path)
        assert str(path) in message and cause in message
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize(
    "old, new, notice",
    [
        ('words="clash"', 'words="huge"', "“huge”"),
        ('bot="easy"', 'bot="genius"', "level is unknown"),
        ('hints="on"', 'wind="on"', "“wind”"),
    ],
)
def test_an_unknown_option_falls_back_with_a_notice(path, old, new, notice):
    path.write_text(CLASH.replace(old, new), "utf-8")

    result = run("show", path)

    assert result.returncode == 0 and result.stdout.endswith("scores 4 0\n")
    assert notice in result.stderr and "default" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_text_editor_opens(path, encoding):
    path.write_text(CROSSWORD, encoding, newline="\r\n")
    assert ask("show", path) == ask("show", SAMPLES / "crossword-format-1.wordgrid")


def test_recorded_points_and_words_stand(path):
    text = CROSSWORD.replace('points="10"', 'points="99"').replace("i8=A j8=T", "i8=T j8=A")
    path.write_text(text, "utf-8")
    assert ask("show", path)[-1] == "scores 105 0 0"


def test_a_users_list_is_found_again_from_any_folder(path):
    words = path.with_name("min ordlista å.txt")
    words.write_text("cta\n")
    call = ["play", "--game", "crossword", "--position", RACKS, "--words", words.name]
    ask(*call, "--save", path.name, cwd=path.parent)

    assert ask("play", path, lines=["h8 across cta"])[-1] == "scores 10 0"

    words.unlink()
    os.mkfifo(words)
    result = run("show", path)
    assert result.returncode == 0 and "built-in list is used instead" in result.stderr


def test_names_stay_text(path):
    ask(*NEW_CLASH, "--players", '<b>&"%s,\033[2Jx', "--save", path)
    assert {'<b>&"%s: 0', "[2Jx: 3"} <= set(ask("show", path))
