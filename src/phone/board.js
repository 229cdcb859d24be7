// SPDX-License-Identifier: GPL-3.0-or-later
// The board: a real grid of labelled cells, with the path, the score bubble and the flash over it.

import { clamp, classes, div, h, patch, span, svg } from "./dom.js";
import { FLIP, STAGGER, animate, flip, pressIn, shake } from "./motion.js";
import { _ } from "./text.js";
import { drawFace, has, paintCell } from "./tile.js";
import { Viewport } from "./viewport.js";

/** @import {Cue, Scene} from "./protocol.js" */

const FLASH_MS = 1600;

/** The middle of a tile's top, in squares. @param {number} cell @param {number} size */
const centre = (cell, size) => [(cell % size) + 0.5, Math.floor(cell / size) + 0.467];

/** Beads on a string; the tiles' own letters lie over it. @param {number[]} cells @param {number} size */
function drawRibbon(cells, size) {
  const points = cells.map((cell) => centre(cell, size));
  const string = `M${points.join("L")}`;
  const beads = points.map((point) => `M${point}h0`).join("");
  const arrows = points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index];
    const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;

    return svg("path", "arrow", { d: "M.47-.045l.045.045-.045.045", transform: `translate(${fromX} ${fromY}) rotate(${angle})` });
  });

  return [
    svg("path", "rim", { d: string, "stroke-width": 0.21 }),
    svg("path", "rim", { d: beads, "stroke-width": 0.64 }),
    svg("path", "", { d: string, "stroke-width": 0.17 }),
    svg("path", "", { d: beads, "stroke-width": 0.6 }),
    ...arrows,
  ];
}

/** The corner of a cell that hides the fewest tiles. @param {Scene} scene @param {number} cell */
function findRoom({ size, cells }, cell) {
  const [column, row] = [cell % size, Math.floor(cell / size)];
  /** @param {number} x @param {number} y */
  const crowd = (x, y) => Number(Math.min(x, y) < 0 || Math.max(x, y) >= size || has(cells[y * size + x], "tile"));
  /** @param {number[]} corner */
  const cost = ([x, y]) => crowd(column + x, row) + crowd(column, row + y) + 2 * crowd(column + x, row + y);
  const [x, y] = [[1, -1], [1, 1], [-1, -1], [-1, 1]].sort((a, b) => cost(a) - cost(b))[0];

  return [column + 0.5 + x * 0.7, row + 0.5 + y * 0.7];
}

