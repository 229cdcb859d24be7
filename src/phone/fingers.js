// SPDX-License-Identifier: GPL-3.0-or-later
// Turns fingers and the mouse into gestures: taps, a traced path, a carried tile, a pan and a pinch.

import { div } from "./dom.js";
import { findSelected, getDirection, isOnTurn } from "./echo.js";
import { glide } from "./motion.js";
import { drawFace, has, tileAt } from "./tile.js";

/**
 * @import {Place} from "./protocol.js"
 * @import {Table} from "./table.js"
 * @import {Point} from "./viewport.js"
 */

// In pixels.
const SLOP = 8;
// In squares. A diagonal passes 0.71 from the middle of the cells beside it.
const CATCH_RADIUS = 0.41;
const TRACE_STEP = 0.1;
const DOUBLE_TAP_MS = 320;

/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @param {Point} a @param {Point} b */
const between = (a, b, share = 0.5) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

export class Fingers {
  /** @type {Map<number, Point>} */
  #points = new Map();
  /** @type {"tap" | "trace" | "carry" | "pan" | "spent"} */
  #mode = "spent";
  #start = { x: 0, y: 0 };
  /** @type {Place | undefined} */
  #origin;
  #tracedCell = -1;
  /** The letter of the carried tile. @type {string | undefined} */
  #carriedText;
  #liftedAt = -Infinity;
  #idleTap = { time: -Infinity, x: 0, y: 0 };
  #carried = div("carried");
  #table;

  /** @param {Table} table */
  constructor(table) {
    const { viewport, element } = table.board;

    this.#table = table;
    for (const surface of [element, table.rack.element]) {
      surface.onpointerdown = (event) => this.#press(event, surface);
      surface.onpointermove = (event) => this.#move(event);
      surface.onpointerup = surface.onpointercancel = (event) => this.#lift(event);
      surface.onclick = (event) => this.#click(event);
      // Or a quick drag counts as a fling, and the browser swallows the next tap to stop it.
      for (const type of ["touchstart", "mousedown", "contextmenu"]) {
        surface.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
      }
    }
    element.addEventListener("wheel", (event) => {
      const from = pointOf(event);

      if (!viewport.canZoom || (!event.ctrlKey && viewport.zoom === 1)) return;
      event.preventDefault();
      if (event.ctrlKey) viewport.move(from, from, 0.995 ** event.deltaY);
      else viewport.move(from, { x: from.x - event.deltaX, y: from.y - event.deltaY });
      viewport.settle();
    }, { passive: false });
  }

  get isDown() {
    return this.#points.size > 0;
  }

  /** Lets go of a path or a tile that the game has taken away. */
  follow() {
    const { scene } = this.#table;
    const tile = this.#findLooseTile();
    const isGone = this.#mode === "carry" && (!tile || tile.text !== this.#carriedText);

    if (isGone || (this.#mode === "trace" && !isOnTurn(scene))) this.#finish();
  }

  /** What the finger came down on, if that can be carried. */
  #findLooseTile() {
    const tile = this.#origin && tileAt(this.#table.scene, this.#origin);

    return has(tile, this.#origin?.zone === "rack" ? "tile" : "pending") ? tile : undefined;
  }

  /** @param {Point} point @returns {Place | undefined} */
  #findPlace(point) {
    const cell = this.#table.board.viewport.findCell(point);
    const slot = this.#table.rack.findSlot(point);

    if (cell >= 0) return { zone: "board", index: cell };
    return slot >= 0 ? { zone: "rack", index: slot } : undefined;
  }

  /** @param {Place} place */
  #cellOf({ zone, index }) {
    return this.#table[zone].cells[index];
  }

