# SPDX-License-Identifier: GPL-3.0-or-later
"""The command line of make-word-lists."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from . import english, hindi, swedish
from .hunspell import UnsupportedAffixError
from .sources import SourceError
from .tiers import render

WORDS_FOLDER = Path(__file__).resolve().parents[2] / "data" / "words"
EXIT_STALE = 1
EXIT_ERROR = 2


def generate(share: Path) -> dict[str, bytes]:
    """Return the contents of every generated file, by its path under the words folder."""
    swedish_entries = swedish.read_entries(share)
    languages = {
        "en": english.build(share),
        "sv": swedish.choose_tiers(swedish_entries, swedish.read_evidence(share)),
        "hi": hindi.build(share),
    }
    files = {
        f"{language}/{tier}.txt": render(words)
        for language, tiers in languages.items()
        for tier, words in tiers.additions().items()
    }
    files["sv/flagged.txt"] = render(swedish.flagged_words(swedish_entries))
    return files


def main(arguments: Sequence[str]) -> int:
    options = _parse(arguments)
    try:
        files = generate(options.share)
        if options.check:
            return _check(files, options.output)
        _write(files, options.output)
    except (SourceError, UnsupportedAffixError, OSError) as error:
        print(f"make-word-lists: {error}", file=sys.stderr)
        return EXIT_ERROR
    return 0


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="make-word-lists",
        description="Generate the word lists from Debian's dictionary packages.",
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if a file is out of date"
    )
    parser.add_argument(
        "--share",
        type=Path,
        default=Path("/usr/share"),
        metavar="DIR",
        help="where the packages keep their data (default: %(default)s)",
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=WORDS_FOLDER,
        metavar="DIR",
        help="where the lists go (default: data/words)",
    )
    return parser.parse_args(arguments)


def _check(files: Mapping[str, bytes], folder: Path) -> int:
    status = 0
    for name, contents in files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != contents:
            print(f"make-word-lists: {path} is out of date", file=sys.stderr)
            status = EXIT_STALE
    return status


def _write(files: Mapping[str, bytes], folder: Path) -> None:
    for name, contents in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
        print(f"{name}: {len(contents.splitlines()):,} words")
