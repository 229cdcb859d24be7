# SPDX-License-Identifier: GPL-3.0-or-later
"""Random keys, clicks and drags, blind or aimed at what the window showed a moment ago."""

import string
from collections import Counter, deque

import solver

EDITING = "Return Return Escape BackSpace BackSpace space space Delete question slash".split()
MOVING = "Left Right Up Down Home End Prior Next Tab Tab shift+Tab".split()
MOVING += "shift+Left shift+Right ctrl+Left ctrl+Right ctrl+Up ctrl+Down KP_Left KP_Down".split()
ODD = "aring adiaeresis dead_acute Caps_Lock KP_Enter Insert Menu ctrl+a ctrl+c ctrl+v".split()
PLAYING = [f"ctrl+{key}" for key in "b d e f g h i j k l m p r t u y z space Return".split()]
PLAYING += [f"ctrl+shift+{key}" for key in "acelpx"] + ["F9", "ctrl+plus", "ctrl+minus"]
# Not Ctrl+Q or Ctrl+W, which would end the trial.
LEAVING = [f"ctrl+shift+{key}" for key in "dnost"] + "F1 F10 F11 alt+Left".split()
LEAVING += "ctrl+n ctrl+o ctrl+s ctrl+comma ctrl+question".split()
SIZES = [(360, 640), (360, 300), (640, 360), (480, 700), (760, 520), (960, 600)]
PAUSES = [0, 0.01, 0.03, 0.03]  # seconds, so that some inputs share a frame and some do not
HEADER = 60  # pixels: a drag there is the window manager's
BATCH = 25


class Monkey:
    def __init__(self, app, luck):
        self.app, self.luck = app, luck
        self.counts = Counter()
        self.recent = deque(maxlen=2 * BATCH)

    @property
    def total(self):
        """A wheel's turn and a resize come on top."""
        return sum(self.counts[kind] for kind in ("keys", "clicks", "drags"))

    def play(self, sight, hand):
        """Sends one batch. `hand` is the letters that are worth typing."""
        self.sight, self.hand, self.words = sight, hand or string.ascii_lowercase, []
        self.controls = sight.list_controls()
        self.width, self.height = self.app.size()
        self.offset = self.app.find_offset()
        on_board, has_rack = bool(sight.squares), bool(sight.rack)
        weights = {
            self.type_letter: 12,
            self.press_key: 24,
            self.leave: 0.7,
            self.click_blindly: 8,
            self.drag_blindly: 4,
            self.click_control: 8 if on_board else 30,
            self.use_menu: 0.5,
            self.click_square: 10 * on_board,
            self.trace: 8 * on_board,
            self.carry: 14 * has_rack,
            self.turn_wheel: 2,
            self.resize: 0.6,
        }
        goal = self.total + BATCH
        while self.total < goal:
            self.luck.choices(list(weights), weights.values())[0]()
        self.app.xdotool(*self.words)

    def _send(self, kind, about, *words):
        self.counts[kind] += 1
        self.recent.append(f"{about}: {' '.join(map(str, words))}")
        self.words += [*words, "sleep", self.luck.choice(PAUSES)]

    def _key(self, key):
        self._send("keys", "key", "key", "--delay", 2, key)

    def _move(self, point):
        x, y = min(max(point[0], 12), self.width - 12), min(max(point[1], 12), self.height - 12)
        return ["mousemove", "--window", self.app.window, x, y]

    def _anywhere(self):
        return self.luck.randrange(self.width), self.luck.randrange(self.height)

    def _within(self, node):
        x, y, width, height = node.extents or (0, 0, 0, 0)
        x += self.offset[0] + width * self.luck.triangular()
        return int(x), int(y + self.offset[1] + height * self.luck.triangular())

    def _click(self, about, point):
        button, times = self.luck.choices([(1, 1), (1, 2), (2, 1), (3, 1)], [30, 3, 1, 2])[0]
        clicks = ["click", "--repeat", times, "--delay", 5, button]
        self._send("clicks", about, *self._move(point), *clicks)

    def _drag(self, about, first, *others):
        """Now and then a key or another button comes in the middle of it."""
        words = [*self._move((first[0], max(first[1], HEADER))), "mousedown", 1]
        for point in others:
            words += ["sleep", self.luck.choice(PAUSES), *self._move(point)]
            if self.luck.random() < 0.1:
                key = self.luck.choice(self.luck.choices([EDITING, PLAYING, LEAVING], [5, 4, 1])[0])
                words += self.luck.choice([["key", key]] * 4 + [["click", "--delay", 1, 3]])
        self._send("drags", about, *words, "mouseup", 1)

    def _square(self):
        return self.luck.choice(list(self.sight.squares))

    def type_letter(self):
        keys = self.luck.choice([self.hand, self.hand, string.ascii_letters + string.digits])
        letter = self.luck.choice(keys)
        self._key(letter if letter.isascii() and letter.isalnum() else "question")

    def press_key(self):
        self._key(
            self.luck.choice(self.luck.choices([EDITING, MOVING, PLAYING, ODD], [4, 4, 4, 1])[0])
        )

    def leave(self):
        self._key(self.luck.choice(LEAVING))

    def use_menu(self):
        for key in ["F10", *[self.luck.choice(["Down", "Up"])] * self.luck.randrange(8), "Return"]:
            self._key(key)

    def click_blindly(self):
        self._click("blind", self._anywhere())

    def drag_blindly(self):
        self._drag("blind", *(self._anywhere() for _ in range(self.luck.randint(2, 4))))

    def click_control(self):
        if self.controls:
            control = self.luck.choice(self.controls)
            self._click(repr(control.last_name[:40]), self._within(control))

    def click_square(self):
        square = self._square()
        self._click(square, self._within(self.sight.squares[square]))

    def trace(self):
        path = [self._square()]
        for _ in range(self.luck.randint(1, 5)):
            step = solver.shift(path[-1], self.luck.randint(-1, 1), self.luck.randint(-1, 1))
            path.append(step if step in self.sight.squares else self._square())
        self._drag(" ".join(path), *(self._within(self.sight.squares[square]) for square in path))

    def carry(self):
        """From the rack or the board to either, or to nowhere."""
        squares = list(self.sight.squares.values())
        pending = [node for node in squares if ", pending, " in node.last_name]
        source = self.luck.choice(self.sight.rack + 2 * pending)
        target = self.luck.choice(self.luck.choice([squares, squares, self.sight.rack + pending]))
        end = self._within(target) if self.luck.random() < 0.9 else self._anywhere()
        about = f"{source.last_name} to {target.last_name}"
        self._drag(about, self._within(source), self._anywhere(), end)

    def turn_wheel(self):
        turns = ["click", "--repeat", 3, "--delay", 2, self.luck.randint(4, 7)]
        if self.luck.random() < 0.5:
            turns = ["keydown", "ctrl", *turns, "keyup", "ctrl"]
        self._send("wheel turns", "wheel", *self._move(self._anywhere()), *turns)

    def resize(self):
        size, window = self.luck.choice(SIZES), self.app.window
        self.width, self.height = min(self.width, size[0]), min(self.height, size[1])
        self._send("resizes", "size", "windowmove", window, 0, 0, "windowsize", window, *size)
