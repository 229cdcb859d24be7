# SPDX-License-Identifier: GPL-3.0-or-later
"""The README's two commands, typed by an ordinary user of a bare Debian 12. It needs root."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from desktop import Desktop, wait_for
from installing import clone, run

ENTER = Path(__file__).with_name("enter-system")
# How this computer reaches its package servers.
NETWORK_FILES = ("etc/hosts", "etc/resolv.conf", "usr/local/share/ca-certificates")
NETWORK_VARIABLES = ("http_proxy", "https_proxy", "NODE_EXTRA_CA_CERTS")


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    assert os.geteuid() == 0, "debootstrap needs root"
    root = tmp_path_factory.mktemp("system")
    root.chmod(0o755)
    bootstrap = ("debootstrap", "--variant=minbase", "--include=sudo,ca-certificates")
    run("unshare", "--mount", *bootstrap, "bookworm", root)
    # The network is this computer's, so no package may start its service.
    (root / "usr/sbin/policy-rc.d").write_text("#!/bin/sh\nexit 101\n")
    (root / "usr/sbin/policy-rc.d").chmod(0o755)
    run("cp", "--recursive", "--dereference", "--parents", *NETWORK_FILES, root, cwd="/")
    run(ENTER, root, "update-ca-certificates")
    run(ENTER, root, "useradd", "--create-home", "player")
    (root / "etc/sudoers.d/player").write_text("player ALL=NOPASSWD: ALL\n")
    clone(root / "home/player")
    run(ENTER, root, "chown", "--recursive", "player:", "/home/player")
    yield root
    shutil.rmtree(root)


def as_player(system, command, *variables):
    passed = [f"{name}={os.environ[name]}" for name in NETWORK_VARIABLES if name in os.environ]
    own = ["HOME=/home/player", "PATH=/usr/bin:/bin", "LANG=C.UTF-8"]
    user = ["setpriv", "--reuid=player", "--regid=player", "--init-groups"]
    environment = ["env", "-i", "--chdir=/home/player/clone", *own, *passed, *variables]
    return [ENTER, system, *user, *environment, command]


@pytest.mark.parametrize("path", ["/sys", "/proc/sys"])
def test_the_system_cannot_change_the_kernel(system, path):
    options = ("findmnt", "--noheadings", "--output=VFS-OPTIONS", path)
    assert subprocess.check_output([ENTER, system, *options]).startswith(b"ro,")


def test_the_system_has_no_disks(system):
    assert subprocess.check_output([ENTER, system, "find", "/dev", "-type", "b"]) == b""


def test_the_first_command_opens_the_game(system):
    assert not (system / "usr/bin/cc").exists()
    with Desktop() as desktop:
        command = as_player(system, "build-aux/run", f"DISPLAY={desktop.env['DISPLAY']}")
        game = subprocess.Popen(command)

        def is_open():
            assert game.poll() is None
            search = ("xdotool", "search", "--onlyvisible", "--name", "^WordGrid$")
            return desktop.run(*search, check=False)

        try:
            wait_for(is_open, "the window", patience=1800, pause=1)
        finally:
            game.kill()
            game.wait()


def test_the_second_command_passes_every_check(system):
    run(*as_player(system, "build-aux/check"))
