// SPDX-License-Identifier: GPL-3.0-or-later
// The players' cards and the list of moves.

import { button, classes, div, h, span } from "./dom.js";
import { icon, seatBadge } from "./icons.js";
import { _, format, ngettext } from "./text.js";
import { drawTiles, has } from "./tile.js";

/** @import {Entry, Rack, Scene} from "./protocol.js" */

/** A rack that everyone sees. @param {Rack} rack */
export function drawOpenRack({ label, tiles }) {
  const letters = tiles.filter((tile) => has(tile, "tile")).map((tile) => tile.text || _("Blank"));

  return h("div", "tiles", { role: "img", "aria-label": [label, ...letters].join(", ") }, ...drawTiles(tiles));
}

/** @param {Scene} scene @param {number} seat */
export function drawCard(scene, seat) {
  const { name, score, detail, flame, out, won, rack, reckoning, bestWord } = scene.players[seat];
  const isOnTurn = seat === scene.turn && !scene.finished;
  const label = [
    format(ngettext("%s, %d point", "%s, %d points", Math.abs(score)), name, score),
    flame && _("on a streak"),
    isOnTurn && _("to play"),
  ].filter(Boolean).join(", ");
  const details = [detail, reckoning, bestWord && format(_("Best word: %s"), bestWord)];

  return h("div", classes("card", `seat-${seat}`, (isOnTurn || won) && "lit", out && "out"),
    { role: "group", "aria-label": label },
    seatBadge(seat),
    h("bdi", "name", {}, name),
    scene.finished && rack
      ? h("div", "tiles count", { "aria-hidden": "true" }, ...drawTiles(rack.tiles.filter((tile) => has(tile, "tile"))))
      : span("score", flame && icon("flame", "flame"), `${score}`.replace("-", "−")),
    div("details", ...details.map((text) => text && div("", text))),
    !scene.finished && rack && drawOpenRack(rack));
}

/** For the list of all moves. @param {Entry} entry @param {(word: string) => unknown} define */
export function drawFullEntry({ seat, sentence, word }, define) {
  return h("li", "", {}, seatBadge(seat), word ? button(sentence, () => define(word), "flat sentence") : span("sentence", sentence));
}

/** @param {Entry} entry @param {(word: string) => unknown} define */
export function drawEntry({ seat, sentence, word, aside, gain }, define) {
  const brief = word && h("span", "brief", { "aria-hidden": "true", onclick: () => define(word) }, h("b", "", {}, word), span("aside", aside), h("b", "", {}, gain));

  return h("li", "", {}, seatBadge(seat), brief, span(brief ? "unseen" : "sentence", sentence));
}
