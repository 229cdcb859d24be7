# SPDX-License-Identifier: GPL-3.0-or-later
"""A stand-in for GNOME's session manager, and for the portal that current GTK asks instead.

    session_manager.py FILE

FILE always holds the inhibitors in force, as a JSON list of [reason, flags].
"""

import itertools
import json
import sys
from pathlib import Path

from gi.repository import Gio, GLib

MANAGER, PORTAL, REGISTRY, REQUEST = Gio.DBusNodeInfo.new_for_xml(
    """<node>
  <interface name="org.gnome.SessionManager">
    <method name="RegisterClient">
      <arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
    </method>
    <method name="Inhibit">
      <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
    </method>
    <method name="Uninhibit"><arg type="u"/></method>
  </interface>
  <interface name="org.freedesktop.portal.Inhibit">
    <method name="CreateMonitor">
      <arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
    <method name="Inhibit">
      <arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.host.portal.Registry">
    <method name="Register"><arg type="s"/><arg type="a{sv}"/></method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.Request"><method name="Close"/></interface>
</node>"""
).interfaces

report = Path(sys.argv[1])
inhibitors = {}
cookies = itertools.count(1)


def write_report(*_):
    draft = report.with_suffix(".new")
    draft.write_text(json.dumps(list(inhibitors.values())))
    draft.replace(report)


def on_call(bus, sender, path, interface, method, arguments, call):
    answer = None
    if method == "Inhibit" and interface == MANAGER.name:
        answer = GLib.Variant("(u)", (next(cookies),))
        inhibitors[answer[0]] = arguments.unpack()[2:]
    elif method == "Inhibit":
        answer = GLib.Variant("(o)", (f"/request/{next(cookies)}",))
        inhibitors[answer[0]] = arguments[2]["reason"], arguments[1]
        bus.register_object(answer[0], REQUEST, on_call)
    elif method in ("Uninhibit", "Close"):
        del inhibitors[path if method == "Close" else arguments[0]]
    elif method != "Register":
        answer = GLib.Variant("(o)", ("/client",))
    write_report()
    call.return_value(answer)


session = Gio.bus_get_sync(Gio.BusType.SESSION)
session.register_object("/org/gnome/SessionManager", MANAGER, on_call)
for part in (PORTAL, REGISTRY):
    session.register_object(
        "/org/freedesktop/portal/desktop", part, on_call, lambda *_: GLib.Variant("u", 3)
    )
Gio.bus_own_name_on_connection(session, "org.freedesktop.portal.Desktop", 0)
Gio.bus_own_name_on_connection(session, MANAGER.name, 0, write_report)
GLib.MainLoop().run()
