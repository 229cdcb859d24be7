// SPDX-License-Identifier: GPL-3.0-or-later
// The player's own rack: one Tab stop, like the board.

import { clamp, h, setLabel } from "./dom.js";
import { glide } from "./motion.js";
import { _, format } from "./text.js";
import { has, paintCell } from "./tile.js";

/** @import {Rack as RackData, Tile} from "./protocol.js" */

export class Rack {
  /** @type {HTMLElement[]} */
  cells = [];
  cursor = 0;
  /** @type {Tile[]} */
  #tiles = [];
  #row = h("div", "tiles", { role: "row" });
  element = h("div", "rack", { role: "grid" }, this.#row);

  /** A hidden rack is an empty one, to a screen reader too. @param {RackData | undefined} rack */
  show(rack) {
    const tiles = rack?.tiles ?? [];

    this.element.hidden = !rack;
    setLabel(this.element, rack?.label ?? "");
    if (tiles.length !== this.cells.length) {
      this.cells = tiles.map(() => h("div", "", { role: "gridcell" }));
      this.#row.replaceChildren(...this.cells);
      this.#tiles = [];
    }
    tiles.forEach((tile, slot) => {
      // Translators: a place on the rack with no tile.
      paintCell(this.cells[slot], { ...tile, label: tile.label ?? format(_("Empty, rack %d"), slot + 1) });
      this.cells[slot].setAttribute("aria-selected", `${has(tile, "selected")}`);
      this.cells[slot].tabIndex = slot === this.cursor ? 0 : -1;
    });
    this.#slide(this.#tiles, tiles);
    this.#tiles = tiles;
  }

  /** Tiles that changed places are seen to. @param {Tile[]} before @param {Tile[]} after */
  #slide(before, after) {
    const [old, fresh] = [before, after].map((tiles) => tiles.map((tile) => has(tile, "tile") && `${tile.text}`));
    const moved = old.map((text, slot) => text !== fresh[slot] && text);

    fresh.forEach((text, slot) => {
      const from = text && text !== old[slot] ? moved.indexOf(text) : -1;

      if (from < 0) return;
      moved[from] = false;
      glide(this.cells[slot].querySelector(".face"), this.cells[from].getBoundingClientRect());
    });
  }

  /** @param {number} slot */
  focus(slot) {
    this.cursor = clamp(slot, 0, this.cells.length - 1);
    this.cells.forEach((cell, index) => (cell.tabIndex = index === this.cursor ? 0 : -1));
    this.cells[this.cursor]?.focus({ preventScroll: true });
  }

  /** The nearest slot, or -1 far from the rack. @param {{x: number, y: number}} point */
  findSlot({ x, y }) {
    const { left, top, width, height } = this.#row.getBoundingClientRect();
    const slot = Math.floor(((x - left) / width) * this.cells.length);
    const isNear = Math.abs(y - top - height / 2) < height * 1.1 && slot >= -1 && slot <= this.cells.length;

    return isNear ? clamp(slot, 0, this.cells.length - 1) : -1;
  }
}
