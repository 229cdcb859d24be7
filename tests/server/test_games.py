# SPDX-License-Identifier: GPL-3.0-or-later
"""Whole games, and what each kind of screen is shown of them."""

import json
import re
import xml.etree.ElementTree as ElementTree
from collections import Counter

import solver
from playing import action_ids, on_turn, refusal


def test_clash_with_blitz_to_the_end_and_a_rematch(table):
    ada, bo = phones = table("clash", "Ada", "Bo", size="4", blitz="60")
    assert ada.shown["fuse"]["length"] == 60000 and ada.shown["fuse"]["burning"]
    while (player := on_turn(phones)) or not ada.scene.get("over"):
        if player:
            player.take_turn()
        else:
            ada.act("next")  # after a tied grid

    assert ada.room["phase"] == bo.room["phase"] == "over"
    assert ada.scene["players"] == bo.scene["players"]
    assert {"claimed", "finished"} <= {cue["kind"] for cue in bo.cues}
    wins = [player["wins"] for player in ada.scene["players"]]
    assert sorted(wins) == [0, 1]

    ada.ask("rematch")
    assert (bo.sync().room["phase"], bo.room["match"], bo.scene["log"]) == ("playing", 2, [])
    assert [player["wins"] for player in bo.scene["players"]] == wins


def test_a_traced_path_shows_on_every_screen(table, connect):
    phones = table("clash", "Ada", "Bo")
    tv = connect().join(phones[0].code, "main")
    on_turn(phones).trace(["A1", "B2", "C1"])
    for screen in *phones, tv:
        assert screen.sync().scene["path"]["cells"] == [0, 6, 2]


def test_a_bot_answers(connect):
    ada = connect().create("own-screen", "Ada")
    ada.ask("add-seat", bot="easy")
    ada.ask("start")
    ada.wait(lambda: ada.is_on_turn)
    ada.take_turn()
    ada.wait(lambda: any(entry.get("seat") == 1 for entry in ada.scene["log"]))


def test_crossword_bots_answer_and_keep_their_racks(connect):
    levels = ["beginner", "casual", "strong", "expert"]
    ada = connect().create("own-screen", "Ada")
    ada.ask("set-game", game="crossword")
    assert [level["value"] for level in ada.room["bots"] if level["description"]] == levels
    ada.ask("set-option", key="open-racks", value="on")
    for level in levels[:2]:
        ada.ask("add-seat", bot=level)
    ada.ask("start")
    ada.wait(lambda: ada.is_on_turn)
    ada.act("pass")
    ada.wait(lambda: len({entry["seat"] for entry in ada.scene["log"]}) == 3)

    assert [player["name"] for player in ada.scene["players"] if "rack" in player] == ["Ada"]
    assert not {"hint", "take-back"} & {action["id"] for action in ada.scene["actions"]}
    unseen = sum(kind["count"] for kind in ada.scene["unseen"]["kinds"])
    assert unseen == 100 - len(ada.board) - len(ada.rack)


def test_a_refused_word_reaches_its_sender_alone(table):
    phones = table("crossword", "Ada", "Bo")
    player = on_turn(phones)
    other = next(phone for phone in phones if phone is not player)
    before = len(other.received)
    player.lay("A1", player.rack.replace("?", "")[0])
    player.act("play")
    assert player.cues[-1]["kind"] == "refused" and player.scene["noteIsRefusal"]
    assert [json.loads(text)["type"] for text in other.sync().received[before:]] == ["ack"]


def test_a_repeated_or_late_move_is_stale(table):
    phones = table("crossword", "Ada", "Bo")
    player = on_turn(phones)
    move = {"revision": player.shown["revision"], "input": "action", "text": "pass"}
    player.ask("input", **move)
    on_turn(phones).act("pass")

    assert refusal(player.ask, "input", **move) == "stale"
    player.seq -= 1
    assert refusal(player.ask, "input", **move | {"revision": player.shown["revision"]}) == "stale"
    assert len(player.sync().scene["log"]) == 2


def test_a_double_tap_passes_once(table):
    player = on_turn(table("crossword", "Ada", "Bo"))
    for _ in range(2):
        player.send("input", revision=player.shown["revision"], input="action", text="pass")
    player.wait(lambda: player.scene["log"] and '"stale"' in "".join(player.received))
    assert len(player.sync().scene["log"]) == 1


def test_nobody_moves_for_another(table, connect):
    phones = table("crossword", "Ada", "Bo")
    waiting = phones[phones[0] is on_turn(phones)]
    for remote in waiting, connect().join(waiting.code, "spectator"):
        assert refusal(remote.input, "action", text="pass", seat=0) == "not-now"
        for text in "pass", "/pass", "time-out", "end", "/ready", "swap A":
            remote.input("command", text=text)
            assert remote.cues[-1]["kind"] == "refused"
    assert waiting.sync().scene["log"] == []


def test_only_the_host_can_end_the_game(table):
    ada, bo = table("crossword", "Ada", "Bo")
    assert "end" not in action_ids(bo) and refusal(bo.act, "end") == "not-now"
    bo.input("command", text="/end")
    assert not bo.scene.get("over") and "prompt" not in bo.scene
    ada.act("end")
    assert bo.sync().scene["over"]


