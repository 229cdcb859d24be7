# SPDX-License-Identifier: GPL-3.0-or-later
"""Joining, the lobby, the host's controls, leaving and losing the connection."""

import re

import pytest
from desktop import wait_for
from playing import action_ids, on_turn, refusal, seat_names
from remote import Refused

AWKWARD_NAMES = ['<b>&"x', "<img src=x onerror=…>", "\\u0041 %s%n 'Åsa' 🎲"]


def test_a_code_is_found_however_it_is_typed(server, connect):
    ada = connect().create("phone", "Ada")
    assert re.fullmatch("[CDFHJKMNPRTWXY3479]{5}", ada.code)
    assert re.fullmatch("[0-9a-f]{32}", ada.token)
    assert ada.room["url"] == f"{server.url}?room={ada.code}"
    assert {len(row) for row in ada.room["qr"]} == {len(ada.room["qr"])}

    bo = connect()
    bo.ask("find", room=f" {ada.code[:2].lower()}-{ada.code[2:]} ")
    assert bo.received[-2] == f'{{"type":"found","room":"{ada.code}","freeSeats":1}}'
    bo.join(ada.code.lower(), "phone", "Bo")
    assert seat_names(ada) == ["Ada", "Bo"] and ada.notices == ["Bo joined."]


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_stays_text_through_a_game_and_a_restart(server, table, name):
    ada, other = phones = table("crossword", "Ada", name)
    for _ in phones:
        on_turn(phones).act("pass")
    server.stop()
    server.start()
    assert name in seat_names(ada.resume()) and ada.room["devices"][1]["names"] == [name]
    assert ada.scene["players"][other.seats[0]]["name"] == name
    assert any(name in entry["sentence"] for entry in ada.scene["log"])


def test_names_are_cleaned(connect):
    assert seat_names(connect().create("phone", " A\u030asa\x1b[2J\u202e\n")) == ["Åsa [2J"]


@pytest.mark.parametrize(
    "kind, names, code",
    [
        ("phone", [], "bad-name"),
        ("phone", [" \t"], "bad-name"),
        ("phone", ["å" * 25], "bad-name"),
        ("phone", ["Bo", "Cy"], "bad-name"),
        ("main", ["Bo"], "bad-name"),
        ("shared", list("BCDEF"), "bad-name"),
        ("shared", ["Bo", "bo"], "name-taken"),
        ("phone", ["ADA"], "name-taken"),
        ("toaster", ["Bo"], "bad-message"),
        ("phone", [7], "bad-message"),
    ],
)
def test_a_bad_newcomer_changes_nothing(connect, kind, names, code):
    ada, guest = connect().create("phone", "Ada"), connect()
    assert refusal(guest.join, ada.code, kind, *names) == code
    assert len(ada.sync().room["devices"]) == 1
    guest.join(ada.code, "phone", "å" * 24)


def test_a_player_on_a_second_phone_is_told_how_to_get_the_seat_back(table, connect):
    ada, bo = table("clash", "Ada", "Bo")
    with pytest.raises(Refused, match="already called"):
        connect().join(ada.code, "phone", "Bo")
    bo.drop()
    ada.wait(lambda: ada.room["seats"][bo.seats[0]].get("lost"))
    with pytest.raises(Refused, match="name-taken.*ask the host for your seat"):
        connect().join(ada.code, "phone", "Bo")


def test_only_a_players_own_device_says_your_turn(table, connect):
    phones = table("clash", "Ada", "Bo")
    player = on_turn(phones)
    tv = connect().join(player.code, "main")
    named = f"{seat_names(player)[player.seats[0]]} to play"
    headlines = [screen.scene["headline"] for screen in (player, phones[phones[0] is player], tv)]
    assert headlines == ["Your turn", named, named]


