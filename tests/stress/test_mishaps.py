# SPDX-License-Identifier: GPL-3.0-or-later
"""A full disk, a read-only folder, damaged files, a second program and a clock that jumps."""

import contextlib
import datetime
import os
import random
import re
import signal
import subprocess

import pytest
import table
from desktop import CLI, PATIENCE, PROGRAM, ROOT, App, Desktop, wait_for
from evening import ServedRoom, count_events, join_app, read_xml, write_in_window
from luck import Clock
from remote import Server
from sizes import FULL, SEED

GRID = "CATS/OREN/DLIE/MPST bb../b.../..../.... r 0 -"
CLASH = ("--game", "clash", "--position", GRID)
# Without this, root may write anywhere.
AS_USER = ["setpriv", "--bounding-set", "-dac_override"] if os.geteuid() == 0 else ["env"]
IN_USE = "It is open in another WordGrid."
SAMPLES = ROOT / "tests" / "samples"

slow = pytest.mark.skipif(not FULL, reason="for build-aux/stress")


def play(*arguments, moves="", env=None):
    command = [CLI, "play", *arguments]
    return subprocess.run(
        command, input=moves, capture_output=True, text=True, env=env, timeout=PATIENCE
    )


def words_in(path):
    return [move.get("word") for move in read_xml(path).findall("play")]


def play_in_window(app, word):
    app.find(re.compile(", to play"))
    write_in_window(app, word)
    app.find(re.compile(f" played {word.upper()}, "))


def resign_in_window(app):
    app.find(re.compile(", to play"))
    write_in_window(app, "/resign")
    app.button("Resign").activate()
    app.find(table.RESULT)


def start_crossword(server):
    room = ServedRoom(server.url, random.Random(SEED), "crossword")
    room.host.ask("start")
    return room


def pass_turn(room):
    next(phone for phone in room.phones if phone.sync().is_on_turn).write("/pass")
    return room.host.sync().room.get("problem")


@contextlib.contextmanager
def read_only(folder):
    folder.chmod(0o500)
    try:
        yield
    finally:
        folder.chmod(0o700)


# A disk that takes no more


def test_a_disk_that_is_really_full_keeps_the_last_save(tmp_path):
    private = ["unshare", "--map-root-user", "--mount"]
    mount = ["mount", "-t", "tmpfs", "-o", "size=64k", "none", tmp_path]
    if subprocess.run([*private, *mount], capture_output=True).returncode != 0:
        pytest.skip("no small disk can be mounted here")
    script = f"""
        "$@" && cd "$7" || exit
        echo taco | "$CLI" play --game clash --position "{GRID}" --save game >/dev/null
        cat /dev/zero >filler 2>/dev/null
        echo lie | "$CLI" play game 2>&1 >/dev/null
        echo "status $?" $(ls -A) $(grep -o 'word="[A-Z]*"' game)
    """
    command = [*private, "sh", "-c", script, "sh", *mount]
    assert subprocess.check_output(command, env=os.environ | {"CLI": str(CLI)}, text=True) == (
        'The game is not being saved. The disk is full.\nstatus 2 filler game word="TACO"\n'
    )


@pytest.mark.parametrize("mishap", ["full", "read-only"])
def test_a_server_plays_on_and_saves_once_it_can(tmp_path, luck, mishap):
    games = tmp_path / "server" / "games"
    with Server(tmp_path, env=luck.on_disk(games), prefix=AS_USER) as server:
        room = start_crossword(server)
        with luck.during("full-disk") if mishap == "full" else read_only(games):
            assert pass_turn(room) == pass_turn(room) == "The game is not being saved."
            assert [count_events(read_xml(path)) for path in games.iterdir()] == [1]
        server.stop()
        server.start()
        assert len(room.host.resume().sync().scene["log"]) == 2


def test_a_game_that_began_on_a_full_disk_is_saved_once_there_is_room(tmp_path, luck):
    with Server(tmp_path, env=luck.on_disk(tmp_path / "server")) as server:
        room = ServedRoom(server.url, random.Random(SEED), "crossword")
        with luck.during("full-disk"):
            room.host.ask("start")
            assert pass_turn(room) == "The game is not being saved."
        wait_for(lambda: "problem" not in room.host.sync().room, "the warning to go")
        server.stop(signal.SIGKILL)
        server.start()
        assert len(room.host.resume().sync().scene["log"]) == 1


def test_a_server_refuses_a_read_only_folder(tmp_path):
    command = [*AS_USER, CLI, "serve", "--listen", "127.0.0.1:0", "--folder", tmp_path]
    with read_only(tmp_path):
        result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == 2 and f"cannot be kept in “{tmp_path}”" in result.stderr


