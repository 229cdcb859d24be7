# SPDX-License-Identifier: GPL-3.0-or-later
"""make-word-lists from end to end."""

from pathlib import Path

import pytest

from wordlists import cli, sources


def run(share: Path, *options: str) -> int:
    return cli.main(["--share", str(share), "--output", str(share.parent / "words"), *options])


def written(share: Path, name: str) -> list[str]:
    return (share.parent / "words" / name).read_text(encoding="utf-8").splitlines()


def test_writes_upper_case_disjoint_tiers_in_alphabet_order(share: Path) -> None:
    assert run(share) == 0
    assert written(share, "sv/core.txt") == ["ÅLEN", "ÖL"]
    assert written(share, "sv/easy.txt") == ["ÅL", "ÄRT", "ÄRTEN"]
    assert written(share, "sv/normal.txt") == ["USCH"]
    assert written(share, "sv/flagged.txt") == ["USCH"]
    assert [word for word in written(share, "en/core.txt") if len(word) > 2] == ["CAFE", "CAT"]
    assert "घर" in written(share, "hi/core.txt")
    assert {"घरों", "छत"} <= set(written(share, "hi/easy.txt"))
    assert (written(share, "hi/normal.txt"), written(share, "hi/hard.txt")) == (["छतों"], ["टॉम"])
    assert "GECKO" in written(share, "en/easy.txt")
    assert "AALII" not in written(share, "en/hard.txt")


def test_check_passes_on_fresh_lists(share: Path) -> None:
    run(share)
    assert run(share, "--check") == 0


def test_check_names_a_stale_list_and_leaves_it(
    share: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    run(share)
    (share.parent / "words/en/hard.txt").write_text("ZZZZ\n")
    assert run(share, "--check") == cli.EXIT_STALE
    assert "en/hard.txt is out of date" in capsys.readouterr().err
    assert written(share, "en/hard.txt") == ["ZZZZ"]


def test_check_fails_on_missing_lists(share: Path) -> None:
    assert run(share, "--check") == cli.EXIT_STALE


def test_missing_source_names_its_package(share: Path, capsys: pytest.CaptureFixture[str]) -> None:
    (share / sources.SWEDISH_FREQUENCIES.path).unlink()
    assert run(share) == cli.EXIT_ERROR
    assert "install the Debian package onboard-data" in capsys.readouterr().err
    assert not (share.parent / "words").exists()


def test_empty_scowl_folder_is_a_missing_source(
    share: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    for path in (share / sources.SCOWL.path).iterdir():
        path.unlink()
    assert run(share) == cli.EXIT_ERROR
    assert "install the Debian package scowl" in capsys.readouterr().err


def test_source_in_another_encoding_is_named(
    share: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    (share / sources.SWEDISH_ENTRIES.path).write_bytes("1\nöl\n".encode("latin-1"))
    assert run(share) == cli.EXIT_ERROR
    assert "sv_SE.dic is not utf-8" in capsys.readouterr().err
