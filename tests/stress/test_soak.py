# SPDX-License-Identifier: GPL-3.0-or-later
"""Game after game in one process, with phones coming and going, and nothing piles up."""

import random
import signal
from collections import Counter
from pathlib import Path

from desktop import BUILD, wait_for
from evening import Phone, ServedRoom, join_app
from remote import Server
from sizes import FULL, SEED, size

GAMES = ["clash", "crossword"]
PAGES = ["statistics", "preferences", "room", "checker", "shortcuts", "credits"]
# A census follows each spell. The first fills the caches.
SPELLS, GAMES_IN_A_SPELL = size(short=3, full=5), size(short=2, full=40)
SPARE_OBJECTS = 20  # of a library's type, for its caches
SPARE_THREADS = 8  # idle ones in GLib's pools, which end when long unused


class Census:
    """Of a program that is started with Census.env. See census.c."""

    def __init__(self, folder):
        self.file, self.taken = folder / "census", []
        self.env = {
            "LD_PRELOAD": str(BUILD / "tests" / "stress" / "libcensus.so"),
            "WORDGRID_CENSUS": str(self.file),
            # Else what is freed, but kept at hand for its thread, would count as in use.
            "G_SLICE": "always-malloc",
            "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0",
        }

    def _count(self, process):
        self.file.unlink(missing_ok=True)
        process.send_signal(signal.SIGUSR1)
        wait_for(self.file.exists, "a census")
        lines = map(str.split, self.file.read_text().splitlines())
        objects = Counter({name: int(count) for name, count in lines})
        proc = Path(f"/proc/{process.pid}")
        resident, from_files = map(int, (proc / "statm").read_text().split()[1:3])
        return objects, {
            "heap": objects.pop("heap"),
            "resident": (resident - from_files) * 4096,
            "descriptors": len(list((proc / "fd").iterdir())),
            "threads": len(list((proc / "task").iterdir())),
            "objects": objects.total(),
        }

    def _find_growth(self, objects, use):
        first_objects, first_use = self.taken[0]
        growth = {
            name: count
            for name, count in (objects - first_objects).items()
            if count > (0 if name.startswith("Wg") else SPARE_OBJECTS)
        }
        slack = {"descriptors": 2, "threads": SPARE_THREADS}
        return growth | {key: use[key] for key in slack if use[key] > first_use[key] + slack[key]}

    def take(self, process, gone):
        """Waits for the objects of the types in `gone` to be finalized, and for all to settle."""
        found = []

        def has_settled():
            objects, use = self._count(process)
            growth = self._find_growth(objects, use) if self.taken else {}
            found[:] = objects, use, growth | {name: objects[name] for name in gone & set(objects)}
            return not found[-1]

        try:
            wait_for(has_settled)
        except AssertionError:
            raise AssertionError(f"these pile up: {found[-1:]}") from None
        self.taken.append(found[:2])
        print(f"\nafter {len(self.taken) * GAMES_IN_A_SPELL} games: {found[1]}", end="")
        return found[0]

    def check_heap(self, slack):
        """Over the second half, in bytes."""
        heaps = [use["heap"] for _, use in self.taken]
        assert not FULL or heaps[-1] - heaps[len(heaps) // 2] < slack


def come_and_go(rand, players):
    """A player's phone locks and wakes, and somebody looks in."""
    rand.choice(players).resume()
    kind, *names = rand.choice([["spectator"], ["main"], ["phone", "Cy"]])
    with Phone(players[0].url).join(players[0].code, kind, *names) as visitor:
        visitor.resume().ask("leave")
    Phone(players[0].url).drop()


def play_out(rand, players):
    first = players[0]
    come_and_go(rand, players)
    while first.sync().phase == "playing":
        mover = next((player for player in players if player.sync().is_on_turn), None)
        if mover is None:
            first.act("next")
        elif len(mover.scene["log"]) >= 3:
            mover.write("/resign")
        else:
            mover.write(mover.find_word(mover.rack) or "/pass")


def test_the_server(tmp_path):
    rand, census = random.Random(SEED), Census(tmp_path)
    with Server(tmp_path, env=census.env) as server:
        for _ in range(SPELLS):
            room = ServedRoom(server.url, rand, "clash")
            for number in range(GAMES_IN_A_SPELL):
                room.host.ask("set-game", game=GAMES[number % 2])
                room.host.ask("start")
                play_out(rand, room.phones)
                room.host.ask("lobby")
            room.host.ask("close")
            for phone in room.phones:
                phone.drop()
            living = census.take(server.process, gone={"WgRoom", "WgMatch", "WgConnection"})
            assert living["WgServer"] == 1
        census.check_heap(slack=50_000)


def test_the_app(app):
    rand, census = random.Random(SEED), Census(app.home)
    app.launch("--listen", "127.0.0.1:0", env=census.env)
    players = [join_app(app, "phone", name) for name in ("Ada", "Bo")]

    def wait(condition):
        app.wait(lambda: all(condition(player.sync()) for player in players))

    for _ in range(SPELLS):
        for number in range(GAMES_IN_A_SPELL):
            app.activate("choose-game", GAMES[number % 2])
            wait(lambda player: player.phase == "lobby" and player.seats)
            app.button("Start Game").activate()
            wait(lambda player: player.scene)
            play_out(rand, players)
            app.button("Rematch")
            if FULL and number % 5 == 0:
                app.activate(PAGES[number // 5 % len(PAGES)])
                app.wait_until_gone("Rematch")
                app.activate("back")
            if FULL and number % 10 == 1:
                app.activate("review")
                app.wait_until_gone("Rematch")
                app.activate("back")
            app.activate("back")
        app.find("Tournament")
        living = census.take(app.process, gone={"WgMatch", "WgPlayPage", "WgLobbyPage"})
        assert living["WgStartPage"] == 1
    census.check_heap(slack=500_000)