def test_a_game_that_ends_on_a_full_disk_is_stored_with_its_result_at_quitting(app, luck):
    app.launch(*CLASH, env=luck.on_disk(app.data))
    app.wait((app.data / "current-game").exists)
    with luck.during("full-disk"):
        resign_in_window(app)
        app.find("This game is not being saved. The disk is full.")
        assert not list(app.data.glob("statistics/*"))
    app.quit()

    game, results = read_xml(app.saved_games()[0]), read_xml(app.data / "statistics" / "1.xml")
    assert game[-1].tag == "resign"
    assert {result.get("id") for result in results} == {game.get("id")}


def test_a_game_that_is_left_on_a_full_disk_is_kept_until_there_is_room(app, luck):
    app.launch(*CLASH, env=luck.on_disk(app.data))
    (path,) = app.wait(app.saved_games)
    with luck.during("full-disk"):
        play_in_window(app, "taco")
        app.activate("back")
        app.find("Choose a game")
        assert app.launch_again(path).returncode == 0
        app.find("This game is not being saved. The disk is full.")
        play_in_window(app, "lie")
        app.activate("back")
        app.find("Choose a game")
        app.button(re.compile("^Put Away")).activate()
        app.find("This game is not being saved. The disk is full.")
        assert words_in(path) == []
    app.wait(lambda: words_in(path) == ["TACO", "LIE"])


def test_a_tournament_is_not_drawn_on_a_full_disk_but_goes_on_through_one(app, luck):
    app.launch(env=luck.on_disk(app.data))
    app.activate("tournament")
    with luck.during("full-disk"):
        app.button("Start Tournament").activate()
        dismiss(app, "The Tournament Cannot Be Started")
    app.button("Start Tournament").activate()
    app.button("Play").activate()
    (pairing,) = app.wait(lambda: list(app.data.glob("tournament/pairing-*")))

    with luck.during("full-disk"):
        app.find(re.compile(", to play"))
        write_in_window(app, "/pass")
        app.find("This game is not being saved. The disk is full.")
        app.activate("back")
        app.button("Continue").activate()
        app.find("This game is not being saved. The disk is full.")
    resign_in_window(app)
    app.button("Back to Bracket").activate()
    app.find(re.compile(" beat "))
    assert "pass" in [event.tag for event in read_xml(pairing)]


@slow
def test_the_app_plays_on_in_a_read_only_folder_and_then_catches_up(app):
    app.data.mkdir(parents=True)
    app.program = AS_USER[0]
    with read_only(app.data):
        app.launch(*AS_USER[1:], PROGRAM, *CLASH)
        play_in_window(app, "taco")
        warning = app.find(re.compile("^This game is not being saved.* is read-only")).last_name
    play_in_window(app, "lie")
    app.wait_until_gone(warning)
    app.wait((app.data / "current-game").exists)
    app.kill()
    assert [words_in(path) for path in app.saved_games()] == [["TACO", "LIE"]]
    app.launch(*AS_USER[1:], PROGRAM)
    app.find(re.compile(" played LIE, "))


# Damaged files

STORED = {
    "games/a.wordgrid": "clash-format-1.wordgrid",
    "games/b.wordgrid": "crossword-format-1.wordgrid",
    "tournament/bracket.xml": "tournament-1.xml",
    "tournament/pairing-4.wordgrid": "clash-format-1.wordgrid",
    "statistics/1.xml": "statistics-1.xml",
    "daily/1.xml": "daily-1.xml",
    "lists/a.xml": "word-list-1.xml",
    "lists/a.txt": "word-list-1.txt",
    "house-words/en.xml": "house-words-1.xml",
    "room/rooms/KXM47.xml": "room-1.xml",
}
DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "noise": lambda data: random.Random(SEED).randbytes(len(data)),
}


def dismiss(app, heading):
    app.find(heading)
    app.wait_for_focus(re.compile("^(OK|Close)"))
    app.key("Return")
    app.wait_until_gone(heading)


@slow
@pytest.mark.parametrize("damage", DAMAGE)
def test_with_every_file_damaged_a_game_is_played_and_nothing_is_written_over(app, damage):
    spoil = DAMAGE[damage]
    damaged = {name: spoil((SAMPLES / sample).read_bytes()) for name, sample in STORED.items()}
    replaceable = dict.fromkeys(["current-game", "room/server.xml"], spoil(b"/a/path\n"))
    for name, data in (damaged | replaceable).items():
        (app.data / name).parent.mkdir(parents=True, exist_ok=True)
        (app.data / name).write_bytes(data)

    app.launch()
    app.find("A game that cannot be opened")
    app.find("The saved one cannot be opened")
    for page, name in ("statistics", "statistics/1.xml"), ("tournament", "bracket.xml"):
        app.activate(page)
        app.find(re.compile(f"{name}” cannot be opened"))
    assert app.launch_again("--listen", "127.0.0.1:0").returncode == 0
    dismiss(app, "The Phones Must Join Again")
    app.activate("new-game")
    app.button("Start Game").activate()
    dismiss(app, "The Game Goes On With a Change")
    app.activate("daily")
    app.find(re.compile("Daily Grid, "))
    resign_in_window(app)
    app.quit()

    assert {name: (app.data / name).read_bytes() for name in damaged} == damaged
    assert [len(read_xml(app.data / kind / "2.xml")) for kind in ("statistics", "daily")] == [1, 1]


