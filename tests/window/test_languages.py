# SPDX-License-Identifier: GPL-3.0-or-later
"""The interface language and the word language do not depend on each other."""

import gettext
import re

import pytest
from desktop import BUILD
from locales import make_locale

EMPTY = "/".join(["15"] * 15)
FREE = "..../..../..../.... r 0 -"
# A word that only this language has, and a grid that starts with it.
WORDS = {"en": ("CATS", "CATS/OREN/DLIE/MPST"), "sv": ("KATT", "KATT/OREN/DLIE/MPST")}
# What that word's first letter is worth. Each has another value in the other language.
POINTS = {"en": 3, "sv": 2}
PAIRS = [("sv_SE.UTF-8", "en"), ("sv_SE.UTF-8", "sv"), ("C", "sv"), ("hi_IN.UTF-8", "en")]


@pytest.fixture
def speak(app, tmp_path_factory):
    """Puts the app in a locale, and returns that language's gettext."""

    def choose(locale):
        app.skip_rule_cards()
        app.env |= make_locale(locale, tmp_path_factory)
        catalogue = gettext.translation("wordgrid", BUILD / "po", [locale], fallback=locale == "C")
        return catalogue.gettext

    return choose


@pytest.mark.parametrize("locale", ["sv_SE.UTF-8", "hi_IN.UTF-8"])
def test_both_games_are_offered_and_start(app, speak, locale):
    _ = speak(locale)
    assert _("Start Game") != "Start Game"
    for game, corner in ("Clash", "E5"), ("Crossword", "O15"):
        app.launch()
        app.click(app.button(_(game)))
        app.click(app.button(_("Start Game")))
        app.square(corner)
        app.quit()
        (app.data / "current-game").unlink()


@pytest.mark.parametrize("locale, language", PAIRS)
def test_clash_is_played(app, speak, locale, language):
    _, (word, grid) = speak(locale), WORDS[language]
    app.launch("--game", "clash", "--lang", language, "--position", f"{grid} {FREE}")
    app.wait_for_focus(f"{word[0]}, {_('free')}, A1")
    app.type(word.lower())
    app.click(app.button(_("Play")))
    app.find(f"{word[0]}, {_('Red')}, A1")


@pytest.mark.parametrize("locale, language", PAIRS)
def test_crossword_is_played(app, speak, locale, language):
    _, word = speak(locale), WORDS[language][0]
    position = f"{EMPTY} {word}EER/GILOORS 0/0 0"
    app.launch("--game", "crossword", "--lang", language, "--position", position)
    app.wait_for_focus(_("Ready"))
    app.key("Return")
    app.wait_for_focus(f"{_('Star')}, H8")
    app.type(word.lower())
    app.click(app.button(_("Submit")))
    app.button(_("Ready"))
    app.find(re.compile(f"^{word[-1]}, [^,]*, K8$"))
    app.find(re.compile(f"^{word[0]}, {POINTS[language]} [^,]*, H8$"))


def test_a_turkish_desktop_types_an_i_like_any_other(app, tmp_path_factory):
    app.skip_rule_cards()
    app.env |= make_locale("tr_TR.UTF-8", tmp_path_factory)
    app.launch("--game", "clash", "--position", f"CATS/OREN/DLIE/MPST {FREE}")
    app.wait_for_focus("C, free, A1")
    app.type("lie\nLIP\n")
    app.find(re.compile("^Red played LIE"))
    app.find(re.compile("^Blue played LIP"))


@pytest.mark.parametrize("locale", ["sv_SE.UTF-8", "hi_IN.UTF-8"])
def test_a_narrow_start_page_has_cards_that_fit_their_text(app, speak, locale):
    _ = speak(locale)
    app.launch()
    app.resize(360, 640)
    assert app.centre(app.find(_("Daily Grid"), "label"))[1] < 640
