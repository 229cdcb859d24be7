# SPDX-License-Identifier: GPL-3.0-or-later
"""What the sound library really sends to a private PulseAudio."""

import os
import signal
import socket
import struct
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from listening import Recording, rises

ROOT = Path(__file__).resolve().parents[2]
PLAYER = Path(os.environ.get("WORDGRID_BUILD", ROOT / "_build-check/strict")) / "tests/sound-player"
# Under the 30 s for which a hung server holds up a client that waits for it.
PATIENCE = 20
FIRST_TICK_HZ = 392
# A busy machine now and then lets the device run dry, which can swallow a tick.
TAKES = 3


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Desktop:
    def __init__(self, process, audio):
        self.audio = audio
        self.server = process.stdout.readline().strip()
        assert self.server.startswith("unix:")
        # Were the server not to answer, GStreamer must not go on to the machine's own card.
        others = ("alsa", "oss", "oss4", "jackaudio", "openal", "pipewire")
        self.environment = os.environ | {
            "PULSE_SERVER": self.server,
            "HOME": str(audio.parent),
            "XDG_CACHE_HOME": str(audio.parent),
            "XDG_CONFIG_HOME": str(audio.parent),
            "GST_PLUGIN_FEATURE_RANK": ",".join(f"{name}sink:NONE" for name in others),
            "G_DEBUG": "fatal-criticals",
        }

    def count_streams(self):
        command = ["pactl", "list", "short", "sink-inputs"]
        return len(subprocess.check_output(command, env=self.environment).splitlines())

    @contextmanager
    def hung(self):
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(self.server.removeprefix("unix:"))
            peer = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
        pid = struct.unpack("3i", peer)[0]
        os.kill(pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(pid, signal.SIGCONT)


class Player:
    def __init__(self, process, desktop):
        self.process = process
        self.desktop = desktop

    def send(self, *commands):
        print(*commands, sep="\n", file=self.process.stdin, flush=True)
        for _ in commands:
            assert self.process.stdout.readline() == "done\n"

    def wake(self):
        self.send("wake")
        wait_until(lambda: self.desktop.count_streams() == 1)

    def quit(self):
        self.process.stdin.close()
        return self.process.wait(PATIENCE)

    def threads(self):
        tasks = Path(f"/proc/{self.process.pid}/task")
        command = ["grep", "-hs", "", *tasks.glob("*/comm")]
        return subprocess.run(command, capture_output=True, text=True).stdout.split()


def start(command, **options):
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, **options)


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    audio = tmp_path_factory.mktemp("sound") / "heard.raw"
    command = ["sh", "-c", 'echo "$PULSE_SERVER"; exec cat']
    with start([ROOT / "tests/support/desktop-run", "--audio", audio, *command]) as process:
        yield Desktop(process, audio)


@pytest.fixture
def new_player(desktop):
    with ExitStack() as stack:

        def new(idle_ms=30000, **environment):
            process = start([PLAYER, str(idle_ms)], env=desktop.environment | environment)
            stack.enter_context(process)
            stack.callback(process.kill)
            return Player(process, desktop)

        yield new
    wait_until(lambda: desktop.count_streams() == 0)
    # Lets the last sound drain, so that the next test does not hear it.
    Recording(desktop.audio).listen(0.2)


def test_each_step_ticks_higher(desktop, new_player):
    player = new_player()
    player.wake()
    for _ in range(TAKES):
        recording = Recording(desktop.audio)
        player.send(*(f"play tick {step} {step * 120}" for step in range(16)))
        sounds = recording.listen(2.5)
        if len(sounds) == 16 and rises(sounds):
            break
    assert len(sounds) == 16
    assert rises(sounds)
    assert sounds[0].pitch == pytest.approx(FIRST_TICK_HZ, rel=0.02)


def test_volume_and_mute(desktop, new_player):
    player, recording = new_player(), Recording(desktop.audio)
    player.send("muted 1", "wake", "play fanfare 0 0")
    assert recording.listen(0.5) == []
    assert desktop.count_streams() == 0

    player.send("muted 0")
    player.wake()
    player.send("play tick 0 0")
    recording.wait_for(1)
    player.send("volume 50", "play tick 0 100")
    full, half = recording.wait_for(2)
    assert half.peak == pytest.approx(full.peak / 4, rel=0.2)


def test_lets_go_when_idle_and_plays_the_next_sound_whole(desktop, new_player):
    player, recording = new_player(idle_ms=1000), Recording(desktop.audio)
    player.wake()
    player.send("play tick 0 0")
    recording.wait_for(1)
    wait_until(lambda: desktop.count_streams() == 0 and "wg-sound" not in player.threads())
    player.send("play tick 0 0")
    warm, cold = recording.wait_for(2)
    assert cold.peak == pytest.approx(warm.peak, rel=0.05)


def test_quits_without_a_server(new_player, tmp_path):
    player = new_player(PULSE_SERVER=f"unix:{tmp_path}/nothing")
    player.send("play chime 0 0")
    wait_until(lambda: "wg-sound" not in player.threads())
    player.send("play chime 0 0")
    assert player.quit() == 0


@pytest.mark.parametrize("is_open", [False, True], ids=["opening", "playing"])
def test_quits_while_the_server_hangs(desktop, new_player, is_open):
    player = new_player()
    if is_open:
        player.wake()
    with desktop.hung():
        player.send("play chime 0 0")
        wait_until(lambda: "threaded-ml" in player.threads())
        player.send("volume 50", "play tick 0 0", "muted 1")
        assert player.quit() == 0


@pytest.mark.parametrize("is_open", [False, True], ids=["opening", "playing"])
def test_no_stale_sounds_follow_a_hang(desktop, new_player, is_open):
    player, recording = new_player(), Recording(desktop.audio)
    if is_open:
        player.wake()
    with desktop.hung():
        player.send(*(f"play tick 0 {100 + 50 * n}" for n in range(5)))
        time.sleep(1.5)  # the length of the hang
    player.wake()
    assert recording.listen(1) == []
    player.send("play tick 7 0")
    heard = [sound.pitch for sound in recording.wait_for(1)]
    assert heard == pytest.approx([2 * FIRST_TICK_HZ], rel=0.02)