def test_a_server_keeps_a_damaged_game_and_the_game_of_a_damaged_room(tmp_path):
    with Server(tmp_path) as server:
        first, second, sound = (start_crossword(server) for _ in range(3))
        server.stop()
        next(server.folder.glob(f"games/{first.host.code}-*")).write_text("<match")
        (server.folder / "rooms" / f"{second.host.code}.xml").write_text("<room")
        (server.folder / "server.xml").write_text("<server")
        games = {path: path.read_bytes() for path in server.folder.glob("games/*")}
        for _ in range(2):
            server.start()
            server.stop()
        server.start()

        assert len(games) == 3 and all(path.exists() for path in games)
        assert all(name in server.log.read_text() for name in (first.host.code, "server.xml"))
        first.host.url = sound.host.url = server.url
        assert (first.host.resume().phase, sound.host.resume().phase) == ("lobby", "playing")


def test_a_server_resumes_a_game_that_has_been_mended(tmp_path):
    with Server(tmp_path) as server:
        room = start_crossword(server)
        server.stop()
        (game,) = server.folder.glob("games/*")
        sound = game.read_bytes()
        game.write_text("<match")
        server.start()
        assert room.host.resume().phase == "lobby"
        server.stop()
        game.write_bytes(sound)
        server.start()
        assert room.host.resume().phase == "playing"


# A second program


