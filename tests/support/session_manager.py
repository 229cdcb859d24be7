# SPDX-License-Identifier: GPL-3.0-or-later
"""A stand-in for GNOME's session manager: session_manager.py FILE

FILE always holds the inhibitors in force, as a JSON list of [reason, flags].
"""

import itertools
import json
import sys
from pathlib import Path

from gi.repository import Gio, GLib

NAME = "org.gnome.SessionManager"
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="RegisterClient">
    <arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
  </method>
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface></node>"""

report = Path(sys.argv[1])
inhibitors = {}
cookies = itertools.count(1)


def write_report(*_):
    draft = report.with_suffix(".new")
    draft.write_text(json.dumps(list(inhibitors.values())))
    draft.replace(report)


def on_call(bus, sender, path, interface, method, arguments, call):
    answer = None
    if method == "RegisterClient":
        answer = GLib.Variant("(o)", ("/org/gnome/SessionManager/Client1",))
    elif method == "Inhibit":
        answer = GLib.Variant("(u)", (next(cookies),))
        inhibitors[answer[0]] = arguments.unpack()[2:]
    else:
        del inhibitors[arguments[0]]
    write_report()
    call.return_value(answer)


session = Gio.bus_get_sync(Gio.BusType.SESSION)
(description,) = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces
session.register_object("/org/gnome/SessionManager", description, on_call)
Gio.bus_own_name_on_connection(session, NAME, Gio.BusNameOwnerFlags.NONE, write_report)
GLib.MainLoop().run()
