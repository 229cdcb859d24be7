# SPDX-License-Identifier: GPL-3.0-or-later
"""Seeded random input to the real window: no crash, warning, stuck game or lost tile.

The seed fixes the deals and the luck. What is aimed at depends on what the window shows, and so on
timing, which is why a failure prints the last inputs too.
"""

import contextlib
import random
import re
import shutil
import subprocess
import xml.etree.ElementTree as ElementTree
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import fence
import pytest
from desktop import CLI, COMPLAINT, PATIENCE, ROOT, App, Desktop
from ledger import Ledger, LostTile
from monkey import Monkey
from remote import Gone, Refused, Remote
from sight import Sight
from sizes import FULL, SEED

SAMPLES, CASES = ROOT / "tests" / "samples", ROOT / "tests" / "cases"
ENDGAME = (CASES / "crossword-endgames.tsv").read_text().split(" ")[0] + " GQ/K 364/309 0"
BLANKS = "/".join(["15"] * 15) + " AE??RST/GILOORW 0/0 0"
CLASH, CROSSWORD = ("--game", "clash"), ("--game", "crossword")
NARROW, WIDE = (360, 640), (800, 520)
BATCHES_TO_A_ROUND = 3
PAGES = re.compile(r"Wg\w+Page$|About$|Leave TV Mode$|Paused$|Rematch$|Choose the Blank’s Letter$")
# Plain warnings of GTK's own bookkeeping, which it puts right itself.
GTK_SLIPS = "Gtk-WARNING .*: ({})".format(
    "|".join(
        (
            "Broken accounting of active state",  # a popover opens under a press
            "Trying to snapshot GtkGizmo",  # a scroll bar is late
            "GtkText - unexpected blinking selection",  # text is selected in a hidden field
        )
    )
)


@dataclass
class Start:
    """A game from the flags of `wordgrid-cli play`, and where each round goes from it."""

    flags: tuple
    options: dict = field(default_factory=dict)
    window: tuple = WIDE
    animations: bool = False
    detours: tuple = ()  # a file to open, or an action of the window
    has_tv: bool = False
    inputs: int = 800


STARTS = {
    "clash": Start(CLASH, {"grids": "3"}, NARROW, animations=True),
    "clash-blitz-bot": Start((*CLASH, "--bot", "easy", "--size", "4"), {"blitz": "20"}),
    "clash-facing": Start((*CLASH, "--size", "6"), {"seating": "face-to-face", "flames": "on"}),
    "clash-hindi": Start((*CLASH, "--lang", "hi"), inputs=400),
    "crossword-four": Start((*CROSSWORD, "--players", "Ada,Bo,Cy,<Di>"), inputs=1200),
    "crossword-bot": Start((*CROSSWORD, "--bot", "casual"), {}, NARROW, animations=True),
    "crossword-blanks": Start((*CROSSWORD, "--position", BLANKS), {"open-racks": "on"}),
    "crossword-end": Start((*CROSSWORD, "--position", ENDGAME), window=NARROW),
    "review": Start(
        CROSSWORD, window=NARROW, detours=(CASES / "lessons.gcg", SAMPLES / "crossword.gcg")
    ),
    "tournament": Start(CLASH, detours=("tournament",)),
    "pages": Start(
        CLASH,
        detours=("word-lists", "checker", "statistics", "preferences", "new-game", "daily"),
        inputs=1200,
    ),
    "tv-room": Start(CROSSWORD, detours=("new-game", None, None, "room"), has_tv=True),
}


def has_phones(ledger):
    return ledger is not None and any("device" in seat for seat in ledger.seats)


