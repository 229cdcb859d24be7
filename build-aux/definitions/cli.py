# SPDX-License-Identifier: GPL-3.0-or-later
"""The command line of make-definitions."""

import argparse
import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from wordlists.hunspell import UnsupportedAffixError
from wordlists.sources import SourceError

from . import english, files, swedish
from .senses import TIERS, read_words

RECIPES = {"en": (english.build, english.SOURCES), "sv": (swedish.build, swedish.SOURCES)}
EXIT_ERROR = 2


def build(language: str, share: Path, folder: Path, depfile: Path | None) -> None:
    """Without its dictionaries a language gets files with no words, and the game says so."""
    recipe, sources = RECIPES[language]
    # Nothing here makes cycles, and looking for them takes a third of the time.
    gc.disable()
    try:
        words = recipe(share)
    except (SourceError, UnsupportedAffixError) as error:
        print(f"make-definitions: no definitions for {language}: {error}", file=sys.stderr)
        words = {}
    folder.mkdir(parents=True, exist_ok=True)
    files.write(folder, language, sources, words, read_words(language, "blocked"))
    if depfile is not None:
        # A file that never exists has each build look for the dictionaries again.
        depfile.write_text(
            f"{folder / language}.index: {'' if words else 'missing-dictionaries'}\n"
        )


def measure(folder: Path) -> None:
    for language in RECIPES:
        defined, listed = files.read_defined(folder, language), set[str]()
        for tier in TIERS:
            listed |= read_words(language, tier)
            _print_share(f"{language} {tier}", listed, defined)
        _print_share(f"{language} two-letter", {word for word in listed if len(word) == 2}, defined)


def _print_share(name: str, words: set[str], defined: set[str]) -> None:
    count = len(words & defined)
    print(f"{name}: {count} of {len(words)}, {count / len(words):.1%}")


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="make-definitions")
    commands = parser.add_subparsers(dest="command", required=True)
    builder = commands.add_parser("build", help="write a language's files to FOLDER")
    builder.add_argument("language", choices=RECIPES)
    builder.add_argument("--share", type=Path, default=Path("/usr/share"), metavar="DIR")
    builder.add_argument("--depfile", type=Path, metavar="FILE")
    measurer = commands.add_parser("measure", help="print the share of each list that is defined")
    for command in builder, measurer:
        command.add_argument("folder", type=Path, metavar="FOLDER")
    options = parser.parse_args(arguments)
    try:
        if options.command == "build":
            build(options.language, options.share, options.folder, options.depfile)
        else:
            measure(options.folder)
    except OSError as error:
        print(f"make-definitions: {error}", file=sys.stderr)
        return EXIT_ERROR
    return 0