def test_the_host_sets_the_table(connect):
    tv = connect().create("main")
    assert refusal(tv.ask, "start") == "not-now" and "canStart" not in tv.room["lobby"]
    shared = connect().join(tv.code, "shared", "Ada", "Bo", "Cy")
    assert seat_names(tv) == ["Ada", "Bo"]
    assert refusal(tv.ask, "add-seat", bot="easy") == "bad-value"

    tv.ask("remove-seat", seat=0)
    assert refusal(tv.ask, "add-seat", device=shared.id, name="Bo") == "not-now"
    assert refusal(tv.ask, "add-seat", device=shared.id, name="Di") == "bad-value"
    assert refusal(tv.ask, "add-seat", bot="genius") == "bad-value"
    tv.ask("add-seat", device=shared.id, name="Cy")
    assert seat_names(tv) == ["Bo", "Cy"]

    tv.ask("set-option", key="language", value="sv")
    assert refusal(tv.ask, "set-option", key="size", value="9") == "bad-value"
    assert refusal(tv.ask, "set-game", game="chess") == "bad-value"
    tv.ask("set-game", game="crossword")
    assert seat_names(shared) == ["Bo", "Cy", "Ada"]
    assert {o["key"]: o["value"] for o in shared.room["lobby"]["options"]}["language"] == "sv"

    tv.ask("start")
    assert refusal(tv.ask, "set-option", key="language", value="en") == "not-now"
    assert refusal(tv.ask, "rematch") == "not-now"
    assert tv.rack == "" and action_ids(tv) == ["end"]


def test_a_guest_has_none_of_the_hosts_controls(connect):
    ada = connect().create("phone", "Ada")
    bo = connect().join(ada.code, "phone", "Bo")
    fields = dict(game="crossword", key="size", value="4", seat=0, device=ada.id, locked=True)
    before = bo.room
    for type in "set-game set-option add-seat remove-seat start rematch lobby reseat".split():
        assert refusal(bo.ask, type, **fields) == "not-host"
    for type in "remove", "lock", "close":
        assert refusal(bo.ask, type, **fields) == "not-host"
        assert refusal(connect().ask, type, **fields) == "not-joined"
    assert bo.sync().room == before


def test_a_latecomer_watches_and_then_takes_a_free_seat(table, connect):
    ada, bo = table("crossword", "Ada", "Bo")
    cy = connect().join(ada.code, "phone", "Cy")
    fan = connect().join(ada.code, "spectator", "Di")
    assert cy.scene["watching"] and cy.rack == ""
    assert refusal(bo.ask, "change", kind="spectator") == "not-now"

    ada.ask("lobby")
    assert sorted(seat_names(cy)) == ["Ada", "Bo", "Cy"] and cy.room["phase"] == "lobby"
    bo.ask("change", kind="spectator")
    fan.ask("change", kind="own-screen", names=["Di"])
    assert sorted(seat_names(cy)) == ["Ada", "Cy", "Di"]


def test_a_locked_room_lets_only_its_own_back_in(connect):
    ada = connect().create("phone", "Ada")
    bo, cy = connect().join(ada.code, "phone", "Bo"), connect()
    ada.ask("lock", locked=True)
    assert refusal(cy.join, ada.code, "spectator") == "locked"
    assert bo.resume().room["locked"]
    ada.ask("lock", locked=False)
    cy.join(ada.code, "spectator")


def test_leaving_resigns_and_passes_the_room_on(server, table):
    ada, bo, cy = table("crossword", "Ada", "Bo", "Cy")
    ada.ask("leave")
    assert ada.bye == "left" and refusal(ada.resume) == "bad-token"
    assert bo.sync().scene["players"][ada.seats[0]]["out"] and not bo.scene.get("over")
    assert bo.room["devices"][0]["host"] and "end" in action_ids(bo)

    cy.ask("leave")
    assert bo.sync().scene["players"][bo.seats[0]]["won"]
    assert refusal(bo.ask, "rematch") == "not-now"
    bo.ask("leave")
    wait_for(lambda: not list(server.folder.glob("*/*")), "the empty room to be deleted")


def list_hosts(phone):
    devices = phone.sync().room["devices"]
    return [d["names"][0] for d in devices if d.get("host") and d.get("connected")]


@pytest.mark.serve("--ping", "1")
def test_a_player_stands_in_for_a_host_who_has_vanished(table):
    (ada, bo), (cy, di) = table("crossword", "Ada", "Bo"), table("crossword", "Cy", "Di")
    bo.input("drop", place={"zone": "rack", "index": 6}, **{"from": {"zone": "rack", "index": 0}})
    arranged = bo.rack
    ada.drop()
    cy.drop()
    assert refusal(bo.sync().ask, "lock", locked=True) == "not-host"
    wait_for(lambda: (list_hosts(bo), list_hosts(di)) == (["Bo"], ["Di"]), "the stand-ins")
    assert bo.notices[-1] == "The host is now Bo."
    assert "end" in action_ids(bo) and bo.rack == arranged

    bo.input("action", text="end")
    assert list_hosts(ada.resume()) == ["Ada"]
    assert "end" not in action_ids(bo.sync()) and "prompt" not in bo.scene
    assert refusal(bo.ask, "lock", locked=True) == "not-host"

    di.ask("remove", device=cy.id)
    di.ask("lobby")
    assert list_hosts(di.resume()) == ["Di"] and seat_names(di) == ["Di"]


