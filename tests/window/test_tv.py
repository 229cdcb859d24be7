# SPDX-License-Identifier: GPL-3.0-or-later
"""TV mode on two monitors, on a mirrored pair and on one."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import table
from desktop import ROOT, App, Desktop, wait_for

TV = "WordGrid TV"
QUESTION = "On the TV, Behind Ready"
POSITION = "/".join(["15"] * 15) + " ACE?RSU/GILOORW 0/0 0"
CROSSWORD = ("--game", "crossword", "--position", POSITION)
GRID = '<grid position="CATS/OREN/DLIE/MPST ..../..../..../.... r 0 -"/>'
SECRET = re.compile(r", rack \d$|, pending, ")
LOOPBACK = "'127.0.0.1:0'"
IDLE = 8  # GTK_APPLICATION_INHIBIT_IDLE


@pytest.fixture(scope="module")
def two_monitors():
    with Desktop("1280x800", "--second", "1920x1080") as private:
        yield private


@pytest.fixture
def laptop(two_monitors, tmp_path):
    """A new user's WordGrid on a laptop with a TV beside it, not yet launched."""
    plug_in(two_monitors)
    two_monitors.run("xdotool", "mousemove", 1, 1)
    with App(two_monitors, tmp_path) as user:
        user.skip_rule_cards()
        yield user


def plug_in(desktop, place="--right-of"):
    desktop.run("xrandr", "--output", "DUMMY1", "--mode", "tv", place, "DUMMY0")


@contextmanager
def running(app, *command, **options):
    with subprocess.Popen(command, env=app.env, **options) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def listed_portal(desktop):
    """GTK asks a portal only if the bus could start one."""
    folder = Path(desktop.env["XDG_DATA_HOME"], "dbus-1", "services")
    service = folder / "org.freedesktop.portal.Desktop.service"
    reload = "gdbus call -e -d org.freedesktop.DBus -o / -m org.freedesktop.DBus.ReloadConfig"
    folder.mkdir(parents=True, exist_ok=True)
    service.write_text(f"[D-BUS Service]\nName={service.stem}\nExec=/bin/false\n")
    desktop.run(*reload.split())
    try:
        yield
    finally:
        service.unlink()
        desktop.run(*reload.split())


def launch(app, *arguments):
    app.launch(*arguments)
    app.window = find_window(app, "WordGrid")


def find_window(app, title):
    search = ("xdotool", "search", "--onlyvisible", "--name", f"^{title}$")
    return app.wait(lambda: app.desktop.run(*search, check=False).strip(), title)


def find_on_tv(app, name):
    tv = app.find(TV)
    return app.wait(lambda: tv.find_now(name), f"{name!r} on the TV")


def assert_no_secret(node):
    assert [each.last_name for each in node.find_all(SECRET)] == []


def wait_for_keyboard(app):
    """Once the TV is up, so that it has had its chance to take the focus."""
    find_window(app, TV)
    app.wait(lambda: is_active(app), "the focus")


def is_active(app):
    window = app.desktop.run("xdotool", "getactivewindow", check=False).strip()
    return window == app.window and app.root.first_child().has("active")


def is_fullscreen(app):
    return "FULLSCREEN" in app.desktop.run("xprop", "-id", app.window, "_NET_WM_STATE")


def uncover(app):
    app.button("Ready")
    app.key("Return")
    app.find(re.compile(", rack 1$"))


def solo_game(app):
    """Against a person who plays elsewhere, so that this computer's rack needs no Ready."""
    saved = ROOT / "tests" / "samples" / "crossword-format-1.wordgrid"
    text = re.sub(r"<(play|swap|pass|resign) .*", "", saved.read_text())
    path = app.home / "solo.wordgrid"
    path.write_text(re.sub(r'<seat name="(Bo|Cleo)', r'<seat device="sofa" name="\1', text))
    return path


# A second monitor


def test_the_tv_follows_the_game_and_never_holds_a_rack(laptop):
    launch(laptop, "--tv", *CROSSWORD)
    for name in ("Player 1 to play", "86 tiles in the bag", "0 minutes played", "Star, H8"):
        find_on_tv(laptop, name)
    geometry = ("xdotool", "getwindowgeometry", find_window(laptop, TV))
    laptop.wait(lambda: re.search(r"1280,0 .*1920x1080", laptop.desktop.run(*geometry), re.S))

    wait_for_keyboard(laptop)
    uncover(laptop)
    laptop.type("care")
    laptop.find("E, 1 point, pending, K8")
    assert_no_secret(laptop.find(TV))
    laptop.key("Return")
    find_on_tv(laptop, re.compile("^CARE. verb: feel concern"))
    for name in ("E, 1 point, K8", "Player 1, 12 points", "Player 2 to play", re.compile("CARE")):
        find_on_tv(laptop, name)
    uncover(laptop)
    assert_no_secret(laptop.find(TV))


