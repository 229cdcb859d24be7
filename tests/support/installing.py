# SPDX-License-Identifier: GPL-3.0-or-later
"""Getting WordGrid as a person does, and a first word in each game to show that it works."""

import shutil
import subprocess

from desktop import ROOT
from table import read

CLASH = ("--game", "clash", "--position", "CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -")
CROSSWORD = ("--game", "crossword", "--position", "15/" * 14 + "15 ACETRSU/GILOORW 0/0 0")
# A network namespace with nothing in it. Some containers forbid making one.
OFFLINE = ("unshare", "--map-root-user", "--net")


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True)


def can_go_offline():
    return subprocess.run([*OFFLINE, "true"], capture_output=True).returncode == 0


def clone(folder):
    """A clone, from a git URL, of the checkout as it is now."""
    origin = folder / "origin.git"
    git = ("git", f"--git-dir={origin}", f"--work-tree={ROOT}")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", "init", "--quiet", "--bare", origin)
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, *author, "commit", "--quiet", "--no-gpg-sign", "--message=Test", cwd=ROOT)
    run("git", "clone", "--quiet", origin.as_uri(), folder / "clone")
    shutil.rmtree(origin)
    return folder / "clone"


def unpack_release(folder):
    """The source in the archive that `meson dist` makes."""
    checkout = clone(folder)
    run("meson", "setup", "-Dtests=false", "_build", cwd=checkout)
    run("meson", "dist", "-C", "_build", "--no-tests", "--formats=gztar", cwd=checkout)
    (archive,) = checkout.glob("_build/meson-dist/*.tar.gz")
    run("tar", "-xf", archive, cwd=folder)
    shutil.rmtree(checkout)
    return folder / archive.name.removesuffix(".tar.gz")


def install(source, prefix, *options):
    """Builds and installs the source, and then deletes it."""
    meson = (*OFFLINE, "meson") if can_go_offline() else ("meson",)
    run(*meson, "setup", f"--prefix={prefix}", *options, "_build", cwd=source)
    run(*meson, "install", "-C", "_build", cwd=source)
    shutil.rmtree(source)


def play_clash(app, *flags):
    app.launch(*CLASH, *flags, cwd="/")
    read(app)
    app.type("cat\n")
    return read(app, lambda seen: seen.owned_by("Red") == {"A1", "B1", "C1"}, "Red’s word")


def play_crossword(app):
    app.launch(*CROSSWORD, cwd="/")
    app.wait_for_focus("Ready")
    app.key("Return")
    read(app, lambda seen: seen.rack, "the rack")
    app.type("cat\n")
    return read(app, lambda seen: seen.scores.get("Player 1") == 10, "the word’s points")
