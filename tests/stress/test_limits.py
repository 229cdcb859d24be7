# SPDX-License-Identifier: GPL-3.0-or-later
"""Input at and past each limit, in 400 MB. Time is judged only at full size."""

import os
import resource
import socket
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import bulk
import capped
import pytest
from bulk import GRID, MARKS, RACKS, clash, record
from desktop import CLI, PATIENCE
from remote import Remote, Server
from sizes import FULL, size

# In seconds of processor time. A word file must be read to its end to be judged, and a word list
# wholly imported before the engine can measure it.
REFUSAL = 2
SLOW_REFUSALS = {"word file": 4, "word list": 8}
# Ten times the input may cost this many times as much, and the clock's noise.
GROWTH = 15
NOISE = 0.05

MB = 1_000_000
ENDGAME = (
    "7BIT5/RIP6HI4/1FANS4E5/3OH2AVAIL3/1I2A4T5/1OF1V1A2E5/1No1E1X2R5/2RINgLETS5/2C3E8/1WIT1Y9/"
    "2BOLOGNA1Q1U2/KILT1U1E1JUMPS1/N1E1URGED1E2W1/O6DOZED1I1/T5AYE6 AEGNOOR/ACDMRS 241/475 0"
)


class Call(NamedTuple):
    """The text goes in the file that the arguments name, or else to standard input."""

    arguments: str
    text: str | bytes = ""
    file: str = "input"


class Outcome(NamedTuple):
    status: int
    seconds: float
    megabytes: float
    output: str

    def __str__(self):
        return f"{self.seconds:5.2f} s {self.megabytes:4.0f} MB"


@pytest.fixture(scope="module")
def rows():
    table = []
    yield table
    if FULL:
        print("", *table, sep="\n")


@pytest.fixture
def run(tmp_path):
    def run_capped(call, stdin=None):
        path, figures = tmp_path / call.file, tmp_path / "figures"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(call.text.encode() if isinstance(call.text, str) else call.text)
        folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("DATA", "CACHE")}
        with open(stdin or (os.devnull if call.file in call.arguments else path)) as source:
            output = subprocess.run(
                [sys.executable, "-S", capped.__file__, figures, CLI, *call.arguments.split()],
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                cwd=tmp_path,
                env=os.environ | folders | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""},
                timeout=size(short=PATIENCE, full=None),
            ).stdout
        path.unlink()
        status, seconds, megabytes = figures.read_text().split()
        return Outcome(int(status), float(seconds), float(megabytes), output.replace("\xa0", " "))

    return run_capped


def show(text):
    return Call("show input", text)


def check(text):
    return Call("words check cat --words input", text)


def house(count):
    return Call("words check cat --house-words", bulk.house_words(count), HOUSE_FILE)


def judge(length):
    return Call("clash judge", f"{GRID} -\tpass".ljust(length) + "\n")


def padded_save(length):
    padding = f'<pass seat="0" x="{"x" * 100_000}"/><take-back seat="0"/>' * 39
    return show(clash(padding).ljust(length))


def padded_record(length):
    return record(more="#note " + "x" * length)[:length]


def long_tag(length):
    """The options, padded to that many bytes."""
    return show(clash(options=" " * (length - len('<options language="en" />'))))


def nested(depth):
    return show(clash(f'<pass seat="0">{"<a>" * (depth - 2)}{"</a>" * (depth - 2)}</pass>'))


def assert_accepted(outcome):
    assert outcome.status == 0, outcome.output[-500:]


def assert_refused(outcome, cause, seconds=REFUSAL):
    assert outcome.status == 2 and cause in outcome.output, outcome.output[-500:]
    assert not FULL or outcome.seconds < seconds