export class Board {
  /** @type {HTMLElement[]} */
  cells = [];
  #grid = h("div", "grid", { role: "grid", "aria-label": _("Board") });
  #ribbon = svg("svg", "ribbon", { "aria-hidden": "true" });
  #bubble = h("div", "pin bubble", { "aria-hidden": "true" });
  #rulers = h("div", "rulers", { "aria-hidden": "true" });
  #field = div("field", this.#rulers, this.#grid, this.#ribbon, this.#bubble);
  #board = div("board", this.#field);
  element = div("board-view", this.#board);

  /** @param {() => void} onZoomed */
  constructor(onZoomed) {
    this.viewport = new Viewport(this.element, this.#board, onZoomed);
    // Browsers scroll whatever a screen reader points at into view.
    this.element.addEventListener("scroll", () => this.element.scrollTo(0, 0));
  }

  get hasFocus() {
    return this.#grid.contains(document.activeElement);
  }

  focus() {
    this.cells.find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {number} size */
  #build(size) {
    const line = [...Array(size).keys()];

    this.cells = Array.from({ length: size * size }, () => h("div", "", { role: "gridcell", tabindex: -1 }));
    this.#grid.replaceChildren(
      ...line.map((row) => h("div", "", { role: "row" }, ...this.cells.slice(row * size, (row + 1) * size))));
    patch(this.#rulers,
      div("columns", ...line.map((column) => span("", span("", String.fromCharCode(65 + column))))),
      div("rows", ...line.map((row) => span("", span("", `${row + 1}`)))));
    this.#ribbon.setAttribute("viewBox", `0 0 ${size} ${size}`);
    this.#board.style.setProperty("--size", `${size}`);
    this.viewport.size = size;
    this.viewport.settle();
  }

  /** @param {Scene} scene */
  show(scene) {
    const { size, path, bubble, turn } = scene;

    if (size !== this.viewport.size) this.#build(size);
    scene.cells.forEach((tile, index) => {
      const tabIndex = index === scene.cursor ? 0 : -1;

      paintCell(this.cells[index], tile);
      if (this.cells[index].tabIndex !== tabIndex) this.cells[index].tabIndex = tabIndex;
    });
    if (this.hasFocus) this.focus();

    this.element.className = classes("board-view", turn !== undefined && !scene.finished && `turn seat-${turn}`);
    this.#field.className = classes("field", path?.seat !== undefined && `seat-${path.seat}`);
    patch(this.#ribbon, ...(path?.cells.length ? drawRibbon(path.cells, size) : []));
    patch(this.#bubble, bubble && span("", bubble.text));
    if (bubble) this.#pin(this.#bubble, findRoom(scene, bubble.cell), 0.4);
  }

  /** @param {HTMLElement} element @param {number[]} point @param {number} inset */
  #pin(element, point, inset) {
    [element.style.left, element.style.top] = point.map((at) => `${clamp(at, inset, this.viewport.size - inset)}em`);
  }

  /** @param {number} cell */
  press(cell) {
    pressIn(this.cells[cell].querySelector(".is-on-path .letter, .is-pending"));
  }

  /** @param {Cue} cue @param {Scene} before */
  perform({ kind, cells, amount }, before) {
    /** @param {number} cell @param {string} part */
    const find = (cell, part) => this.cells[cell].querySelector(part);

    if (kind === "refused") {
      const parts = this.#field.querySelectorAll(".ribbon, .is-on-path .letter, .is-pending");

      for (const part of parts) shake(part);
    } else if (kind === "claimed" && before.cells.length === this.cells.length) {
      cells.forEach((cell, order) => {
        const marks = before.cells[cell].marks?.filter((mark) => mark === "golden");

        flip(find(cell, ".face"), drawFace({ ...before.cells[cell], marks }), order * STAGGER);
      });
    } else if (kind === "locked") {
      for (const cell of cells) {
        animate(find(cell, ".padlock"), { transform: ["scale(2.6)", "none"], opacity: [0, 1] },
          { delay: amount * STAGGER + FLIP, easing: "ease-in", fill: "backwards" });
      }
    } else if (kind.startsWith("scored") && cells.length > 0) this.#flash(cells, amount, kind !== "scored");
  }

  /** A play's total, beside the word. @param {number[]} cells @param {number} points @param {boolean} isGrand */
  #flash(cells, points, isGrand) {
    const { size } = this.viewport;
    const [[x, y], [endX, endY]] = [centre(cells[0], size), centre(cells[cells.length - 1], size)];
    const pill = span("", `+${points}`);
    const flash = h("div", classes("pin flash", isGrand && "grand"), { "aria-hidden": "true" }, pill);

    this.#pin(flash, y === endY
      ? [(x + endX) / 2, y + (y > size / 4 ? -1.5 : 1.5)]
      : [x + (x > size / 2 ? -2.2 : 2.2), (y + endY) / 2], 1.6);
    this.#field.querySelector(".flash")?.remove();
    this.#field.append(flash);
    animate(pill, { opacity: [0, 1, 1, 0], transform: ["scale(0.5)", "none", "none", "none"], offset: [0, 0.15, 0.85, 1] },
      { duration: FLASH_MS, easing: "linear", fill: "forwards" });
    setTimeout(() => flash.remove(), FLASH_MS);
  }
}
