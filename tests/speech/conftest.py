# SPDX-License-Identifier: GPL-3.0-or-later

import pytest
from audit import CLASS_NAME
from desktop import App, Desktop
from hearing import CUT, Listener, Orca


@pytest.fixture(scope="session")
def desktop():
    with Desktop("1280x900") as private:
        yield private


@pytest.fixture(scope="session")
def orca(desktop):
    with Orca(desktop) as reader:
        yield reader


@pytest.fixture
def ear(desktop, orca, tmp_path):
    """A new user who listens; ear.app is not yet launched. `pytest -rP` shows what was said."""
    with App(desktop, tmp_path) as app:
        listener = Listener(orca, app)
        yield listener
        said = [line for line in listener.transcript() if line != CUT]
        print(*said, sep="\n")
        assert not [line for line in said if CLASS_NAME.search(line)]
