# SPDX-License-Identifier: GPL-3.0-or-later
"""Where every tile of a saved game is, worked out from the file with no help from the engine."""

import re
import xml.etree.ElementTree as ElementTree
from collections import Counter
from dataclasses import dataclass, field, replace

import solver

MOVES = ("play", "swap", "pass")


class LostTile(AssertionError):
    pass


def _take(pile, tiles, where):
    if missing := Counter(tiles) - pile:
        raise LostTile(f"{''.join(missing.elements())} is not {where}")
    return pile - Counter(tiles)


def _kind(letter):
    return "?" if letter.islower() else letter


def _read_board(rows, tile):
    board = {}
    for row, text in enumerate(rows.split("/"), start=1):
        column = 0
        for gap, letter in re.findall(rf"(\d+)|({tile})", text):
            if letter:
                board[f"{chr(ord('A') + column)}{row}"] = letter.strip("[]")
            column += int(gap or 1)
    return board


@dataclass(frozen=True)
class Tiles:
    """On the board a blank is in lower case, and elsewhere it is ?. Clash has only a board."""

    board: dict
    racks: tuple = ()
    bag: Counter = field(default_factory=Counter)

    @classmethod
    def deal(cls, event):
        rows, racks = event.get("position").split()[:2]
        kinds = (kind.split(":") for kind in event.get("tiles").split())
        board, racks = _read_board(rows, r"\D"), racks.split("/")
        bag = Counter({letter: int(count) for letter, count, _ in kinds})
        bag = _take(bag, [*map(_kind, board.values()), *"".join(racks)], "in the set")
        return cls(board, tuple(map(Counter, racks)), bag)

    def after(self, event):
        if event.tag not in ("play", "swap"):
            return self
        seat, drawn = int(event.get("seat")), event.get("drawn", "")
        bag, board = _take(self.bag, drawn, "in the bag"), dict(self.board)
        if event.tag == "swap":
            leaving = event.get("tiles")
            bag += Counter(leaving)
        else:
            laid = {s.upper(): t for s, t in re.findall(r"(\w+)=(\w)", event.get("tiles"))}
            if covered := laid.keys() & board.keys():
                raise LostTile(f"the tiles on {covered} are covered")
            leaving, board = map(_kind, laid.values()), board | laid
        rack = _take(self.racks[seat], list(leaving), "on the rack") + Counter(drawn)
        if bag and rack.total() != 7:
            raise LostTile(f"a rack has {rack.total()} tiles while the bag has more")
        racks = tuple(rack if index == seat else old for index, old in enumerate(self.racks))
        return replace(self, board=board, racks=racks, bag=bag)


class Ledger:
    """Raises LostTile if a move in the file takes a tile from where there is none."""

    def __init__(self, text):
        root = ElementTree.fromstring(text)
        self.id, self.game = root.get("id"), root.get("game")
        self.options = root.find("options").attrib
        self.seats = [seat.attrib for seat in root.iter("seat")]
        events, undos = [event for event in root if event.tag not in ("options", "seat")], []
        self.moves = sum(event.tag in MOVES for event in events)
        self.words = sum(event.tag == "play" for event in events)
        for event in events:
            if event.tag == "grid":
                self.tiles = Tiles(_read_board(event.get("position").split()[0], r"\[.*?\]|\D"))
                self._free, self._played = set(self.tiles.board), set()
            elif self.game == "clash":
                self._free -= set(event.get("path", "").upper().split())
                self._played.add(event.get("word"))
            elif event.tag == "deal":
                self.tiles = Tiles.deal(event)
            elif event.tag == "take-back":
                while (undo := undos.pop())[0] != event.get("seat"):
                    pass
                self.tiles = undo[1]
            elif event.tag in MOVES:
                undos.append((event.get("seat"), self.tiles))
                self.tiles = self.tiles.after(event)

    def suggest(self, hand):
        """A move as a person writes it, which another list than the usual may refuse."""
        board, language = self.tiles.board, self.options["language"]
        if self.game == "clash":
            best = solver.best_clash_word(board, self._free, self._played, language)
            return " ".join(best[1]).lower() if best else "/pass"
        play = solver.crossword_play({s: tile.upper() for s, tile in board.items()}, "".join(hand))
        return str(play).lower() if play else "/pass"

    def compare(self, board, hand=None, bag=None, seats=None):
        """How a screen differs, or None. A hand is the rack and pending tiles of one of seats."""
        if board != self.tiles.board:
            return f"the board differs in {set(board.items()) ^ set(self.tiles.board.items())}"
        racks = [rack for i, rack in enumerate(self.tiles.racks) if seats is None or i in seats]
        if hand is not None and Counter(hand) not in racks:
            return f"{''.join(hand)!r} is none of {[''.join(rack.elements()) for rack in racks]}"
        if bag is not None and bag != self.tiles.bag.total():
            return f"the bag shows {bag} tiles, and holds {self.tiles.bag.total()}"
        return None
