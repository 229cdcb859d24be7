# SPDX-License-Identifier: GPL-3.0-or-later
"""Keeps random input inside WordGrid: away from files, other programs and the network."""

import itertools
import threading
from pathlib import Path

import accessible
from desktop import wait_for
from gi.repository import Gio, GLib

PORTALS = Gio.DBusNodeInfo.new_for_xml(
    """<node><interface name="org.freedesktop.portal.FileChooser">
  <method name="OpenFile">
    <arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
  </method>
  <method name="SaveFile">
    <arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
  </method>
  <property name="version" type="u" access="read"/>
</interface><interface name="org.freedesktop.portal.Inhibit">
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/>
  </method>
</interface></node>"""
).interfaces
PORTAL, PORTAL_PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
SCHEMES = [f"x-scheme-handler/{name}" for name in ("http", "https", "mailto", "help", "ghelp")]
CHOSEN, CANCELLED = 0, 1


def unbind_window_manager(desktop):
    """Its own keys and menus start programs."""
    path = Path(desktop.env["XDG_CONFIG_HOME"], "openbox", "rc.xml")
    path.parent.mkdir()
    path.write_text(
        '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/></openbox_config>'
    )
    desktop.run("openbox", "--reconfigure")


def confine(app, animations):
    """Links and the help lead to a program that does nothing, and the window cannot be closed."""
    viewer = app.home / "data" / "applications" / "nothing.desktop"
    viewer.parent.mkdir(parents=True)
    viewer.write_text("[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n")
    (app.home / "config" / "mimeapps.list").write_text(
        "[Default Applications]\n" + "".join(f"{scheme}={viewer.name}\n" for scheme in SCHEMES)
    )
    (app.home / "config" / "glib-2.0" / "settings" / "keyfile").write_text(
        "[org/gtk/gtk4/settings/debug]\nenable-inspector-keybinding=false\n"
    )
    app.set_setting("listen", "'127.0.0.1:0'")
    clicks = {f"titlebar_{kind}_click": "none" for kind in ("double", "middle", "right")}
    app.set_gtk_settings(enable_animations=animations, decoration_layout=":", **clicks)
    app.env["GDK_DEBUG"] = "portals"


class FileChooser:
    """Stands in for the desktop's, in which random keys could rename or replace any file.

    It cancels every other time, and in between takes the next of `files`, or saves beside them.
    """

    def __init__(self, desktop):
        self.files, self.requests = [], 0
        self._turns = itertools.count()
        self._context = GLib.MainContext()
        self._loop, self._is_ready = GLib.MainLoop(self._context), False
        self._address = desktop.env["DBUS_SESSION_BUS_ADDRESS"]
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        wait_for(lambda: self._is_ready, "the file chooser")

    def close(self):
        self._loop.quit()
        self._thread.join()

    def _serve(self):
        self._context.push_thread_default()
        bus = accessible.connect(self._address)
        for part in PORTALS:
            bus.register_object(PORTAL_PATH, part, self._answer, lambda *_: GLib.Variant("u", 3))
        Gio.bus_own_name_on_connection(bus, PORTAL, 0, lambda *_: setattr(self, "_is_ready", True))
        self._loop.run()

    def _choose(self, method):
        if self.requests % 2 == 1:
            return CANCELLED, []
        path = self.files[next(self._turns) % len(self.files)]
        return CHOSEN, [(path if method == "OpenFile" else path.with_name("saved")).as_uri()]

    def _answer(self, bus, sender, path, interface, method, arguments, call):
        if method == "Inhibit":  # TV mode asks that of any portal
            call.return_value(GLib.Variant("(o)", ("/inhibited",)))
            return
        token = arguments[2]["handle_token"]
        request = f"{PORTAL_PATH}/request/{sender[1:].replace('.', '_')}/{token}"
        self.requests += 1
        outcome, uris = self._choose(method)
        response = GLib.Variant("(ua{sv})", (outcome, {"uris": GLib.Variant("as", uris)}))
        call.return_value(GLib.Variant("(o)", (request,)))
        bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response", response)
