// SPDX-License-Identifier: GPL-3.0-or-later
// A square or slot and the tile on it, for the board, the racks and the finger.

import { classes, h, setLabel, span } from "./dom.js";
import { icon, seatShape } from "./icons.js";
import { C_ } from "./text.js";

/** @import {Place, Scene, Tile} from "./protocol.js" */

/** @param {Tile | undefined} tile @param {string} mark */
export const has = (tile, mark) => tile?.marks?.includes(mark) ?? false;

/** @param {Scene} scene @param {Place} place */
export const tileAt = (scene, { zone, index }) =>
  zone === "board" ? scene.cells[index] : scene.rack?.tiles[index];

/** Drawn, not written: the cell's label says it in full. @param {string | number | undefined} text */
const drawSign = (text, look = "") => h("span", `sign ${look}`, { "data-text": text });

/** @param {string} premium */
function drawPremium(premium) {
  return premium === "star" ? icon("star") : drawSign({
    "double-letter": C_("premium", "2L"),
    "triple-letter": C_("premium", "3L"),
    "double-word": C_("premium", "2W"),
    "triple-word": C_("premium", "3W"),
  }[premium]);
}

// In ems of a Latin letter: an akshara's own size, the widest ink, and its reach below the baseline.
const [AKSHARA_SIZE, AKSHARA_WIDTH, AKSHARA_DEPTH] = [0.86, 0.94, 0.33];
const ruler = document.createElement("canvas").getContext("2d");

/** An akshara is measured, since a conjunct may be three letters wide or deep. @param {string} text */
function drawLetter(text) {
  const letter = span("letter", text);

  if (ruler && /\p{Script=Devanagari}/u.test(text)) {
    ruler.font = `800 100px ${getComputedStyle(document.body).fontFamily}`;
    const { width, actualBoundingBoxDescent: depth } = ruler.measureText(text);
    const fit = Math.min(AKSHARA_SIZE, (100 * AKSHARA_WIDTH) / width, (100 * AKSHARA_DEPTH) / Math.max(depth, 1));

    letter.lang = "hi";
    letter.style.setProperty("--fit", String(fit));
  }
  return letter;
}

/** @param {Tile} tile */
export function drawFace(tile) {
  const { text = "", points, owner, marks = [] } = tile;
  const look = classes(
    "face",
    ...marks.map((mark) => `is-${mark}`),
    owner !== undefined && `owned seat-${owner}`,
    points !== undefined && (points > 9 ? "dear" : "priced"),
  );

  return h("span", look, { "aria-hidden": "true" },
    drawLetter(text),
    has(tile, "blank") ? icon("diamond", "points") : points !== undefined && drawSign(points, "points"),
    owner !== undefined && seatShape(owner, "mark owner"),
    has(tile, "golden") && icon("star", "mark gold"),
    (has(tile, "locked") || has(tile, "would-lock")) && icon("lock", "mark padlock"),
    has(tile, "would-take") && icon("plus", "mark gain"));
}

/** @type {WeakMap<Element, string>} */
const painted = new WeakMap();

/** Leaves an unchanged cell alone, and any motion in it. @param {Element} cell @param {Tile} tile */
export function paintCell(cell, tile) {
  const { label, ...picture } = tile;
  const signature = JSON.stringify(picture);

  if (cell.hasAttribute("role") && cell.getAttribute("aria-label") !== label) {
    setLabel(cell, label ?? "");
  }
  if (painted.get(cell) === signature) return;
  painted.set(cell, signature);
  cell.className = classes("cell", has(tile, "across") && "across", has(tile, "down") && "down");
  cell.replaceChildren(
    h("span", classes("square", tile.premium), { "aria-hidden": "true" }, tile.premium && drawPremium(tile.premium)),
    ...(has(tile, "tile") ? [drawFace(tile)] : []),
  );
}

/** A rack that is only looked at. @param {Tile[]} tiles */
export function drawTiles(tiles) {
  return tiles.map((tile) => {
    const cell = span("");

    paintCell(cell, tile);
    return cell;
  });
}
