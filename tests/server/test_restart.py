# SPDX-License-Identifier: GPL-3.0-or-later
"""What a server keeps on disk."""

import shutil
import signal

import pytest
from desktop import ROOT, wait_for
from playing import on_turn, refusal, seat_names

SAMPLES = ROOT / "tests" / "samples"
SAMPLE_TOKEN = "00112233445566778899aabbccddeeff"
FOR_EVER = ("--expire", str(2**31 - 1))


def restart_with_sample(server, change=lambda text: text):
    server.stop()
    for folder in "rooms", "games":
        (server.folder / folder).mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "crossword-format-1.wordgrid", server.folder / "games/sample.wordgrid")
    path = server.folder / "rooms/KXM47.xml"
    path.write_text(change((SAMPLES / "room-1.xml").read_text()))
    server.start()
    return path


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_game_goes_on_at_the_same_address(server, table, how):
    phones = table("crossword", "Ada", "Bo")
    phones[0].ask("lock", locked=True)
    on_turn(phones).take_turn()
    url, before = server.url, [(p.sync().seats, sorted(p.rack), p.board) for p in phones]

    server.stop(how)
    assert phones[0].read_to_end() == ("stopping" if how == signal.SIGTERM else None)
    server.start()
    assert server.url == url
    assert [(p.resume().seats, sorted(p.rack), p.board) for p in phones] == before
    assert phones[0].room["locked"] and phones[0].shown["cues"] == []
    on_turn(phones).take_turn()
    phones[0].ask("lobby")


def test_a_lobby_survives_a_kill_just_after_its_change(server, connect):
    ada = connect().create("phone", "Ada")
    ada.ask("add-seat", bot="hard")
    ada.ask("set-option", key="size", value="6")
    before = ada.room
    server.stop(signal.SIGKILL)
    server.start()
    assert ada.resume().room == before


def test_blitz_waits_after_a_restart(server, table):
    ada, _ = table("clash", "Ada", "Bo", blitz="20")
    server.stop()
    server.start()
    assert "burning" not in ada.resume().shown["fuse"]
    ada.act("resume")
    assert ada.shown["fuse"]["burning"]


@pytest.mark.serve(*FOR_EVER)
def test_format_1_opens(server, connect):
    restart_with_sample(server)
    phone = connect()
    phone.ask("resume", token=SAMPLE_TOKEN)
    assert (phone.code, phone.room["match"], phone.room["locked"]) == ("KXM47", 2, True)
    assert [d["names"] for d in phone.room["devices"]] == [["Åsa", "Bo & Co"], []]
    assert phone.board["H8"] == "K"


@pytest.mark.serve(*FOR_EVER)
@pytest.mark.parametrize(
    "old, new, cause",
    [
        ('format="1"', 'format="2"', "newer WordGrid"),
        ("</room>", "", "breaks off"),
        ('kind="main"', 'kind="radio"', "line 6"),
        ('code="KXM47"', 'code="../x"', "line 2"),
    ],
)
def test_a_room_that_cannot_be_read_is_left_alone(server, connect, old, new, cause):
    ada = connect().create("phone", "Ada")
    path = restart_with_sample(server, lambda text: text.replace(old, new))
    assert "KXM47.xml" in server.log.read_text() and cause in server.log.read_text()
    assert path.read_text() == (SAMPLES / "room-1.xml").read_text().replace(old, new)
    assert seat_names(ada.resume()) == ["Ada"]


@pytest.mark.serve(*FOR_EVER)
def test_a_room_whose_game_is_gone_returns_to_its_lobby(server, connect):
    restart_with_sample(server, lambda text: text.replace("sample.wordgrid", "gone.wordgrid"))
    phone = connect()
    phone.ask("resume", token=SAMPLE_TOKEN)
    assert (phone.room["phase"], seat_names(phone)) == ("lobby", ["Åsa", "Bo & Co"])
    assert "gone.wordgrid" in server.log.read_text()


@pytest.mark.serve("--expire", "2")
def test_a_long_idle_room_goes_once_the_server_has_settled(server, connect):
    path = restart_with_sample(server, lambda text: text.replace("2026-01-01", "2001-01-01"))
    wait_for(lambda: not path.exists(), "the room to go")
    assert refusal(connect().ask, "resume", token=SAMPLE_TOKEN) == "bad-token"


@pytest.mark.serve("--expire", "1")
def test_only_an_empty_room_expires(server, table, connect):
    stayer = connect().create("phone", "Cy")
    phones = table("clash", "Ada", "Bo")
    for phone in phones:
        phone.drop()
    left = [server.folder / "rooms" / f"{stayer.code}.xml"]
    wait_for(lambda: stayer.sync() and list(server.folder.glob("*/*")) == left, "the room to go")
    assert refusal(phones[0].resume) == "bad-token"


def test_play_goes_on_under_a_warning_when_saving_fails(server, table):
    phones = table("crossword", "Ada", "Bo")
    shutil.rmtree(server.folder / "games")
    (server.folder / "games").touch()
    on_turn(phones).act("pass")
    assert phones[1].sync().room["problem"] == "The game is not being saved."
    (server.folder / "games").unlink()
    on_turn(phones).act("pass")
    assert "problem" not in phones[1].sync().room and len(phones[1].scene["log"]) == 2
