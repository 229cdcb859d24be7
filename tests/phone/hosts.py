# SPDX-License-Identifier: GPL-3.0-or-later
"""`wordgrid-cli serve` on loopback, and a slow network in front of it."""

import contextlib
import os
import queue
import re
import socket
import subprocess
import threading
import time

from desktop import CLI, COMPLAINT, PATIENCE


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def hang_up(*ends):
    for end in ends:
        with contextlib.suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()


class Server:
    def __init__(self, home, *flags):
        self.home, self.flags, self.port = home, flags, find_free_port()
        self.log = home / "serve.log"
        self.start()

    def start(self):
        folders = {f"XDG_{name}_HOME": str(self.home / name) for name in ("DATA", "STATE")}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [CLI, "serve", "--listen", f"127.0.0.1:{self.port}", *self.flags],
                env=os.environ | folders | {"HOME": str(self.home)},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.url = re.search(r"http://\S+", self.process.stdout.readline())[0].rstrip("/") + "/"

    def kill(self):
        self.process.kill()
        self.process.communicate(timeout=PATIENCE)
        assert not COMPLAINT.search(self.log.read_text()), self.log.read_text()


class SlowNetwork:
    """Passes bytes to a port on loopback, half the delay late in each direction."""

    def __init__(self, delay):
        self.delay, self.target = delay, None
        self.flowing = threading.Event()  # cleared, it holds back what the server says
        self.flowing.set()
        self._links = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                try:
                    far = socket.create_connection(("127.0.0.1", self.target))
                except ConnectionError:  # the server is down for now
                    near.close()
                    continue
                link = {"ends": (near, far), "is_dead": False}
                self._links.append(link)
                for source, sink in (near, far), (far, near):
                    line = queue.SimpleQueue()
                    jobs = (self._receive, source, line), (self._deliver, link, sink, line)
                    for job, *arguments in jobs:
                        threading.Thread(target=job, args=arguments, daemon=True).start()

    def _receive(self, source, line):
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                line.put((time.monotonic() + self.delay / 2, data))
        line.put((0, b""))

    def _deliver(self, link, sink, line):
        with contextlib.suppress(OSError):
            for due, data in iter(line.get, (0, b"")):
                time.sleep(max(due - time.monotonic(), 0))
                if sink is link["ends"][0]:
                    self.flowing.wait()
                if not link["is_dead"]:
                    sink.sendall(data)
            if not link["is_dead"]:
                sink.shutdown(socket.SHUT_WR)

    @contextlib.contextmanager
    def holding_answers(self):
        self.flowing.clear()
        try:
            yield
        finally:
            self.flowing.set()

    def change(self):
        """As when a phone leaves the Wi-Fi: open connections go silent, and nobody is told."""
        for link in self._links:
            link["is_dead"] = True

    def cut(self):
        """Ends every open connection, and both sides notice."""
        links, self._links = self._links, []
        for link in links:
            hang_up(*link["ends"])

    def close(self):
        hang_up(self._listener)
        self.cut()
