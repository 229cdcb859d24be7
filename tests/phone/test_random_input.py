# SPDX-License-Identifier: GPL-3.0-or-later
"""Seeded random input to the phone page: no error, stuck game or lost tile.

The seed fixes the luck, but not the server's deals or the timing, so a failure prints the last
inputs too.
"""

import contextlib
import random
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from browser import DevToolsError
from desktop import COMPLAINT, PATIENCE, wait_for
from hosts import Server, SlowNetwork
from ledger import Ledger, LostTile
from phone import PHONE, SMALL, as_pattern
from remote import Gone, Refused, Remote
from sizes import FULL, SEED
from thumbs import Thumbs

WIRETAP = Path(__file__).with_name("wiretap.js").read_text()
BATCHES_TO_A_ROUND = 3
COARSE = 0.5  # device pixels to a CSS pixel, as painting is most of the cost
MISHAPS = {"rotations": 8, "reloads": 3, "drops": 6, "restarts": 1, "calm batches": 30}
RIVAL = "Rival"


@dataclass
class Start:
    """The page's device in a room with a rival, who speaks the protocol, or with a computer."""

    game: str
    kind: str = "Own screen"
    names: tuple = ("Ada",)
    options: dict = field(default_factory=dict)
    bot: str = None
    hosts: bool = False
    screen: tuple = SMALL
    moves: bool = False  # and sounds
    delay: float = 0
    inputs: int = 1200


STARTS = {
    "clash": Start("clash", "Player phone", options={"grids": "3"}, moves=True, delay=0.1),
    "clash-blitz-bot": Start("clash", options={"blitz": "20", "size": "4"}, bot="easy", hosts=True),
    "clash-hindi": Start("clash", options={"language": "hi"}, inputs=600),
    "crossword": Start("crossword", "Player phone", screen=PHONE, delay=0.2),
    "crossword-host": Start("crossword", hosts=True, inputs=1800),
    "crossword-shared": Start("crossword", "Shared phone", ("Ada", "<Bo>", "Cy"), inputs=1800),
    "crossword-bot": Start("crossword", options={"open-racks": "on"}, bot="casual", inputs=1800),
    "main-screen": Start("crossword", "Main screen", (), bot="beginner", inputs=400),
}


def name_square(cell, side):
    return f"{chr(ord('A') + cell % side)}{cell // side + 1}"


def sort_tiles(state):
    """The played tiles by square, and the rack with the pending tiles."""
    board, (cells, rack) = {}, state["shown"]
    hand = ["?" if ",blank" in tile else tile[0] for tile in rack if tile]
    for cell, tile in enumerate(cells):
        letter, *marks = (tile or "").split(",")
        if "pending" in marks:
            hand.append("?" if "blank" in marks else letter)
        elif tile and "selected" not in marks:  # which is a hint
            square = name_square(cell, state["scene"]["size"])
            board[square] = letter.lower() if "blank" in marks else letter
    return board, hand


