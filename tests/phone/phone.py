# SPDX-License-Identifier: GPL-3.0-or-later
"""One device with its own storage, screen and fingers. A target is a whole name or a pattern."""

import base64
import json
import re
from pathlib import Path

import table
from browser import DevToolsError
from desktop import ROOT, wait_for

SMALL, PHONE, SIDEWAYS, TABLET, TV = (320, 568), (390, 844), (844, 390), (820, 1180), (1920, 1080)
PROBE = Path(__file__).with_name("probe.js").read_text()
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
KEY_CODES = {"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "ArrowDown": 40}
MODIFIERS = {"Ctrl": 2, "Shift": 8}


def square(name):
    return re.compile(f", {name}$")


def slot(number):
    return re.compile(f", rack {number}$")


def starting(text):
    return re.compile("^" + re.escape(text))


def as_pattern(target):
    return target.pattern if isinstance(target, re.Pattern) else f"^{re.escape(target)}$"


def describe_touch(phase, *points):
    fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
    return "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": fingers}


def describe_key(chord):
    *held, key = chord.split("+")
    event = {"key": key, "modifiers": sum(MODIFIERS[name] for name in held)}
    event["windowsVirtualKeyCode"] = KEY_CODES.get(key, 0)
    text = "\r" if key == "Enter" else key if len(key) == 1 and not held else ""
    phases = {"type": "keyDown", "text": text}, {"type": "keyUp"}
    return [("Input.dispatchKeyEvent", event | phase) for phase in phases]


