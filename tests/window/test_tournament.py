# SPDX-License-Identifier: GPL-3.0-or-later
"""The knock-out, from entering its players to its champion."""

import re

import pytest
import table
from desktop import ROOT

NAMES = ["Ada", "Bo", "Cy", "Di <b>", "Eve & Co"]
HEADLINE = re.compile(r"^(Quarter-final|Semi-final|Final): (.*) against (.*)$")
CARD = re.compile(r"^(Quarter-final|Semi-final|Final)\. ")

pytestmark = pytest.mark.usefixtures("returning_player")


def store(app, text):
    path = app.data / "tournament" / "bracket.xml"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    return path


def store_sample(app):
    return store(app, (ROOT / "tests/samples/tournament-1.xml").read_text())


def cards(app):
    return [node.last_name for node in app.find_all(CARD, "list item")]


def wait_until_current(app, name):
    current = app.data / "current-game"
    app.wait(lambda: current.exists() and name in current.read_text(), f"{name} to be current")


def tab_back_to(app, name):
    while (here := app.wait(app.root.focus)).name != name:
        assert here.name != "Back"
        app.key("shift+Tab")
        app.wait(lambda: not here.has("focused"), "the focus to move")


def play_a_word(app):
    """The starter plays one; returns their name and their rival's."""
    seen = table.read(app)
    app.type(seen.best_clash_word()[0].lower() + "\n")
    return seen.turn, table.after_turn_of(app, seen.turn).turn


def pass_to_the_end(app):
    app.button("Pass").activate()
    app.find(re.compile("Another pass ends the grid"))
    app.button("Pass").activate()
    app.button("End Grid").activate()
    app.button("Back to Bracket")


def test_a_pairing_says_that_the_tournaments_own_list_has_gone(app):
    sample = (ROOT / "tests/samples/tournament-1.xml").read_text()
    store(app, sample.replace("<options ", '<options word-file="file:///gone" list-name="Club" '))
    app.launch()
    app.activate("tournament")
    app.button("Play").activate()
    app.find(re.compile("^The word list “Club” is no longer there. The built-in list is used"))


def test_own_lists_are_offered_in_their_language(app):
    (app.data / "lists").mkdir(parents=True)
    for sample in (ROOT / "tests/samples").glob("word-list-1.*"):
        (app.data / "lists" / sample.name).write_bytes(sample.read_bytes())
    app.launch()
    app.click(re.compile("^Tournament"))
    app.click("Word language: English")
    app.click(app.find("Swedish", "label"))
    app.click("Word list: Common words")
    app.click(app.find("Glosor & gåtor", "label"))
    app.find("3 words, too few to deal a Clash grid")
    app.button("Start Tournament").activate()
    app.wait_for_focus("Play")
    bracket = app.data / "tournament" / "bracket.xml"
    app.wait(lambda: bracket.exists() and 'list-name="Glosor' in bracket.read_text(), "the list")


def test_five_players_reach_a_winner_through_restarts(app):
    app.launch()
    app.click(re.compile("^Tournament"))
    app.button("Add Player").activate()
    app.wait_for_focus("Name of Player 5")
    for number, name in reversed(list(enumerate(NAMES, 1))):
        tab_back_to(app, f"Name of Player {number}")
        app.type(name)
    app.button("Start Tournament").activate()
    app.wait_for_focus("Play")
    assert sum("has a bye" in card for card in cards(app)) == 3

    left = set(NAMES)
    for step, stage in enumerate(["Quarter-final", "Semi-final", "Semi-final", "Final"]):
        headline = HEADLINE.match(app.find(HEADLINE, "label").name)
        assert headline[1] == stage
        app.wait_for_focus("Play")
        app.key("Return")
        winner, loser = play_a_word(app)
        assert {winner, loser} == {headline[2], headline[3]} <= left
        left.remove(loser)
        if step == 1:
            app.kill()
            app.launch()
        pass_to_the_end(app)
        app.button("Back to Bracket").activate()
        app.find(re.compile(re.escape(f"{stage}. {winner} beat {loser}, ") + r"\d+ to 0\.$"))
        if step == 2:
            wait_until_current(app, "bracket")
            app.kill()
            app.launch()

    assert left == {winner}
    app.find(f"{winner} wins the tournament", "label")
    assert app.saved_games() == []
    results = (app.data / "statistics" / "1.xml").read_text()
    assert results.count('outcome="won"') == results.count('outcome="lost"') == 4
    app.wait_for_focus("New Tournament")
    app.key("Return")
    app.find("Name of Player 5")
    assert sorted(box.text for box in app.find_all(re.compile("^Name of"), "text")) == NAMES


def test_the_start_page_continues_it_and_tab_reads_the_bracket(app):
    store_sample(app)
    app.launch()
    app.click(re.compile("^Continue the Tournament"))
    app.wait_for_focus("Play")
    app.key("Return")
    app.square("E5")
    app.key("alt+Left")
    app.wait_for_focus("Continue")

    sentences = [
        "Quarter-final. Ada has a bye.",
        "Quarter-final. Robin beat Computer 2, 17 to 9.",
        "Quarter-final. Åsa & <Bo> has a bye.",
        "Quarter-final. Computer 5 has a bye.",
        "Semi-final. Ada meets Robin.",
        "Semi-final. Computer 5 beat Åsa & <Bo>, who resigned.",
        "Final. Computer 5 waits for a rival.",
    ]
    app.key("shift+Tab")
    for sentence in reversed(sentences):
        app.key("shift+Tab")
        app.wait_for_focus(sentence)

    app.key("Escape")
    app.find("Semi-final: Ada against Robin")
    assert app.saved_games() == []


def test_computers_need_nobody(app):
    entrants = "".join(f'<entrant name="{bot}" bot="{bot}"/>' for bot in ["easy", "normal", "hard"])
    store(app, f'<tournament format="1">{entrants}</tournament>')
    app.launch()
    app.click(re.compile("^Continue the Tournament"))
    app.find(re.compile(" wins the tournament$"), "label")


def test_abandoning_asks_first_and_keeps_the_files(app):
    path = store_sample(app)
    app.launch()
    app.click(re.compile("^Continue the Tournament"))
    app.button("Abandon…").activate()
    app.button(re.compile("^Cancel")).activate()
    app.wait_until_gone("Cancel")
    assert path.exists()

    app.button("Abandon…").activate()
    app.button(re.compile("^Abandon( |$)")).activate()
    app.find("Word language: Swedish")
    app.wait(lambda: list(app.data.glob("past-tournaments/*/bracket.xml")))
    assert not path.exists()


def test_two_players_of_one_name_are_refused(app):
    app.launch()
    app.click(re.compile("^Tournament"))
    app.wait_for_focus("Name of Player 1")
    app.type("player 3")
    app.button("Start Tournament").activate()
    app.find(re.compile("Two players are called “Player 3”"))
    assert not (app.data / "tournament").exists()


def test_a_newer_tournament_is_explained_and_left_alone(app):
    text = '<tournament format="2"/>'
    path = store(app, text)
    app.launch()
    app.click(re.compile("^Tournament"))
    app.find(re.compile("saved by a newer WordGrid"))
    app.button("New Tournament").activate()
    app.button("Start Tournament")
    assert path.read_text() == text