@pytest.mark.serve("--ping", "1")
def test_a_player_goes_before_a_tv_as_host(connect):
    ada, cy = connect().create("phone", "Ada"), connect().create("phone", "Cy")
    tv = connect().join(ada.code, "main")
    connect().join(cy.code, "main")
    bo, di = connect().join(ada.code, "phone", "Bo"), connect().join(cy.code, "phone", "Di")

    cy.ask("leave")
    assert list_hosts(di) == ["Di"]

    def is_hosting(remote):
        return any(d.get("host") for d in remote.sync().room["devices"] if d["id"] == remote.id)

    ada.drop()
    bo.drop()
    wait_for(lambda: is_hosting(tv), "the TV to stand in")
    bo.resume()
    wait_for(lambda: (is_hosting(bo), is_hosting(tv)) == (True, False), "Bo to stand in")


def test_leaving_a_paused_game_resigns_too(table):
    ada, bo = table("clash", "Ada", "Bo", blitz="60")
    ada.act("pause")
    bo.ask("leave")
    assert ada.sync().scene["players"][0]["won"]


def test_a_lost_connection_keeps_the_seat_and_the_pending_tiles(table):
    phones = table("crossword", "Ada", "Bo")
    player = on_turn(phones)
    other, seat = phones[phones[0] is player], player.seats[0]
    player.lay("H8", player.rack.replace("?", "")[0])
    before = player.scene

    player.drop()
    other.wait(lambda: other.notices[-1:] == [f"{seat_names(other)[seat]} lost the connection."])
    assert other.room["seats"][seat]["lost"] and other.scene["players"][seat]["away"]
    assert player.resume().scene == before
    assert "lost" not in other.sync().room["seats"][seat]
    assert other.notices[-1].endswith(" came back.")


def test_a_second_tab_takes_over(table, connect):
    ada, _ = table("crossword", "Ada", "Bo")
    tab = connect()
    tab.ask("resume", token=ada.token)
    assert ada.read_to_end() == "replaced"
    assert tab.sync().rack == ada.rack and tab.room["devices"][0]["connected"]


def test_a_removed_players_seat_goes_to_another_device(table, connect):
    ada, bo = table("crossword", "Ada", "Bo")
    cy, tv = connect().join(ada.code, "phone", "Cy"), connect().join(ada.code, "main")
    seat = bo.seats[0]
    assert refusal(ada.ask, "reseat", seat=seat, device=ada.id) == "not-now"

    ada.ask("remove", device=bo.id)
    assert bo.read_to_end() == "removed" and refusal(bo.resume) == "bad-token"
    assert refusal(ada.ask, "reseat", seat=seat, device=tv.id) == "bad-value"
    assert refusal(ada.ask, "reseat", seat=9, device=cy.id) == "bad-value"
    ada.ask("reseat", seat=seat, device=cy.id)
    assert cy.sync().seats == [seat] and sorted(cy.rack) == sorted(bo.rack)


@pytest.mark.parametrize("game, level", [("clash", "easy"), ("crossword", "casual")])
def test_a_lost_seat_goes_to_a_bot(table, game, level):
    ada, bo = table(game, "Ada", "Bo")
    seat = bo.seats[0]
    bo.drop()
    ada.wait(lambda: ada.room["seats"][seat].get("lost"))
    ada.ask("reseat", seat=seat, bot=level)
    assert ada.room["seats"][seat]["bot"] == level and bo.resume().scene["watching"]
    if ada.is_on_turn:
        ada.take_turn()
    ada.wait(lambda: any(entry.get("seat") == seat for entry in ada.scene["log"]))


def test_closing_sends_everyone_away(server, table, connect):
    ada, bo = table("clash", "Ada", "Bo")
    ada.ask("close")
    assert (ada.bye, bo.read_to_end()) == ("closed", "closed")
    assert refusal(connect().ask, "find", room=ada.code) == "no-room"
    wait_for(lambda: not list(server.folder.glob("*/*")), "its files to be deleted")