def test_the_tv_shows_the_word_in_the_making_the_fuse_a_pause_and_the_result(laptop):
    launch(laptop, "--tv", table.write_save(laptop, "clash", GRID, 'blitz="60"'))
    for name in ("Paused", "Hidden, A1", "Fuse, 60 seconds left"):
        find_on_tv(laptop, name)
    wait_for_keyboard(laptop)
    laptop.wait_for_focus("Resume")
    laptop.key("Return")
    find_on_tv(laptop, "C, free, A1")
    laptop.type("taco")
    find_on_tv(laptop, "O, rack 4")
    laptop.key("Return")
    find_on_tv(laptop, "Blue to play")
    laptop.key("ctrl+shift+p")
    find_on_tv(laptop, "Red to play")
    laptop.key("ctrl+shift+p")
    laptop.wait_for_focus("End Grid")
    assert not laptop.find(TV).find_all("End Grid")
    laptop.key("Return")
    find_on_tv(laptop, "Red wins")
    assert not laptop.find(TV).find_all("Rematch")
    laptop.key("alt+Left")
    find_on_tv(laptop, re.compile("^Crossword"))


def test_between_games_the_tv_invites_to_the_room(laptop):
    launch(laptop, "--tv")
    find_on_tv(laptop, re.compile("^Crossword"))
    assert not laptop.find(TV).find_all("Scan to Join")
    laptop.launch_again("--listen", "127.0.0.1:0")
    for name in ("QR code for joining", re.compile(r"^127\.0\.0\.1:"), "Nobody has joined yet"):
        find_on_tv(laptop, name)


def test_the_tv_tells_latecomers_the_code_and_invites_again_after_a_game(laptop):
    save = table.write_save(laptop, "clash", GRID)
    launch(laptop, "--tv", "--listen", "127.0.0.1:0", save)
    find_on_tv(laptop, re.compile(r"^Join at 127\.0\.0\.1:\d+ with code \w{5}$"))
    wait_for_keyboard(laptop)
    laptop.type("/resign\n")
    laptop.click(laptop.button("Resign"))
    find_on_tv(laptop, "Blue wins")
    laptop.click(laptop.button("New Game"))
    find_on_tv(laptop, "QR code for joining")
    laptop.key("alt+Left")
    find_on_tv(laptop, "Blue wins")


def test_the_keyboard_stays_with_the_laptop(laptop):
    launch(laptop, "--game", "clash", "--seed", "1")
    square = laptop.wait_for_focus(re.compile(", A1$"))
    laptop.key("ctrl+shift+t")
    wait_for_keyboard(laptop)
    laptop.xdotool("mousemove", 2240, 540, "click", 1, "mousemove", 1, 1)

    def moves_on():
        laptop.key("Home", "Right")
        return not square.has("focused")

    laptop.wait(moves_on, "a key to reach the board")
    laptop.key("ctrl+shift+t")
    laptop.wait_until_gone(TV)


def test_unplugging_and_replugging_lose_and_uncover_nothing(laptop):
    launch(laptop, "--tv", *CROSSWORD)
    wait_for_keyboard(laptop)
    uncover(laptop)
    laptop.type("car")
    laptop.find("R, 1 point, pending, J8")

    laptop.desktop.run("xrandr", "--output", "DUMMY1", "--off")
    laptop.wait_until_gone(TV)
    laptop.button("Ready")
    assert_no_secret(laptop.root)

    plug_in(laptop.desktop)
    laptop.click(laptop.button(re.compile("^_?Play on TV")))
    find_on_tv(laptop, "Star, H8")
    assert_no_secret(laptop.root)
    laptop.click(laptop.button("Ready"))
    laptop.find("R, 1 point, pending, J8")
    assert_no_secret(laptop.find(TV))


@pytest.mark.parametrize("flags", [["--tv"], []])
def test_a_display_that_becomes_mirrored_covers_the_rack(laptop, flags):
    launch(laptop, *flags, solo_game(laptop))
    if flags:
        wait_for_keyboard(laptop)
    laptop.find(re.compile(", rack 1$"))

    plug_in(laptop.desktop, "--same-as")
    laptop.find(QUESTION if flags else "Ready")
    assert_no_secret(laptop.root)
    assert not laptop.find_all(TV)
    if flags:
        laptop.key("Escape")
        laptop.button("Ready")
        assert_no_secret(laptop.root)


def test_a_second_launch_opens_the_tv_and_closing_the_window_closes_it(laptop):
    launch(laptop)
    assert laptop.launch_again("--tv", *CROSSWORD).returncode == 0
    find_on_tv(laptop, "Star, H8")
    wait_for_keyboard(laptop)
    laptop.key("ctrl+w")
    assert laptop.wait_for_exit() == 0