def test_a_waiting_player_arranges_the_rack(table):
    phones = table("crossword", "Ada", "Bo")
    waiting = phones[phones[0] is on_turn(phones)]
    rack = waiting.rack
    slots = [{"zone": "rack", "index": index} for index in (0, 6)]
    waiting.input("drop", place=slots[1], **{"from": slots[0]})
    assert waiting.resume().rack == rack[1:] + rack[0]


def replay_racks(path):
    """The racks by seat at each revision, from the saved game."""
    racks, history = [Counter() for _ in range(4)], {}
    events = [e for e in ElementTree.parse(path).getroot() if e.tag not in ("options", "seat")]
    for revision, event in enumerate(events, 1):
        rack = racks[int(event.get("seat", 0))]
        if event.tag == "deal":
            racks = [Counter(tiles) for tiles in event.get("position").split()[1].split("/")]
        elif event.tag in ("play", "swap"):
            letters = re.sub(r"\w+=| ", "", event.get("tiles"))
            rack.subtract("?" if letter.islower() else letter for letter in letters)
            rack.update(event.get("drawn", ""))
        history[revision] = [+rack for rack in racks]
    return history


def tiles_of(tiles, mark):
    marked = [tile for tile in tiles if mark in tile.get("marks", [])]
    return Counter("?" if "blank" in tile["marks"] else tile["text"] for tile in marked)


def public_part(scene):
    """A scene without the fields that may show the viewer's own rack and move."""
    own = {"rack", "seat", "note", "bubble", "prompt", "actions", "cursor", "covered", "watching"}
    own.add("unseen")  # checked apart
    own.add("meaning")  # of a word in the log, for those who watch
    letters = [None if "pending" in c.get("marks", []) else c.get("text") for c in scene["cells"]]
    public = {key: scene[key] for key in scene.keys() - own} | {"cells": letters}
    if scene["headline"] == "Your turn":
        public["headline"] = f"{scene['players'][scene['seat']]['name']} to play"
    return public


def count_unseen(scene):
    return +Counter({kind["text"]: kind["count"] for kind in scene["unseen"]["kinds"]})


def test_no_client_is_sent_a_secret_in_a_whole_crossword(server, connect):
    ada = connect().create("phone", "Ada")
    ada.ask("set-game", game="crossword")
    shared = connect().join(ada.code, "shared", "Bo", "Cy")
    players = [ada, shared, connect().join(ada.code, "own-screen", "Di")]
    tv, fan = connect().join(ada.code, "main"), connect().join(ada.code, "spectator")
    late = connect().join(ada.code, "phone", "Eve")
    everyone = [*players, tv, fan, late]
    ada.ask("start")

    while player := on_turn(everyone):
        assert (shared.rack, shared.scene.get("covered", False)) == ("", player is shared)
        if not tv.board and not solver.crossword_play({}, player.uncover().rack):
            player.input("command", text=f"/swap {player.rack}")  # or all might pass
        else:
            player.take_turn()
    assert tv.scene["over"]

    racks = replay_racks(next(server.folder.glob("games/*")))
    scenes = {
        remote: [m for m in map(json.loads, remote.received) if m["type"] == "scene"]
        for remote in everyone
    }
    public = {message["revision"]: message for message in scenes[tv]}
    # Nothing is sent to a watcher while a move is being made.
    assert len(public) == len(scenes[tv]) == len(scenes[fan]) == len(scenes[late])

    for remote in everyone:
        everything = "".join(remote.received)
        assert [other.token in everything for other in everyone] == [o is remote for o in everyone]
        assert everything.count(remote.token) == 1
        kinds = {json.loads(text)["type"] for text in remote.received}
        assert kinds <= {"hello", "welcome", "room", "scene", "ack", "notice"}

        for message in scenes[remote]:
            scene, revision = message["scene"], message["revision"]
            assert message.keys() <= set("type revision ack elapsed running cues scene".split())
            assert remote in players or message["cues"] == public[revision]["cues"]
            assert public_part(scene) == public_part(public[revision]["scene"])
            if scene.get("finished"):
                continue
            shown = tiles_of(scene.get("rack", {}).get("tiles", []), "tile")
            shown += tiles_of(scene["cells"], "pending")
            # What a seat has not seen is what the audience has not, less its own rack.
            assert count_unseen(scene) + shown == count_unseen(public[revision]["scene"])
            if "seat" in scene:
                assert scene["seat"] in remote.seats and shown == racks[revision][scene["seat"]]
            else:
                assert not shown and not {"bubble", "prompt"} & scene.keys()
            assert not any("rack" in player for player in scene["players"])

    # The audience's count follows from the board alone.
    counts = [m["scene"] for m in scenes[tv] if "unseen" in m["scene"]]
    for scene in counts:
        played = tiles_of(scene["cells"], "tile")
        assert count_unseen(scene) + played == count_unseen(counts[0])

    # With no field beyond these, the public scene has no place for the bag's contents.
    for scene in (message["scene"] for message in scenes[tv] if "meaning" in message["scene"]):
        assert scene.pop("meaning")["word"] == [e["word"] for e in scene["log"] if "word" in e][-1]
    assert {key for message in scenes[tv] for key in message["scene"]} <= {
        *("size", "cells", "cursor", "players", "turn", "rack", "watching", "headline", "status"),
        *("note", "actions", "log", "finished", "over", "standings", "missedWords", "unseen"),
    }
    stored = "".join(p.read_text() for p in [server.log, *server.folder.glob("**/*.*")])
    assert not any(remote.token in stored for remote in everyone)
