// SPDX-License-Identifier: GPL-3.0-or-later
// A square or slot and the tile on it, for the board, the racks and the finger.

import { classes, h, span } from "./dom.js";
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

/** @param {Tile} tile */
export function drawFace(tile) {
  const { text = "", points, owner, marks = [] } = tile;
  const look = classes(
    "face",
    ...marks.map((mark) => `is-${mark}`),
    owner !== undefined && `owned seat-${owner}`,
    points !== undefined && (points > 9 ? "dear" : "priced"),
    [...text].length > 2 && "long",
  );

  return h("span", look, { "aria-hidden": "true" },
    span("letter", text),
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
    cell.setAttribute("aria-label", label ?? "");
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
