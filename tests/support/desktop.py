# SPDX-License-Identifier: GPL-3.0-or-later
"""WordGrid's real window on a private desktop, driven as a person drives it.

    with Desktop() as desktop, App(desktop, folder) as app:
        app.launch("--game", "clash", "--seed", "1")
        app.click(app.square("A1"))
        app.type("cat\\n")
        app.find(re.compile("^Red played"))

Whatever looks for something waits until it is there. Where a method takes a target, that is a
Node, a whole accessible name or a compiled pattern.
"""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import accessible

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("WORDGRID_BUILD", ROOT / "_build")).resolve()
PROGRAM = BUILD / "src" / "app" / "wordgrid"
CLI = BUILD / "src" / "cli" / "wordgrid-cli"
APP_ID = re.search(r"app_id = '(.*)'", (ROOT / "meson.build").read_text())[1]
PATIENCE = float(os.environ.get("WORDGRID_PATIENCE", 30))  # seconds
# GTK 4.8 warns of screen coordinates whenever Orca asks for them.
COMPLAINT = re.compile(
    r"-(WARNING|CRITICAL|ERROR) \*\*(?!.*Screen coordinates not supported)|Sanitizer|runtime error:"
)
HOLD_OPEN = "import json, os; print(json.dumps(dict(os.environ)), flush=True); os.read(0, 1)"


