# SPDX-License-Identifier: GPL-3.0-or-later

import contextlib

import pytest
from remote import Remote, Server


@pytest.fixture
def cleanup():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def server(request, tmp_path, cleanup):
    """Its flags come from @pytest.mark.serve(...)."""
    marker = request.node.get_closest_marker("serve")
    return cleanup.enter_context(Server(tmp_path, *(marker.args if marker else ())))


@pytest.fixture
def connect(server, cleanup):
    return lambda **options: cleanup.enter_context(Remote(server.url, **options))


@pytest.fixture
def table(connect):
    """Starts a game for phones with these names, and returns them. The first is the host."""

    def start(game, *names, **options):
        host = connect().create("phone", names[0])
        host.ask("set-game", game=game)
        guests = [connect().join(host.code, "phone", name) for name in names[1:]]
        for key, value in options.items():
            host.ask("set-option", key=key, value=value)
        host.ask("start")
        return [phone.sync() for phone in (host, *guests)]

    return start


def pytest_configure(config):
    config.addinivalue_line("markers", "serve(*flags): flags for the server")
