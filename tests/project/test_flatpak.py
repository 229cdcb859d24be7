# SPDX-License-Identifier: GPL-3.0-or-later
"""What can be told of the Flatpak without building it; build-aux/trial builds it."""

import json
import subprocess

from desktop import APP_ID, ROOT

MANIFEST = ROOT / "flatpak" / f"{APP_ID}.json"


def test_the_manifest_asks_for_no_more_than_the_game_needs():
    manifest = json.loads(MANIFEST.read_text())
    assert manifest["id"] == APP_ID
    assert sorted(manifest["finish-args"]) == [
        "--device=dri",
        "--share=ipc",
        "--share=network",
        "--socket=fallback-x11",
        "--socket=pulseaudio",
        "--socket=wayland",
    ]


def test_the_manifest_has_every_dictionary():
    script = f'source "{ROOT}/build-aux/packages.sh"; dictionary_packages'
    lines = subprocess.check_output(["bash", "-c", script], text=True).splitlines()
    sources = json.loads(MANIFEST.read_text())["modules"][1]["sources"]
    assert [each["dest-filename"] for each in sources] == [f"{x.split()[0]}.deb" for x in lines]


def test_the_stand_in_changes_only_the_runtimes_branch_and_the_sources():
    command = [ROOT / "flatpak" / "localize-manifest", MANIFEST, "/qrencode.tar"]
    real, local = json.loads(MANIFEST.read_text()), json.loads(subprocess.check_output(command))
    assert [module["sources"][0]["path"] for module in local["modules"]] == [
        "/qrencode.tar",
        "/wordnet-base.deb",
        str(ROOT),
    ]
    for manifest in real, local:
        del manifest["runtime-version"]
        for module in manifest["modules"]:
            del module["sources"]
    assert local == real
