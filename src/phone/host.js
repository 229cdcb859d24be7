// SPDX-License-Identifier: GPL-3.0-or-later
// Who is in the room, and what its host can do about it.

import { button, div } from "./dom.js";
import { listKinds } from "./join.js";
import { drawGroup, drawSwitchRow, drawTitles } from "./rows.js";
import { confirmFirst } from "./sheet.js";
import { _, format } from "./text.js";

/** @import {Device, Visit} from "./protocol.js" */

/** @param {string} level */
export const describeBot = (level) => format(_("Computer: %s"), level);

/** @param {Device} device */
export const describeKind = (device) => listKinds().find(({ kind }) => kind === device.kind)?.title ?? "";

/** @param {Device} device */
export const isPlayer = ({ kind }) => kind !== "main" && kind !== "spectator";

/** @param {Device} device */
const nameOf = (device) => device.names.join(", ") || describeKind(device);

/** @param {Visit} visit */
export function confirmLobby({ room, send }) {
  if (room.phase === "over") send("lobby");
  else confirmFirst(_("Give Up This Game?"), _("It ends for everyone, with no result."), _("Give Up"), () => send("lobby"));
}

/** @param {Visit} visit */
export function drawPeople({ room, me, send }) {
  return drawGroup(_("In the Room"), ...room.devices.map((device) => {
    const name = nameOf(device);
    const facts = [device.names.length > 0 && describeKind(device), device.host && _("Host"), !device.connected && _("Reconnecting")];
    const remove = () => confirmFirst(format(_("Remove %s?"), name), _("They can join again unless the room is locked."),
      _("Remove"), () => send("remove", { device: device.id }));

    return div("row", drawTitles(name, facts.filter(Boolean).join(" · ")),
      me.host && device.id !== me.id && button(_("Remove"), remove, "", { "aria-label": format(_("Remove %s"), name), "data-key": device.id }));
  }));
}

/** @param {Visit} visit */
export function drawLostSeats({ room, me, send }) {
  const heirs = [
    ...room.devices.filter((device) => device.connected && isPlayer(device)).map((device) => ({ label: nameOf(device), description: undefined, device: device.id })),
    ...room.bots.map(({ value, label, description }) => ({ label: describeBot(label), description, bot: value })),
  ];

  return me.host && room.phase === "playing" && div("groups", ...room.seats.map(({ name, lost }, seat) =>
    // Translators: a heading over those who could take this player's seat.
    lost && drawGroup(format(_("Hand the Seat of %s To"), name),
      ...heirs.map(({ label, description, ...heir }) =>
        button(drawTitles(label, description), () => send("reseat", { seat, ...heir }), "row", { "data-key": label })))));
}

/** @param {Visit} visit */
export function drawRoomControls({ room, me, send }) {
  const close = () => confirmFirst(_("Close the Room?"), _("Everyone is sent away, and a game under way is lost."),
    _("Close Room"), () => send("close"));

  return me.host && div("rows",
    drawSwitchRow(_("Lock the Room"), _("Nobody new can join"), Boolean(room.locked), (locked) => send("lock", { locked })),
    button(_("Close Room"), close, "row error"));
}
