# SPDX-License-Identifier: GPL-3.0-or-later
"""Every translation is whole, up to date, and safe to format."""

import gettext
import re
import subprocess
from xml.etree import ElementTree

import pytest
from desktop import APP_ID, BUILD, ROOT

LISTED = (ROOT / "po" / "POTFILES").read_text().split()
LANGUAGES = re.findall(r"^\w+$", (ROOT / "po" / "LINGUAS").read_text(), re.M)


def run(*command, text=None):
    """The output of a gettext tool, which must have no complaint."""
    result = subprocess.run(command, input=text, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("po") / "wordgrid.pot"
    options = (ROOT / "po" / "xgettext-options").read_text().split()
    run("xgettext", *options, "--no-wrap", "--package-name=wordgrid", f"--output={path}", *LISTED)
    return path


@pytest.fixture(scope="module", params=LANGUAGES)
def merged(request, template):
    """A translation, as build-aux/update-po would leave it, but with what is left over."""
    return run("msgmerge", "--quiet", "--no-fuzzy-matching", f"po/{request.param}.po", template)


def test_xgettext_finds_text_in_every_file(template):
    references = re.findall(r"^#: (.*)", template.read_text("utf-8"), re.M)
    assert sorted(set(" ".join(references).split())) == LISTED


def test_every_format_is_marked_for_checking(template):
    entries = template.read_text("utf-8").split("\n\n")
    formats = [entry for entry in entries if re.search(r'^(msgid|").*%[sdu]', entry, re.M)]
    assert formats
    assert [entry for entry in formats if not re.search(r", (c|javascript)-format", entry)] == []


def test_linguas_lists_the_translations():
    assert LANGUAGES == sorted(path.stem for path in ROOT.glob("po/*.po"))


@pytest.mark.parametrize("fault", ["untranslated", "only-fuzzy", "only-obsolete"])
def test_a_translation_is_whole_and_up_to_date(merged, fault):
    faulty = run("msgattrib", f"--{fault}", text=merged).split("\n\n")[1:]
    assert faulty == [], "run build-aux/update-po, and translate what it marks"


def test_formats_and_plurals_match(merged):
    run("msgfmt", "--check", "--output-file=/dev/null", "-", text=merged)
    assert not re.search(r'^msgstr\[\d\] ""$(?!\n")', merged, re.M)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_launcher_and_the_metainfo_are_translated(language):
    launcher = (BUILD / "data" / f"{APP_ID}.desktop").read_text("utf-8")
    metainfo = (BUILD / "data" / f"{APP_ID}.metainfo.xml").read_text("utf-8")
    assert f"\nComment[{language}]=" in launcher
    assert f'<summary xml:lang="{language}">' in metainfo


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_a_menu_has_each_mnemonic_once(language):
    _ = gettext.translation("wordgrid", BUILD / "po", [language], fallback=language == "en").gettext
    main, game = (
        ElementTree.parse(ROOT / "ui" / name).find("menu")
        for name in ("wg-main-menu.ui", "play/play-header.ui")
    )

    def labels(menu, kind):
        return {label.text for label in menu.iterfind(f".//{kind}/attribute[@name='label']")}

    questions = labels(game.find(".//submenu"), "item")
    # During a game the two share a popover.
    top = labels(main, "item") | labels(game, "submenu") | labels(game, "item") - questions
    for menu in top, questions:
        keys = [_(label).partition("_")[2][:1].lower() for label in menu]
        assert keys and all(keys) and len(set(keys)) == len(keys), sorted(map(_, menu))
