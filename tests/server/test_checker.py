# SPDX-License-Identifier: GPL-3.0-or-later
"""Definitions and the word checker, and that no message gets round the option."""

import json

from playing import on_turn, refusal


def check(remote, word):
    def find():
        answers = (json.loads(text) for text in remote.received if '"type":"checked"' in text)
        return next((answer for answer in answers if answer["seq"] == remote.seq), None)

    remote.send("check", word=word)
    return remote.wait(find)


def test_the_lobby_has_a_checker(connect):
    ada = connect().create("phone", "Ada")
    answer = check(ada, " qi")
    assert [entry["name"] for entry in answer["lists"] if entry.get("holds")] == ["Hard"]
    assert answer["summary"] == "QI is in: Hard."
    assert answer["definition"]["senses"][0]["label"] == "noun, model-written"
    groups = check(ada, "")["twoLetterWords"]
    assert [(group["title"], len(group["words"])) for group in groups] == [
        ("Easy", 61),
        ("Normal adds", 44),
        ("Hard adds", 22),
    ]
    assert refusal(ada.ask, "check", word=7) == "bad-message"
    assert refusal(connect().ask, "check", word="cat") == "not-joined"


def test_without_the_option_only_played_words_are_defined(table, connect):
    phones = table("clash", "Ada", "Bo")
    tv = connect().join(phones[0].code, "main")
    on_turn(phones).take_turn()
    word = tv.sync().scene["log"][0]["word"]
    for screen in *phones, tv:
        assert refusal(screen.sync().ask, "check", word="geese") == "not-now"
        assert refusal(screen.ask, "check", word="") == "not-now"
        screen.input("command", text="/define xylophones")
        assert "definitions" not in screen.scene and screen.scene["noteIsRefusal"]
        screen.input("command", text=f"/define {word}")
        assert [each["word"] for each in screen.scene["definitions"]] == [word]
        assert screen.cues[-1]["kind"] == "defined"


def test_with_the_option_a_rival_is_not_told_what_was_looked_up(table):
    ada, bo = table("crossword", "Ada", "Bo", checker="on")
    assert check(ada, "qi")["summary"] == "QI is in: Hard. It does not count in this game."
    ada.input("command", text="/define geese")
    assert ada.scene["definitions"][0]["senses"][0]["label"] == "goose, noun"
    assert "GEESE" not in "".join(bo.sync().received)
