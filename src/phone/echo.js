// SPDX-License-Identifier: GPL-3.0-or-later
// Shows a gesture before the server has answered it, so that a slow network is never felt under the
// finger. It only moves what is on the table: the server's next scene has the last word.

import { has, tileAt } from "./tile.js";

/**
 * @import {Gesture, Place, Scene, Tile} from "./protocol.js"
 * @typedef {{scene: Scene, homes: number[]}} Picture `homes` has the cell of each slot's tile, or -1
 */

/** The seq of a gesture that waits to be sent again. */
export const UNSENT = Infinity;

/** @param {Tile} tile @param {string} mark @param {boolean} isOn @returns {Tile} */
const marked = (tile, mark, isOn) => ({
  ...tile,
  marks: [...(tile.marks ?? []).filter((other) => other !== mark), ...(isOn ? [mark] : [])],
});

/** @param {Scene} scene */
export const isOnTurn = (scene) =>
  scene.seat !== undefined && scene.seat === scene.turn && !scene.finished && !scene.prompt;

/** The cursor has a direction just while the board takes tiles. @param {Scene} scene */
export const getDirection = (scene) =>
  ["across", "down"].find((mark) => has(scene.cells[scene.cursor], mark));

/** @param {Scene} scene */
export const findSelected = (scene) =>
  scene.rack?.tiles.findIndex((tile) => has(tile, "selected")) ?? -1;

/** @param {Scene} scene @param {number} cell */
function moveCursor(scene, cell) {
  const direction = getDirection(scene);

  if (direction) {
    scene.cells[scene.cursor] = marked(scene.cells[scene.cursor], direction, false);
    scene.cells[cell] = marked(scene.cells[cell], direction, true);
  }
  scene.cursor = cell;
}

/** @param {Scene} scene @param {number[]} cells */
function setPath(scene, cells) {
  const before = scene.path?.cells ?? [];

  // The buttons were meant for a turn with no word begun.
  if (before.length === 0) scene.actions = scene.actions.map((a) => ({ ...a, disabled: true }));
  scene.path = { cells, seat: scene.seat };
  for (const cell of new Set([...before, ...cells])) {
    scene.cells[cell] = marked(scene.cells[cell], "on-path", cells.includes(cell));
  }
  scene.players = scene.players.map((player, seat) => {
    const owner = seat === scene.seat ? seat : undefined;
    const tiles = player.rack?.tiles.map((old, slot) =>
      slot < cells.length ? { text: scene.cells[cells[slot]].text, owner, marks: ["tile"] } : {});

    return player.rack && tiles ? { ...player, rack: { ...player.rack, tiles } } : player;
  });
}

/** @param {Scene} scene @param {string} input @param {number} cell */
function trace(scene, input, cell) {
  const path = scene.path?.cells ?? [];
  const index = path.indexOf(cell);
  const last = path[path.length - 1];
  const touches = Math.abs((cell % scene.size) - (last % scene.size)) <= 1
    && Math.abs(Math.floor(cell / scene.size) - Math.floor(last / scene.size)) <= 1;

  if (index < 0 && touches) setPath(scene, [...path, cell]);
  else if (input === "trace-to") {
    if (index >= 0 && index === path.length - 2) setPath(scene, path.slice(0, -1));
  } else if (index < 0) setPath(scene, [cell]);
  else setPath(scene, path.slice(0, input === "press" && cell === last ? index : index + 1));
}

/** Moves a slot's tile to a cell, or with -1 home. @param {Picture} picture @param {number} slot @param {number} cell */
function put({ scene, homes }, slot, cell) {
  const tiles = scene.rack?.tiles ?? [];
  const origin = homes[slot];
  const tile = origin < 0 ? tiles[slot] : scene.cells[origin];
  const isBlank = has(tile, "blank");
  /** @type {Tile} */
  const face = { ...tile, premium: undefined, marks: isBlank ? ["tile", "blank"] : ["tile"] };
  /** @param {number} index @param {Tile} top */
  const cover = (index, top) => {
    const { premium, label, marks = [] } = scene.cells[index];
    const kept = marks.filter((mark) => mark === "across" || mark === "down");

    scene.cells[index] = { ...top, premium, label, marks: [...(top.marks ?? []), ...kept] };
  };

  if (origin >= 0) cover(origin, {});
  if (cell >= 0) cover(cell, marked(face, "pending", true));
  tiles[slot] = cell >= 0 ? {} : { ...face, text: isBlank ? "" : face.text };
  homes[slot] = cell;
  scene.bubble = undefined;
}

