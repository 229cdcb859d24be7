// SPDX-License-Identifier: GPL-3.0-or-later
// Sentences for a screen reader, and passing ones for the eye.

import { h } from "./dom.js";

const KEPT_SENTENCES = 8;
const TOAST_MS = 4000;

/** An open dialog silences all behind it, so each has a region of its own. */
export const createLiveRegion = () => h("div", "live unseen", { role: "log", "aria-live": "polite" });

/** @param {string} sentence */
export function say(sentence) {
  const region = document.querySelector("dialog[open] > .live") ?? document.querySelector("body > .live");

  region?.append(h("p", "", {}, sentence));
  if (region && region.childElementCount > KEPT_SENTENCES) region.firstChild?.remove();
}

/** @param {string} sentence */
export function toast(sentence) {
  const element = h("p", "toast", { "aria-hidden": "true" }, sentence);

  say(sentence);
  document.querySelector(".toast")?.remove();
  (document.querySelector("dialog[open]") ?? document.body).append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}
