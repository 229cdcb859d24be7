# SPDX-License-Identifier: GPL-3.0-or-later

import subprocess

import pytest
from desktop import CLI, App, Desktop


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as private:
        yield private


@pytest.fixture
def app(desktop, tmp_path):
    """A new user's WordGrid, not yet launched."""
    with App(desktop, tmp_path) as user:
        yield user


@pytest.fixture
def returning_player(app):
    app.skip_rule_cards()


@pytest.fixture
def save_game(app):
    """Puts a new game among the user's saved games, from the flags of `wordgrid-cli play`."""

    def save(name, *flags):
        path = app.data / "games" / f"{name}.wordgrid"
        path.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run([CLI, "play", "--save", path, *flags], input=b"", capture_output=True)
        assert path.exists()
        return path

    return save
