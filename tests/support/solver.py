# SPDX-License-Identifier: GPL-3.0-or-later
"""A plain player for tests that play whole games. It shares no code with the engine.

Boards are dictionaries from square names such as "H8" to letters.
"""

import functools
import subprocess
from collections import Counter
from dataclasses import dataclass

from desktop import CLI


@functools.cache
def word_list(name, language="en"):
    command = [CLI, "words", "list", "--list", name, "--lang", language]
    return frozenset(subprocess.check_output(command, encoding="utf-8").split())


@functools.cache
def prefixes(name, language):
    words = word_list(name, language)
    return frozenset(word[:end] for word in words for end in range(1, len(word) + 1))


def shift(square, across, down):
    return f"{chr(ord(square[0]) + across)}{int(square[1:]) + down}"


def clash_words(grid, played=(), language="en"):
    """Each word that is left, with one path that spells it."""
    words, starts, found = word_list("clash", language), prefixes("clash", language), {}

    def extend(path, word):
        if word in words and word not in played:
            found.setdefault(word, path)
        for step in (shift(path[-1], x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)):
            if step in grid and step not in path and word + grid[step] in starts:
                extend([*path, step], word + grid[step])

    for square, letter in grid.items():
        extend([square], letter)
    return found


def best_clash_word(grid, free, played=(), language="en"):
    """The word over the most free tiles and its path, or None."""
    words = clash_words(grid, played, language)
    ranked = sorted(words.items(), key=lambda w: (len(free & set(w[1])), len(w[0]), w[0]))
    return ranked[-1] if ranked else None


@dataclass
class Play:
    word: str
    start: str
    is_down: bool
    tiles: dict  # the new ones, in order

    def __str__(self):
        return f"{self.start} {'down' if self.is_down else 'across'} {self.word}"


def _read_through(board, square, step):
    while shift(square, -step[0], -step[1]) in board:
        square = shift(square, -step[0], -step[1])
    word = ""
    while square in board:
        word, square = word + board[square], shift(square, *step)
    return word


def _try(board, rack, word, start, step, words):
    squares = [shift(start, step[0] * i, step[1] * i) for i in range(len(word))]
    if not all("A" <= s[0] <= "O" and 1 <= int(s[1:]) <= 15 for s in squares):
        return None
    tiles = {s: letter for s, letter in zip(squares, word) if s not in board}
    after = board | tiles
    if not tiles or (Counter(tiles.values()) - Counter(rack)).total() > rack.count("?"):
        return None
    crossings = (_read_through(after, square, step[::-1]) for square in tiles)
    if _read_through(after, start, step) != word or any(
        len(w) > 1 and w not in words for w in crossings
    ):
        return None
    return Play(word, start, step[1] == 1, tiles)


@functools.cache
def _longest_first(name):
    words = sorted((w for w in word_list(name) if len(w) <= 7), key=lambda w: (-len(w), w))
    return [(word, frozenset(word)) for word in words]


def crossword_play(board, rack, list_name="easy"):
    """A long play through one tile, or over the star; None if it finds none. ? is a blank."""
    spare, held = rack.count("?") + bool(board), Counter(rack)
    for word, letters in _longest_first(list_name):
        if len(letters.difference(held)) > spare or (Counter(word) - held).total() > spare:
            continue
        hooks = [(s, i) for s in sorted(board) for i, c in enumerate(word) if board[s] == c]
        for square, index in hooks if board else [("H8", 0)]:
            for step in (1, 0), (0, 1):
                start = shift(square, -step[0] * index, -step[1] * index)
                if play := _try(board, rack, word, start, step, word_list(list_name)):
                    return play
    return None