  /** @param {Place | undefined} place @param {string} name */
  #single(place, name) {
    this.#table.element.querySelector(`[${name}]`)?.removeAttribute(name);
    if (place) this.#cellOf(place).setAttribute(name, "");
  }

  /** @param {PointerEvent} event @param {HTMLElement} surface */
  #press(event, surface) {
    const { scene, board } = this.#table;

    if (event.button !== 0) return;
    if (event.isPrimary) this.#points.clear();
    // A palm beside the finger must not spoil a word or drop a tile.
    if (this.isDown && (scene.traced || this.#mode === "carry" || this.#points.size > 1)) return;
    surface.setPointerCapture(event.pointerId);
    this.#points.set(event.pointerId, pointOf(event));
    this.#finish();
    if (this.#points.size > 1) {
      this.#mode = "pan";
      return;
    }

    this.#mode = "tap";
    this.#start = pointOf(event);
    this.#origin = this.#findPlace(this.#start);
    this.#tracedCell = this.#origin?.index ?? -1;
    board.focus();
    // A new tile answers at once. One on the path waits: a tap takes it off, a drag goes on.
    if (this.#canTrace() && !has(scene.cells[this.#tracedCell], "on-path")) this.#beginTrace();
  }

  #canTrace() {
    return this.#table.scene.traced && isOnTurn(this.#table.scene) && this.#origin?.zone === "board";
  }

  #beginTrace() {
    if (this.#mode === "trace") return;
    this.#mode = "trace";
    this.#table.act({ input: "trace-from", place: this.#origin });
  }

  /** @param {Point} from @param {Point} to */
  #trace(from, to) {
    const { viewport } = this.#table.board;
    const steps = Math.floor(distance(from, to) / (TRACE_STEP * viewport.pitch)) + 1;

    for (let step = 1; step <= steps; step++) {
      const point = between(from, to, step / steps);
      const index = viewport.findCell(point);
      const { x, y } = viewport.toSquares(point);

      if (index < 0 || index === this.#tracedCell || Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) > CATCH_RADIUS) continue;
      this.#beginTrace();
      this.#tracedCell = index;
      this.#table.act({ input: "trace-to", place: { zone: "board", index } });
    }
  }

  #beginDrag() {
    const tile = this.#findLooseTile();

    if (tile) {
      this.#mode = "carry";
      this.#carriedText = tile.text;
      this.#carried.replaceChildren(drawFace({ ...tile, marks: has(tile, "blank") ? ["blank"] : [] }));
      this.#table.element.append(this.#carried);
      this.#single(this.#origin, "data-lifted");
    } else this.#mode = this.#origin?.zone === "rack" ? "spent" : "pan";
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { viewport } = this.#table.board;
    const point = pointOf(event);
    let last = this.#points.get(event.pointerId);

    if (!last) return;
    if (this.#mode === "trace" || (this.#mode === "tap" && this.#canTrace())) {
      // Browsers send one event a frame. Where they tell, those between hold a fast drag's corners.
      for (const next of [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf)) {
        this.#trace(last, next);
        last = next;
      }
    } else if (this.#mode === "tap" && distance(point, this.#start) > SLOP) this.#beginDrag();

    if (this.#mode === "carry") {
      const place = this.#findPlace(point);

      this.#carried.style.transform = `translate(${point.x}px, ${point.y}px)`;
      this.#single(place?.zone === "rack" || getDirection(this.#table.scene) ? place : undefined, "data-target");
    } else if (this.#mode === "pan") {
      const other = [...this.#points].find(([id]) => id !== event.pointerId)?.[1];

      if (!other) viewport.move(last, point);
      else viewport.move(between(last, other), between(point, other), distance(point, other) / (distance(last, other) || 1));
    }
    this.#points.set(event.pointerId, point);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const [mode, origin] = [this.#mode, this.#origin];

    if (!this.#points.delete(event.pointerId) || this.isDown) return;
    const held = this.#carried.firstElementChild?.getBoundingClientRect();

    this.#liftedAt = event.timeStamp;
    this.#finish();
    if (mode === "pan") this.#table.board.viewport.settle();
    if (event.type === "pointercancel" || !origin) return;
    if (mode === "tap") this.#tap(origin, event);
    if (mode === "carry" && held) {
      const place = this.#findPlace(pointOf(event));

      this.#table.act({ input: "drop", from: origin, place });
      const rest = has(tileAt(this.#table.scene, origin), "tile") && place?.zone !== "rack" ? origin : place;

      if (rest?.zone === "rack") glide(this.#cellOf(rest).querySelector(".face"), held);
    }
  }

  /** Two taps on the board with no tile in hand zoom it. @param {Place} place @param {PointerEvent} event */
  #tap(place, event) {
    const { scene, board } = this.#table;
    const isIdle = event.pointerType === "touch" && place.zone === "board" && board.viewport.canZoom
      && findSelected(scene) < 0 && !has(scene.cells[place.index], "pending");
    const isSecond = isIdle && event.timeStamp - this.#idleTap.time < DOUBLE_TAP_MS
      && distance(this.#idleTap, this.#start) < 4 * SLOP;

    this.#idleTap = { ...this.#start, time: isIdle && !isSecond ? event.timeStamp : -Infinity };
    if (isSecond) {
      // The first tap may have asked what a word means.
      this.#table.hideDefinitions();
      board.viewport.toggle(place.index);
    } else this.#table.press(place);
  }

  /** A screen reader or voice control clicks with no finger. @param {MouseEvent} event */
  #click(event) {
    if (event.timeStamp - this.#liftedAt < DOUBLE_TAP_MS && event.detail > 0) return;
    for (const zone of /** @type {const} */ (["board", "rack"])) {
      const index = this.#table[zone].cells.findIndex((cell) => event.composedPath().includes(cell));

      if (index >= 0) this.#table.press({ zone, index });
    }
  }

  #finish() {
    this.#mode = "spent";
    this.#carried.remove();
    this.#single(undefined, "data-lifted");
    this.#single(undefined, "data-target");
  }
}