class Trial:
    def __init__(self, app, chooser, start, luck):
        self.app, self.chooser, self.start, self.luck = app, chooser, start, luck
        self.monkey = Monkey(app, luck)
        self.figures, self.pages = Counter(), set()
        self.phone = None

    # Setting out

    def deal(self):
        self.figures["deals"] += 1
        path = self.app.data / "games" / f"dealt-{self.figures['deals']}.wordgrid"
        path.parent.mkdir(parents=True, exist_ok=True)
        seed = ("--seed", str(self.luck.randrange(1 << 32)))
        command = [CLI, "play", "--save", path, *seed, *self.start.flags]
        subprocess.run(command, input=b"", stdout=subprocess.DEVNULL, env=self.app.env, check=True)
        game = ElementTree.parse(path)
        game.find("options").attrib.update(self.start.options)
        game.write(path, "utf-8")
        return path

    def launch(self):
        app, files = self.app, self.app.home / "files"
        fence.confine(app, self.start.animations)
        app.complaint = re.compile(rf"^(?!.*{GTK_SLIPS}).*({COMPLAINT.pattern})", re.MULTILINE)
        # The toolkit keeps its caches to the end. A critical warning ends with a backtrace.
        app.env["ASAN_OPTIONS"] = "detect_leaks=0:handle_abort=1:handle_sigtrap=1"
        app.env["G_DEBUG"] = "fatal-criticals"
        app.set_setting("window-size", self.start.window)
        files.mkdir()
        offered = CASES / "words-small.txt", CASES / "lessons.gcg", SAMPLES / "statistics-1.xml"
        self.chooser.files = [Path(shutil.copy(path, files)) for path in offered]
        if "tournament" in self.start.detours:
            (app.data / "tournament").mkdir(parents=True)
            shutil.copy(SAMPLES / "tournament-1.xml", app.data / "tournament" / "bracket.xml")
        app.launch(self.deal(), *["--tv", "--listen", "127.0.0.1:0"] * self.start.has_tv)
        search = ("xdotool", "search", "--onlyvisible", "--name", "^WordGrid$")
        app.window = app.wait(lambda: app.desktop.run(*search, check=False).strip(), "the window")
        self._try_the_fence()

    def _try_the_fence(self):
        self.chooser.requests = 0
        self.app.wait(lambda: Sight(self.app).is_game, "the game")
        self.app.activate("open")
        self.app.wait(lambda: self.chooser.requests, "the stand-in for the file chooser")

    def open(self, path):
        assert self.app.launch_again(path).returncode == 0

    def invite_phone(self):
        """It takes a seat in the lobby. The room may have been closed, locked or cleared."""
        rooms = list(self.app.data.glob("room/rooms/*.xml"))
        with contextlib.suppress(OSError, Gone, Refused):
            if self.phone:
                phone, self.phone = self.phone, None
                self.phone = phone.resume().sync()
            elif rooms:
                server = ElementTree.parse(self.app.data / "room" / "server.xml").getroot()
                phone = Remote(f"http://127.0.0.1:{server.get('port')}/")
                self.phone = phone.join(rooms[0].stem, "phone", f"Phone {self.figures['phones']}")
                self.figures["phones"] += 1

    # Checking

    def read_ledger(self):
        """Of the open game. One that has just ended is on its way to another folder."""
        with contextlib.suppress(FileNotFoundError, IsADirectoryError):
            path = self.app.data / (self.app.data / "current-game").read_text().strip()
            return Ledger(path.read_text()) if path.suffix == ".wordgrid" else None

    def compare(self, sight, ledger):
        if ledger.game == "clash":
            return ledger.compare(sight.read_clash(ledger.tiles.board))
        board, hand = sight.read_crossword()
        is_all_bots = all("bot" in seat for seat in ledger.seats)
        may_withhold = sight.hides_racks or has_phones(ledger) or is_all_bots
        return ledger.compare(board, hand or (None if may_withhold else []), sight.bag)

    def look(self, patience=PATIENCE):
        """The window and its game, once their tiles agree: input may still be on its way."""

        def agree():
            nonlocal difference
            log = self.app.log.read_text()
            if self.app.complaint.search(log):
                raise RuntimeError(log)
            sight, ledger = Sight(self.app), self.read_ledger()
            if not (sight.is_game and ledger) or sight.has("Paused"):
                return sight, ledger
            difference = self.compare(sight, ledger)
            self.figures["tile counts"] += not difference
            return None if difference else (sight, ledger)

        difference = None
        try:
            sight, ledger = self.app.wait(agree, "the tiles to add up", patience)
        except AssertionError as error:
            raise LostTile(f"{error}: {difference}") from error
        self.pages.update(filter(PAGES.match, sight.names))
        return sight, ledger

    def _step_towards_move(self, sight, ledger, may_pass):
        """What a player would do next. Returns whether that was to try a move."""
        app = self.app
        if sight.dialogs:
            # Not by Escape: this window manager does not give it the keyboard back.
            sight.dialogs[-1].perform("window.close")
        elif button := sight.find_way_on():
            with contextlib.suppress(AssertionError):  # input that was on its way has removed it
                button.activate()
        elif sight.is_start and (dealt := list(app.data.glob("games/dealt-*.wordgrid"))):
            self.open(dealt[0])
        elif sight.is_start or sight.is_finished or (sight.is_game and has_phones(ledger)):
            self.figures["results"] += sight.is_finished
            self.open(self.deal())
        elif not (sight.is_game and ledger):
            app.key("Escape", "alt+Left")
        else:
            move = "/pass" if may_pass else ledger.suggest(sight.read_crossword()[1])
            app.key("--delay", 2, "Escape", "ctrl+Return", "ctrl+a")
            app.xdotool("type", "--delay", 2, move + "\r")
            return True
        return False

    def make_move(self, patience=PATIENCE):
        """Finds the way back to a game, which must accept a word or else a pass."""
        tries = defaultdict(list)  # by game: how many moves it had at each

        def has_moved():
            sight, ledger = self.look()
            if tries and sight.is_finished:
                return True
            before = tries.get(ledger and ledger.id, [])
            if before and ledger.moves > before[0]:
                return True
            if self._step_towards_move(sight, ledger, may_pass=len(before) > 1):
                tries[ledger.id].append(ledger.moves)
            return False

        if self.phone and self.phone.is_on_turn:
            with contextlib.suppress(OSError, Gone, Refused):
                self.phone.act("pass")
        self.app.wait(has_moved, "a move to be accepted", patience)
        self.figures["moves proved"] += 1

    def audit_saves(self):
        for path in self.app.data.rglob("*.wordgrid"):
            ledger = Ledger(path.read_text())
            subprocess.run([CLI, "show", path], stdout=subprocess.DEVNULL, check=True)
            self.figures.update(games=1, moves=ledger.moves, words=ledger.words)
        self.figures["slips of GTK's"] = len(re.findall(GTK_SLIPS, self.app.log.read_text()))
        assert not list(self.app.data.glob("damaged-games/*"))

    # Playing

    def play_round(self):
        if self.start.has_tv:
            self.invite_phone()
        detour = self.luck.choice(self.start.detours or [None])
        if detour:
            (self.open if isinstance(detour, Path) else self.app.activate)(detour)
        for _ in range(BATCHES_TO_A_ROUND):
            sight, ledger = self.look()
            is_clash = ledger and ledger.game == "clash"
            letters = ledger.tiles.board.values() if is_clash else sight.read_crossword()[1]
            self.monkey.play(sight, "".join(letters).lower())
        self.make_move(4 * PATIENCE)

    def run(self, inputs):
        try:
            while self.monkey.total < inputs:
                self.play_round()
            self.app.quit()
            self.audit_saves()
        except BaseException:
            print(f"\nWORDGRID_SEED={SEED}; the last of {self.monkey.total} inputs:")
            print(*self.monkey.recent, sep="\n")
            if self.app.process and self.app.process.poll() is None:
                self.app.screenshot(self.app.home / "failure.png")
                print(f"See {self.app.home}/failure.png, of", Sight(self.app).names)
                print("The focus is on", self.app.root.focus())
            raise


