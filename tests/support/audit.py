# SPDX-License-Identifier: GPL-3.0-or-later
"""What would stop someone who has only a keyboard and a screen reader."""

import re

from accessible import having, roles

MENU_ITEMS = {"menu item", "check menu item", "radio menu item"}
CONTROLS = MENU_ITEMS | {
    "button",
    "check box",
    "combo box",
    "link",
    "radio button",
    "slider",
    "spin button",
    "switch",
    "table cell",
    "text",
    "toggle button",
}
WHOLES = CONTROLS | {"grid", "row", "table", "table row"}
DIALOGS = {"alert", "alert dialog", "dialog", "menu"}
SPOKEN_AROUND = {"group", "list", "menu", "panel", "tab panel"}
INERT = {"image", "label", "scroll bar"}
CLASS_NAME = re.compile(r"\b(Gtk|Adw|Wg)[A-Z]")
DOUBLED = re.compile(r"^(.+) \1$")


def _foremost(app, role_of):
    """The open menu or dialog, or else the active window."""
    dialogs = [node for node, role in role_of.items() if role in DIALOGS]
    windows = [node for node in role_of if node.parent is app.root]
    return (dialogs or windows)[-1]


def _go_round(app, nodes, key):
    """Each stop, from the one with the focus until the key leads to one that it has been at."""

    def focus():
        return next(reversed(having(nodes, "focused")), None)

    def focus_elsewhere():
        node = focus()
        return node if node is not stops[-1] else None

    stops = [app.wait(focus, "a first focus")]
    while True:
        app.key(key)
        stop = app.wait(focus_elsewhere, f"{key} to leave {stops[-1]}")
        if stop in stops:
            return stops
        stops.append(stop)


def audit(app, scope=None):
    """Fails on any fault of the scope, or of what is foremost. Returns the Tab stops' names."""
    nodes = app.root.walk()
    role_of = dict(zip(nodes, roles(nodes)))
    path = (scope or _foremost(app, role_of)).path
    scope = next(node for node in nodes if node.path == path)
    is_menu = scope.role == "menu"
    candidates = [node for node in nodes if role_of[node] not in INERT]
    candidates += having([node for node in nodes if role_of[node] == "image"], "focusable")
    stops = _go_round(app, candidates, "Down" if is_menu else "Tab")
    if scope.role in DIALOGS:
        # Current libadwaita makes a dialog's message a stop, in a role that cannot have a name.
        stops = [stop for stop in stops if role_of[stop] != "generic"]
    if is_menu:
        # Its other pages are in the tree too.
        scope = next(n for n in stops[0].lineage() if all(n in s.lineage() for s in stops))
    nodes = [node for node in nodes if scope in node.lineage()]
    # What has no size is on a page of the toolkit's own that is not on show.
    controls = [n for n in nodes if role_of[n] in CONTROLS and (n in stops or n.extents[2] > 0)]

    def group(node):
        """Arrow keys move within a board or a rack. A part is reached with its whole."""
        wholes = [around for around in node.lineage() if role_of.get(around) in WHOLES]
        return wholes[-1] if wholes else node

    reached = {group(stop) for stop in stops}
    faults = []
    for node in dict.fromkeys(stops + controls):
        name = node.last_name or ""
        if node in stops or group(node) is node or role_of[node] == "table cell":
            if not name.strip() or CLASS_NAME.search(name) or DOUBLED.match(name):
                faults.append(f"badly named: {node} in {node.lineage()[1:4]}")
    for node in {around for stop in stops for around in stop.lineage()}:
        if role_of.get(node) in SPOKEN_AROUND and CLASS_NAME.search(node.last_name or ""):
            faults.append(f"named by its type: {node} in {node.lineage()[1:4]}")
    for node in having(controls, "sensitive"):
        # GTK keeps the window's own button out of the Tab order; Ctrl+W is its key.
        if group(node) not in reached and node.last_name != "Close":
            faults.append(f"out of reach: {node}")
    assert not faults, "\n".join([*faults, f"Tab stops: {stops}"])
    return [stop.last_name for stop in stops]
