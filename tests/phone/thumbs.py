# SPDX-License-Identifier: GPL-3.0-or-later
"""Random touches and keys, blind or aimed at what the page showed a moment ago."""

import math
import string
from collections import Counter, deque

from phone import describe_key, describe_touch

KEYS = "Enter Enter Escape Backspace Backspace Tab Tab Shift+Tab Home End PageUp PageDown".split()
KEYS += [f"{held}Arrow{way}" for held in ("", "Shift+", "Ctrl+") for way in ("Left", "Right")]
KEYS += "ArrowUp ArrowDown F9 Ctrl+d Ctrl+h Ctrl+j Ctrl+p Ctrl+Shift+A Ctrl+Shift+X".split()
KEYS += ["Ctrl+Shift+P", " ", " ", "Ctrl+ ", "?", "/", "å", "क", "😀", "Dead"]
BATCH = 33


class Thumbs:
    def __init__(self, phone, luck):
        self.phone, self.luck = phone, luck
        self.counts = Counter()
        self.recent = deque(maxlen=2 * BATCH)

    def play(self):
        """Sends one batch."""
        self.aims = aims = self.phone.evaluate("wiretap.aims()")
        has_board, has_rack = bool(aims["cells"]), bool(aims["rack"])
        weights = {
            self.type_letter: 10,
            self.press_key: 20,
            self.tap_blindly: 8,
            self.swipe_blindly: 4,
            self.tap_control: (6 if has_board else 25) * bool(aims["controls"]),
            self.tap_tile: 16 * has_board,
            self.trace: 10 * has_board,
            self.carry: 16 * has_rack,
            self.pinch: 5,
        }
        gestures = self.luck.choices(list(weights), weights.values(), k=BATCH)
        events = []
        for gesture in gestures:
            kind, more = gesture()
            self.counts[kind] += 1
            self.recent.append(f"{gesture.__name__}: {self._tell(more)}")
            events += more
            # What is sent together reaches the page faster than it draws or the server answers.
            if self.luck.random() < 0.12:
                self.phone.browser.call_all(events, self.phone.session)
                events = []
        self.phone.browser.call_all(events, self.phone.session)

    @staticmethod
    def _tell(events):
        return [
            (event["type"], event.get("key") or [(p["x"], p["y"]) for p in event["touchPoints"]])
            for _, event in events
        ]

    def _anywhere(self):
        return tuple(self.luck.randrange(side) for side in self.phone.size)

    def _within(self, *boxes):
        x, y, width, height = self.luck.choice(boxes)
        point = x + width * self.luck.triangular(), y + height * self.luck.triangular()
        return tuple(min(max(round(at), 0), side - 1) for at, side in zip(point, self.phone.size))

    def _tap(self, point):
        times = self.luck.choices([1, 2], [8, 1])[0]
        return "taps", [describe_touch("Start", point), describe_touch("End")] * times

    def _drag(self, first, *others):
        """Now and then a key or a palm comes in the middle of it, or the system takes it over."""
        events, palm = [describe_touch("Start", first)], []
        for point in others:
            events.append(describe_touch("Move", point, *palm))
            if self.luck.random() < 0.08:
                events += describe_key(self.luck.choice(KEYS))
            elif not palm and self.luck.random() < 0.05:
                palm = [self._anywhere()]
                events.append(describe_touch("Start", point, *palm))
        return "drags", [*events, describe_touch("Cancel" if self.luck.random() < 0.05 else "End")]

    def type_letter(self):
        keys = self.luck.choice([self.aims["letters"], string.ascii_letters + string.digits])
        return "keys", describe_key(self.luck.choice(keys or "?") or "?")

    def press_key(self):
        return "keys", describe_key(self.luck.choice(KEYS))

    def tap_blindly(self):
        return self._tap(self._anywhere())

    def swipe_blindly(self):
        return self._drag(*(self._anywhere() for _ in range(self.luck.randint(2, 4))))

    def tap_control(self):
        return self._tap(self._within(*self.aims["controls"]))

    def tap_tile(self):
        kinds = [self.aims[kind] for kind in ("cells", "rack", "pending") if self.aims[kind]]
        return self._tap(self._within(*self.luck.choice(kinds)))

    def trace(self):
        cells = self.aims["cells"]
        side, path = math.isqrt(len(cells)), [self.luck.randrange(len(cells))]
        for _ in range(self.luck.randint(1, 4)):
            step = self.luck.randint(-1, 1) + side * self.luck.randint(-1, 1)
            path.append((path[-1] + step) % len(cells))
        return self._drag(*(self._within(cells[cell]) for cell in path))

    def carry(self):
        """From the rack or the board to either, or to nowhere."""
        loose = self.aims["rack"] + 2 * self.aims["pending"]
        target = self._within(*self.luck.choice([self.aims["cells"], self.aims["cells"], loose]))
        end = target if self.luck.random() < 0.9 else self._anywhere()
        return self._drag(self._within(*loose), self._anywhere(), end)

    def pinch(self):
        fingers, cells = self.luck.choice([2, 2, 3]), self.aims["cells"]
        start = [self._within(*cells) if cells else self._anywhere() for _ in range(fingers)]
        moves = [describe_touch("Move", *(self._anywhere() for _ in start)) for _ in range(2)]
        return "pinches", [describe_touch("Start", *start), *moves, describe_touch("End")]
