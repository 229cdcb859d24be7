# SPDX-License-Identifier: GPL-3.0-or-later

import contextlib

import pytest
from browser import Browser
from hosts import Server
from phone import Phone


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    with Browser(tmp_path_factory.mktemp("chromium")) as chromium:
        yield chromium


@pytest.fixture
def new_phone(browser):
    with contextlib.ExitStack() as phones:
        yield lambda *args, **options: phones.enter_context(
            contextlib.closing(Phone(browser, *args, **options))
        )


@pytest.fixture
def server(tmp_path):
    serving = Server(tmp_path)
    yield serving
    serving.kill()