@pytest.fixture(scope="module")
def totals():
    figures, pages = Counter(), set()
    yield figures, pages
    print(f"\nIn all: {dict(figures)}\nSeen: {sorted(pages)}")


@pytest.fixture
def new_trial(tmp_path):
    with contextlib.ExitStack() as stack:

        def begin(name):
            second = ("--second", "960x540") * STARTS[name].has_tv
            desktop = stack.enter_context(Desktop("1024x720", *second))
            fence.unbind_window_manager(desktop)
            chooser = stack.enter_context(contextlib.closing(fence.FileChooser(desktop)))
            app = stack.enter_context(App(desktop, tmp_path))
            trial = Trial(app, chooser, STARTS[name], random.Random(f"{SEED} {name}"))
            trial.launch()
            return trial

        yield begin


@pytest.mark.skipif(not FULL, reason="what it does depends on timing; build-aux/stress runs it")
@pytest.mark.parametrize("name", STARTS)
def test_random_input(name, new_trial, totals):
    trial = new_trial(name)
    trial.run(STARTS[name].inputs)
    print(f"\n{dict(trial.monkey.counts + trial.figures)}")
    totals[0].update(trial.monkey.counts + trial.figures)
    totals[1].update(trial.pages)
    assert trial.figures["tile counts"] > 0


def test_a_tile_from_nowhere_is_noticed_in_a_save():
    text = (SAMPLES / "crossword-format-1.wordgrid").read_text()
    assert Ledger(text).tiles.bag.total() == 72
    for old, new in ('drawn="SY"', 'drawn="ZZ"'), ("h8=K", "h8=Z"), ('"ACRÅ"', '"ACR"'):
        with pytest.raises(LostTile):
            Ledger(text.replace(old, new))


@pytest.mark.skipif(not FULL, reason="it waits for what never comes")
def test_the_checks_can_fail(new_trial):
    trial = new_trial("crossword-blanks")
    trial.make_move()
    (save,) = trial.app.saved_games()
    text = save.read_text()

    save.write_text(text.replace("GILOORW", "GILOORE"))
    with pytest.raises(LostTile, match="'.*W.*' is none of"):
        trial.look(patience=3)
    save.write_text(text)

    trial.app.key = trial.app.xdotool = lambda *words: None
    with pytest.raises(AssertionError, match="a move to be accepted"):
        trial.make_move(patience=3)

    trial.app.log.write_text("(wordgrid:1): Gtk-CRITICAL **: a false alarm")
    with pytest.raises(RuntimeError, match="a false alarm"):
        trial.look()
    trial.app.log.write_text("")
