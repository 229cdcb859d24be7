# SPDX-License-Identifier: GPL-3.0-or-later
"""SIGKILL at random moments in play loses nothing that a player has seen.

Half of the kills come after a random time. The others come at a random step of writing to the disk,
since chance alone seldom hits the moment between two files.
"""

import contextlib
import random
import re
import signal
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from desktop import CLI, PATIENCE, PROGRAM
from evening import (
    HostedRoom,
    Phone,
    ServedRoom,
    Tournament,
    come_back,
    count_events,
    read_xml,
    write_in_window,
)
from remote import Gone, Server
from sizes import FULL, SEED, size

# Each evening has a folder and luck of its own.
SERVER_EVENINGS, SERVER_KILLS = size(short=1, full=8), size(short=8, full=100)
APP_EVENINGS = size(short=["clash"], full=["clash"] * 4 + ["crossword"] * 3 + ["tournament"] * 3)
APP_KILLS = size(short=2, full=20)
OPENING_COINS, FINISHER_COINS = 100, 10


@contextlib.contextmanager
def doomed(process, luck, rand, seconds, disk_steps):
    if rand.random() < 0.5:
        timer = threading.Timer(rand.uniform(0, seconds), process.kill)
        timer.start()
        yield
        timer.join()
    else:
        with luck.during("kill", rand.randint(1, disk_steps)):
            yield


def play_until_killed(process, step):
    """Whatever goes wrong is the kill's doing only if the program is then dead by it."""
    try:
        while True:
            step()
    except Exception:
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(PATIENCE)
        if process.returncode != -signal.SIGKILL:
            raise


def look(phone):
    """All that a restart must bring back."""
    scene = phone.scene
    return {
        "match": phone.room.get("match"),
        "revision": phone.revision,
        "seats": [(seat["name"], seat.get("device")) for seat in phone.room["seats"]],
        "rack": sorted(phone.rack),
        "cells": [(cell.get("text"), cell.get("owner")) for cell in scene.get("cells", [])],
        "scores": [(player["score"], player.get("wins")) for player in scene.get("players", [])],
        "log": [entry["sentence"] for entry in scene.get("log", [])],
        "finished": scene.get("finished"),
    }


def last_look(phone):
    """None if it was warned that the game is not being saved, as when the disk is very slow."""
    phone.read_to_end()
    return None if "problem" in phone.room else look(phone)


def check_same_game(before, after):
    assert (after["match"], after["seats"]) == (before["match"], before["seats"])
    assert after["revision"] >= before["revision"], "an acknowledged move is lost"
    if after["revision"] == before["revision"]:
        assert after == before
    elif not before["finished"]:
        assert after["log"][: len(before["log"])] == before["log"]


def list_temporary(folder):
    kept = re.compile(r"\.(xml|wordgrid)$|^current-game$")
    return [path for path in folder.rglob("*") if path.is_file() and not kept.search(path.name)]


def check_room(room, looks, figures):
    for phone, before in zip(room.phones, looks):
        last_match = phone.last_match
        after = look(phone.resume().sync())
        if before is None:
            figures["looks under a warning"] += 1
        elif before["match"] is None:
            assert after["match"] is None or after["match"] > last_match
            assert after["seats"] == before["seats"] or room.asked == "start"
        elif after["match"] == before["match"] and not before["cells"]:
            figures["looks between a room and its scene"] += 1
        elif after["match"] == before["match"]:
            check_same_game(before, after)
            figures["looks behind the disk"] += after["revision"] > before["revision"]
            figures["looks at a result"] += bool(after["finished"])
        else:
            # Only the host's own request takes a game away, and only one that is over.
            assert before["finished"] and (room.asked or phone is not room.host), "a game is lost"
            assert after["match"] in (None, before["match"] + 1)
    room.asked = None


class Visitor:
    """Comes and goes, so that the room's own file is written too."""

    def __init__(self, room):
        self.room, self.phone = room, None

    def step(self):
        self.room.step()
        if self.phone is None:
            self.phone = Phone(self.room.host.url).join(self.room.host.code, "spectator")
        elif self.room.rand.random() < 0.5:
            leaver, self.phone = self.phone, None
            leaver.ask("leave")


