# SPDX-License-Identifier: GPL-3.0-or-later
"""Bad messages, and each stated limit."""

import contextlib
import json
import random
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from desktop import PATIENCE, wait_for
from playing import on_turn, refusal, seat_names
from remote import Refused
from websocket import ABNF

BEHIND_PROXY = pytest.mark.serve("--proxy-url", "https://example.org/")
PONG = ABNF.create_frame("", ABNF.OPCODE_PONG).format()
BAD_ESCAPES = [r"\ud800\u0041", r"\udc00", r"\377", r"\u0000"]
NOT_MESSAGES = [
    "",
    "hello",
    "[]",
    "null",
    "{",
    "{}",
    '{"a":' * 800,
    '{"type":"ping","seq":7}{"type":"ping","seq":8}',
    '{"type":"ping","seq":7,}',
    '{"type":"ping","seq":07}',
    "{'type':'ping','seq':7}",
    '{"type":"ping"}',
    '{"type":"ping","seq":0}',
    '{"type":"ping","seq":1.5}',
    '{"type":"ping","seq":"7"}',
    '{"type":"ping","seq":99999999999}',
    '{"type":["ping"],"seq":7}',
    '{"type":"dance","seq":7}',
    '{"type":"ping","seq":8}\0',
    *(f'{{"type":"ping","seq":8,"x":"{escape}"}}' for escape in BAD_ESCAPES),
]
BAD_GESTURES = [
    {"input": "show", "text": "a1"},
    {"input": "press"},
    {"input": "press", "place": 3},
    {"input": "press", "place": {"zone": "bag", "index": 0}},
    {"input": "press", "place": {"zone": "board", "index": 225}},
    {"input": "press", "place": {"zone": "rack", "index": -1}},
    {"input": "drop", "place": {"zone": "board", "index": 0}},
    {"input": "action", "text": None},
]


def open_plain(server):
    return socket.create_connection(("127.0.0.1", urlsplit(server.url).port), PATIENCE)


def is_closed(plain):
    with contextlib.suppress(ConnectionError):
        while plain.recv(4096):
            pass
    return True


def test_what_is_no_message_is_refused_and_the_connection_lives(connect):
    remote = connect()
    for text in NOT_MESSAGES:
        remote.socket.send(text)
        assert remote.read()["code"] == "bad-message", text
    remote.socket.send_binary(b"\xff\xfe")
    assert remote.read()["code"] == "bad-message"
    remote.seq = 7
    remote.create("phone", "Ada")


def test_a_bad_gesture_changes_nothing(table):
    player = on_turn(table("crossword", "Ada", "Bo"))
    before = player.shown
    for fields in BAD_GESTURES:
        assert refusal(player.ask, "input", revision=before["revision"], **fields) == "bad-message"
    assert player.sync().shown is before


@pytest.mark.parametrize("game", ["clash", "crossword"])
def test_random_gestures_are_each_answered(table, game):
    luck, phones = random.Random(1), table(game, "Ada", "Bo")
    gestures = "press trace-from trace-to drop cursor text space backspace escape enter".split()
    texts = ["", "/", "e", "?", "9", "å\u0301", "a1 a1", "h8=A", "/swap ", "shuffle", "a" * 99]

    def place():
        return {"zone": luck.choice(["board", "rack"]), "index": luck.randrange(16)}

    for count in range(600):
        phone = luck.choice(phones)
        if count % 100 == 0:
            phones = [each.resume() for each in phones]  # for a fresh allowance
        try:
            gesture = luck.choice([*gestures, "action", "command"])
            phone.input(gesture, text=luck.choice(texts), place=place(), **{"from": place()})
        except Refused as refused:
            assert refused.code in ("not-now", "stale")
        assert phone.bye is None


def test_the_largest_message_passes_and_one_more_byte_does_not(connect):
    remote = connect()
    limit = remote.hello["limits"]["messageBytes"]
    remote.socket.send('{"type":"ping","seq":1}'.ljust(limit))
    assert (limit, remote.read()["type"]) == (4096, "ack")
    remote.socket.send('{"type":"ping","seq":2}'.ljust(limit + 1))
    assert remote.read_to_end() == "too-large"


@pytest.mark.parametrize("between", [b"", PONG], ids=["alone", "with pongs"])
def test_a_message_in_endless_fragments_is_too_large(connect, between):
    remote = connect()
    kinds = [ABNF.OPCODE_TEXT] + [ABNF.OPCODE_CONT] * 16
    frames = [ABNF.create_frame(" " * 1000, kind, fin=0).format() + between for kind in kinds]
    remote.socket.sock.sendall(b"".join(frames))
    assert remote.read_to_end() == "too-large"


