// SPDX-License-Identifier: GPL-3.0-or-later
// How others get in: the QR code, the address and the room code.

import { div, h, svg } from "./dom.js";
import { _, format } from "./text.js";
import { drawTiles } from "./tile.js";

/** @import {Room} from "./protocol.js" */

// In modules, as scanners need.
const QUIET_ZONE = 4;

/** @param {string[]} rows */
function drawQrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const d = rows.map((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")).join("")).join("");

  return svg("svg", "qr",
    { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, role: "img", "aria-label": _("QR code for joining") },
    svg("path", "", { d }));
}

/** @param {Room} room */
export function drawInvitation({ qr, code, url, locked }) {
  const letters = [...code];
  const address = (url || location.href).replace(/^http:\/\/|\/?\?.*$/g, "");

  return h("section", "invitation", { "data-key": "invitation" },
    qr && drawQrCode(qr),
    div("directions",
      h("p", "", {}, locked ? _("The room is locked") : qr ? _("Scan to join, or enter the code at") : _("Others can join with the code at")),
      h("p", "address", {}, address),
      h("div", "tiles code", { role: "img", "aria-label": format(_("Room code %s"), letters.join(" ")) },
        ...drawTiles(letters.map((text) => ({ text, marks: ["tile"] }))))));
}
