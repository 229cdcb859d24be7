# SPDX-License-Identifier: GPL-3.0-or-later
"""The installed Flatpak, driven like any other WordGrid."""

import re
import subprocess

import accessible
from desktop import APP_ID, App, wait_for

RUN = ("flatpak", "run", "--die-with-parent", "--file-forwarding")


class Sandboxed(App):
    """Process numbers mean nothing outside a sandbox, so it is known by its name."""

    def __init__(self, desktop, home):
        super().__init__(desktop, home / ".var" / "app" / APP_ID)
        self.env["HOME"] = str(home)
        del self.env["GTK_USE_PORTAL"], self.env["ADW_DISABLE_PORTAL"]
        self.skip_rule_cards()
        self._command = (*RUN, APP_ID)

    def link_runtime_folder(self):
        """Flatpak names a forwarded file by the desktop's XDG_RUNTIME_DIR, which on a real desktop
        is also the sandbox's. Here it takes a link in the sandbox's own /tmp."""
        script = 'mkdir -p "${0%/*}" && ln -sfn "$XDG_RUNTIME_DIR" "$0" && exec wordgrid "$@"'
        self._command = (*RUN, "--command=sh", APP_ID, "-c", script, self.env["XDG_RUNTIME_DIR"])

    def start(self, *arguments, env=None, cwd=None):
        assert self.process is None
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, *arguments], env=self.env | (env or {}), cwd="/", stderr=log
            )
        self.root = self.wait(self.find_program, "the program")

    def launch_again(self, *arguments, cwd=None):
        command = [*self._command, *arguments]
        return subprocess.run(command, env=self.env, capture_output=True, text=True)

    def find_program(self, name="wordgrid"):
        registry = accessible.Node(self.desktop.bus, "org.a11y.atspi.Registry")
        return next((node for node in registry.children() if node.name == name), None)

    def _active_window(self):
        listing = self.desktop.run("xprop", "-root", "_NET_ACTIVE_WINDOW")
        window = re.search(r"0x[1-9a-f]\w*", listing)
        names = window and self.desktop.run("xprop", "-id", window[0], "WM_CLASS", check=False)
        return window[0] if names and '"wordgrid"' in names else None

    def wait_for_exit(self):
        status = super().wait_for_exit()
        wait_for(lambda: self.find_program() is None, "the sandbox to close")
        return status

    def quit(self):
        """A signal would reach the sandbox, not the game."""
        self.xdotool("windowactivate", "--sync", self.window, "key", "ctrl+q")
        assert self.wait_for_exit() == 0, self.log.read_text()
