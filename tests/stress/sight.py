# SPDX-License-Identifier: GPL-3.0-or-later
"""One look at the main window: which page it shows, its tiles, and what can be aimed at."""

import re

import table
from accessible import roles
from audit import CLASS_NAME, CONTROLS

# With the spelling alphabet, a letter is a word that begins with it.
TILE = re.compile(r"^(\w)[\w-]*, (?:\d+ points?|(blank))(, pending|, hint)?, (?:[A-O]\d+|rack \d)$")
BAG = re.compile(r"(\d+) tiles? in the bag")
REVIEWED_TURN = re.compile(r"^Turn \d+ of \d+|^Review$")
UNEXPLORED = re.compile(r"Row \d+$|Rack|WordGrid TV$")
WAYS_ON = ["Resume", "End Game", "End Grid", "Cancel", "Ready", "Next Grid", "Leave TV Mode"]
AIMS = CONTROLS | {"list item", "tab", "page tab"}


def _is_leaf(node):
    """Looks are most of the trial's cost, so they leave out the TV and what is within a tile."""
    return node.parent and UNEXPLORED.match(node.parent.last_name or "")


class Sight:
    def __init__(self, app):
        nodes = app.root.walk(_is_leaf)
        self.windows = [node for node in nodes if node.parent is app.root]
        self.nodes = [node for node in nodes if node.last_name]
        self.names = [node.last_name for node in self.nodes]
        self.squares = {m[1]: n for n in self.nodes if (m := table.SQUARE.search(n.last_name))}
        self.rack = [node for node in self.nodes if node.parent.last_name == "Rack"]
        cards = [card for card in map(table.CARD.match, self.names) if card]
        self.turn = next((card[1] for card in cards if card[4]), None)

    def has(self, name):
        return name in self.names

    @property
    def dialogs(self):
        return [each for each in self.windows if each.last_name not in ("WordGrid", "WordGrid TV")]

    @property
    def is_game(self):
        return bool(self.squares) and not any(map(REVIEWED_TURN.search, self.names))

    @property
    def is_finished(self):
        return self.is_game and any(map(table.RESULT.search, self.names))

    @property
    def hides_racks(self):
        return self.has("Ready") or self.has("Leave TV Mode") or self.is_finished

    @property
    def is_start(self):
        return self.has("Choose a game")

    def find_way_on(self):
        """The button that gets past what stands before the next move."""
        ways = [node for node in self.nodes if node.last_name in WAYS_ON]
        ways = [node for node, role in zip(ways, roles(ways)) if role == "button"]
        return min(ways, key=lambda node: WAYS_ON.index(node.last_name), default=None)

    @property
    def bag(self):
        return next((int(found[1]) for found in map(BAG.search, self.names) if found), None)

    def list_controls(self):
        others = [node for node in self.nodes if not table.SQUARE.search(node.last_name)]
        others = [node for node in others if not CLASS_NAME.match(node.last_name)]
        return [node for node, role in zip(others, roles(others)) if role in AIMS]

    def read_clash(self, letters):
        """Its letters. Where one is the spelling alphabet's word, `letters` says how it begins."""
        said = {square: node.last_name.split(",")[0] for square, node in self.squares.items()}
        return {
            s: w[0] if w[0] == letters.get(s) and w[1:].islower() else w for s, w in said.items()
        }

    def read_crossword(self):
        """The played tiles by square, and the rack with the pending tiles."""
        board, hand = {}, []
        for square, node in [*self.squares.items(), *((None, node) for node in self.rack)]:
            tile = TILE.match(node.last_name)
            if node.last_name.startswith("Blank, "):
                hand.append("?")
            elif tile and (square is None or tile[3] == ", pending"):
                hand.append("?" if tile[2] else tile[1])
            elif tile and not tile[3]:
                board[square] = tile[1].lower() if tile[2] else tile[1]
        return board, hand
