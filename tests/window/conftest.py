# SPDX-License-Identifier: GPL-3.0-or-later

import pytest
from desktop import App, Desktop


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as private:
        yield private


@pytest.fixture
def app(desktop, tmp_path):
    """A new user's WordGrid, not yet launched."""
    with App(desktop, tmp_path) as user:
        yield user
