# SPDX-License-Identifier: GPL-3.0-or-later
"""The daily grid: one try, a streak, and a result to copy."""

import datetime
import re
import subprocess

import table
from desktop import CLI

# A zone in which it is about noon, so that no test meets midnight.
HOURS = 12 - datetime.datetime.now(datetime.timezone.utc).hour
ZONE = {"TZ": f"LOCAL{-HOURS:+}"}
TODAY = datetime.datetime.now(datetime.timezone(datetime.timedelta(hours=HOURS))).date()


def deal(*flags):
    command = [CLI, "clash", "deal", "--daily", str(TODAY), *flags]
    return subprocess.check_output(command, text=True).split()[0].replace("/", "")


def letters(seen):
    return "".join(seen.letters[f"{column}{row}"] for row in range(1, 6) for column in "ABCDE")


def test_the_grid_is_played_once_and_its_result_copied(app):
    (app.data / "daily").mkdir(parents=True)
    yesterday = f'date="{TODAY - datetime.timedelta(days=1)}" score="1" rival-score="2"'
    (app.data / "daily" / "1.xml").write_text(f'<daily format="1"><grid {yesterday}/></daily>')
    app.skip_rule_cards()
    app.launch(env=ZONE)
    app.click("Play today to keep your streak")
    seen = table.read(app, lambda seen: seen.turn == "Red")
    assert letters(seen) == deal()
    assert not app.find_all(re.compile("^(Hint|Take Back)"), "button")

    word = seen.best_clash_word()[0]
    app.type(word.lower() + "\n")
    seen = table.read(app, lambda now: now.turn == "Red" and len(now.played) == 2)
    # The computer ends the grid once it leads and its rival has passed.
    while not seen.result:
        app.key("ctrl+shift+p")
        seen = table.read(
            app, lambda now: now.result or now.turn == "Red" and now.played > seen.played
        )
    red, blue = seen.scores["Red"], seen.scores["Blue"]
    result = f"{'Won' if red > blue else 'Lost'} {red}–{blue}"
    app.find(re.compile("^2-day streak"))

    app.key("alt+Left")
    app.click(f"{result}. A new grid tomorrow")
    app.click(app.button("Copy Result"))
    app.find("Result copied")
    app.key("alt+Left")
    app.click("Crossword")
    app.click(app.find("Start from a position", "text"))
    app.key("ctrl+v")
    text = app.wait(lambda: app.find("Start from a position", "text").text, "the pasted text")
    heading, summary, *rows = text.split("\n")
    assert (heading, summary) == (
        f"WordGrid Daily Grid, {TODAY}, English",
        f"{result} · 2-day streak",
    )
    assert [len(row) for row in rows] == [5] * 5
    assert "".join(rows).count("🟦") == len(seen.owned_by("Blue"))


def test_each_language_has_its_grid(app):
    app.launch(env=ZONE)
    app.click("Language of the daily grid: English")
    app.find("Swedish").activate()
    app.find("Language of the daily grid: Swedish")
    app.key("ctrl+shift+n")
    assert letters(table.read(app)) == deal("--lang", "sv")
    app.key("alt+Left")
    app.find("Finish today’s grid")
    app.find(re.compile("^Daily Grid, "))
