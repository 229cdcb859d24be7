# SPDX-License-Identifier: GPL-3.0-or-later
"""Short random games, one step at a time, in a server's room or in the app."""

import contextlib
import itertools
import re
import threading
import time
from xml.etree import ElementTree

import solver
import table
from remote import Remote

TO_PLAY = re.compile(r" points?(, on a streak)?, to play")
ONWARD = re.compile("^(Play|Continue|New Tournament|Start Tournament)$")


def keep_alive(socket):
    """As a browser answers pings however busy its page is."""
    with contextlib.suppress(Exception):
        while True:
            time.sleep(3)
            socket.pong()


class Phone(Remote):
    """It writes whole moves, and so stays far below the limit on messages."""

    last_match = 0

    def connect(self):
        super().connect()
        threading.Thread(target=keep_alive, args=[self.socket], daemon=True).start()

    def _keep_to_the_limit(self):
        pass

    def read(self):
        match = self.room and self.room.get("match")
        message = super().read()
        if message["type"] == "room" and message.get("match") != match:
            self.shown = None
            self.last_match = message.get("match", self.last_match)
        self.received, self.cues = self.received[-1:], []
        return message

    @property
    def phase(self):
        return self.room["phase"]

    @property
    def revision(self):
        return self.shown["revision"] if self.shown else 0

    def write(self, move):
        self.input("command", text=move)
        if "prompt" in self.scene:
            self.input("action", text="confirm")
        assert not self.scene.get("noteIsRefusal"), (move, self.scene["note"])

    def find_word(self, rack):
        """For the board on show, as a player writes it; or None."""
        if not self.scene.get("traced"):
            play = solver.crossword_play(self.board, rack)
            return play and str(play).lower()
        cells = enumerate(self.scene["cells"])
        free = {self.square(i) for i, cell in cells if "owner" not in cell}
        played = {entry.get("word") for entry in self.scene["log"]}
        best = solver.best_clash_word(self.board, free, played)
        return best and best[0].lower()

    def choose_move(self, rand, rack):
        if rand.random() < 0.1:
            return "/resign"
        # Games are kept short, so that many moves are a game's last.
        if len(self.scene["log"]) >= 4:
            return "/pass"
        if rack and rand.random() < 0.2:
            return f"/swap {rack[0]}"
        return rand.random() < 0.8 and self.find_word(rack) or "/pass"


class ServedRoom:
    """Ada hosts, against Bo or the computer."""

    def __init__(self, url, rand, game, bot=None):
        self.rand, self.host = rand, Phone(url).create("phone", "Ada")
        self.phones = [self.host]
        self.asked = None  # the host's request, until it is answered
        self.host.ask("set-game", game=game)
        if bot:
            self.host.ask("add-seat", bot=bot)
        else:
            self.phones.append(Phone(url).join(self.host.code, "phone", "Bo"))

    def move_on(self, request):
        self.asked = request
        self.host.ask(request)
        self.asked = None

    def step(self):
        mover = next((p for p in [phone.sync() for phone in self.phones] if p.is_on_turn), None)
        if self.host.phase == "lobby":
            self.move_on("start")
        elif self.host.phase == "over":
            self.move_on(self.rand.choice(["rematch", "lobby"]))
        elif self.host.scene.get("finished"):
            self.host.act("next")
        elif mover:
            mover.write(mover.choose_move(self.rand, mover.rack))
        else:
            self.host.wait(lambda: self.host.is_on_turn or self.host.scene.get("finished"))


def read_xml(path):
    return ElementTree.parse(path).getroot()


def count_events(game):
    return sum(element.tag not in ("options", "seat") for element in game)


def join_app(app, kind, *names):
    room = app.wait(lambda: next(app.data.glob("room/rooms/*.xml"), None), "a room")
    port = read_xml(app.data / "room" / "server.xml").get("port")
    return Phone(f"http://127.0.0.1:{port}/").join(room.stem, kind, *names)


def come_back(app, phone):
    def resume():
        with contextlib.suppress(ConnectionRefusedError):
            return phone.resume().sync()

    app.wait(resume, "the room to open")


def write_in_window(app, move):
    app.xdotool("key", "slash", "BackSpace", "type", "--delay", 1, "--", move + "\r")


def confirm(app, name):
    """The question's own button, not its namesake among the game's actions."""
    nearby = (part.find_now(name, "button") for part in app.button("Cancel").lineage()[1:])
    next(filter(None, nearby)).activate()


class HostedRoom:
    """The app, with one seat at the keyboard and one on Ada's phone."""

    kind = "phone"

    def __init__(self, app, rand):
        self.app, self.rand = app, rand
        self.phone = join_app(app, self.kind, "Ada")
        self.shown_in_window = 0  # a revision

    def wait(self, condition):
        self.app.wait(lambda: self.phone.sync() and condition())

    def deal(self):
        self.app.activate("new-game")
        self.wait(lambda: self.phone.phase == "lobby" and self.phone.seats)
        self.app.button("Start Game").activate()
        self.phone.wait(lambda: self.phone.scene)

    def find_confirmation(self, move):
        log = reversed(self.phone.scene["log"])
        passes = len(list(itertools.takewhile(lambda entry: "passed" in entry["sentence"], log)))
        needed, button = (1, "End Grid") if self.phone.scene.get("traced") else (5, "End Game")
        return {"/resign": "Resign", "/pass": passes >= needed and button}.get(move)

    def play_at_keyboard(self):
        phone, revision = self.phone, self.phone.revision
        card = self.app.find(TO_PLAY)
        rack = table.Table(self.app.names(), {}, {}, None).rack if phone.rack else ""
        move = phone.choose_move(self.rand, rack)
        write_in_window(self.app, move)
        if button := self.find_confirmation(move):
            confirm(self.app, button)

        def is_shown():
            if (name := card.name) and not TO_PLAY.search(name):
                return True
            return phone.sync().scene.get("finished") and self.app.root.find_now(table.RESULT)

        self.app.wait(is_shown, f"{move} to show")
        self.shown_in_window = revision + 1
        phone.wait(lambda: phone.revision > revision)

    def step(self):
        if self.phone.sync().phase != "playing":
            self.shown_in_window = 0
            self.deal()
        elif self.phone.scene.get("finished"):
            revision = self.phone.revision
            self.app.button("Next Grid").activate()
            self.phone.wait(lambda: self.phone.revision > revision)
        elif self.phone.is_on_turn:
            self.phone.write(self.phone.choose_move(self.rand, self.phone.rack))
        else:
            self.play_at_keyboard()


class Tournament(HostedRoom):
    """All play at the keyboard, and Ada watches."""

    kind = "spectator"

    def deal(self):
        def go_on():
            if self.phone.phase == "playing":
                return self.phone.scene
            if button := self.app.root.find_now(ONWARD, "button"):
                # The page may have moved on since it was found.
                with contextlib.suppress(AssertionError):
                    button.activate()

        self.app.activate("tournament")
        self.wait(go_on)
