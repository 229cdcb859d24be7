# SPDX-License-Identifier: GPL-3.0-or-later
"""A release archive installs programs that need neither the source nor the build folder."""

import subprocess

import installing
import pytest
from desktop import APP_ID, App, Desktop


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The prefix, and the source that it was built in, which is gone."""
    source = installing.unpack_release(tmp_path_factory.mktemp("release"))
    prefix = tmp_path_factory.mktemp("installed") / "my games"
    installing.install(source, prefix, "--buildtype=plain", "-Dtests=false")
    return prefix, source


def test_nothing_refers_to_the_source(installed):
    prefix, source = installed
    files = [path for path in prefix.rglob("*") if path.is_file()]
    assert [path for path in files if bytes(source) in path.read_bytes()] == []


@pytest.mark.parametrize(
    "name",
    [
        f"applications/{APP_ID}.desktop",
        "bash-completion/completions/wordgrid-cli",
        "fish/vendor_completions.d/wordgrid.fish",
        "glib-2.0/schemas/gschemas.compiled",
        "help/C/wordgrid/figures/tv.png",
        "help/C/wordgrid/index.page",
        f"icons/hicolor/scalable/apps/{APP_ID}.svg",
        f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
        "man/man6/wordgrid.6",
        "man/man6/wordgrid-cli.6",
        f"metainfo/{APP_ID}.metainfo.xml",
        f"mime/packages/{APP_ID}.xml",
        "wordgrid/words/licenses/scowl.txt",
        "zsh/site-functions/_wordgrid",
    ],
)
def test_the_desktop_gets_its_files(installed, name):
    assert (installed[0] / "share" / name).is_file()


def test_the_command_line_tool_runs_anywhere(installed):
    command = [installed[0] / "bin" / "wordgrid-cli", "words", "check", "cat"]
    assert subprocess.check_output(command, cwd="/", env={}, text=True) == "CAT yes\n"


def test_both_games_are_played_anywhere(installed, tmp_path):
    with Desktop() as desktop, App(desktop, tmp_path, installed[0] / "bin" / "wordgrid") as app:
        app.skip_rule_cards()
        installing.play_clash(app)
        app.quit()
        installing.play_crossword(app)
        app.quit()
        app.launch("--game", "crossword", "--lang", "sv", cwd="/")
        app.square("H8")


def test_f1_puts_a_prefix_with_a_space_on_the_viewers_search_path(installed, tmp_path):
    with Desktop() as desktop, App(desktop, tmp_path, installed[0] / "bin" / "wordgrid") as app:
        viewer, opened = tmp_path / "viewer", tmp_path / "opened"
        viewer.write_text('#!/bin/sh\necho "$1 $XDG_DATA_DIRS" >"$HOME/opened"\n')
        viewer.chmod(0o755)
        (tmp_path / "data" / "applications").mkdir(parents=True)
        (tmp_path / "data" / "applications" / "viewer.desktop").write_text(
            f"[Desktop Entry]\nType=Application\nName=Viewer\nExec={viewer} %u\n"
        )
        (tmp_path / "config" / "mimeapps.list").write_text(
            "[Default Applications]\nx-scheme-handler/help=viewer.desktop\n"
        )
        app.launch().key("F1")
        said = app.wait(lambda: opened.exists() and opened.read_text())
        assert said.startswith(f"help:wordgrid {installed[0]}/share:")
