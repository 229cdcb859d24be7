// SPDX-License-Identifier: GPL-3.0-or-later
// Where the board lies in its frame: its size, zoom and pan. Lengths are in pixels.

import { clamp } from "./dom.js";
import { mayMove } from "./motion.js";

/** @typedef {{x: number, y: number}} Point in the window */

const BARE_MARGIN = 4;
const COORDINATES_FROM_SIDE = 440;
const LARGEST_PITCH = 64;
const THUMB_PITCH = 44;
const GLIDE_MS = 220;

export class Viewport {
  size = 1;
  zoom = 1;
  #pan = { x: 0, y: 0 };
  #side = 1;
  #margin = BARE_MARGIN;
  #laidZoom = 1;
  #frame = 0;
  /** Where a glide that is under way will end. @type {number | undefined} */
  #aimedZoom;

  /** @param {HTMLElement} view @param {HTMLElement} board @param {() => void} onSettled */
  constructor(view, board, onSettled) {
    this.view = view;
    this.board = board;
    this.onSettled = onSettled;
    new ResizeObserver(() => this.settle()).observe(view);
  }

  /** The side of a square when the whole board shows. */
  get fittedPitch() {
    return (this.#side - 2 * this.#margin) / this.size;
  }

  get pitch() {
    return this.fittedPitch * this.zoom;
  }

  get canZoom() {
    return this.fittedPitch < THUMB_PITCH || this.zoom > 1;
  }

  /** Lays the board out afresh, so that it is sharp. While it moves it is only scaled. */
  settle() {
    const { style, classList } = this.board;
    const side = Math.min(this.view.clientWidth, this.view.clientHeight);
    const em = parseFloat(getComputedStyle(this.view).fontSize);
    const hasCoordinates = side >= COORDINATES_FROM_SIDE;

    if (side === 0) return;
    this.#side = side;
    this.#margin = hasCoordinates ? em * 1.35 : BARE_MARGIN;
    this.#laidZoom = this.zoom = this.#limit(this.zoom);
    classList.toggle("has-coordinates", hasCoordinates);
    style.fontSize = `${this.pitch}px`;
    style.setProperty("--margin", `${this.#margin * this.zoom}px`);
    this.#place();
    this.onSettled();
  }

  /** The point in squares from the board's corner. @param {Point} point */
  toSquares({ x, y }) {
    const view = this.view.getBoundingClientRect();
    const margin = this.#margin * this.zoom;

    return {
      x: (x - view.left - this.#pan.x - margin) / this.pitch,
      y: (y - view.top - this.#pan.y - margin) / this.pitch,
    };
  }

  /** -1 off the board, and where it is out of sight. @param {Point} point */
  findCell(point) {
    const { left, right, top, bottom } = this.view.getBoundingClientRect();
    const { x, y } = this.toSquares(point);
    const isSeen = point.x >= left && point.x < right && point.y >= top && point.y < bottom;

    if (!isSeen || Math.min(x, y) < 0 || Math.max(x, y) >= this.size) return -1;
    return Math.floor(y) * this.size + Math.floor(x);
  }

  /** Zooms by `factor`, and takes what lay under `from` to `to`. @param {Point} from @param {Point} to */
  move(from, to, factor = 1) {
    const { left, top } = this.view.getBoundingClientRect();
    const growth = this.#limit(this.zoom * factor) / this.zoom;

    this.#stop();
    this.zoom *= growth;
    this.#pan = {
      x: to.x - left - (from.x - left - this.#pan.x) * growth,
      y: to.y - top - (from.y - top - this.#pan.y) * growth,
    };
    this.#place();
  }

  /** Glides to a zoom at which `cell` and its neighbours show, moving it little. @param {number} cell */
  show(cell, zoom = this.#aimedZoom ?? this.zoom) {
    const start = { ...this.#pan, zoom: this.zoom, time: performance.now() };
    const reach = 1.6 * this.fittedPitch * zoom;
    /** @param {number} index @param {number} pan @param {number} room */
    const aim = (index, pan, room) => {
      const middle = this.#margin + (index + 0.5) * this.fittedPitch;

      return this.#fit(clamp(pan + middle * start.zoom, reach, room - reach) - middle * zoom, room, zoom);
    };
    const x = aim(cell % this.size, start.x, this.view.clientWidth);
    const y = aim(Math.floor(cell / this.size), start.y, this.view.clientHeight);
    const step = () => {
      const time = mayMove() ? (performance.now() - start.time) / GLIDE_MS : 1;
      const left = Math.max(1 - time, 0) ** 3;

      this.zoom = zoom + (start.zoom - zoom) * left;
      this.#pan = { x: x + (start.x - x) * left, y: y + (start.y - y) * left };
      this.#place();
      this.#aimedZoom = left > 0 ? zoom : undefined;
      if (left > 0) this.#frame = requestAnimationFrame(step);
      else this.settle();
    };

    this.#stop();
    if (zoom !== this.#laidZoom || zoom !== start.zoom || x !== start.x || y !== start.y) step();
  }

  /** Between the whole board and squares for a thumb. @param {number} cell */
  toggle(cell) {
    this.show(cell, (this.#aimedZoom ?? this.zoom) > 1 ? 1 : this.#limit(THUMB_PITCH / this.fittedPitch));
  }

  #stop() {
    cancelAnimationFrame(this.#frame);
    this.#aimedZoom = undefined;
  }

  /** @param {number} zoom */
  #limit(zoom) {
    return clamp(zoom, 1, LARGEST_PITCH / this.fittedPitch);
  }

  /** @param {number} pan @param {number} room @param {number} zoom */
  #fit(pan, room, zoom) {
    const spare = room - this.#side * zoom;

    return spare > 0 ? spare / 2 : clamp(pan, spare, 0);
  }

  #place() {
    const x = this.#fit(this.#pan.x, this.view.clientWidth, this.zoom);
    const y = this.#fit(this.#pan.y, this.view.clientHeight, this.zoom);

    this.#pan = { x, y };
    this.board.style.transform = `translate(${x}px, ${y}px) scale(${this.zoom / this.#laidZoom})`;
  }
}
