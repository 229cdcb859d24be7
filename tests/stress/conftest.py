# SPDX-License-Identifier: GPL-3.0-or-later

import pytest
from desktop import App, Desktop
from luck import Luck


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as private:
        yield private


@pytest.fixture
def app(desktop, tmp_path):
    """The WordGrid of a user who knows the rules, not yet launched."""
    with App(desktop, tmp_path) as user:
        user.skip_rule_cards()
        yield user


@pytest.fixture
def luck(tmp_path):
    return Luck(tmp_path)
