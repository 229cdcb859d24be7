# SPDX-License-Identifier: GPL-3.0-or-later
"""A program's accessibility tree, read straight from the AT-SPI bus.

Calls are sent in batches, a level of the tree at a time, and what was found is remembered:
asking for it again costs one batch that proves it is still there.
"""

import collections
import functools
import re

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
ROOT = "/org/a11y/atspi/accessible/root"
STATES = {
    "active": 1,
    "checked": 4,
    "focusable": 11,
    "focused": 12,
    "pressed": 20,
    "selected": 23,
    "sensitive": 24,
}
WINDOW_COORDS = 1
PATIENCE_MS = 30_000
# GTK has renamed these since 4.8.
ROLES = {
    "push button": "button",
    "text box": "text",
    "entry": "text",
    "grid cell": "table cell",
    "menu item checkbox": "check menu item",
}


def connect(address):
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
    )


def call_all(bus, calls):
    """The first value of each answer, or None for an error."""
    answers, pending = [None] * len(calls), set(range(len(calls)))

    def on_answer(bus, result, index):
        pending.remove(index)
        try:
            answers[index] = (bus.call_finish(result).unpack() or (True,))[0]
        except GLib.Error:
            pass

    for index, call in enumerate(calls):
        bus.call(*call, None, Gio.DBusCallFlags.NONE, PATIENCE_MS, None, on_answer, index)
    while pending:
        GLib.MainContext.default().iteration(True)
    return answers


def matches(name, wanted):
    if wanted is None or name is None:
        return name is not None
    return bool(wanted.search(name)) if isinstance(wanted, re.Pattern) else name == wanted


@functools.cache
def _name_property(interface, name):
    return GLib.Variant("(ss)", (interface, name))


class Node:
    """One accessible object. Its properties are read afresh each time."""

    def __init__(self, bus, owner, path=ROOT, parent=None):
        self.bus, self.owner, self.path, self.parent = bus, owner, path, parent
        self.last_name = None
        self._seen = []

    def __repr__(self):
        return f"<{self.role} {self.last_name!r}>"

    def _method(self, method, arguments=None, interface=ACCESSIBLE):
        return (self.owner, self.path, interface, method, arguments)

    def _property(self, name, interface=ACCESSIBLE):
        return self._method("Get", _name_property(interface, name), PROPERTIES)

    def _ask(self, call):
        return call_all(self.bus, [call])[0]

    @property
    def name(self):
        return self._ask(self._property("Name"))

    @property
    def description(self):
        return self._ask(self._property("Description"))

    @property
    def role(self):
        role = self._ask(self._method("GetRoleName"))
        return ROLES.get(role, role)

    @property
    def text(self):
        count = self._ask(self._property("CharacterCount", "org.a11y.atspi.Text"))
        span = GLib.Variant("(ii)", (0, count or 0))
        return self._ask(self._method("GetText", span, "org.a11y.atspi.Text"))

    @property
    def value(self):
        return self._ask(self._property("CurrentValue", "org.a11y.atspi.Value"))

    @property
    def toolkit_version(self):
        """Of a program's root."""
        version = self._ask(self._property("Version", "org.a11y.atspi.Application"))
        return tuple(map(int, version.split(".")))

    @property
    def extents(self):
        """x, y, width and height within its window."""
        coords = GLib.Variant("(u)", (WINDOW_COORDS,))
        return self._ask(self._method("GetExtents", coords, "org.a11y.atspi.Component"))

    def has(self, state):
        return bool((self._ask(self._method("GetState")) or [0])[0] >> STATES[state] & 1)

    def set_text(self, text):
        """For the file chooser, whose completion garbles a path that is typed fast."""
        contents = GLib.Variant("(s)", (text,))
        self._ask(self._method("SetTextContents", contents, "org.a11y.atspi.EditableText"))

    @property
    def actions(self):
        """The names of those that a screen reader is offered."""
        if "org.a11y.atspi.Action" not in self._ask(self._method("GetInterfaces")):
            return []
        offered = self._ask(self._method("GetActions", None, "org.a11y.atspi.Action"))
        return [name for name, *_ in offered]

    def activate(self):
        """Its first action, as a screen reader would ask for it."""
        first = GLib.Variant("(i)", (0,))
        assert self._ask(self._method("DoAction", first, "org.a11y.atspi.Action"))

    def perform(self, action):
        """The action of that name, if it still has one."""
        offered = self._ask(self._method("GetActions", None, "org.a11y.atspi.Action")) or ()
        for index in (i for i, (name, _, _) in enumerate(offered) if name == action):
            number = GLib.Variant("(i)", (index,))
            self._ask(self._method("DoAction", number, "org.a11y.atspi.Action"))

    def children(self):
        brood = self._ask(self._method("GetChildren")) or ()
        return [Node(self.bus, *child, self) for child in brood]

    def first_child(self):
        return Node(self.bus, *self._ask(self._method("GetChildren"))[0], self)

    def lineage(self):
        return [self] + (self.parent.lineage() if self.parent else [])

    def is_present(self):
        line = self.lineage()
        broods = call_all(self.bus, [node._method("GetChildren") for node in line[1:]])
        return all((node.owner, node.path) in (brood or ()) for node, brood in zip(line, broods))

    def walk(self, is_leaf=lambda node: False):
        """Everything below it, in reading order. A leaf is not asked for its children."""
        level, children = [self], collections.defaultdict(list)
        while level:
            parents = [node for node in level if not is_leaf(node)]
            calls = [node._property("Name") for node in level]
            answers = call_all(self.bus, calls + [node._method("GetChildren") for node in parents])
            for node, name in zip(level, answers):
                node.last_name = name
            for node, brood in zip(parents, answers[len(level):]):
                children[node] = [Node(self.bus, *child, node) for child in brood or ()]
            level = [child for node in level for child in children[node]]

        def below(node):
            return [each for child in children[node] for each in [child, *below(child)]]

        self._seen = below(self)
        return self._seen

    def _fitting(self, nodes, name, role):
        named = (node for node in nodes if matches(node.last_name, name))
        return (node for node in named if role is None or node.role == role)

    def find_all(self, name=None, role=None):
        """What is there now. A name is a whole string, or a compiled pattern to search for."""
        return list(self._fitting(self.walk(), name, role))

    def find_now(self, name=None, role=None):
        for node in self._fitting(self._seen, name, role):
            if matches(node.name, name) and node.is_present():
                return node
        return next(self._fitting(self.walk(), name, role), None)

    def focus(self):
        """What has the keyboard focus, or None."""
        focused = having(self.walk(), "focused")
        return focused[-1] if focused else None


def _ask_each(nodes, method):
    return call_all(nodes[0].bus, [node._method(method) for node in nodes]) if nodes else []


def having(nodes, state):
    states = _ask_each(nodes, "GetState")
    return [node for node, bits in zip(nodes, states) if bits and bits[0] >> STATES[state] & 1]


def roles(nodes):
    return [ROLES.get(role, role) for role in _ask_each(nodes, "GetRoleName")]


def find_program(bus, pid):
    """The root of the tree of the process, or None if it has not joined the bus yet."""
    listing = ("org.a11y.atspi.Registry", ROOT, ACCESSIBLE, "GetChildren", None)
    for owner, path in call_all(bus, [listing])[0] or ():
        daemon = ("org.freedesktop.DBus", "/", "org.freedesktop.DBus")
        question = ("GetConnectionUnixProcessID", GLib.Variant("(s)", (owner,)))
        if call_all(bus, [daemon + question]) == [pid]:
            return Node(bus, owner, path)
    return None
