# SPDX-License-Identifier: GPL-3.0-or-later
"""Input of any size, in usual shapes and awkward ones."""

import itertools
import random
from string import ascii_lowercase, ascii_uppercase

from sizes import SEED

GRID = "CATS/OREN/DLIE/MPST bb../b.../..../.... r 0"
RACKS = "/".join(["15"] * 15) + " ACERST?/GILOORW 0/0 0"
TILES = " ".join(f"{letter}:4:1" for letter in ascii_uppercase) + " ?:2:0"
TO_LETTERS = (ascii_lowercase * 10).encode()[:256]
# These combine in the wrong order, so that composing has to sort them.
MARKS = "\u0301\u0323"


def spellings(count, length=4):
    letters = itertools.product(ascii_uppercase, repeat=length)
    return ["".join(word) for word in itertools.islice(letters, count)]


def repeat(lines, count):
    return "".join(itertools.islice(itertools.cycle(lines), count))


def save(game, deal, events, options=""):
    heading = f'<options language="en" {options}/><seat name="Ada"/><seat name="Bo"/>'
    return f'<match format="1" game="{game}">\n{heading}\n{deal}\n{events}</match>\n'


def clash(events="", options="", played="-"):
    """It has four elements besides the events."""
    return save("clash", f'<grid position="{GRID} {played}"/>', events, options)


def crossword(events=""):
    return save("crossword", f'<deal tiles="{TILES}" position="{RACKS}"/>', events)


def swaps(count):
    turns = ['<swap seat="0" tiles="A" drawn="B"/>\n', '<swap seat="1" tiles="G" drawn="B"/>\n']
    turns += ['<swap seat="0" tiles="B" drawn="A"/>\n', '<swap seat="1" tiles="B" drawn="G"/>\n']
    return crossword(repeat(turns, count))


def take_back_chain(count):
    """Half of the events are moves, and the rest take them back one by one."""
    back = '<take-back seat="1"/>\n<take-back seat="0"/>\n' * (count // 4)
    return swaps(count // 4 * 2).replace("</match>", back + "</match>")


def take_backs(count):
    return clash(repeat(['<pass seat="0"/>\n', '<take-back seat="0"/>\n'], count))


def steals(count, more=""):
    turns = [f'<play seat="{seat}" path="b4 c4 d4" {more}/>\n' for seat in (0, 1)]
    return clash(repeat(turns, count))


def allowed_words(count):
    return steals(count, f'allowed="{" ".join(spellings(60))}"')


def tied_grids(count):
    grid = '<grid position="CATS/OREN/DLIE/MPST ..../..../..../.... r 2 -"/>\n'
    return save("clash", "", grid * count)


def attributes(count):
    return " ".join(f'{name}=""' for name in spellings(count))


def house_words(count):
    added = "".join(f'<add word="{word}"/>\n' for word in reversed(spellings(count)))
    return f'<house-words format="1">\n{added}</house-words>\n'


def record(turns=2, more=""):
    lines = [">Ada: ACERST? -A +0 0\n", ">Bo: GILOORW -G +0 0\n"]
    return "#player1 Ada Ada\n#player2 Bo Bo\n" + repeat(lines, turns) + more


def random_words(count, length=15):
    text = bytearray(random.Random(SEED).randbytes(count * (length + 1)).translate(TO_LETTERS))
    text[length::length + 1] = b"\n" * count
    return bytes(text)


def joined_words(first, last):
    """Every one of the first random words with every one of the last after it."""
    heads, tails = random_words(first, 7).split(), random_words(last, 8).split()
    return b"".join(head + tail + b"\n" for head in heads for tail in tails)


def inflected_words(count):
    """Like a Slavic list: twenty forms of each stem."""
    endings = b"a y e o u i em om ie ej ach ami owi ow ego emu ych ymi ym owie".split()
    stems = random_words(count // len(endings), 6).split()
    return b"".join(stem + ending + b"\n" for stem in stems for ending in endings)