class Trial:
    def __init__(self, phone, folder, start, luck):
        self.phone, self.folder, self.start, self.luck = phone, folder, start, luck
        self.thumbs = Thumbs(phone, luck)
        self.network = SlowNetwork(start.delay)
        self.figures, self.sheets = Counter(), set()
        self.server = self.rival = None
        phone.call("Page.addScriptToEvaluateOnNewDocument", source=f"{{{WIRETAP}}}")
        if not start.moves:
            phone.call("Page.addScriptToEvaluateOnNewDocument", source="delete window.AudioContext")

    def close(self):
        self.network.close()
        self.close_room()

    # The room

    def close_room(self):
        if self.server:
            self.server.kill()

    def make_room(self):
        """On a new server, as one address may make only a few."""
        start, home = self.start, self.folder / f"server-{self.figures['rooms']}"
        url = f"http://127.0.0.1:{self.network.port}/"
        home.mkdir()
        server = Server(home, "--public-url", url, "--ping", "600")
        self.network.target = server.port
        self.close_room()
        self.server = server
        self.figures["rooms"] += 1

        direct = f"http://127.0.0.1:{server.port}/"
        host = Remote(direct).create("spectator")
        host.ask("set-game", game=start.game)
        for key, value in start.options.items():
            host.ask("set-option", key=key, value=value)
        self.phone.resize(start.screen, COARSE)
        self.phone.join(f"{url}?room={host.code}", start.kind, *start.names)
        self.rival = host
        if not (start.bot and start.names):
            host.ask("change", kind="phone", names=[RIVAL])
        if start.bot:
            host.ask("add-seat", bot=start.bot)
        if start.hosts:
            self.rival = Remote(direct).join(host.code, "spectator")
            host.ask("leave")
            if not start.bot:
                self.rival.ask("change", kind="phone", names=[RIVAL])
        self.phone.wait(lambda: self._is_playable(self.look()), "word of the full table")

    def let_rival_play(self):
        """It may have been sent away, and the game may move on under it."""
        rival = self.rival
        with contextlib.suppress(Gone, Refused, OSError):
            try:
                rival.sync()
            except (Gone, OSError):
                rival.resume().sync()
            if answers := rival.scene.get("prompt", {}).get("answers"):
                rival.act(self.luck.choice(answers)["id"])
            elif rival.is_on_turn and not rival.scene.get("finished"):
                rival.input("command", text=self.read_ledger().suggest(rival.rack))
                if rival.is_on_turn:
                    rival.act("pass")

    def disturb(self):
        """What happens to a phone besides its owner's fingers."""
        (mishap,) = self.luck.choices(list(MISHAPS), MISHAPS.values())
        if mishap == "rotations":
            self.phone.resize(self.phone.size[::-1], COARSE)
        elif mishap == "reloads":
            self.phone.reload()
        elif mishap == "drops":
            self.network.cut()
        elif mishap == "restarts":
            self.server.kill()
            self.server.start()
        self.figures[mishap] += 1

    # Checking

    def read_ledger(self):
        saves = sorted(self.server.home.rglob("*.wordgrid"), key=lambda path: path.stat().st_mtime)
        return Ledger(saves[-1].read_text())

    def compare(self, state):
        scene = state.get("scene")
        if state["scale"] != 1:
            return "the page is magnified"
        if state["leftovers"]:
            return f"there is still {state['leftovers']}"
        if state["page"] != "table" or not scene:
            return "the page lags" if state["page"] == "table" or scene else None
        if state["shown"] != state["told"]:
            pairs = enumerate(zip(sum(state["shown"], []), sum(state["told"], [])))
            return f"shown and told differ: {[pair for pair in pairs if len(set(pair[1])) > 1]}"
        if scene.get("prompt", {}).get("title") == "Paused":
            return None
        board, hand = sort_tiles(state)
        seat = scene.get("seat") if "rack" in scene and not scene.get("covered") else None
        bag = re.search(r"(\d+) tiles? in the bag", scene.get("status", ""))
        is_out = seat is None or scene["players"][seat].get("out")
        return self.read_ledger().compare(
            board, None if is_out else hand, bag and int(bag[1]), [seat]
        )

    def look(self, patience=PATIENCE):
        """The page's state, once the server has answered and their tiles agree."""

        def agree():
            nonlocal difference
            with contextlib.suppress(DevToolsError, FileNotFoundError, IndexError):
                state = self.phone.evaluate("wiretap.state()")
                errors, log = self.phone.list_errors(), self.server.log.read_text()
                if errors or COMPLAINT.search(log):
                    raise RuntimeError(f"{errors}\n{log}")
                difference = self.compare(state) if state else "the server has not answered"
                return None if difference else state

        difference = None
        try:
            state = wait_for(agree, "the tiles to add up", patience)
        except AssertionError as error:
            raise LostTile(f"{error}: {difference}") from error
        self.figures["tile counts"] += state["page"] == "table"
        self.sheets.add(state.get("sheet") or state["page"])
        return state

    def _tap(self, name):
        if point := self.phone.probe("locate", as_pattern(name)):
            self.phone.tap(point)
        return point

    def _command(self, state, message, button):
        """The host's, whoever that is."""
        if any(d.get("host") and d["id"] == state["device"] for d in state["room"]["devices"]):
            self._tap(button)
        else:
            with contextlib.suppress(Refused):
                self.rival.ask(message)

    def _is_playable(self, state):
        """Random taps may leave the room, empty it, or end the game for this device."""
        room = state.get("room")
        if state["page"] == "join" or not room:
            return False
        paired = {device["id"] for device in room["devices"]}
        seated = {seat["device"] for seat in room["seats"] if "device" in seat}
        is_seated, has_gaps = state["device"] in seated, {*seated, self.rival.id} - paired
        can_start = room.get("lobby", {"canStart": True}).get("canStart")
        return is_seated == bool(self.start.names) and can_start and not has_gaps

    def _take_turn(self, state, may_pass):
        if may_pass:
            if not self._tap(re.compile("^(Clear|Cancel|Close Definition)$")):
                self._tap("Pass")
            return
        self.phone.evaluate("document.querySelector('.move-box input').select()")
        self.phone.evaluate("document.querySelector('.move-box input').focus()")
        self.phone.call("Input.insertText", text=self.read_ledger().suggest(sort_tiles(state)[1]))
        self.phone.key("Enter")

    def _step_towards_move(self, state, may_pass):
        """What a player would do next. Returns whether that was to try a move."""
        scene = state.get("scene") or {}
        answers = scene.get("prompt", {}).get("answers", [])
        if not self._is_playable(state):
            self.make_room()
        elif answers:
            self._tap(next((a for a in answers if a.get("suggested")), answers[0])["label"])
        elif state.get("sheet"):
            self.phone.key("Escape")
        elif not scene:
            self._command(state, "start", "Start")
        elif scene.get("over"):
            self.figures["results"] += 1
            self._command(state, "rematch", "Rematch")
        elif scene.get("finished"):
            self._tap("Next Grid")
        elif scene.get("covered"):
            self._tap(re.compile(" Is Ready$"))
        elif scene.get("seat") == scene["turn"]:
            self._take_turn(state, may_pass)
            return True
        elif not self.start.names:
            return True
        return False

    def make_move(self, patience=PATIENCE):
        """Finds the way back to a game, which must accept a typed word or a tap on Pass."""
        tried, passes = {}, self.luck.random() < 0.25  # by game: its moves at the first try

        def has_moved():
            state = self.look()
            game = self.read_ledger() if state.get("scene") else None
            if game and game.moves > tried.get(game.id, game.moves):
                return True
            if self._step_towards_move(state, may_pass=passes or bool(tried)):
                tried.setdefault(game.id, game.moves)
            self.let_rival_play()
            return False

        wait_for(has_moved, "a move to be accepted", patience)
        self.figures["moves proved"] += 1

    # Playing

    def run(self, inputs):
        try:
            self.make_room()
            self.make_move(4 * PATIENCE)
            while self.thumbs.counts.total() < inputs:
                for _ in range(BATCHES_TO_A_ROUND):
                    self.let_rival_play()
                    self.thumbs.play()
                    self.disturb()
                    if self.luck.random() < 0.5:
                        self.look()
                self.make_move(4 * PATIENCE)
        except BaseException:
            print(f"\nWORDGRID_SEED={SEED}; the last of {self.thumbs.counts.total()} inputs:")
            print(*self.thumbs.recent, sep="\n")
            self.phone.screenshot(self.folder / "failure.png")
            print(f"See {self.folder}/failure.png, of", self.phone.text())
            raise