/** @param {Picture} picture @param {number} slot @param {number} cell */
function lay(picture, slot, cell) {
  const { scene, homes } = picture;
  const [origin, displaced] = [homes[slot], homes.indexOf(cell)];

  if (origin === cell || (displaced < 0 && has(scene.cells[cell], "tile"))) return;
  if (displaced >= 0) put(picture, displaced, -1);
  put(picture, slot, cell);
  if (displaced >= 0 && origin >= 0) put(picture, displaced, origin);
  moveCursor(scene, cell);
}

/** @param {Picture} picture @param {Place} from @param {Place | undefined} to */
function drop(picture, from, to) {
  const { scene, homes } = picture;
  const tiles = scene.rack?.tiles ?? [];
  const slot = from.zone === "rack" ? from.index : homes.indexOf(from.index);

  if (slot < 0 || !has(tileAt(scene, from), "tile")) return;
  if (to?.zone === "board") {
    if (getDirection(scene)) lay(picture, slot, to.index);
    return;
  }
  if (from.zone === "board") put(picture, slot, -1);
  if (to) {
    const held = tiles.filter((tile, index) => has(tile, "tile") || homes[index] >= 0).length;
    const place = Math.min(to.index, held - 1);

    tiles.splice(place, 0, ...tiles.splice(slot, 1));
    homes.splice(place, 0, ...homes.splice(slot, 1));
  }
}

/** @param {Picture} picture @param {Place} place */
function press(picture, { zone, index }) {
  const { scene, homes } = picture;
  const tiles = scene.rack?.tiles ?? [];
  const held = getDirection(scene) ? findSelected(scene) : -1;

  if (zone === "board") {
    if (held >= 0) lay(picture, held, index);
    else if (homes.includes(index)) put(picture, homes.indexOf(index), -1);
  } else if (has(tiles[index], "tile")) {
    if (held >= 0 && held !== index) tiles[held] = marked(tiles[held], "selected", false);
    tiles[index] = marked(tiles[index], "selected", !has(tiles[index], "selected"));
  }
}

/** @param {Picture} before @param {Gesture} gesture @returns {Picture} */
function foresee(before, { input, place, from, text }) {
  const { rack, cells } = before.scene;
  const scene = { ...before.scene, cells: [...cells], rack: rack && { ...rack, tiles: [...rack.tiles] } };
  const picture = { scene, homes: [...before.homes] };

  if (scene.prompt) {
    if (input === "action") scene.prompt = undefined;
  } else if (from) drop(picture, from, place);
  else if (place) {
    if (input !== "cursor" && isOnTurn(scene)) {
      if (scene.traced) trace(scene, input, place.index);
      else press(picture, place);
    }
    if (place.zone === "board") moveCursor(scene, place.index);
  } else if (input === "action" && text === "clear") setPath(scene, []);
  else if (input === "action" && text === "recall") {
    picture.homes.forEach((cell, slot) => cell >= 0 && put(picture, slot, -1));
  }
  return picture;
}

/** A scene does not say which slot a pending tile left. @param {Scene} scene @param {number[]} guess */
function findHomes(scene, guess) {
  const tiles = scene.rack?.tiles ?? [];
  const homes = tiles.map((tile, slot) =>
    !has(tile, "tile") && has(scene.cells[guess[slot]], "pending") ? guess[slot] : -1);

  scene.cells.forEach((tile, cell) => {
    if (!has(tile, "pending") || homes.includes(cell)) return;
    const slot = homes.findIndex((home, index) => home < 0 && !has(tiles[index], "tile"));

    if (slot >= 0) homes[slot] = cell;
  });
  return homes;
}

export class Echo {
  /** @type {{seq: number, revision: number, gesture: Gesture}[]} */
  unanswered = [];
  #confirmed;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#confirmed = { scene, homes: findHomes(scene, []) };
  }

  /** The server's scene, with the gestures that it has not seen yet. */
  get scene() {
    return this.#replay(UNSENT).scene;
  }

  /** @param {Scene} scene @param {number} ack */
  confirm(scene, ack) {
    this.#confirmed = { scene, homes: findHomes(scene, this.#replay(ack).homes) };
    this.unanswered = this.unanswered.filter(({ seq }) => seq > ack);
  }

  /** @param {number} last */
  #replay(last) {
    return this.unanswered
      .filter(({ seq }) => seq <= last)
      .reduce((picture, { gesture }) => foresee(picture, gesture), this.#confirmed);
  }
}