HOUSE_FILE = "wordgrid/house-words/en.xml"
# What makes input of a size, the limit, and how the refusal names it.
LIMITS = {
    "save: bytes": (padded_save, 4 * MB, "limit of 4.0 MB"),
    "save: elements": (lambda n: show(bulk.swaps(n - 4)), 10_000, "limit of 10000 XML elements"),
    "save: nesting": (nested, 16, "limit of 16 levels"),
    "save: attributes": (
        lambda n: show(clash(f'<pass seat="0" {bulk.attributes(n - 1)}/>')),
        100,
        "limit of 100 attributes",
    ),
    "house words": (house, 1000, "at most 1000 house words"),
    "record: bytes": (lambda n: Call("show a.gcg", padded_record(n), "a.gcg"), MB, "of 1.0 MB"),
    "record by another name: bytes": (lambda n: show(padded_record(n)), MB, "limit of 1.0 MB"),
    "record: turns": (lambda n: show(record(n)), 2000, "limit of 2000 turns"),
    "record: line": (lambda n: show(record(more="#x ".ljust(n, "y"))), 2000, "of 2000 bytes"),
    "standard input: line": (judge, 65_536, "limit of 65536 bytes"),
    "--millis": (lambda n: Call(f"clash move --millis {n}"), 3_600_000, "1 to 3600000"),
    "--threads": (lambda n: Call(f"crossword move --threads {n}"), 1024, "1 to 1024"),
    "--count": (lambda n: Call(f"crossword moves --count {n}"), MB, "1 to 1000000"),
    "--seed": (lambda n: Call(f"clash deal --seed {n}"), 2**64 - 1, "18446744073709551615"),
} | size(
    short={},
    full={
        "word file: bytes": (lambda n: check("cat\n".ljust(n, "x")), 50 * MB, "limit of 50.0 MB"),
        "word file: entries on a line": (lambda n: check("cat," * n), MB, "of 1000000 words"),
        "word file: entries": (
            lambda n: check("cat\n" + "abcdefghijk\n" * (n - 1)),
            4 * MB,
            "limit of 4000000 words",
        ),
    },
)


@pytest.mark.parametrize("name", LIMITS)
def test_the_limit_is_accepted_and_one_more_is_not(run, rows, name):
    make, limit, cause = LIMITS[name]
    within, past = run(make(limit)), run(make(limit + 1))
    rows.append(f"{name:44} at the limit {within}   past it {past}")
    assert_accepted(within)
    assert_refused(past, cause, SLOW_REFUSALS.get(name.split(":")[0], REFUSAL))


FAR_PAST = {
    "save: a million elements": (lambda: show(clash("<a/>" * 999_000)), "10000 XML elements"),
    "save: a million levels": (lambda: nested(500_000), "16 levels"),
    "save: 400,000 attributes": (
        lambda: show(clash(options=bulk.attributes(400_000))),
        "limit of 200.0 kB",
    ),
    "save: 24,000 attributes": (
        lambda: show(clash(options=bulk.attributes(24_000))),
        "100 attributes",
    ),
    "save: a long element": (lambda: long_tag(220_000), "limit of 200.0 kB"),
    "save: a million faults": (lambda: show(clash("&;" * MB)), "breaks off at line 4"),
    "save: faults in a comment": (lambda: show(clash(f"<!--{'-- ' * 60_000}-->")), "breaks off"),
    "save: endless": (lambda: Call("show /dev/zero"), "limit of 4.0 MB"),
    "word file: endless": (lambda: Call("words list --words /dev/zero"), "limit of 50.0 MB"),
    "word file: random letters": (
        lambda: check(bulk.random_words(size(short=250_000, full=3_100_000))),
        "limit of 1500000 letters",
    ),
    "word file: commas": (lambda: check("," * size(100_000, 50 * MB)), "no words"),
    "certificate: endless": (
        lambda: Call("serve --listen 127.0.0.1:0 --certificate /dev/zero"),
        "limit of 1.0 MB",
    ),
    "Clash move: combining marks": (
        lambda: Call("clash judge", f"{GRID} E{MARKS * 16_000}\tpass\n"),
        "played words",
    ),
    "an endgame past --millis": (
        lambda: Call("crossword solve --millis 1", ENDGAME + "\n"),
        "limit of 1 ms",
    ),
    "CGP: a long rack": (
        lambda: Call("crossword judge", RACKS.replace("ACE", "A" + MARKS * 16_000) + "\tpass\n"),
        "error: ",
    ),
} | size(
    short={},
    full={
        "word list: too much for the bots": (
            lambda: Call("crossword moves --words input", bulk.joined_words(2000, 1500)),
            "too large for the Crossword engine",
        ),
    },
)


