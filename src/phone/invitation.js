// SPDX-License-Identifier: GPL-3.0-or-later
// How others get in: the QR code, the address and the room code.

import { button, div, h, svg } from "./dom.js";
import { toast } from "./notices.js";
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

/** As little as a browser needs. @param {Room} room */
const shortenAddress = ({ url }) => (url || location.href).replace(/^http:\/\/|\/?\?.*$/g, "");

/** For those who come during a game. @param {Room} room */
export const phraseDirections = (room) =>
  // Translators: a web address, and a code of letters and digits.
  !room.locked && format(_("Join at %s with code %s"), shortenAddress(room), room.code);

/** @param {string} url */
const copyLink = (url) =>
  navigator.clipboard.writeText(url).then(() => toast(_("Link copied")), () => toast(url));

/** @param {Room} room */
export function drawInvitation(room) {
  const { qr, code, url, locked } = room;
  const letters = [...code];

  return h("section", "invitation", { "data-key": "invitation" },
    qr && drawQrCode(qr),
    div("directions",
      h("p", "", {}, locked ? _("The room is locked") : qr ? _("Scan to join, or open") : _("Others can open")),
      h("p", "address", {}, shortenAddress(room)),
      !locked && h("p", "", {}, _("and enter the code")),
      h("div", "tiles code", { role: "img", "aria-label": format(_("Room code %s"), letters.join(" ")) },
        ...drawTiles(letters.map((text) => ({ text, marks: ["tile"] }))))),
    // Browsers have a clipboard only over https.
    !locked && "clipboard" in navigator && button(_("Copy Link"), () => copyLink(url), "copy-link"));
}
