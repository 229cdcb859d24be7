# SPDX-License-Identifier: GPL-3.0-or-later
"""How the scripts get their packages, on pretend systems whose tools only say what they got."""

import shutil
import subprocess
from pathlib import Path

import pytest

PACKAGES = Path(__file__).resolve().parents[2] / "build-aux" / "packages.sh"
DEBIAN = {
    "dpkg-query": 'case $3 in present) echo "installed ";; *) echo "not-installed ";; esac',
    "apt-get": 'echo "apt-get $*"',
    "id": "echo 0",
}
USER = {"id": "echo 1000"}
SUDO = {"sudo": 'printf "sudo "; "$@"'}


@pytest.fixture
def install(tmp_path):
    def run(tools, listing="present true\nabsent false"):
        (tmp_path / "env").symlink_to(shutil.which("env"))
        for name, body in tools.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
        script = 'source "$0"; wanted() { echo "$LISTING"; }; install_packages wanted'
        return subprocess.run(
            [shutil.which("bash"), "-euc", script, PACKAGES],
            env={"PATH": str(tmp_path), "LISTING": listing},
            capture_output=True,
            text=True,
        )

    return run


def test_says_what_is_missing_before_installing_it(install):
    result = install(DEBIAN)
    lines = result.stdout.splitlines()
    assert result.returncode == 0
    assert lines[0] == "Installing the missing packages: absent"
    assert lines[-1].startswith("apt-get") and lines[-1].endswith("recommends absent")


def test_a_user_goes_through_sudo(install):
    lines = install(DEBIAN | USER | SUDO).stdout.splitlines()
    assert lines[0] == "Installing the missing packages through sudo: absent"
    assert [line.split()[:2] for line in lines[1:]] == [["sudo", "apt-get"]] * 2


def test_a_user_without_sudo_is_given_the_command(install):
    result = install(DEBIAN | USER)
    assert result.returncode == 1
    assert "apt-get install absent" in result.stderr


def test_nothing_is_said_when_nothing_is_missing(install):
    result = install(DEBIAN | USER | SUDO, listing="present true")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_a_failed_installation_fails(install):
    assert install(DEBIAN | {"apt-get": "exit 100"}).returncode == 100


def test_another_distribution_is_told_what_is_missing(install):
    result = install(USER)
    assert result.returncode == 1
    assert result.stderr.splitlines()[1:] == ["  absent"]
