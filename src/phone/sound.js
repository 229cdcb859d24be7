// SPDX-License-Identifier: GPL-3.0-or-later
// The desktop's sounds in small, made as they are needed; and the buzz.

import { recall, remember } from "./storage.js";

// Every sound is in G major, so any of them may overlap. Degree 0 is G4.
const TONIC_HZ = 392;
const SEMITONES = [0, 2, 4, 5, 7, 9, 11];

/** Each note is its start and length in milliseconds, its degree and its gain. */
const SCORES = {
  tick: [[0, 90, 0, 0.24]],
  untick: [[0, 70, -3, 0.11]],
  chime: [[0, 450, 7, 0.15], [80, 600, 11, 0.14]],
  bigChime: [[0, 450, 7, 0.12], [75, 450, 9, 0.12], [150, 550, 11, 0.12], [225, 800, 14, 0.12]],
  turn: [[350, 400, 4, 0.2], [490, 400, 9, 0.2], [630, 700, 14, 0.16]],
  lock: [[0, 22, 14, 0.07], [42, 40, 11, 0.12]],
  knock: [[0, 110, -7, 0.25], [115, 150, -9, 0.25]],
  bump: [[0, 80, -6, 0.15]],
  fuse: [[0, 40, 16, 0.11]],
  fanfare: [[650, 200, 0, 0.16], [780, 200, 2, 0.16], [910, 200, 4, 0.16], [1040, 900, 7, 0.16], [1040, 900, 2, 0.07]],
};

/** @type {AudioContext | undefined} */
let audio;
let hasBeenTouched = false;
export let isMuted = recall("muted") === "true";

// Browsers allow sound and buzzing only once the page has been touched.
for (const event of ["pointerup", "keyup"]) {
  addEventListener(event, () => {
    hasBeenTouched = true;
    if (isMuted || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }, true);
}

export function toggleMute() {
  isMuted = !isMuted;
  remember("muted", `${isMuted}`);
}

/** @param {keyof SCORES} name */
export function play(name, rise = 0, delay = 0) {
  if (isMuted || audio?.state !== "running") return;
  for (const [start, length, degree, gain] of SCORES[name]) {
    const [tone, level] = [audio.createOscillator(), audio.createGain()];
    const time = audio.currentTime + (start + delay) / 1000;
    const octave = Math.floor((degree + rise) / 7);

    tone.type = "triangle";
    tone.frequency.value = TONIC_HZ * 2 ** (octave + SEMITONES[degree + rise - octave * 7] / 12);
    level.gain.setValueAtTime(0, time);
    level.gain.linearRampToValueAtTime(gain, time + 0.003);
    level.gain.exponentialRampToValueAtTime(0.001, time + length / 1000);
    tone.connect(level).connect(audio.destination);
    tone.start(time);
    tone.stop(time + length / 1000);
  }
}

export function callToTurn() {
  play("turn");
  if (hasBeenTouched) navigator.vibrate?.([90, 70, 90]);
}