def test_the_screen_does_not_blank_during_a_game(laptop):
    report = laptop.home / "inhibitors.json"

    def wait_for_inhibitors(expected):
        wait_for(lambda: report.exists() and json.loads(report.read_text()) == expected, expected)

    stand_in = ROOT / "tests" / "support" / "session_manager.py"
    with listed_portal(laptop.desktop), running(laptop, sys.executable, stand_in, report):
        wait_for_inhibitors([])
        launch(laptop, "--tv", *CROSSWORD)
        wait_for_inhibitors([["A game is on the TV", IDLE]])
        wait_for_keyboard(laptop)
        laptop.key("alt+Left")
        wait_for_inhibitors([])
        laptop.launch_again(*CROSSWORD)
        wait_for_inhibitors([["A game is on the TV", IDLE]])
        laptop.key("ctrl+shift+t")
        wait_for_inhibitors([])
        laptop.quit()


def test_under_wayland_the_tv_follows_and_leaves_the_keyboard_alone(app):
    def find_output(name):
        windows = app.desktop.run("xwininfo", "-root", "-tree")
        found = re.search(rf'(0x\w+) "Weston Compositor - {name}"', windows)
        return found and found[1]

    weston = "weston --socket=wl --no-config --idle-time=0 --use-pixman --backend=x11-backend.so"
    outputs = "--output-count=2 --width=1400 --height=900"
    with running(app, *weston.split(), *outputs.split(), stderr=subprocess.DEVNULL):
        own, tv = (wait_for(lambda: find_output(name), name) for name in ("screen0", "screen1"))
        wait_for(Path(app.env["XDG_RUNTIME_DIR"], "wl").exists, "the compositor")
        # A new window opens where the pointer is.
        app.xdotool("windowmove", tv, 0, 1000, "windowactivate", "--sync", own)
        app.xdotool("mousemove", "--window", own, 9, 99, "mousemove_relative", 1, 1)
        app.start("--tv", *CROSSWORD, env={"WAYLAND_DISPLAY": "wl", "GDK_BACKEND": "wayland"})
        find_on_tv(app, "Player 1 to play")
        app.wait(lambda: app.find(TV).extents[2:] == (1400, 900), "the TV to fill its output")

        def is_uncovered_by_key():
            app.key("Return")
            return app.find_all(SECRET)

        if app.root.toolkit_version < (4, 10):
            app.wait(is_uncovered_by_key, "a key to reach Ready")
        else:  # Weston 10 gives no window the keyboard after one of current GTK's has closed.
            app.button("Ready").activate()
        app.find(SECRET)
        assert_no_secret(app.find(TV))

        app.xdotool("windowactivate", "--sync", tv, "key", "alt+F4")  # unplugs it
        app.wait_until_gone(TV)
        app.button("Ready")
        assert_no_secret(app.root)
        app.quit()


# One monitor


def choose(app, place):
    app.wait_for_focus("On Phones")
    assert_no_secret(app.root)
    app.click(place)
    app.wait(lambda: is_fullscreen(app), "full screen")


def test_with_racks_on_phones_none_is_shown_and_the_host_can_get_out(app):
    app.set_setting("listen", LOOPBACK)
    app.launch("--tv", solo_game(app))
    choose(app, "On Phones")
    app.find("Åsa has no phone, and racks stay off the TV.")
    assert not app.find_all("Ready")
    assert_no_secret(app.root)

    app.key("ctrl+n")
    app.button(re.compile("Start"))
    app.key("Escape")
    app.find(re.compile("minutes played$"))
    assert_no_secret(app.root)

    app.button("Leave TV Mode").activate()
    app.find(re.compile(", rack 1$"))
    app.wait(lambda: not is_fullscreen(app), "a window again")


def test_racks_on_phones_is_the_default_and_opens_a_room(app):
    app.set_setting("listen", LOOPBACK)
    app.launch("--tv")
    app.wait_for_focus("On Phones")
    app.key("Return")
    app.find("Scan to Join")
    app.button("Leave TV Mode")
    app.wait_for_focus(re.compile("^Clash"))
    app.key("Return")
    app.button(re.compile("Start"))


def test_behind_ready_even_a_lone_rack_waits(app):
    app.launch("--tv", solo_game(app))
    choose(app, QUESTION)
    app.wait_for_focus("Ready")
    assert_no_secret(app.root)
    uncover(app)


def test_open_for_all_shows_each_rack_on_its_turn_and_all_in_the_next_game(app):
    app.skip_rule_cards()
    app.set_setting("lobbies", {"crossword": ([("", ""), ("", "")], {"language": "en"})})
    app.launch("--tv", *CROSSWORD)
    choose(app, "Open for All")
    app.find("C, 3 points, rack 2")
    app.type("care\n")
    app.find(re.compile("^W, 4 points, rack"))

    app.key("ctrl+n")
    app.click(app.button(re.compile("Start")))
    app.wait(lambda: len(app.find_all(re.compile("^Rack of "))) == 2, "both racks")


def test_clash_needs_no_question_until_a_game_with_racks_follows(app):
    app.launch("--tv", "--game", "clash")
    app.wait(lambda: is_fullscreen(app), "full screen")
    app.wait_for_focus(re.compile(", A1$"))
    app.launch_again(*CROSSWORD)
    app.wait_for_focus("On Phones")
    app.key("Escape")
    app.wait_for_focus("Ready")
    app.wait(lambda: not is_fullscreen(app), "a window again")
