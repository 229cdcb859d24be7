# SPDX-License-Identifier: GPL-3.0-or-later
"""The play page as a player reads it, from the accessibility tree alone."""

import re
from dataclasses import dataclass

import solver

SQUARE = re.compile(r", ([A-O]\d+)$")
CARD = re.compile(r"^(.*?), (-?\d+) points?(, on a streak)?(, to play)?(\. .*)?$")
RESULT = re.compile(r" wins$| takes the grid$|^This grid is a tie$|^It’s a draw$|^A shared win")
CLASH_TILE = re.compile(r"^(\S+), (free|Red|Blue), ")
CROSSWORD_TILE = re.compile(r"^(\w), (\d+ points?|blank), [A-O]\d+$")
RACK_TILE = re.compile(r"^(?:(\w), \d+ points?|Blank), rack \d$")
CLASH_WORD = re.compile(r" played (\S+), from ")


@dataclass
class Table:
    names: list
    squares: dict  # "H8": its whole name
    scores: dict
    turn: str

    @property
    def result(self):
        return next((name for name in self.names if RESULT.search(name)), None)

    @property
    def letters(self):
        tiles = {s: CLASH_TILE.match(n) or CROSSWORD_TILE.match(n) for s, n in self.squares.items()}
        return {square: tile[1] for square, tile in tiles.items() if tile}

    @property
    def rack(self):
        return "".join(tile[1] or "?" for tile in map(RACK_TILE.match, self.names) if tile)

    @property
    def played(self):
        return {word[1] for word in map(CLASH_WORD.search, self.names) if word}

    def owned_by(self, owner):
        return {square for square, name in self.squares.items() if f", {owner}, " in name}

    def best_clash_word(self, language="en"):
        return solver.best_clash_word(self.letters, self.owned_by("free"), self.played, language)


def _read(app):
    names = app.names()
    squares = {m[1]: name for name in names if (m := SQUARE.search(name))}
    cards = [card for card in map(CARD.match, names) if card]
    turn = next((card[1] for card in cards if card[4]), None)
    return Table(names, squares, {card[1]: int(card[2]) for card in cards}, turn)


def read(app, condition=lambda table: True, what="the table"):
    """The table, once the condition holds and a second look agrees: a walk is not atomic."""

    def look():
        table = _read(app)
        is_ready = table.squares and table.scores and condition(table)
        return table if is_ready and table.squares == _read(app).squares else None

    return app.wait(look, what)


def after_turn_of(app, player):
    return read(app, lambda t: t.result or t.turn not in (None, player), f"{player}’s turn to end")


def move_cursor(app, square):
    across, down = ord(square[0]) - ord("A"), int(square[1:]) - 1
    app.key("--delay", 2, "Home", "Prior", *["Right"] * across, *["Down"] * down)


def write_save(app, game, body, options="", seats="<seat/><seat/>", root=""):
    path = app.home / "game.wordgrid"
    path.write_text(
        f'<match format="1" game="{game}" {root}><options {options}/>{seats}{body}</match>'
    )
    return path
