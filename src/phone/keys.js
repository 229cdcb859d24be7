// SPDX-License-Identifier: GPL-3.0-or-later
// The desktop's keys. Letters spell only while the board or the rack has the focus.

import { play } from "./sound.js";
import { has } from "./tile.js";

/**
 * @import {Scene} from "./protocol.js"
 * @import {Table} from "./table.js"
 */

/** Across, down, and whether it goes on to the edge. @type {Record<string, [number, number, boolean?]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1, 0, true],
  End: [1, 0, true],
  PageUp: [0, -1, true],
  PageDown: [0, 1, true],
};
/** @type {Record<string, string>} */
const INPUTS = { " ": "space", Backspace: "backspace", Escape: "escape", Enter: "enter" };
/** With Ctrl; a capital also has Shift. @type {Record<string, string>} */
const ACTIONS = { " ": "cycle", h: "hint", j: "shuffle", p: "pause", A: "allow", X: "swap", P: "pass" };
// A held key waits for the server, which drops a page that floods it.
const MOST_UNANSWERED_REPEATS = 6;

/** A leap goes to the next word or gap. @param {Scene} scene @param {STEPS[string]} step @param {boolean} leaps */
function moveCursor({ size, cursor, cells, traced }, [across, down, goesToEdge], leaps) {
  /** @param {number} cell */
  const isFilled = (cell) => (traced ? cells[cell].owner !== undefined : has(cells[cell], "tile"));
  let cell = cursor;

  do {
    const [column, row] = [(cell % size) + across, Math.floor(cell / size) + down];

    if (Math.min(column, row) < 0 || Math.max(column, row) >= size) break;
    cell = row * size + column;
  } while (goesToEdge || (leaps && isFilled(cell) === isFilled(cursor)));
  return cell;
}

/** Space picks a tile up, and Shift with an arrow moves it. @param {Table} table @param {KeyboardEvent} event */
function useRack(table, { key, shiftKey }) {
  const { rack } = table;
  const from = { zone: /** @type {const} */ ("rack"), index: rack.cursor };

  if (key === " ") table.press(from);
  else if (key in STEPS) {
    const [across, , goesToEdge] = STEPS[key];

    rack.focus(rack.cursor + across * (goesToEdge ? rack.cells.length : 1));
    if (rack.cursor === from.index) play("bump");
    else if (shiftKey) table.act({ input: "drop", from, place: { zone: "rack", index: rack.cursor } });
  } else return false;
  return true;
}

/** Whether the key was the game's. @param {Table} table @param {KeyboardEvent} event */
function useKey(table, event) {
  const { scene, board, rack } = table;
  const { key, shiftKey } = event;
  const isAltGraph = event.getModifierState("AltGraph");
  const isControl = event.ctrlKey && !isAltGraph;
  const isInRack = rack.element.contains(document.activeElement);
  const action = isControl && ACTIONS[shiftKey ? key.toUpperCase() : key.toLowerCase()];

  if (event.metaKey || (event.altKey && !isAltGraph)) return false;
  if (action) {
    if (!event.repeat) table.choose(action);
    return true;
  }
  if (isControl && !shiftKey && key.toLowerCase() === "d") {
    if (!event.repeat) table.define("");
    return true;
  }
  if (key === "F9") {
    table.openUnseen();
    return true;
  }
  if (!board.hasFocus && !isInRack) return false;
  if (event.repeat && (key === "Enter" || table.backlog > MOST_UNANSWERED_REPEATS)) return true;
  if (isInRack && useRack(table, event)) return true;

  if (key in STEPS) {
    const index = moveCursor(scene, STEPS[key], isControl);

    if (index === scene.cursor) play("bump");
    else table.act({ input: "cursor", place: { zone: "board", index } });
  } else if (isControl) return false;
  else if (key === "/") table.dock.openMoveBox("/");
  else if (key in INPUTS) table.act({ input: INPUTS[key] });
  else if (!/^[A-Z]\w/.test(key)) table.act({ input: "text", text: key });
  else return false;
  return true;
}

/** @param {Table} table */
export function attachKeys(table) {
  table.element.onkeydown = (event) => {
    if (useKey(table, event)) event.preventDefault();
  };
}
