# SPDX-License-Identifier: GPL-3.0-or-later
"""The page's own words follow the browser, and the game's follow the server."""

import pytest
from locales import make_locale
from phone import SMALL, starting


@pytest.fixture
def swedish_host(monkeypatch, tmp_path_factory):
    for name, value in make_locale("sv_SE.UTF-8", tmp_path_factory).items():
        monkeypatch.setenv(name, value)


def open_in(phone, languages, url):
    phone.call("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=languages)
    return phone.open(url)


@pytest.mark.parametrize(
    "languages, chosen, label",
    [("sv-SE", "sv", "Rumskod"), ("tlh,sv,en", "sv", "Rumskod"), ("tlh", "en", "Room code")],
)
def test_the_page_takes_the_first_language_on_offer(server, new_phone, languages, chosen, label):
    phone = open_in(new_phone(SMALL), languages, server.url)
    phone.find(label)
    assert phone.evaluate("document.documentElement.lang") == chosen


def test_the_game_is_in_the_language_of_the_server(browser, swedish_host, server, new_phone):
    phone = open_in(new_phone(SMALL), "en", server.url)
    phone.tap("Make a Room")
    phone.introduce("Shared phone", "Ada", "Bo")
    phone.tap("Make Room")
    phone.tap(starting("Korsord"))
    phone.wait(lambda: phone.headline() == "Korsord")
    phone.tap("Start")
    phone.find("Stjärna, H8")
    phone.find("Menu")
    spoken = "document.querySelector('[aria-label=\"{}\"]').closest('[lang]').lang"
    assert phone.evaluate(spoken.format("Stjärna, H8")) == "sv"
    assert phone.evaluate(spoken.format("Menu")) == "en"
    assert phone.evaluate("document.querySelector('h1').closest('[lang]').lang") == "sv"
