// SPDX-License-Identifier: GPL-3.0-or-later
// Between games: the seats and options, which the host sets and the others see.

import { button, classes, div, h, patch, span } from "./dom.js";
import { describeBot, describeKind, isPlayer } from "./host.js";
import { icon, seatBadge } from "./icons.js";
import { drawInvitation } from "./invitation.js";
import { drawRules, menuButton, menuItem } from "./menu.js";
import { drawChoiceRow, drawGroup, drawSwitchRow, drawTitles } from "./rows.js";
import { actionButton, openSheet, refreshSheet } from "./sheet.js";
import { _, format } from "./text.js";

/** @import {Lobby as LobbyData, Visit} from "./protocol.js" */

/** @param {Visit} visit */
const listUnseated = ({ room }) =>
  room.devices.filter(isPlayer).flatMap(({ id, names }) =>
    names.filter((name) => !room.seats.some((seat) => seat.device === id && seat.name === name)).map((name) => ({ device: id, name })));

/** @param {Visit} visit @param {LobbyData} lobby */
function drawSeats(visit, { maxSeats, shuffled }) {
  const { room, me, send } = visit;
  const free = maxSeats - room.seats.length;
  const taken = room.seats.map(({ name, device, botLabel, lost }, seat) => {
    const screen = room.devices.find(({ id }) => id === device);
    const place = botLabel ? describeBot(botLabel) : screen ? describeKind(screen) : _("At the host’s computer");

    // Where the seats are yet to be shuffled, nobody has a colour.
    return div("row", shuffled ? span("badge taken", icon("person")) : seatBadge(seat),
      drawTitles(name, lost ? _("Reconnecting") : device === me.id ? _("On this screen") : place),
      me.host && button(icon("close"), () => send("remove-seat", { seat }), "flat round",
        { "aria-label": format(_("Free the seat of %s"), name), "data-key": name }));
  });
  const addBot = () => openSheet(_("Add a Computer Player"), () => [
    div("menu", ...room.bots.map(({ value, label, description }) => menuItem(label, () => send("add-seat", { bot: value }), description))),
  ]);
  const offers = me.host && free > 0 ? [
    ...listUnseated(visit).map((player) =>
      button(format(_("Seat %s"), player.name), () => send("add-seat", player), "row add", { "data-key": player.name })),
    room.bots.length > 0 && button(_("Add a Computer Player"), addBot, "row add", { "data-key": "bot" }),
  ] : [];

  return drawGroup(_("Players"), ...taken,
    ...Array.from({ length: free }, () => div("row dim", seatBadge(undefined), _("Free seat"))), ...offers);
}

/** @param {Visit} visit @param {LobbyData} lobby */
function drawOptions({ me, send }, { options }) {
  return drawGroup(_("Options"), ...options.map(({ key, title, explanation, value, choices }) => {
    /** @param {string} to */
    const set = (to) => send("set-option", { key, value: to });
    const shown = choices?.find((choice) => choice.value === value)?.label ?? (choices ? value : value === "on" ? _("On") : _("Off"));

    if (!me.host) return div("row brief", drawTitles(title, false), span("dim", shown));
    if (choices) return drawChoiceRow(title, explanation, choices, value, set);
    return drawSwitchRow(title, explanation, value === "on", (isOn) => set(isOn ? "on" : "off"));
  }));
}

/** @param {Visit} visit @param {LobbyData} lobby */
function drawGames({ room, send }, { games }) {
  return h("div", "games", { role: "group", "aria-label": _("Game") }, ...games.map(({ id, name, tagline }) =>
    button(drawTitles(name, tagline), () => send("set-game", { game: id }), "", { "aria-pressed": `${id === room.game}` })));
}

export class Lobby {
  element = h("main", "lobby", { tabindex: -1 });

  /** @param {Visit} visit @param {() => void} onChange asks for another name or kind of screen */
  constructor(visit, onChange) {
    this.visit = visit;
    this.onChange = onChange;
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  draw() {
    const { visit } = this;
    const { room, me, send } = visit;
    const { lobby } = room;
    const hadFocus = this.element.contains(document.activeElement);
    const isSeated = room.seats.some(({ device }) => device === me.id);
    const status = me.host ? (lobby?.canStart ? _("Start when everyone is here") : _("Waiting for more players"))
      : room.seats.length === 0 ? _("Waiting for the host")
        : isSeated || !isPlayer(me) ? _("Waiting for the host to start") : _("You have no seat, so you will watch this game");

    if (!lobby) return;
    document.title = `${room.gameName} – WordGrid`;
    this.element.className = classes("lobby", room.qr && "inviting");
    patch(this.element,
      h("header", "bar", {}, div("titles", h("h1", "", {}, room.gameName), h("p", "", {}, status)),
        menuButton(() => this.visit, () => [menuItem(_("Change Name or Screen"), this.onChange)])),
      div("groups first", drawInvitation(room)),
      div("groups",
        me.host && drawGames(visit, lobby),
        drawSeats(visit, lobby),
        drawOptions(visit, lobby),
        !me.host && drawGroup(_("How to Play"), drawRules(room.rules))),
      me.host && div("buttons start",
        actionButton({ id: "start", label: _("Start"), suggested: true, disabled: !lobby.canStart }, () => send("start"))));
    refreshSheet();
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus();
  }
}