@pytest.mark.parametrize("name", FAR_PAST)
def test_input_far_past_a_limit_is_refused(run, rows, name):
    make, cause = FAR_PAST[name]
    outcome = run(make())
    rows.append(f"{name:44} refused      {outcome}")
    assert_refused(outcome, cause, SLOW_REFUSALS.get(name.split(":")[0], REFUSAL))


@pytest.mark.parametrize("command", ["clash judge", "crossword moves"])
def test_a_line_without_end_is_refused(run, rows, command):
    outcome = run(Call(command), stdin="/dev/zero")
    rows.append(f"{command + ' < /dev/zero':44} refused      {outcome}")
    assert_refused(outcome, "limit of 65536 bytes")


def test_a_pipe_that_nobody_writes_to_is_refused(run, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert_refused(run(Call("show pipe")), "Nothing is writing")


AWKWARD = {
    "save: an element of 200 kB": lambda: long_tag(200_000),
    "save: 39,000 played words": lambda: show(clash(played=",".join(bulk.spellings(39_000)))),
    "save: a name of combining marks": lambda: show(clash().replace("Ada", MARKS * 49_000)),
    "record: many notes": lambda: show(record(more="#note\n" * size(10_000, 160_000))),
    "record: a note of many lines": lambda: show(
        record(more="#note\n" + "x\n" * size(short=10_000, full=499_000))
    ),
    "record: lines of combining marks": lambda: show(
        record(more=f"#x e{MARKS * 490}\n" * size(short=50, full=500))
    ),
    "word file: one run of marks": lambda: check("cat\ne" + MARKS * size(100_000, 12 * MB)),
    "word file: Latin-1 that grows": lambda: check(b"cat\n" + b"\x80" * size(MB, 50 * MB - 4)),
    "word file: blank lines": lambda: check("\n" * size(MB, 50 * MB - 4) + "cat\n"),
    "Clash position: 13,000 played words": lambda: Call(
        "clash move --bot hard", f"{GRID} {','.join(bulk.spellings(13_000))}\n"
    ),
    "Crossword move: 13,000 tiles": lambda: Call(
        "crossword judge", f"{RACKS}\t{'h8=A ' * 13_000}\n"
    ),
    "move box: 65,000 letters": lambda: Call("play --game clash --seed 1", "e" * 65_000 + "\n"),
    "move box: combining marks": lambda: Call(
        "play --game crossword --seed 1", f"h8 across e{MARKS * 16_000}\n"
    ),
    "names: 60,000 letters": lambda: Call(f"play --game clash --players {'a' * 60_000},Bo"),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_shape_within_the_limits_is_accepted(run, rows, name):
    outcome = run(AWKWARD[name]())
    rows.append(f"{name:44} accepted     {outcome}")
    assert_accepted(outcome)


def bot_with(words):
    return Call("selfplay --game crossword --bots strong,strong --games 1 --words input", words)


# What makes input of a size, and the sizes: the usual one, and a tenth of the largest.
GROWING = {
    "save: moves": (lambda n: show(bulk.swaps(n)), 40, 999),
    "save: words played": (lambda n: show(bulk.steals(n)), 40, 999),
    "save: moves taken back": (lambda n: show(bulk.take_backs(n)), 40, 999),
    "save: a chain of take-backs": (lambda n: show(bulk.take_back_chain(n)), 40, 999),
    "save: allowed words": (lambda n: show(bulk.allowed_words(n)), 4, 999),
    "save: tied grids": (lambda n: show(bulk.tied_grids(n)), 3, 999),
    "record: turns": (lambda n: show(record(n)), 30, 200),
    "house words": (house, 10, 100),
    "clash judge: lines": (lambda n: Call("clash judge", f"{GRID} -\tc1 b1 a1\n" * n), 100, 5000),
    "crossword judge: lines": (
        lambda n: Call("crossword judge", f"{RACKS}\t8G CAt\n" * n),
        100,
        5000,
    ),
    "word file: words": (lambda n: check(b"cat\n" + bulk.inflected_words(n)), 3000, 300_000),
    "word list: a game of bots": (lambda n: bot_with(bulk.inflected_words(n)), 3000, 300_000),
}


@pytest.mark.parametrize("name", GROWING)
def test_ten_times_the_input_costs_about_ten_times_as_much(run, rows, name):
    make, *counts = GROWING[name]
    for count in size(short=counts[:1], full=counts):
        small, large = run(make(count)), run(make(10 * count))
        rows.append(f"{name:36} {count:7} {small}   ten times that {large}")
        assert_accepted(small)
        assert_accepted(large)
        assert not FULL or large.seconds < GROWTH * small.seconds + NOISE


def test_a_game_at_its_limit_can_still_be_ended_and_opened(run, tmp_path):
    (tmp_path / "game").write_text(bulk.swaps(1998))
    outcome = run(Call("play game", "/pass\n/pass\n/resign\n"))
    assert outcome.output.count("limit of 2000 moves") == 1
    shown = run(Call("show game")).output
    assert shown.count("passed") == 1 and "Bo resigned" in shown


@pytest.fixture
def server(tmp_path, rows, request):
    """It must still answer afterwards."""
    with Server(tmp_path) as server:
        process = Path(f"/proc/{server.process.pid}")
        # The address space would count what each thread's allocator only reserves.
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (capped.BYTES, capped.BYTES))
        yield server
        with Remote(server.url) as remote:
            remote.sync()
        ticks = (process / "stat").read_text().split()[13:15]
        peak = (process / "status").read_text().split("VmHWM:")[1].split()[0]
    seconds = sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
    outcome = Outcome(0, seconds, int(peak) * 1024 / MB, "")
    rows.append(f"{'server: ' + request.node.callspec.id:44} refused      {outcome}")
    assert not FULL or seconds < REFUSAL


POST = b"POST / HTTP/1.1\r\nHost: 127.0.0.1\r\n"
ENDLESS_REQUESTS = {
    "an endless address": (b"GET /", b"a"),
    "endless headers": (b"GET / HTTP/1.1\r\n", b"X: y\r\n"),
    "a body of 10 GB": (POST + b"Content-Length: 10000000000\r\n\r\n", b"a"),
    "endless chunks": (POST + b"Transfer-Encoding: chunked\r\n\r\n", b"1\r\na\r\n"),
}


def assert_cut_off(connection, start, filler):
    connection.sendall(start)
    with pytest.raises(ConnectionError):
        for _ in range(1000):
            connection.sendall(filler * 100_000)


@pytest.mark.parametrize("name", ENDLESS_REQUESTS)
def test_an_endless_request_is_cut_off(server, name):
    address = "127.0.0.1", urlsplit(server.url).port
    with socket.create_connection(address, PATIENCE) as connection:
        assert_cut_off(connection, *ENDLESS_REQUESTS[name])


@pytest.mark.parametrize("length", [10**10], ids=["a message of 10 GB"])
def test_an_endless_message_is_cut_off(server, length):
    with Remote(server.url) as remote:
        header = b"\x81\xff" + length.to_bytes(8, "big") + bytes(4)
        assert_cut_off(remote.socket.sock, header, b" ")


@pytest.mark.parametrize("opening", ["[", '{"a":'], ids=["nested arrays", "nested objects"])
def test_the_deepest_message_that_fits_is_refused(server, opening):
    with Remote(server.url) as remote:
        remote.socket.send(('{"type":"ping","seq":1,"a":' + opening * 4096)[:4096])
        assert remote.read()["code"] == "bad-message"
