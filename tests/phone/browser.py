# SPDX-License-Identifier: GPL-3.0-or-later
"""Headless Chromium, driven through the DevTools protocol on a pipe."""

import fcntl
import json
import os
import select
import shutil
import subprocess
from collections import defaultdict

from desktop import PATIENCE

# Like a home network's address, and unlike 127.0.0.1, this name is no secure context.
PLAIN_HOST = "wordgrid.test"
FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--mute-audio",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class DevToolsError(Exception):
    pass


class Browser:
    def __init__(self, profile):
        program = shutil.which(os.environ.get("WORDGRID_CHROMIUM", "chromium"))
        assert program, "Chromium is not on PATH, and WORDGRID_CHROMIUM does not name it"
        flags = FLAGS + ["--no-sandbox"] * (os.geteuid() == 0)
        (commands, self._commands), (self._answers, answers) = os.pipe(), os.pipe()

        def connect_pipes():
            copies = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 5) for end in (commands, answers)]
            for number, copy in enumerate(copies, start=3):
                os.dup2(copy, number)

        self._process = subprocess.Popen(
            [program, *flags, f"--user-data-dir={profile}"],
            preexec_fn=connect_pipes,
            close_fds=False,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        os.close(commands)
        os.close(answers)
        self._last_id, self._unread = 0, b""
        self.events = defaultdict(list)  # by session

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        """Chromium quits when its pipe closes."""
        os.close(self._commands)
        os.close(self._answers)
        self._process.wait(PATIENCE)

    def _read(self):
        while b"\0" not in self._unread:
            assert select.select([self._answers], [], [], 2 * PATIENCE)[0], "Chromium is silent"
            more = os.read(self._answers, 1 << 20)
            assert more, "Chromium has ended"
            self._unread += more
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)

    def call_all(self, commands, session=None):
        """Sends each (method, params) without waiting for the one before. Returns the results."""
        first, answers = self._last_id + 1, {}
        with open(self._commands, "wb", closefd=False) as pipe:
            for method, params in commands:
                self._last_id += 1
                command = {"id": self._last_id, "method": method, "params": params}
                command |= {"sessionId": session} if session else {}
                pipe.write(json.dumps(command).encode() + b"\0")
        while len(answers) < len(commands):
            message = self._read()
            if message.get("id", 0) >= first:
                answers[message["id"]] = message
            else:
                self.events[message.get("sessionId")].append(message)
        for number, (method, _) in enumerate(commands, start=first):
            if "error" in answers[number]:
                raise DevToolsError(f"{method}: {answers[number]['error']}")
        return [answers[number]["result"] for number in sorted(answers)]

    def call(self, method, session=None, **params):
        return self.call_all([(method, params)], session)[0]
