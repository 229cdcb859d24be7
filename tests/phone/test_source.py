# SPDX-License-Identifier: GPL-3.0-or-later
"""The page's files: their weight, their colours and their sentences."""

import re
import subprocess
import xml.etree.ElementTree as ElementTree
from urllib.parse import urljoin
from urllib.request import urlopen

from desktop import PATIENCE, ROOT

FOLDER = ROOT / "src" / "phone"
SERVED = [
    ROOT / "data" / "icons" / file.text if file.get("alias") else FOLDER / file.text
    for file in ElementTree.parse(FOLDER / "phone.gresource.xml").iter("file")
]
SCRIPTS = [path for path in SERVED if path.suffix == ".js"]


def test_every_file_is_compiled_in_but_the_types():
    files = {path for path in FOLDER.iterdir() if path.suffix in (".html", ".css", ".js")}
    assert files - set(SERVED) == {FOLDER / "protocol.js"}


def fetch(server, name):
    with urlopen(urljoin(server.url, name), timeout=PATIENCE) as response:
        return response.read()


def test_the_page_weighs_under_150_kb(server):
    names = ["icon.svg" if path.suffix == ".svg" else path.name for path in SERVED]
    assert sum(len(fetch(server, name)) for name in names) < 150_000


def test_a_served_script_lacks_only_comments_and_indentation(server):
    for path in SCRIPTS:
        served = fetch(server, path.name).decode().splitlines()
        for line, written in zip(served, path.read_text().splitlines(), strict=True):
            assert written.endswith(line)
            assert re.fullmatch(r"\s*(//.*|/?\*.*)?", written.removesuffix(line)), written


def test_xgettext_finds_every_sentence():
    options = ["--from-code=UTF-8", "--keyword=C_:1c,2", "--no-wrap", "--output=-"]
    template = subprocess.check_output(["xgettext", *options, *SCRIPTS], text=True)
    source = "".join(path.read_text() for path in SCRIPTS)
    written = re.findall(r'\b(?:_\(|ngettext\(|C_\("\w+", )(".*?")', source)
    assert len(written) > 100
    assert set(written) - set(re.findall(r'^msgid (".*")$', template, re.M)) == set()


def test_the_tiles_have_the_desktops_colours():
    desktop = (ROOT / "src" / "widgets" / "wg-palette.c").read_text()
    page = (FOLDER / "palette.css").read_text()
    names = "board|square|double|triple|free|gold|ivory|pending|blank|last|seat|locked|claim"
    colours = set(re.findall(rf"--(?:{names})[\w-]*: #(\w{{6}});", page)) - {"3d3846"}
    assert len(colours) > 60
    assert colours - set(re.findall(r"0x(\w{6})", desktop)) == set()
