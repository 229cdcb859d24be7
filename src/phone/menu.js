// SPDX-License-Identifier: GPL-3.0-or-later
// The menu of a paired page.

import { openChecker } from "./checker.js";
import { button, div, h } from "./dom.js";
import { confirmLobby, drawLostSeats, drawPeople, drawRoomControls } from "./host.js";
import { icon } from "./icons.js";
import { drawInvitation } from "./invitation.js";
import { drawTitles } from "./rows.js";
import { closeSheet, confirmFirst, openSheet, refreshSheet } from "./sheet.js";
import { isMuted, toggleMute } from "./sound.js";
import { _ } from "./text.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Visit} from "./protocol.js"
 */

/** @param {string} label @param {() => unknown} then @param {string} [description] */
export function menuItem(label, then, description) {
  return button(description ? drawTitles(label, description) : label, () => {
    closeSheet();
    then();
  }, "flat", { "data-key": label });
}

/** @param {string} rules */
export const drawRules = (rules) => h("ol", "rules", {}, ...rules.split("\n").map((line) => h("li", "", {}, line)));

/** @param {Visit} visit */
function confirmLeaving({ room, me, send }) {
  const resigns = room.phase === "playing" && room.seats.some(({ device }) => device === me.id);

  confirmFirst(_("Leave the Room?"),
    resigns ? _("Leaving resigns your game. Closing this page or locking the phone does not.") : _("You can join again with the room code."),
    resigns ? _("Resign and Leave") : _("Leave"), () => send("leave"));
}

/** @param {() => Visit} getVisit @param {() => Child[]} listItems */
function openMenu(getVisit, listItems) {
  const openRoom = () => openSheet(_("Room"), () => {
    const visit = getVisit();

    return [drawLostSeats(visit), drawInvitation(visit.room), drawPeople(visit), drawRoomControls(visit)];
  });

  openSheet(_("Menu"), () => {
    const visit = getVisit();
    const { room, me } = visit;
    const { fullscreenEnabled, fullscreenElement, documentElement } = document;

    return [div("menu",
      ...listItems(),
      menuItem(_("Word Checker"), () => openChecker(visit.send)),
      menuItem(_("How to Play"), () => openSheet(_("How to Play"), () => [drawRules(room.rules)])),
      menuItem(_("Room"), openRoom),
      me.host && room.phase === "playing" && menuItem(_("New Game"), () => confirmLobby(visit)),
      button(_("Sound"), () => {
        toggleMute();
        refreshSheet();
      }, "flat switch", { role: "switch", "aria-checked": `${!isMuted}`, "data-key": "sound" }),
      fullscreenEnabled && (fullscreenElement
        ? menuItem(_("Leave Full Screen"), () => document.exitFullscreen())
        : menuItem(_("Full Screen"), () => documentElement.requestFullscreen())),
      menuItem(_("Leave Room"), () => confirmLeaving(visit)))];
  });
}

/** @param {() => Visit} getVisit @param {() => Child[]} listItems the page's own, which come first */
export const menuButton = (getVisit, listItems) =>
  button(icon("menu"), () => openMenu(getVisit, listItems), "flat round menu-button",
    { "aria-label": _("Menu"), "aria-haspopup": "dialog", "data-key": "menu" });
