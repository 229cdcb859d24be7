# SPDX-License-Identifier: GPL-3.0-or-later
"""What the command line refuses or answers without a window. These run with no display."""

import re
import subprocess

import pytest
from desktop import CLI, PROGRAM


def run(folder, *arguments):
    env = {"HOME": str(folder), "LC_ALL": "C.UTF-8"}
    return subprocess.run(
        [PROGRAM, *arguments], env=env, cwd=folder, capture_output=True, text=True, timeout=60
    )


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["--frobnicate"], "--frobnicate"),
        (["--game"], "--game"),
        (["--game", "chess"], "chess"),
        (["--game", "\033[2Jchess"], "chess"),
        (["--seed", "1"], "--seed needs --game"),
        (["--bot", "easy"], "--bot needs --game"),
        (["--game", "clash", "--seed", "lucky"], "seed"),
        (["--game", "clash", "--bot", "genius"], "genius"),
        (["--game", "clash", "--lang", "tlh"], "tlh"),
        (["--game", "clash", "--list", "huge"], "huge"),
        (["--game", "clash", "--position", "CAT"], "position"),
        (["--game", "crossword", "--position", "15/15"], "position"),
        (["--game", "clash", "--words", "nowhere.txt"], "nowhere.txt"),
        (["nowhere.wordgrid"], "nowhere.wordgrid"),
        (["a.wordgrid", "b.wordgrid"], "one game"),
        (["--game", "clash", "a.wordgrid"], "not both"),
    ],
)
def test_bad_input_is_named_with_status_2(tmp_path, arguments, cause):
    result = run(tmp_path, *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert re.fullmatch("wordgrid: [^\033\n]+\n", result.stderr)
    assert cause in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_word_list_that_gives_no_grid_is_refused(tmp_path):
    (tmp_path / "few.txt").write_text("cat\ndog\n")
    result = run(tmp_path, "--game", "clash", "--words", "few.txt")
    assert result.returncode == 2
    assert "grid" in result.stderr


def test_help_names_every_flag(tmp_path):
    result = run(tmp_path, "--help")
    assert result.returncode == 0
    flags = "help game position seed bot lang list words tv listen version"
    assert re.findall(r"^ +(?:-h, )?--(\w+)", result.stdout, re.M) == flags.split()


def test_both_programs_have_one_version(tmp_path):
    version = subprocess.check_output([CLI, "--version"], text=True).split()[1]
    result = run(tmp_path, "--version")
    assert (result.returncode, result.stdout) == (0, f"wordgrid {version}\n")