@pytest.fixture(scope="module")
def totals():
    figures, sheets = Counter(), set()
    yield figures, sheets
    print(f"\nIn all: {dict(figures)}\nSeen: {sorted(sheets)}")


@pytest.fixture
def new_trial(new_phone, tmp_path):
    with contextlib.ExitStack() as stack:

        def begin(name):
            start, luck = STARTS[name], random.Random(f"{SEED} {name}")
            trial = Trial(new_phone(start.screen, moves=start.moves), tmp_path, start, luck)
            return stack.enter_context(contextlib.closing(trial))

        yield begin


@pytest.mark.skipif(not FULL, reason="what it does depends on timing; build-aux/stress runs it")
@pytest.mark.parametrize("name", STARTS)
def test_random_input(name, new_trial, totals):
    trial = new_trial(name)
    trial.run(STARTS[name].inputs)
    print(f"\n{dict(trial.thumbs.counts + trial.figures)}")
    totals[0].update(trial.thumbs.counts + trial.figures)
    totals[1].update(trial.sheets)
    assert trial.figures["tile counts"] > 0


@pytest.mark.skipif(not FULL, reason="it waits for what never comes")
def test_the_checks_can_fail(new_trial):
    trial = new_trial("crossword-bot")
    phone = trial.phone
    trial.make_room()
    trial.make_move()
    wait_for(lambda: trial.look()["scene"].get("turn") == trial.look()["scene"]["seat"])

    phone.evaluate("document.querySelector('.rack .face').remove()")
    with pytest.raises(LostTile, match="shown and told differ"):
        trial.look(patience=3)
    phone.reload()

    phone.evaluate(
        "for (const type of ['click', 'submit']) addEventListener(type, (event) => "
        "event.preventDefault() ?? event.stopPropagation(), true)"
    )
    with pytest.raises(AssertionError, match="a move to be accepted"):
        trial.make_move(patience=3)

    phone.evaluate("console.error('a false alarm')")
    with pytest.raises(RuntimeError, match="error"):
        trial.look()