@pytest.mark.parametrize("evening", range(SERVER_EVENINGS))
def test_the_server(tmp_path, luck, evening):
    rand, figures = random.Random(f"{SEED} {evening}"), Counter()
    with Server(tmp_path, env=luck.env) as server, ThreadPoolExecutor(3) as pool:
        rooms = [
            ServedRoom(server.url, random.Random(rand.random()), *table)
            for table in [("clash",), ("crossword",), ("crossword", "beginner")]
        ]
        visitor = Visitor(rooms[0])
        began = time.monotonic()
        for _ in range(10):
            rooms[0].step(), rooms[1].step()
        seconds = (time.monotonic() - began) / 10

        for kill in range(SERVER_KILLS):
            # The computer takes its time, and would else be killed before each of its moves.
            if kill % 10 == 9:
                rooms[2].step()
            process, steps = server.process, [visitor.step, rooms[1].step, rooms[2].step]
            with doomed(process, luck, rand, min(3 * seconds, 0.3), disk_steps=30):
                list(pool.map(lambda step: play_until_killed(process, step), steps))
            server.stop(signal.SIGKILL)
            looks = [[last_look(phone) for phone in room.phones] for room in rooms]
            temporary = list_temporary(server.folder)
            figures.update({"kills": 1, "kills that left a temporary file": bool(temporary)})
            assert len(temporary) <= 2 * len(rooms) + 1, temporary

            server.start()
            assert server.log.read_text() == "", "a file cannot be opened"
            assert len(list(server.folder.glob("games/*.wordgrid"))) <= len(rooms)
            for room, before in zip(rooms, looks):
                check_room(room, before, figures)
            if visitor.phone is not None:
                visitor.phone.resume()
        figures["games"] = sum(room.host.last_match for room in rooms)
    print(f"\nserver: {dict(figures)}")


def test_a_seat_changes_hands_only_once_that_is_on_disk(tmp_path, luck):
    with Server(tmp_path, env=luck.env) as server:
        room = ServedRoom(server.url, random.Random(SEED), "crossword")
        room.step()
        room.host.ask("remove", device=room.phones[1].id)
        with luck.during("kill", 1), pytest.raises(Gone):
            room.host.ask("reseat", seat=1 - room.host.seats[0], bot="beginner")
        server.stop(signal.SIGKILL)
        server.start()


def test_what_a_kill_leaves_is_cleared_by_the_next_save(tmp_path, luck):
    game, backup = tmp_path / "game.wordgrid", tmp_path / "game.wordgrid.BACKUP"
    backup.touch()
    command = [CLI, "play", "--game", "crossword", "--save", game]
    with luck.during("kill", 1):
        for _ in range(3):
            killed = subprocess.run(command, input=b"", capture_output=True, env=luck.env)
            assert killed.returncode == -signal.SIGKILL
    assert len(list_temporary(tmp_path)) == 2  # the backup and the last kill's
    subprocess.run(command, input=b"", capture_output=True, check=True)
    assert list_temporary(tmp_path) == [backup]


class Ledger:
    """What the app has promised over all its lives, to be held against what it has stored."""

    def __init__(self, room):
        self.room, self.app, self.phone = room, room.app, room.phone
        self.game = self.match = None  # the id and the number of the one on show
        self.revisions, self.over, self.rewarded = {}, set(), set()
        self.coins, self.figures = OPENING_COINS, Counter()

    def read_games(self):
        games = [(read_xml(path), path) for path in self.app.data.rglob("*.wordgrid")]
        assert len({game.get("id") for game, _ in games}) == len(games)
        return {game.get("id"): (game, path) for game, path in games}

    def find_unrewarded(self):
        """The end of a grid or game, if that is on show and earns coins."""
        scene, end = self.phone.scene, (self.game, self.phone.revision)
        earns = scene.get("finished") and "resigned" not in scene["log"][-1]["sentence"]
        return end if earns and end not in self.rewarded else None

    def identify(self):
        if self.phone.room["match"] != self.match:
            room = read_xml(next(self.app.data.glob("room/rooms/*.xml")))
            self.game, self.match = read_xml(room.get("match")).get("id"), self.phone.room["match"]

    def note(self):
        if not self.phone.scene or "problem" in self.phone.room:
            return
        self.identify()
        self.revisions[self.game] = max(self.phone.revision, self.room.shown_in_window)
        if self.phone.phase == "over":
            self.over.add(self.game)
        if end := self.find_unrewarded():
            self.rewarded.add(end)
            self.coins += FINISHER_COINS

    def step(self):
        self.room.step()
        self.note()

    def read_results(self):
        files = self.app.data.glob("statistics/*.xml")
        return [entry for path in files for entry in read_xml(path)]

    def check_files(self):
        games = self.read_games()
        for path in self.app.data.rglob("*.xml"):
            read_xml(path)
        for id, revision in self.revisions.items():
            assert count_events(games[id][0]) >= revision, "an acknowledged move is lost"
        assert not (self.app.data / "damaged-games").exists()
        temporary = list_temporary(self.app.data)
        assert max(Counter(path.parent for path in temporary).values(), default=0) <= 2, temporary
        self.figures["kills that left a temporary file"] += bool(temporary)

        game, path = games[self.game]
        story = subprocess.check_output([CLI, "show", path], text=True)
        is_ahead = count_events(game) > self.phone.revision and self.game not in self.over
        self.figures["kills with the disk ahead of the phone"] += is_ahead
        if re.search(r" wins\b|It’s a draw|A shared win", story):
            self.over.add(self.game)
        assert self.over <= {entry.get("id") for entry in self.read_results()}, "a result is lost"

        # An end that nobody saw may have been paid for or not, but never twice.
        paid = int(self.app.get_setting("coins")) - self.coins
        is_due = is_ahead and " to play" not in story and game[-1].tag != "resign"
        assert paid in ((0, FINISHER_COINS) if is_due else (0,))
        if is_due:
            self.figures["unseen ends, paid" if paid else "unseen ends, unpaid"] += 1
            self.rewarded.add((self.game, count_events(game)))
            self.coins += paid

    def check_window(self, before):
        if before is None or self.game in self.over:
            return
        check_same_game(before, look(self.phone))
        scores = {player["name"]: player["score"] for player in self.phone.scene["players"]}
        for name, score in scores.items():
            self.app.find(re.compile(f"^{name}, {score} points?"))

    def check_statistics(self):
        """The page counts a game once, even if a kill had its last move made again."""
        results = self.read_results()
        assert {entry.get("id") for entry in results} == self.over
        self.app.activate("statistics")
        player = self.app.find(re.compile("^Player: ")).last_name.removeprefix("Player: ")
        name = player if any(entry.get("player") == player for entry in results) else ""
        own = [entry.get("id") for entry in results if entry.get("player") == name]
        self.app.find(f"Games: {len(set(own))}")
        self.figures["results stored again"] = len(own) - len(set(own))

    def check_brackets(self):
        for path in self.app.data.glob("past-tournaments/*/bracket.xml"):
            games = {read_xml(game).get("id") for game in path.parent.glob("*.wordgrid")}
            assert games <= self.over and len(games) == len(read_xml(path).findall("result")) == 3
            self.figures["tournaments"] += 1


