// SPDX-License-Identifier: GPL-3.0-or-later
// Small pictures, each one path in a square of 16.

import { span, svg } from "./dom.js";

const LENS = "M7 1a6 6 0 1 0 3.5 10.9l3.3 3.3 1.4-1.4-3.3-3.3A6 6 0 0 0 7 1zm0 1.7a4.3 4.3 0 1 1 0 8.6 4.3 4.3 0 0 1 0-8.6z";
const SEAT_SHAPES = [
  "M8 1.2a6.8 6.8 0 1 0 0 13.6A6.8 6.8 0 0 0 8 1.2z",
  "M8 0a8 8 0 1 0 0 16A8 8 0 0 0 8 0zm0 3.2a4.8 4.8 0 1 1 0 9.6 4.8 4.8 0 0 1 0-9.6z",
  "M8 .5l8 13.5H0z",
  "M3.5 1.5h9q2 0 2 2v9q0 2-2 2h-9q-2 0-2-2v-9q0-2 2-2z",
];
const PATHS = {
  menu: "M1 2h14v2H1zm0 5h14v2H1zm0 5h14v2H1z",
  zoomIn: `${LENS}M6.2 4.2v2h-2v1.6h2v2h1.6v-2h2V6.2h-2v-2z`,
  zoomOut: `${LENS}M4.2 6.2v1.6h5.6V6.2z`,
  close: "M3.7 2.3L8 6.6l4.3-4.3 1.4 1.4L9.4 8l4.3 4.3-1.4 1.4L8 9.4l-4.3 4.3-1.4-1.4L6.6 8 2.3 3.7z",
  check: "M13.3 2.9l1.5 1.4L6 13.4 1.2 8.6l1.4-1.4L6 10.5z",
  person: "M8 0a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5.5 9.5Q1 9.5 1 14v2h14v-2q0-4.5-4.5-4.5z",
  star: "M8 .4l2.3 4.9 5.4.7-4 3.7 1 5.4L8 12.5l-4.7 2.6 1-5.4L.3 6l5.4-.7z",
  lock: "M8 0a4.6 4.6 0 0 0-4.6 4.6v1.8Q1.4 6.4 1.4 8.4V14q0 2 2 2h9.2q2 0 2-2V8.4q0-2-2-2V4.6A4.6 4.6 0 0 0 8 0zm0 2.2a2.4 2.4 0 0 1 2.4 2.4v1.8H5.6V4.6A2.4 2.4 0 0 1 8 2.2z",
  plus: "M6.7 3.4h2.6v3.3h3.3v2.6H9.3v3.3H6.7V9.3H3.4V6.7h3.3z",
  diamond: "M8 0l8 8-8 8-8-8zm0 3.6L3.6 8 8 12.4 12.4 8z",
  flame: "M8.5 0C9 4 14 5.5 14 10.2a6 5.8 0 0 1-12 0C2 8 3 6.5 4.3 5.3q.2 1.6 1.2 2C5.5 4 6.5 1.5 8.5 0zM8 8.5c-1 1.5-2.3 2.3-2.3 3.7a2.3 2.2 0 0 0 4.6 0C10.3 10.8 9 10 8 8.5z",
};

/** @param {string} d @param {string} look */
const draw = (d, look) =>
  svg("svg", `icon ${look}`, { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", "", { d }));

/** @param {keyof PATHS} name */
export const icon = (name, look = "") => draw(PATHS[name], look);

/** The shape that tells a seat apart without its colour. @param {number} seat */
export const seatShape = (seat, look = "") => draw(SEAT_SHAPES[seat], look);

/** @param {number | undefined} seat */
export const seatBadge = (seat) =>
  seat === undefined ? span("badge") : span(`badge seat-${seat}`, seatShape(seat));
