# SPDX-License-Identifier: GPL-3.0-or-later
"""The ears of the other tests, tried on tones whose time and pitch are known."""

import math

import pytest
from listening import RATE, find_sounds, rises


def plucks(notes):
    samples = [0] * RATE
    for start, pitch in notes:
        for age in range(RATE // 5):
            level = 8000 * math.exp(-50 * age / RATE)
            samples[int(start * RATE) + age] += int(level * math.sin(math.tau * pitch * age / RATE))
    return samples


def test_finds_the_time_and_pitch_of_overlapping_notes():
    notes = [(0.1, 147), (0.1613, 440), (0.2207, 466), (0.6, 1760)]
    sounds = find_sounds(plucks(notes))
    assert [sound.start for sound in sounds] == pytest.approx([n[0] for n in notes], abs=0.004)
    assert [sound.pitch for sound in sounds] == pytest.approx([n[1] for n in notes], rel=0.02)
    assert rises(sounds)


def test_a_gap_in_a_note_starts_no_new_one():
    samples = plucks([(0.1, 440), (0.22, 494)])
    gap = range(int(0.125 * RATE), int(0.155 * RATE))
    samples[gap.start:gap.stop] = [0] * len(gap)
    assert [sound.start for sound in find_sounds(samples)] == pytest.approx([0.1, 0.22], abs=0.004)


def test_a_repeated_note_does_not_rise():
    assert not rises(find_sounds(plucks([(0.1, 392), (0.3, 440), (0.5, 440)])))


def test_silence_has_no_sounds_and_does_not_rise():
    assert find_sounds(plucks([])) == []
    assert not rises([])