@pytest.mark.parametrize(
    "kind, code", [(ABNF.OPCODE_TEXT, "too-fast"), (ABNF.OPCODE_PONG, "too-large")]
)
def test_a_flood_is_dropped_and_play_goes_on(table, connect, kind, code):
    phones = table("crossword", "Ada", "Bo")
    flooder = connect().join(phones[0].code, "spectator")
    frames = (json.dumps({"type": "ping", "seq": seq}) for seq in range(2, 6000))
    with contextlib.suppress(ConnectionError):
        flooder.socket.sock.sendall(b"".join(ABNF.create_frame(f, kind).format() for f in frames))
    assert flooder.read_to_end() == code
    on_turn(phones).act("pass")
    assert flooder.resume().scene["log"]


@pytest.mark.serve("--ping", "600")
def test_a_client_that_stops_reading_is_dropped_and_play_goes_on(table, connect):
    phones = table("crossword", "Ada", "Bo")
    small = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)]
    connect(sockopt=small).join(phones[0].code, "spectator")
    for _ in range(150):
        player = next(phone for phone in phones if phone.is_on_turn)
        player.input("command", text=f"/swap {player.rack[0]}")
        phones[phones[0] is player].wait(lambda: phones[phones[0] is player].is_on_turn)
        if "connected" not in player.room["devices"][2]:
            return
    pytest.fail("the spectator is still connected")


@pytest.mark.serve("--ping", "2")
def test_silence_is_noticed_and_resigns_nobody(server, table):
    ada, bo = table("crossword", "Ada", "Bo")
    with open_plain(server) as stalled:
        stalled.sendall(b"GET / HTTP/1.1\r\n")
        # Only while it reads does a client answer pings.
        ada.wait(lambda: ada.room["seats"][bo.seats[0]].get("lost"))
        assert not ada.sync().scene.get("over") and is_closed(stalled)


@pytest.mark.serve("--ping", "600")
def test_endless_headers_are_cut_off(server):
    with open_plain(server) as plain:
        plain.sendall(b"GET / HTTP/1.1\r\n" + b"X: y\r\n" * 3000)
        assert is_closed(plain)


@pytest.mark.serve("--ping", "600")
def test_stalled_requests_keep_nobody_out_and_leave_nothing_open(server, connect):
    def count_files():
        return len(list(Path(f"/proc/{server.process.pid}/fd").iterdir()))

    connect().create("main")  # opens what all connections share
    before = count_files()
    with contextlib.ExitStack() as stack:
        stalled = [stack.enter_context(open_plain(server)) for _ in range(257)]
        assert is_closed(stalled[0])
        connect().create("phone", "Ada").drop()
    wait_for(lambda: count_files() <= before, "the sockets to be closed")


def test_an_address_has_32_connections_outside_rooms(connect):
    strangers = [connect() for _ in range(32)]
    assert connect().read_to_end() == "busy"
    strangers[0].create("phone", "Ada")
    assert connect().hello["type"] == "hello"


def test_a_room_holds_16_devices(connect):
    ada = connect().create("phone", "Ada")
    fans = [connect().join(ada.code, "spectator") for _ in range(15)]
    bo = connect()
    assert refusal(bo.join, ada.code, "phone", "Bo") == "room-full"
    fans[3].drop()
    ada.wait(lambda: sum("connected" in d for d in ada.sync().room["devices"]) == 15)
    assert seat_names(bo.join(ada.code, "phone", "Bo")) == ["Ada", "Bo"]


@pytest.mark.serve("--max-rooms", "2")
def test_a_server_holds_so_many_rooms(connect):
    assert refusal(connect().create, "phone", "") == "bad-name"
    hosts = [connect().create("phone", "Ada") for _ in range(2)]
    assert refusal(connect().create, "phone", "Ada") == "server-full"
    hosts[0].ask("close")
    connect().create("phone", "Ada")


def test_an_address_makes_ten_rooms(connect):
    for _ in range(10):
        connect().create("main")
    assert refusal(connect().create, "main") == "too-many-tries"


def guess_ten_times(remote):
    assert {refusal(remote.ask, "find", room="AAAAA") for _ in range(10)} == {"no-room"}


def test_guessing_codes_is_limited_across_connections(connect):
    ada = connect().create("phone", "Ada")
    guess_ten_times(connect())
    # Without a proxy, the header is only the client's claim.
    claimant = connect(header=["X-Forwarded-For: 192.0.2.9"])
    assert refusal(claimant.join, ada.code, "spectator") == "too-many-tries"
    assert seat_names(ada.resume()) == ["Ada"]


@BEHIND_PROXY
@pytest.mark.parametrize(
    "guesser, same, other",
    [
        ("192.0.2.1", "192.0.2.2, 192.0.2.1", "192.0.2.1, 192.0.2.2"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"),
    ],
)
def test_behind_a_proxy_each_client_has_its_own_guesses(connect, guesser, same, other):
    def via(addresses):
        return connect(header=[f"X-Forwarded-For: {addresses}"])

    guess_ten_times(via(guesser))
    assert refusal(via(same).ask, "find", room="AAAAA") == "too-many-tries"
    assert refusal(via(other).ask, "find", room="AAAAA") == "no-room"
