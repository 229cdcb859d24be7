# SPDX-License-Identifier: GPL-3.0-or-later
"""What the desktop reads: launcher, metainfo, file type, schema, icons and manual."""

import configparser
import os
import re
import shutil
import struct
import subprocess
from xml.etree import ElementTree

import pytest
from desktop import APP_ID, BUILD, CLI, ROOT

DATA = BUILD / "data"
MANUAL = ROOT / "help" / "C"
METAINFO = DATA / f"{APP_ID}.metainfo.xml"
PNG_SIZE_OFFSET = 16


def complaints(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    return result.returncode, result.stdout + result.stderr


def test_the_desktop_file_is_valid():
    assert complaints("desktop-file-validate", DATA / f"{APP_ID}.desktop") == (0, "")


def test_the_metainfo_is_valid():
    status, report = complaints("appstreamcli", "validate", "--no-net", METAINFO)
    assert status == 0, report


def test_the_metainfo_fits_a_software_centre_and_this_release():
    metainfo = ElementTree.parse(METAINFO)
    assert max(len(summary.text) for summary in metainfo.findall("summary")) <= 35
    assert (DATA / metainfo.findtext("launchable")).exists()
    _, version = complaints(CLI, "--version")
    assert metainfo.find("releases/release").get("version") == version.split()[-1]


def test_the_metainfos_screenshots_are_here_and_have_captions():
    screenshots = ElementTree.parse(METAINFO).findall("screenshots/screenshot")
    assert screenshots
    for screenshot in screenshots:
        image = screenshot.find("image")
        picture = ROOT / image.text.split("/raw/main/")[1]
        width, height = struct.unpack_from(">II", picture.read_bytes(), PNG_SIZE_OFFSET)
        assert (width, height) == (int(image.get("width")), int(image.get("height")))
        assert width <= 1000 and height <= 700
        assert screenshot.findtext("caption")


def test_the_schema_is_valid():
    assert (DATA / f"{APP_ID}.gschema.xml").exists()
    assert complaints("glib-compile-schemas", "--strict", "--dry-run", DATA) == (0, "")


def test_a_saved_game_and_a_record_have_the_types_that_the_launcher_opens(tmp_path):
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path), "XDG_DATA_DIRS": str(tmp_path)}
    (tmp_path / "mime" / "packages").mkdir(parents=True)
    shutil.copy(DATA / f"{APP_ID}.xml", tmp_path / "mime" / "packages")
    assert complaints("update-mime-database", tmp_path / "mime", env=env) == (0, "")

    launcher = configparser.ConfigParser(interpolation=None)
    launcher.read(DATA / f"{APP_ID}.desktop", encoding="utf-8")
    record = tmp_path / "club night.GCG"
    record.write_text("#player1 ada Ada\n")
    types = ""
    for game in ROOT / "tests" / "samples" / "clash-format-1.wordgrid", record:
        _, info = complaints("gio", "info", "-a", "standard::content-type", game, env=env)
        types += info.split()[-1] + ";"
    assert types == launcher["Desktop Entry"]["MimeType"]


@pytest.mark.parametrize("name, size", [("app.svg", "128"), ("app-symbolic.svg", "16")])
def test_an_icon_has_gnomes_size_and_needs_no_font_or_filter(name, size):
    icon = ElementTree.parse(ROOT / "data" / "icons" / name).getroot()
    assert (icon.get("width"), icon.get("height")) == (size, size)
    assert {element.tag.split("}")[1] for element in icon.iter()} <= {"svg", "g", "path", "rect"}


@pytest.mark.parametrize("check", ["validate", "links", "orphans", "ids", "media"])
def test_the_manual_is_sound(check):
    assert complaints("yelp-check", check, MANUAL) == (0, "")


@pytest.mark.parametrize("pattern", ["*.page", "figures/*.png"])
def test_all_of_the_manual_is_built(pattern):
    built = {part.name for part in (BUILD / "help" / "C").glob(pattern)}
    assert built == {part.name for part in MANUAL.glob(pattern)} != set()


def test_the_manual_names_only_what_the_program_shows():
    sources = [*ROOT.glob("src/**/*.c"), *ROOT.glob("src/phone/*.js"), *ROOT.glob("ui/**/*.ui")]
    program = "".join(path.read_text(encoding="utf-8") for path in sources).replace("_", "")
    manual = "".join(page.read_text(encoding="utf-8") for page in MANUAL.glob("*.page"))
    named = {" ".join(name.split()) for name in re.findall("<gui>(.*?)</gui>", manual, re.S)}
    assert len(named) > 20
    assert {name for name in named if not re.search(f'[">]{re.escape(name)}["<]', program)} == set()