class Phone:
    def __init__(self, browser, size=PHONE, touch=True, moves=False, beside=None):
        """`beside` makes it another tab of that phone's browser."""
        self.browser, self.has_touch, self.moves = browser, touch, moves
        self.context = beside.context if beside else browser.call("Target.createBrowserContext")
        self._target = browser.call("Target.createTarget", url="about:blank", **self.context)
        attached = browser.call("Target.attachToTarget", flatten=True, **self._target)
        self.session = attached["sessionId"]
        for domain in "Page", "Runtime", "Log":
            self.call(f"{domain}.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=f"{{{PROBE}}}")
        self.call("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.resize(size)
        self.set_dark(False)

    def close(self):
        """Fails if the page threw, or broke its Content-Security-Policy."""
        self.browser.call("Target.closeTarget", **self._target)
        assert self._list_events("Runtime.exceptionThrown", "exceptionDetails") == []
        assert [entry for entry in self._read_log() if entry["source"] == "security"] == []

    def list_errors(self):
        """What a developer's console would show in red, but for connections that failed."""
        logged = [e for e in self._read_log() if e["level"] == "error" and e["source"] != "network"]
        printed = [t for t in self._list_events("Runtime.consoleAPICalled", "type") if t == "error"]
        return self._list_events("Runtime.exceptionThrown", "exceptionDetails") + logged + printed

    def _list_events(self, method, field):
        events = self.browser.events[self.session]
        return [event["params"][field] for event in events if event["method"] == method]

    def _read_log(self):
        return self._list_events("Log.entryAdded", "entry")

    def call(self, method, **params):
        return self.browser.call(method, self.session, **params)

    def evaluate(self, script):
        answer = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in answer:
            raise DevToolsError(answer["exceptionDetails"])
        return answer["result"].get("value")

    def probe(self, name, *arguments):
        return self.evaluate(f"probe.{name}(...{json.dumps(arguments)})")

    # The device

    def resize(self, size, scale=1):
        width, height = self.size = size
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            screenWidth=width,
            screenHeight=height,
            deviceScaleFactor=scale,
            mobile=self.has_touch,
        )

    def set_dark(self, is_dark):
        features = {
            "prefers-color-scheme": "dark" if is_dark else "light",
            "prefers-reduced-motion": "no-preference" if self.moves else "reduce",
        }
        self.call(
            "Emulation.setEmulatedMedia",
            features=[{"name": name, "value": value} for name, value in features.items()],
        )

    def _load(self, method, **params):
        self.evaluate("window.isOld = true")
        self.call(method, **params)
        self.wait(lambda: self.evaluate("!window.isOld && !!document.querySelector('main')"))
        return self

    def open(self, url):
        return self._load("Page.navigate", url=url)

    def reload(self):
        self._load("Page.reload")

    # Looking

    def wait(self, condition, what="the page"):
        def check():
            try:
                return condition()
            except DevToolsError:  # between two documents
                return None

        try:
            return wait_for(check, what)
        except AssertionError as error:
            log = [entry["text"] for entry in self._read_log()]
            raise AssertionError(f"{error}; {log}; the page says: {self.text()!r}") from None

    def text(self):
        return self.evaluate("document.body.innerText")

    def wait_for_text(self, text):
        self.wait(lambda: text in self.text(), repr(text))

    def names(self):
        return self.probe("names")

    def has(self, target):
        return self.evaluate(f"!!probe.find({json.dumps(as_pattern(target))})")

    def find(self, target):
        self.wait(lambda: self.has(target), repr(target))

    def count(self, selector):
        return self.evaluate(f"document.querySelectorAll({json.dumps(selector)}).length")

    def headline(self):
        return self.evaluate("document.querySelector('h1')?.textContent") or ""

    def read(self, condition=lambda seen: True, what="the table"):
        """The game, as tests/support/table.py reads the desktop's."""

        def look():
            names = self.evaluate("[...probe.names(), ...probe.spoken()]") + [self.headline()]
            squares = {m[1]: name for name in names if (m := table.SQUARE.search(name))}
            cards = [card for card in map(table.CARD.match, names) if card]
            turn = next((card[1] for card in cards if card[4]), None)
            seen = table.Table(names, squares, {card[1]: int(card[2]) for card in cards}, turn)
            return seen if squares and cards and condition(seen) else None

        return self.wait(look, what)

    def settle(self):
        self.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def audit(self):
        """What axe-core finds wrong."""
        if not self.evaluate("!!window.axe"):
            self.evaluate(AXE.read_text() + "; 0")
        self.settle()
        return self.probe("audit")

    def screenshot(self, path):
        self.settle()
        Path(path).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))

    # Doing

    def locate(self, target):
        if isinstance(target, (list, tuple)):
            return target
        return self.wait(lambda: self.probe("locate", as_pattern(target)), f"a reach to {target!r}")

    def touch(self, phase, *points):
        method, params = describe_touch(phase, *points)
        self.call(method, **params)

    def tap(self, target):
        x, y = self.locate(target)
        if self.has_touch:
            self.touch("Start", (x, y))
            self.touch("End")
            return
        for phase in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=phase, x=x, y=y, button="left", clickCount=1)

    def drag(self, *targets, release=True):
        first, *others = [self.locate(target) for target in targets]
        self.touch("Start", first)
        for point in others:
            self.touch("Move", point)
        if release:
            self.touch("End")

    def pinch(self, target, start, end):
        """Two fingers go from one distance apart to another."""
        x, y = self.locate(target)
        for step in range(5):
            reach = (start + (end - start) * step / 4) / 2
            self.touch("Move" if step else "Start", (x - reach, y), (x + reach, y))
        self.touch("End")

    def key(self, *keys):
        """Such as "a", "Enter" and "Ctrl+Shift+P"."""
        for chord in keys:
            for method, params in describe_key(chord):
                self.call(method, **params)

    def tab_to(self, target):
        self.find(target)
        for _ in range(40):
            if re.search(as_pattern(target), self.probe("focus")):
                return
            self.key("Tab")
        raise AssertionError(f"Tab does not reach {target!r}")

    def fill(self, target, text):
        self.tap(target)
        self.wait(lambda: re.search(as_pattern(target), self.probe("focus")), "the focus")
        self.evaluate("document.activeElement.select()")
        self.call("Input.insertText", text=text)

    def select(self, target, label):
        """Headless Chromium draws no list of choices, so this one is typed."""
        self.tab_to(target)
        self.key(*label)

    def menu(self, item):
        self.tap("Menu")
        self.tap(item)

    def introduce(self, kind, *names):
        self.tap(starting(kind))
        for number, name in enumerate(names, start=1):
            self.fill(f"Player {number}" if kind == "Shared phone" else "Your name", name)

    def join(self, url, kind, *names):
        self.open(url).introduce(kind, *names)
        self.tap("Join")
        self.wait(lambda: self.count(".lobby, .table"), "the room")
        return self