@contextlib.contextmanager
def playing_in_terminal(*arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([CLI, "play", *arguments], **pipes) as process:
        process.stdin.write("taco\n")
        assert any(" played TACO" in line for line in process.stdout)
        yield process
        process.communicate(timeout=PATIENCE)


@pytest.mark.parametrize("is_new", [True, False])
def test_a_game_is_played_in_one_program_at_a_time(tmp_path, is_new):
    path, link, copy = (tmp_path / name for name in ("game", "link", "copy"))
    link.symlink_to(path)
    arguments = [*CLASH, "--save", path]
    if not is_new:
        play(*arguments)

    with playing_in_terminal(*arguments if is_new else [path]) as first:
        for name in path, link:
            second = wait_for(lambda: (result := play(name)).returncode == 2 and result)
            assert f"“{name}” cannot be opened. {IN_USE}" in second.stderr
        assert play(path, "--save", copy, moves="rest\n").returncode == 0
        first.kill()

    assert play(path, moves="lie\n").returncode == 0
    assert (words_in(path), words_in(copy)) == (["TACO", "LIE"], ["TACO", "REST"])
    assert sorted(tmp_path.iterdir()) == [copy, path, link]


@slow
def test_the_app_and_the_terminal_take_turns_with_a_game(app):
    path = app.home / "game.wordgrid"
    play(*CLASH, "--save", path)
    with playing_in_terminal(path):
        app.launch(path)
        app.find(re.compile(IN_USE))
        dismiss(app, "The Game Cannot Be Opened")
    app.launch_again(path)
    play_in_window(app, "lie")
    assert IN_USE in play(path, moves="rest\n").stderr

    app.activate("back")
    wait_for(lambda: play(path, moves="rest\n").returncode == 0, "the app to let go")
    assert words_in(path) == ["TACO", "LIE", "REST"]


@slow
def test_an_app_in_another_session_leaves_the_game_the_room_and_the_tournament_alone(app):
    app.launch("--listen", "127.0.0.1:0")
    phone = join_app(app, "spectator")
    app.activate("tournament")
    app.button("Start Tournament").activate()
    app.button("Play").activate()
    phone.wait(lambda: phone.scene)

    def read_stored():
        paths = [*app.data.glob("tournament/*"), *app.data.glob("room/**/*.xml")]
        return {path: path.read_bytes() for path in paths}

    stored = read_stored()
    with Desktop() as elsewhere, App(elsewhere, app.home) as second:
        second.launch()
        second.find("The Game Cannot Be Opened")
        second.find("The Room Cannot Be Opened")
        assert "pairing" in (app.data / "current-game").read_text()
        second.activate("tournament")
        second.find(re.compile(f"bracket.xml” cannot be opened. {IN_USE}"))
        second.button("New Tournament").activate()
        second.button("Start Tournament").activate()
        second.find("The Tournament Cannot Be Started")
    assert read_stored() == stored
    resign_in_window(app)
    assert "problem" not in phone.sync().room


def test_a_quit_does_not_unload_the_libraries_under_a_loading_plugin(app, luck):
    with luck.during("slow-plugin"):
        app.launch(*CLASH, env=luck.env | {"GST_REGISTRY_FORK": "no"})
        play_in_window(app, "taco")
        app.wait((luck.switches / "loading").exists, "a plugin to be loaded")
        app.quit()
    assert words_in(app.saved_games()[0]) == ["TACO"]


# A clock that jumps


def wait_until_noticed(server, room, days):
    """A room is saved with the new time at the server's next look at the clock."""
    path = server.folder / "rooms" / f"{room.host.code}.xml"
    then = datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(days)

    def is_dated():
        active = datetime.datetime.fromisoformat(read_xml(path).get("active"))
        return abs(active - then) < datetime.timedelta(hours=1)

    wait_for(is_dated, f"the room to be dated {then}")


def test_a_jump_burns_no_fuse_adds_no_time_and_closes_no_room(tmp_path):
    clock = Clock(tmp_path)
    with Server(tmp_path, env=clock.env) as server:
        left = start_crossword(server)
        for phone in left.phones:
            phone.drop()
        blitz = ServedRoom(server.url, random.Random(SEED), "clash")
        blitz.host.ask("set-option", key="blitz", value="20")
        blitz.host.ask("start")

        for days in 400, -400:
            clock.set_days(days)
            wait_until_noticed(server, left, days)
            shown = blitz.host.resume().sync().shown
            assert 0 <= shown["elapsed"] < 3600 and shown["fuse"]["burning"]
            assert abs(20 - shown["fuse"]["left"] / 1000 - shown["elapsed"] % 20) < 2
        server.stop()
        server.start()
        assert left.host.resume().phase == "playing"


def test_a_start_with_the_clock_ahead_closes_no_room(tmp_path):
    clock = Clock(tmp_path)
    with Server(tmp_path, env=clock.env) as server:
        left = start_crossword(server)
        server.stop()
        clock.set_days(400)
        server.start()
        fresh = start_crossword(server)
        clock.set_days(-400)
        wait_until_noticed(server, fresh, -400)
        clock.set_days(0)
        wait_until_noticed(server, left, 0)
        assert left.host.resume().phase == "playing"


def test_a_room_from_the_future_still_expires(tmp_path):
    clock = Clock(tmp_path)
    clock.set_days(400)
    with Server(tmp_path, env=clock.env) as server:
        start_crossword(server)
        server.stop()
        clock.set_days(0)
        server.flags = "--expire", "1"
        server.start()
        wait_for(lambda: not list(server.folder.glob("*/*")), "the room to go")


@slow
def test_the_daily_grid_and_the_streak_outlast_jumps(app):
    now = datetime.datetime.now(datetime.timezone.utc)
    noon = f"LOCAL{now.hour - 12:+}"
    clock, today = Clock(app.home), now.date()
    (app.data / "daily").mkdir(parents=True)
    yesterday = f'date="{today - datetime.timedelta(1)}" score="1" rival-score="2"'
    (app.data / "daily" / "1.xml").write_text(f'<daily format="1"><grid {yesterday}/></daily>')
    app.launch(env=clock.env | {"TZ": noon})
    app.find("Play today to keep your streak")
    app.activate("daily")
    word = table.read(app).best_clash_word()[0]

    # In the middle of a grid, which stays that of its own day.
    clock.set_days(400)
    play_in_window(app, word.lower())
    for days in 400, -400, 0:
        clock.set_days(days)
        app.activate("back")
        app.find("Crossword")
        if days == 0:
            app.find("Finish today’s grid")
            assert any("1-day streak" in row.description for row in app.find_all("Daily Grid"))
        app.activate("daily")
        app.wait((app.data / f"games/daily-{today + datetime.timedelta(days)}-en.wordgrid").exists)
        assert (word in table.read(app).played) == (days == 0)
    app.quit()
    assert all(int(read_xml(path).get("elapsed")) < 3600 for path in app.saved_games())


@slow
def test_games_saved_under_a_wrong_clock_are_listed_by_those_dates(app):
    now = datetime.datetime.now().timestamp()
    for name, saved_at in ("Early", 0), ("Late", now + 400 * 86400), ("Right", now):
        path = app.data / "games" / f"{name}.wordgrid"
        play(*CLASH, "--players", f"{name},Bo", "--save", path)
        os.utime(path, (saved_at, saved_at))
    app.launch()
    app.find(re.compile(r"^Clash, \d+ days ago"))
    listed = re.findall(r"(Early|Late|Right) 0", " ".join(app.names()))
    assert list(dict.fromkeys(listed)) == ["Late", "Right", "Early"]
