# SPDX-License-Identifier: GPL-3.0-or-later
"""A plain `meson install` gives programs that need neither the checkout nor the build folder."""

import shutil
import subprocess

import pytest
from desktop import APP_ID, ROOT, App, Desktop

SOURCES = ("meson.build", "meson_options.txt", "data", "help", "po", "src", "ui")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The prefix, and the checkout that it was built in, which is gone."""
    checkout = tmp_path_factory.mktemp("checkout")
    prefix = tmp_path_factory.mktemp("installed") / "my games"
    subprocess.run(["cp", "-r", *SOURCES, checkout], cwd=ROOT, check=True)
    for command in (
        ["setup", "--buildtype=plain", "-Dtests=false", f"--prefix={prefix}", "build"],
        ["install", "-C", "build"],
    ):
        subprocess.run(["meson", *command], cwd=checkout, check=True)
    shutil.rmtree(checkout)
    return prefix, checkout


def test_nothing_refers_to_the_checkout(installed):
    prefix, checkout = installed
    files = [path for path in prefix.rglob("*") if path.is_file()]
    assert [path for path in files if bytes(checkout) in path.read_bytes()] == []


@pytest.mark.parametrize(
    "name",
    [
        f"applications/{APP_ID}.desktop",
        "glib-2.0/schemas/gschemas.compiled",
        "help/C/wordgrid/index.page",
        f"icons/hicolor/scalable/apps/{APP_ID}.svg",
        f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
        f"mime/packages/{APP_ID}.xml",
        "wordgrid/words/licenses/scowl.txt",
    ],
)
def test_the_desktop_gets_its_files(installed, name):
    assert (installed[0] / "share" / name).is_file()


def test_the_command_line_tool_runs_anywhere(installed):
    command = [installed[0] / "bin" / "wordgrid-cli", "words", "check", "cat"]
    assert subprocess.check_output(command, cwd="/", env={}, text=True) == "CAT yes\n"


def test_the_app_runs_anywhere(installed, tmp_path):
    with Desktop() as desktop, App(desktop, tmp_path, installed[0] / "bin" / "wordgrid") as app:
        app.launch("--game", "crossword", "--lang", "sv", cwd="/")
        app.square("H8")