def wait_for(condition, what="the condition", patience=PATIENCE, pause=0.02):
    """The first true value of condition()."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(pause)
    return value


def as_text(setting):
    return str(setting).lower() if isinstance(setting, bool) else str(setting)


class Desktop:
    """Further options are those of desktop-run."""

    def __init__(self, size="1920x1200", *options):
        script = Path(__file__).with_name("desktop-run")
        self._process = subprocess.Popen(
            [script, "--size", size, *options, sys.executable, "-c", HOLD_OPEN],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.env = json.loads(self._process.stdout.readline())
        session = accessible.connect(self.env["DBUS_SESSION_BUS_ADDRESS"])
        question = ("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None)
        self.bus = accessible.connect(accessible.call_all(session, [question])[0])

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._process.communicate()

    def run(self, *command, check=True):
        words = [str(word) for word in command]
        return subprocess.run(
            words, env=self.env, check=check, stdout=subprocess.PIPE, text=True, timeout=PATIENCE
        ).stdout


class App:
    """One user's WordGrid. Leaving the block quits it, and fails if it logged a warning."""

    def __init__(self, desktop, home, program=PROGRAM):
        self.desktop, self.home, self.program = desktop, Path(home), program
        self.process = self.root = None
        self.complaint = COMPLAINT
        self.log = self.home / "stderr.log"
        self.data = self.home / "data" / "wordgrid"
        self.env = desktop.env | {
            "HOME": str(self.home),
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_STATE_HOME": str(self.home / "state"),
            "GTK_USE_PORTAL": "0",
            "ADW_DISABLE_PORTAL": "1",
        }
        self._settings = self.home / "config" / "glib-2.0" / "settings" / "keyfile"
        self._settings.parent.mkdir(parents=True, exist_ok=True)
        self.log.touch()
        self.set_gtk_settings(enable_animations=False)

    def __enter__(self):
        return self

    def __exit__(self, kind, *exception):
        try:
            if kind is None and self.process is not None:
                self.quit()
        finally:
            if self.process is not None:
                self.kill()
        assert not self.complaint.search(self.log.read_text()), self.log.read_text()

    # Before a launch

    def set_gtk_settings(self, **values):
        """Replaces GTK's settings. Animations are off unless this is called without saying so."""
        values = {"font_name": "Cantarell 11", "decoration_layout": ":close"} | values
        lines = [f"gtk-{key.replace('_', '-')}={as_text(v)}\n" for key, v in values.items()]
        path = self.home / "config" / "gtk-4.0" / "settings.ini"
        path.parent.mkdir(exist_ok=True)
        path.write_text("[Settings]\n" + "".join(lines))

    def _gsettings(self, verb, *words):
        command = ["gsettings", "--schemadir", BUILD / "data", verb, APP_ID, *words]
        return subprocess.check_output(command, env=self.env, text=True).strip()

    def set_setting(self, key, value):
        """The value is GVariant text, or a Python value that prints like it."""
        self._gsettings("set", key, as_text(value))

    def get_setting(self, key):
        return self._gsettings("get", key)

    def skip_rule_cards(self):
        self.set_setting("seen-rules", ["clash", "crossword"])

    # The process

    def start(self, *arguments, env=None, cwd=None):
        """Like launch(), but waits for no X11 window."""
        assert self.process is None
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [self.program, *arguments],
                env=self.env | (env or {}),
                cwd=cwd or self.home,
                stderr=log,
            )
        pid = self.process.pid
        self.root = self.wait(lambda: accessible.find_program(self.desktop.bus, pid), "the program")

    def launch(self, *arguments, env=None, cwd=None):
        self.start(*arguments, env=env, cwd=cwd)
        self.window = self.wait(self._active_window, "the window")
        return self

    def _active_window(self):
        listing = self.desktop.run("xprop", "-root", "_NET_ACTIVE_WINDOW")
        window = re.search(r"0x[1-9a-f]\w*", listing)
        owner = window and self.desktop.run("xdotool", "getwindowpid", window[0], check=False)
        return window[0] if owner and int(owner) == self.process.pid else None

    def launch_again(self, *arguments, cwd=None):
        """A second launch while it runs; returns the finished process."""
        command = [self.program, *arguments]
        return subprocess.run(
            command, env=self.env, cwd=cwd, capture_output=True, text=True, timeout=PATIENCE
        )

    def wait_for_exit(self):
        status = self.process.wait(PATIENCE)
        self.process = None
        return status

    def kill(self):
        """kill -9"""
        self.process.kill()
        self.wait_for_exit()

    def quit(self):
        self.process.send_signal(signal.SIGTERM)
        assert self.wait_for_exit() == 0, self.log.read_text()

    def saved_games(self):
        return sorted(self.data.glob("games/*.wordgrid"))

    # Looking

    def wait(self, condition, what="the condition", patience=PATIENCE):
        def check():
            assert self.process.poll() is None, f"it has ended:\n{self.log.read_text()}"
            return condition()

        return wait_for(check, what, patience)

    def find(self, name=None, role=None, patience=PATIENCE):
        try:
            return self.wait(lambda: self.root.find_now(name, role), f"{name!r} ({role})", patience)
        except AssertionError as error:
            raise AssertionError(f"{error}; there is: {self.names()}") from None

    def find_all(self, name=None, role=None):
        """What is there now, without waiting."""
        return self.root.find_all(name, role)

    def button(self, name):
        return self.find(name, "button")

    def square(self, name):
        return self.find(re.compile(f", {name.upper()}$"))

    def names(self):
        return [node.last_name for node in self.root.walk() if node.last_name]

    def wait_until_gone(self, name=None, role=None):
        self.wait(lambda: self.root.find_now(name, role) is None, f"{name!r} to go")

    def wait_for_focus(self, name):
        def is_focused():
            node = self.root.focus()
            return node if node and accessible.matches(node.last_name, name) else None

        try:
            return self.wait(is_focused, f"the focus on {name!r}")
        except AssertionError as error:
            raise AssertionError(f"{error}; it is on {self.root.focus()}") from None

    def active_title(self):
        """The title of the window that has the keyboard, which may be a dialog's own."""
        return self.desktop.run("xdotool", "getactivewindow", "getwindowname", check=False).strip()

    def size(self):
        geometry = self.desktop.run("xdotool", "getwindowgeometry", self.window)
        return tuple(map(int, re.search(r"Geometry: (\d+)x(\d+)", geometry).groups()))

    def screenshot(self, path):
        """The main window's part of the screen, with any menu or dialog over it."""
        info = self.desktop.run("xwininfo", "-id", self.window)
        x, y = re.findall(r"Absolute upper-left [XY]: +(-?\d+)", info)
        crop = "{}x{}".format(*self.size()) + f"{int(x):+}{int(y):+}"
        self.desktop.run("import", "-silent", "-window", "root", "-crop", crop, "+repage", path)

    # Doing

    def xdotool(self, *words):
        self.desktop.run("xdotool", *words)

    def activate(self, action, *texts):
        """An action of the window, wherever the focus is; or with "app." one of the program."""
        name = action.removeprefix("app.")
        path = "/" + APP_ID.replace(".", "/") + "/window/1" * (name == action)
        parameters = ", ".join(f"<{text!r}>" for text in texts)
        method = ("-m", "org.gtk.Actions.Activate", name, f"[{parameters}]", "{}")
        self.desktop.run("gdbus", "call", "-e", "-d", APP_ID, "-o", path, *method)

    def key(self, *keys):
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", "--", text.replace("\n", "\r"))

    def centre(self, target):
        """Where it lies in the main window, once it has been laid out and has come to rest.

        GTK 4.22 leaves the CSS padding of a widget's ancestors out of its place.
        """
        node = target if isinstance(target, accessible.Node) else self.find(target)
        places = [None]

        def has_settled():
            places.append(node.extents)
            return places[-1] == places[-2] and places[-1] and places[-1][2] > 0

        self.wait(has_settled, f"{node} to be laid out")
        x, y, width, height = places[-1]
        left, top = self.find_offset()
        return (x + width // 2) * self.scale + left, (y + height // 2) * self.scale + top

    def find_offset(self):
        """Where the origin of extents lies in the main window."""
        border = self._border()
        return [border - start * self.scale for start in self._contents()[:2]]

    @property
    def scale(self):
        return int(self.env.get("GDK_SCALE", 1))

    def _contents(self):
        """The extents of what fills the main window. Where they begin depends on GTK's version."""
        return self.root.first_child().first_child().extents

    def _border(self):
        width = self.wait(lambda: self._contents()[2], "a first layout")
        return (self.size()[0] - width * self.scale) // 2

    def _move(self, point):
        return ["mousemove", "--window", self.window, *point]

    def hover(self, target):
        self.xdotool(*self._move(self.centre(target)))

    def click(self, target, button=1):
        self.xdotool(*self._move(self.centre(target)), "click", button)

    def drag(self, *targets, steps=4, release=True):
        """Presses on the first target, moves through the others, and lets go."""
        points = [self.centre(target) for target in targets]
        words = [*self._move(points[0]), "mousedown", 1]
        for (x, y), (to_x, to_y) in zip(points, points[1:]):
            for step in range(1, steps + 1):
                point = x + (to_x - x) * step // steps, y + (to_y - y) * step // steps
                words += ["sleep", 0.02, *self._move(point)]
        self.xdotool(*words, *(["sleep", 0.02, "mouseup", 1] if release else []))

    def resize(self, width, height):
        """The size is that of the contents, inside the border that GTK draws on this desktop."""
        border = self._border()
        outer = width * self.scale + 2 * border, height * self.scale + 2 * border
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, *outer)
        self.wait(lambda: self._contents()[2:] == (width, height), f"a size of {width}x{height}")
