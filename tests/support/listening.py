# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds the sounds, and their pitch, in what `desktop-run --audio` records.

    recording = Recording(path)  # hears what comes after this moment
    type_word("STONE")
    assert rises(recording.wait_for(5))

A machine that starves the player for longer than its buffer can lose a short sound altogether,
so a test that needs a long run of them should allow another take.
"""

import math
import sys
import time
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

RATE = 48000
SAMPLE_SIZE = 2
FULL_SCALE = 32768

FRAME = RATE // 500
AUDIBLE = FULL_SCALE // 200
# An onset is this many times louder than the frames before it, which span a low note's cycle.
JUMP = 1.5
FRAMES_BEFORE = 6
# A busy machine leaves gaps in a sound. What resumes within this many frames is no new one.
LONGEST_GAP = 40
# Sounds that are closer than this count as one.
SOUND_WINDOW = RATE * 30 // 1000
# Quarter tones from G2 to G7, so that every note of the game is among them.
PITCHES = [98 * 2 ** (step / 24) for step in range(121)]


@dataclass(frozen=True)
class Sound:
    start: float  # seconds
    pitch: float  # Hz, of the strongest tone
    peak: float  # 1 is full scale


def peak(samples: Sequence[int]) -> int:
    return max(max(samples), -min(samples)) if samples else 0


def find_onsets(samples: Sequence[int]) -> list[int]:
    """Return the index at which each sound starts, also over the tail of another."""
    levels = [peak(samples[start:start + FRAME]) for start in range(0, len(samples), FRAME)]
    onsets: list[int] = []
    for frame, level in enumerate(levels):
        # The frame just before may already hold a part of the attack.
        recent = levels[max(frame - LONGEST_GAP, 0):max(frame - 1, 0)]
        before = [earlier for earlier in recent if earlier > 0][-FRAMES_BEFORE:]
        is_apart = not onsets or frame * FRAME - onsets[-1] >= SOUND_WINDOW
        if is_apart and level > max(AUDIBLE, JUMP * max(before, default=0)):
            onsets.append(frame * FRAME)
    return onsets


def find_pitch(samples: Sequence[int]) -> float:
    def power(pitch: float) -> float:
        """Goertzel's algorithm."""
        coefficient = 2 * math.cos(2 * math.pi * pitch / RATE)
        last = earlier = 0.0
        for sample in samples:
            last, earlier = sample + coefficient * last - earlier, last
        return last * last + earlier * earlier - coefficient * last * earlier

    return max(PITCHES, key=power)


def find_sounds(samples: Sequence[int]) -> list[Sound]:
    """Return the sounds of which enough has been recorded to tell their pitch."""
    windows = {onset: samples[onset:onset + SOUND_WINDOW] for onset in find_onsets(samples)}
    return [
        Sound(onset / RATE, find_pitch(window), peak(window) / FULL_SCALE)
        for onset, window in windows.items()
        if len(window) == SOUND_WINDOW
    ]


def rises(sounds: Sequence[Sound]) -> bool:
    return len(sounds) > 1 and all(a.pitch < b.pitch for a, b in pairwise(sounds))


class Recording:
    """What is added to a growing file from now on."""

    def __init__(self, path: Path, timeout: float = 30) -> None:
        self._path = path
        self._timeout = timeout
        self._start = path.stat().st_size // SAMPLE_SIZE * SAMPLE_SIZE

    def samples(self) -> Sequence[int]:
        with self._path.open("rb") as file:
            file.seek(self._start)
            data = file.read()
        samples = array("h", data[: len(data) // SAMPLE_SIZE * SAMPLE_SIZE])
        if sys.byteorder == "big":
            samples.byteswap()
        return samples

    def wait_for(self, count: int) -> list[Sound]:
        """Return all the sounds, once there are at least `count`."""
        deadline = time.monotonic() + self._timeout
        while True:
            samples = self.samples()
            if len(find_onsets(samples[:-SOUND_WINDOW])) >= count:
                return find_sounds(samples)
            if time.monotonic() > deadline:
                raise TimeoutError(f"wanted {count} sounds, heard {find_sounds(samples)}")
            time.sleep(0.05)

    def listen(self, seconds: float) -> list[Sound]:
        """Return all the sounds, once `seconds` more are recorded: the way to prove silence."""
        deadline = time.monotonic() + seconds + self._timeout
        size = self._path.stat().st_size + seconds * RATE * SAMPLE_SIZE
        while self._path.stat().st_size < size:
            if time.monotonic() > deadline:
                raise TimeoutError("the recording has stopped")
            time.sleep(0.02)
        return find_sounds(self.samples())
