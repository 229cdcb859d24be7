# SPDX-License-Identifier: GPL-3.0-or-later
"""The window as the host of a room, with phones on loopback."""

import socket
import subprocess
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
import table
from remote import Refused, Remote

LOOPBACK = "127.0.0.1:0"
MARKUP = '<b>&"x'


@pytest.fixture(autouse=True)
def host(app):
    app.skip_rule_cards()
    app.set_setting("listen", f"'{LOOPBACK}'")


def scan(app):
    """The address in the QR code on the screen."""
    picture = app.home / "screen.png"

    def decode():
        app.screenshot(picture)
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", picture]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    return app.wait(decode, "a QR code")


def join(url, kind, *names):
    return Remote(url).join(parse_qs(urlsplit(url).query)["room"][0], kind, *names)


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(url).port)) == 0


def listening_ports(app):
    sockets = {link.readlink().name for link in Path(f"/proc/{app.process.pid}/fd").iterdir()}
    rows = [line.split() for name in ("tcp", "tcp6") for line in open(f"/proc/net/{name}")]
    return [row[1] for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets]


def open_lobby(app, game):
    app.set_setting("last-game", f"'{game}'")
    app.launch("--listen", LOOPBACK)
    return scan(app)


def seated(phone):
    return [seat["name"] for seat in phone.room["seats"]]


def show_room_page(app):
    app.key("ctrl+shift+o")
    app.find("Can’t Connect?")


def test_nothing_listens_until_phones_are_invited_and_the_code_is_scanned(app):
    app.launch()
    app.click("Clash")
    invite = app.button("Invite Phones")
    assert listening_ports(app) == []
    app.click(invite)

    url = scan(app)
    assert len(listening_ports(app)) == 1
    with join(url, "phone", MARKUP) as phone:
        assert phone.token not in url
        app.find(phone.code)
        app.find(f"Blue is: Phone: {MARKUP}")
        app.find(f"Here: {MARKUP}")
        phone.wait(lambda: seated(phone) == ["Red", MARKUP])

        app.click(app.button("Start Game"))
        phone.wait(lambda: phone.scene)
        assert set(table.read(app).scores) == {"Red", MARKUP}


def test_players_take_free_seats_and_the_rest_watch_until_the_next_lobby(app):
    url = open_lobby(app, "clash")
    with join(url, "phone", "Ada") as ada, join(url, "phone", "Bo") as bo:
        with join(url, "phone", "Cy") as cy:
            cy.wait(lambda: seated(cy) == ["Bo", "Ada"])
            app.click(app.button("Start Game"))
            for phone in ada, bo, cy:
                phone.wait(lambda: phone.scene)
            assert not cy.scene.get("actions") and not app.find_all("Pass", "button")

            ada.ask("leave")
            app.find("Bo wins")
            app.click(app.button("New Game"))
            cy.wait(lambda: cy.room["phase"] == "lobby" and "Cy" in seated(cy))


def test_the_host_sees_only_its_own_rack_and_a_killed_host_comes_back(app):
    url = open_lobby(app, "crossword")
    with join(url, "phone", "Ada") as ada:
        ada.wait(lambda: seated(ada) == ["Player 1", "Ada"])
        app.click(app.button("Start Game"))
        rack = ada.wait(lambda: ada.rack)
        mine = table.read(app, lambda seen: seen.rack).rack
        assert len(mine) == 7 and not app.find_all("Ready", "button")

        app.kill()
        app.launch()
        app.find("Reconnecting…")
        app.wait(lambda: is_listening(url), "the same port")
        ada.shown = None
        assert ada.resume().wait(lambda: ada.rack) == rack
        app.wait_until_gone("Reconnecting…")
        assert table.read(app, lambda seen: seen.rack).rack == mine


def test_a_lost_seat_is_handed_to_this_computer(app):
    url = open_lobby(app, "clash")
    with join(url, "phone", "Ada") as ada:
        ada.wait(lambda: "Ada" in seated(ada))
        app.click(app.button("Start Game"))
        ada.wait(lambda: ada.scene)
    app.find("Reconnecting…")
    show_room_page(app)
    app.click(app.find("Hand over the seat of Ada"))
    app.wait(lambda: app.find_all(role="menu item"), "the takers")
    app.key("Return")
    app.wait_until_gone("Seats Without a Phone")
    app.wait(lambda: "device=" not in app.saved_games()[0].read_text(), "the save")


def test_the_host_removes_locks_and_closes(app):
    url = open_lobby(app, "clash")
    with join(url, "phone", MARKUP) as first, join(url, "spectator") as second:
        show_room_page(app)
        app.button(f"Remove {MARKUP}").activate()
        assert first.read_to_end() == "removed"

        app.wait(lambda: app.find_all("Lock the room"))[-1].activate()
        second.wait(lambda: second.room.get("locked"))
        with pytest.raises(Refused, match="locked"):
            join(url, "phone", "Late")

        app.button("Close Room").activate()
        cancel = app.wait_for_focus("Cancel")
        nearby = (part.find_now("Close Room", "button") for part in cancel.lineage())
        next(filter(None, nearby)).activate()
        assert second.read_to_end() == "closed"
    app.button("Open Room")
    assert not is_listening(url)


def test_a_room_without_a_game_is_not_reopened_after_quitting(app):
    url = open_lobby(app, "clash")
    app.quit()
    app.launch()
    app.find("Crossword")
    assert app.get_setting("room-open") == "false" and not is_listening(url)


def test_a_port_that_is_taken_is_explained(app):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        app.launch("--listen", f"127.0.0.1:{taken.getsockname()[1]}")
        app.find("The Room Cannot Be Opened")
