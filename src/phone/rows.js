// SPDX-License-Identifier: GPL-3.0-or-later
// Lists of rows, as in the desktop's lobby.

import { div, h } from "./dom.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Choice} from "./protocol.js"
 */

/** @param {Child} title @param {Child} subtitle */
export const drawTitles = (title, subtitle) =>
  h("span", "titles", {}, h("bdi", "", {}, title), subtitle && h("small", "", {}, subtitle));

/** @param {string} title @param {Child[]} rows */
export const drawGroup = (title, ...rows) =>
  h("section", "group", { "data-key": title }, h("h2", "", {}, title), div("rows", ...rows));

/** @param {string} title @param {string} subtitle @param {boolean} isOn @param {(isOn: boolean) => unknown} set */
export const drawSwitchRow = (title, subtitle, isOn, set) =>
  h("button", "row switch", { type: "button", role: "switch", "aria-checked": `${isOn}`, onclick: () => set(!isOn) },
    drawTitles(title, subtitle));

/**
 * @param {string} title @param {string} subtitle @param {Choice[]} choices @param {string} chosen
 * @param {(value: string) => unknown} set
 */
export const drawChoiceRow = (title, subtitle, choices, chosen, set) =>
  h("label", "row", {}, drawTitles(title, subtitle),
    h("select", "", { onchange: ({ target }) => set(target.value) },
      ...choices.map(({ value, label }) => h("option", "", { value, selected: value === chosen }, label))));
