# SPDX-License-Identifier: GPL-3.0-or-later
"""A phone without a browser: it speaks docs/protocol.md, to the app or to `wordgrid-cli serve`.

    with Remote(url) as ada:
        ada.join(code, "phone", "Ada")
        ada.wait(lambda: ada.is_on_turn)
        ada.act("pass")
"""

import json
import os
import signal
import subprocess
import time

import solver
import websocket
from desktop import CLI, COMPLAINT, PATIENCE

BURST_SECONDS = 2


class Refused(Exception):
    def __init__(self, message):
        super().__init__(message)
        self.code, self.sentence = message["code"], message["message"]


class Gone(Exception):
    """The connection has ended."""


class Remote:
    """Further options are those of websocket.create_connection()."""

    def __init__(self, url, **options):
        self.url, self.options = url, options
        self.received = []  # every message as it came, over all connections
        self.cues, self.notices = [], []
        self._due = 0
        self.token = self.id = self.room = self.shown = None
        self.connect()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.drop()

    def connect(self):
        address = "ws" + self.url.split("?")[0].removeprefix("http") + "socket"
        self.socket = websocket.create_connection(
            address, PATIENCE, http_no_proxy=["*"], skip_utf8_validation=True, **self.options
        )
        self.seq, self.bye = 0, None
        self.hello = self.read()

    def drop(self):
        """Loses the connection without a word."""
        self.socket.shutdown()

    def read(self):
        deadline, kind = time.monotonic() + PATIENCE, websocket.ABNF.OPCODE_PING
        try:
            # The server's pings keep the socket's own time limit from ever running out.
            while kind in (websocket.ABNF.OPCODE_PING, websocket.ABNF.OPCODE_PONG):
                assert time.monotonic() < deadline, f"waited in vain after {self.received[-1:]}"
                kind, text = self.socket.recv_data(control_frame=True)
        except (websocket.WebSocketConnectionClosedException, ConnectionError) as error:
            raise Gone from error
        if kind == websocket.ABNF.OPCODE_CLOSE:
            raise Gone
        self.received.append(text.decode())
        message = json.loads(text)
        match message["type"]:
            case "welcome":
                self.token, self.id = message["token"], message["device"]
            case "room":
                self.room = message
                self.shown = None if message["phase"] == "lobby" else self.shown
            case "scene":
                self.shown = message
                self.cues += message["cues"]
            case "notice":
                self.notices.append(message["message"])
            case "bye":
                self.bye = message["code"]
        return message

    def wait(self, condition):
        """Reads until condition() is true, and returns that value."""
        while not (value := condition()):
            self.read()
        return value

    def read_to_end(self):
        """Returns the code of the server's "bye", if it said one."""
        try:
            while True:
                self.read()
        except Gone:
            return self.bye

    def send(self, type, **fields):
        self.seq += 1
        self.socket.send(json.dumps({"type": type, "seq": self.seq, **fields}))

    def ask(self, type, **fields):
        """Sends a message and waits for its answer. Raises Refused."""
        self.send(type, **fields)
        while True:
            message = self.read()
            if message["type"] == "refused":
                raise Refused(message)
            answer = message.get("ack" if type == "input" else "seq")
            if answer == self.seq or message["type"] == "bye":
                return message

    def sync(self):
        """Reads everything that the server has for it so far."""
        self._keep_to_the_limit()
        self.ask("ping")
        return self

    def create(self, kind, *names):
        self.ask("create", kind=kind, names=names)
        return self

    def join(self, code, kind, *names):
        self.ask("join", room=code, kind=kind, names=names)
        return self

    def resume(self):
        self.drop()
        self.connect()
        self.ask("resume", token=self.token)
        return self

    def _keep_to_the_limit(self):
        """A long game made of gestures would otherwise be dropped as a flood."""
        self._due = (
            max(self._due, time.monotonic()) + 1.2 / self.hello["limits"]["messagesPerSecond"]
        )
        time.sleep(max(self._due - time.monotonic() - BURST_SECONDS, 0))

    def input(self, gesture, **fields):
        self._keep_to_the_limit()
        self.ask("input", revision=self.shown["revision"], input=gesture, **fields)

    def act(self, action):
        """Chooses an action, and confirms it if asked."""
        self.input("action", text=action)
        if "confirm" in [a["id"] for a in self.scene.get("prompt", {}).get("answers", [])]:
            self.input("action", text="confirm")

    @property
    def code(self):
        return self.room["code"]

    @property
    def scene(self):
        return self.shown["scene"] if self.shown else {}

    @property
    def seats(self):
        return [i for i, seat in enumerate(self.room["seats"]) if seat.get("device") == self.id]

    @property
    def is_on_turn(self):
        return self.scene.get("turn") in self.seats

    @property
    def rack(self):
        """Its letters, with ? for a blank."""
        tiles = self.scene.get("rack", {}).get("tiles", [])
        return "".join(tile.get("text", "?") for tile in tiles if "tile" in tile.get("marks", []))

    @property
    def board(self):
        return {self.square(i): c["text"] for i, c in enumerate(self.scene["cells"]) if "text" in c}

    def square(self, cell):
        return f"{chr(ord('A') + cell % self.scene['size'])}{cell // self.scene['size'] + 1}"

    def place(self, square):
        cell = (int(square[1:]) - 1) * self.scene["size"] + ord(square[0]) - ord("A")
        return {"zone": "board", "index": cell}

    def lay(self, square, letter):
        """Carries a tile from the rack, a blank if need be."""
        tiles = self.scene["rack"]["tiles"]
        held = [t.get("text", "?") if "tile" in t.get("marks", []) else None for t in tiles]
        slot = {"zone": "rack", "index": held.index(letter if letter in held else "?")}
        self.input("drop", place=self.place(square), **{"from": slot})
        if letter not in held:
            keys = self.scene["prompt"]["letters"]
            self.act(next(key["id"] for key in keys if key["label"] == letter))

    def trace(self, path):
        self.input("trace-from", place=self.place(path[0]))
        for square in path[1:]:
            self.input("trace-to", place=self.place(square))

    def uncover(self):
        if self.scene.get("covered"):
            self.act("ready")
        return self

    def take_turn(self):
        """Plays a word by gestures, in either game, or else passes."""
        if self.uncover().scene.get("traced"):
            cells = enumerate(self.scene["cells"])
            free = {self.square(i) for i, cell in cells if "owner" not in cell}
            played = {entry.get("word") for entry in self.scene["log"]}
            if move := solver.best_clash_word(self.board, free, played):
                self.trace(move[1])
        elif move := solver.crossword_play(self.board, self.rack):
            for square, letter in move.tiles.items():
                self.lay(square, letter)
        self.act("play" if move else "pass")
        assert not self.scene.get("noteIsRefusal"), self.scene["note"]


class Server:
    """`wordgrid-cli serve` on loopback. It must end cleanly, with no warning logged."""

    def __init__(self, folder, *flags, env=None, prefix=()):
        self.folder, self.flags = folder / "server", flags
        self.env, self.prefix = env or {}, prefix
        self.log = folder / "server.log"
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self):
        command = [CLI, "serve", "--listen", "127.0.0.1:0", "--folder", self.folder, *self.flags]
        environment = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""} | self.env
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.prefix, *command],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=environment,
            )
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.log.read_text()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        more, _ = self.process.communicate(timeout=PATIENCE)
        log = self.log.read_text()
        assert not COMPLAINT.search(log), log
        assert (self.process.returncode, more) == (-how if how == signal.SIGKILL else 0, ""), log