@pytest.mark.parametrize("evening, kind", enumerate(APP_EVENINGS))
def test_the_app(app, luck, evening, kind):
    rand = random.Random(f"{SEED} {evening}")
    app.env |= luck.env
    app.set_setting("last-game", "'crossword'" if kind == "crossword" else "'clash'")
    app.set_setting("muted", True)
    app.launch("--listen", "127.0.0.1:0")
    room = (Tournament if kind == "tournament" else HostedRoom)(app, rand)
    ledger = Ledger(room)
    ledger.step()
    began = time.monotonic()
    ledger.step()
    seconds = time.monotonic() - began

    for _ in range(APP_KILLS):
        with doomed(app.process, luck, rand, min(3 * seconds, 3), disk_steps=15):
            play_until_killed(app.process, ledger.step)
        app.wait_for_exit()
        before = last_look(room.phone)
        ledger.note()
        ledger.check_files()

        app.launch()
        come_back(app, room.phone)
        ledger.check_window(before)
        ledger.note()
        ledger.figures["kills"] += 1

    while not ledger.over or room.phone.phase == "playing":
        ledger.step()
    ledger.check_statistics()
    ledger.check_brackets()
    print(f"\n{kind}: {dict(ledger.figures)}, {len(ledger.over)} games, {ledger.coins} coins")


# A kill leaves what the kernel holds, and a power cut does not. So look at what is flushed.


def list_flushed(trace, folder):
    """The files under the folder that were replaced, each of which must have been flushed first,
    and its folder after. A new folder's parent must be flushed too."""
    threads, replaced = {}, set()
    for path in trace.parent.glob(f"{trace.name}.*"):
        calls = re.findall(r"^(fsync|rename|mkdir)\w*\((.*)\) += 0$", path.read_text(), re.M)
        threads[path] = [(call, *re.findall(r'["<](/[^">]*)', paths)) for call, paths in calls]
    for calls in threads.values():
        for before, (call, *paths), after in zip([None, *calls], calls, [*calls[1:], None]):
            target = Path(paths[-1])
            if call == "fsync" or folder not in target.parents or "past-" in str(target):
                continue
            assert after == ("fsync", str(target.parent)), target
            if call == "rename":
                assert before == ("fsync", paths[0]), target
                replaced.add(target.relative_to(folder))
    return replaced


def under_strace(trace):
    calls = "trace=/^(fsync|rename|mkdir)"
    return ["strace", "-D", "-ff", "--seccomp-bpf", "-y", "-s999", "-e", calls, "-o", trace]


def test_the_server_flushes_what_it_stores(tmp_path):
    trace = tmp_path / "trace"
    (tmp_path / "server").mkdir()
    with Server(tmp_path, prefix=under_strace(trace)) as server:
        ServedRoom(server.url, random.Random(SEED), "clash").step()
    kinds = {path.parts[0] for path in list_flushed(trace, server.folder)}
    assert kinds == {"server.xml", "rooms", "games"}


@pytest.mark.skipif(not FULL, reason="for build-aux/stress")
def test_the_app_flushes_what_it_stores(app):
    trace = app.home / "trace"
    app.program, *flags = under_strace(trace)
    app.launch(*flags, PROGRAM, "--listen", "127.0.0.1:0")
    room = Tournament(app, random.Random(SEED))
    room.step()
    app.activate("daily")
    app.find(re.compile("Daily Grid, "))
    write_in_window(app, "/resign")
    app.button("Resign").activate()
    app.button("Copy Result")
    app.quit()
    kinds = {path.parts[0] for path in list_flushed(trace, app.data)}
    assert kinds == {"current-game", "games", "tournament", "statistics", "daily", "room"}
