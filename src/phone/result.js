// SPDX-License-Identifier: GPL-3.0-or-later
// The result: who won and how, the chart of the lead, and the words that were missed.

import { div, h, svg } from "./dom.js";
import { seatShape } from "./icons.js";
import { drawCard } from "./players.js";
import { actionButton } from "./sheet.js";
import { _, format, ngettext } from "./text.js";

/** @import {Scene} from "./protocol.js" */

const [WIDTH, HEIGHT, INSET] = [320, 130, 28];

/** Two players share one line, with the second's lead below the axis. @param {Scene} scene */
function drawChart({ players, standings = [] }) {
  const isShared = players.length === 2;
  const leads = players.map((player, seat) =>
    standings.map((scores) => scores[seat] - Math.max(...scores.filter((score, other) => other !== seat))));
  const plotted = isShared ? leads[0] : leads.flat();
  const [top, bottom] = [Math.max(1, ...plotted), Math.min(-1, ...plotted)];
  /** @param {number} lead @param {number} turn */
  const locate = (lead, turn) => [
    INSET / 2 + ((WIDTH - 1.2 * INSET) * turn) / (standings.length - 1),
    INSET + ((HEIGHT - 2 * INSET) * (top - lead)) / (top - bottom),
  ];
  const [start, end] = [locate(0, 0), locate(0, standings.length - 1)];
  const peaks = leads.map((lead) => Math.max(...lead));
  const story = players.map(({ name }, seat) => peaks[seat] > 0
    ? format(ngettext("%s led by at most %d point.", "%s led by at most %d points.", peaks[seat]), name, peaks[seat])
    : format(_("%s never led."), name));

  const lines = players.map((player, seat) => {
    const points = leads[isShared ? 0 : seat].map(locate).join("L");
    const [y, height] = isShared && seat === 1 ? [start[1], HEIGHT] : [0, start[1]];

    // An inner picture clips what it holds.
    return svg("g", `seat-${seat}`, {},
      !isShared && svg("path", "line faint", { d: `M${points}` }),
      svg("svg", "", { y, height, width: WIDTH, viewBox: `0 ${y} ${WIDTH} ${height}` },
        svg("path", "wash", { d: `M${start}L${points}L${end}z` }),
        svg("path", "line", { d: `M${points}` })));
  });
  const marks = peaks.map((peak, seat) => {
    const turn = peak > 0 ? leads[seat].indexOf(peak) : standings.length - 1;
    const shape = seatShape(seat);

    for (const [name, value] of Object.entries({ x: -4, y: -4, width: 8, height: 8 })) shape.setAttribute(name, `${value}`);
    return (peak > 0 || !isShared) && svg("g", `peak seat-${seat}`,
      { transform: `translate(${locate(leads[isShared ? 0 : seat][turn], turn)})` },
      svg("rect", "", { x: -7, y: -7, width: 14, height: 14, rx: 4 }),
      shape,
      peak > 0 && svg("text", "", isShared && seat === 1 ? { y: 11, dy: "0.75em" } : { y: -11 }, `+${peak}`));
  });

  return svg("svg", "chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": [_("Chart of the lead."), ...story].join(" ") },
    svg("path", "axis", { d: `M${start}L${end}` }), ...lines, ...marks);
}

/** @param {Scene} scene */
export function drawRanking(scene) {
  const { players } = scene;
  const seats = [...players.keys()].sort((a, b) => (players[a].rank ?? 0) - (players[b].rank ?? 0));

  return seats.map((seat) => drawCard(scene, seat));
}

/** @param {Scene} scene @param {((id: string) => void) | undefined} choose is missing on a TV */
export function drawReview(scene, choose) {
  const { players, standings = [], missedWords = [] } = scene;
  const tally = players.map(({ name, wins }) => `${name} ${wins}`).join(" · ");

  return [
    standings.length > 1 && h("section", "panel", {}, h("h2", "", {}, _("The Lead")), drawChart(scene)),
    missedWords.length > 0 && h("section", "panel", {}, h("h2", "", {}, _("Missed Words")),
      div("missed", ...missedWords.map((word) => (choose ? actionButton(word, choose) : h("b", "", {}, word.label))))),
    scene.over && h("p", "tally", {}, format(_("Wins so far: %s"), tally)),
  ];
}
