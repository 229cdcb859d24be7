// SPDX-License-Identifier: GPL-3.0-or-later
// Pairs this browser with a room, and shows the page for what the room is doing.

import { keepAwake } from "./awake.js";
import { refuseCheck, resumeCheck, showChecked } from "./checker.js";
import { Connection } from "./connection.js";
import { button, h, patch } from "./dom.js";
import { Card, CodeCard, NameCard } from "./join.js";
import { Lobby } from "./lobby.js";
import { createLiveRegion, say, toast } from "./notices.js";
import { closeSheet } from "./sheet.js";
import { forget, recall, remember } from "./storage.js";
import { Table } from "./table.js";
import { _, format, loadCatalogue, setHostLanguage } from "./text.js";

/** @import {Hello, Message, Room, SceneMessage, Send, Visit} from "./protocol.js" */

const PROTOCOL = 1;

const connection = new Connection(receive, showLoss);
const banner = h("p", "banner", { role: "status" });

/** @type {Card | Lobby | Table | undefined} */
let page;
/** @type {Hello} */
let hello;
/** @type {Visit | undefined} */
let visit;
let code = new URLSearchParams(location.search).get("room")?.toUpperCase() ?? recall("room") ?? "";
let token = recall(`token.${code}`);
let device = "";
/** Why the last room was left. */
let farewell = "";
/** The change of name that waits for its answer. */
let changeSeq = 0;
/** Until a resumed page has its room again, what it shows may be out of date. */
let isLive = false;

/** @type {Send} */
const send = (type, fields) => (isLive ? connection.send(type, fields) : 0);

/** A host's lobby is for working in, whatever the screen. */
function dressForTv() {
  document.documentElement.classList.toggle("tv",
    visit?.me.kind === "main" && (page instanceof Table || (page instanceof Lobby && !visit.me.host)));
}

/** @template {Card | Lobby | Table} T @param {T} next */
function turnTo(next) {
  if (page instanceof Table) page.close();
  closeSheet();
  page?.element.remove();
  page = next;
  dressForTv();
  banner.after(next.element);
  scrollTo(0, 0);
  if (next instanceof Card) next.focus();
  return next;
}

/** The address holds the code, so that a reload or a bookmark finds the room. @param {string} room */
function setCode(room) {
  code = room;
  history.replaceState(null, "", room ? `?room=${encodeURIComponent(room)}` : location.pathname);
}

function askForCode() {
  const create = () => turnTo(new NameCard(hello, { title: _("Make a Room"), verb: _("Make Room"), kind: "own-screen" },
    (kind, names) => send("create", { kind, names }), askForCode));

  turnTo(new CodeCard(hello, send, code, create)).refuse(farewell);
  farewell = "";
}

/** @param {Extract<Message, {type: "found"}>} found */
function askForName({ room, locked, playing, freeSeats }) {
  const about = locked ? _("The room is locked")
    : playing ? _("A game is under way. You can watch until the host sets up a new one.")
      : freeSeats === 0 ? _("Every seat is taken, but you can watch.") : undefined;
  // Those who meet on a server have no big screen between them.
  const kind = hello.canCreate ? "own-screen" : undefined;

  setCode(room);
  turnTo(new NameCard(hello, { title: format(_("Join Room %s"), room), verb: _("Join"), about, kind },
    (chosen, names) => send("join", { room, kind: chosen, names }), askForCode));
}

function askForChange() {
  turnTo(new NameCard(hello, { title: _("Change Name or Screen"), verb: _("Change"), me: visit?.me },
    (kind, names) => (changeSeq = send("change", { kind, names })), showLobby));
}

function showLobby() {
  if (!visit?.room.lobby) return;
  const lobby = turnTo(new Lobby(visit, askForChange));

  lobby.draw();
  lobby.focus();
}

/** @param {Room} room */
function showRoom(room) {
  const before = visit?.room;
  const wasLive = isLive;
  const me = room.devices.find(({ id }) => id === device);

  if (!me) return;
  visit = { room, me, send };
  isLive = true;
  if (!wasLive) resumeCheck();
  patch(banner, room.problem);
  keepAwake(room.phase === "playing" || me.kind === "main");
  if (page instanceof Table && room.match !== before?.match) turnTo(new Card());
  if (page instanceof Table || page instanceof Lobby) {
    page.visit = visit;
    dressForTv();
    page.draw();
  } else if (!before?.lobby) showLobby();
}

/** @param {SceneMessage} message */
function showScene(message) {
  if (page instanceof Table) page.receive(message);
  else if (visit) {
    const table = turnTo(new Table(visit, message));

    say(message.scene.headline);
    table.receive(message);
    if (!message.scene.prompt) table.focus();
  }
}

function showLoss() {
  isLive = false;
  patch(banner, page ? _("Reconnecting…") : _("Connecting…"));
  if (page instanceof Table) page.withdraw();
}

/** @param {string} reason */
function unpair(reason) {
  forget(`token.${code}`);
  if (recall("room") === code) forget("room");
  token = null;
  visit = undefined;
  farewell = reason;
  keepAwake(false);
}

/** Another tab has this seat. It is taken back only on request, or the two would fight. @param {string} reason */
function stepAside(reason) {
  const joinAnew = () => {
    token = null;
    connection.open();
  };

  connection.close();
  visit = undefined;
  keepAwake(false);
  turnTo(new Card()).show("WordGrid", () => connection.open(), h("p", "", { role: "alert" }, reason),
    h("button", "suggested", {}, _("Play Here")), button(_("Join as Another Screen"), joinAnew));
}

function greet() {
  if (token) {
    connection.send("resume", { token });
    return;
  }
  isLive = true;
  patch(banner);
  // A form that is being filled in outlives a lost connection.
  if (page instanceof CodeCard || page instanceof NameCard) return;
  if (code) send("find", { room: code });
  else askForCode();
}

/** @param {Extract<Message, {type: "refused"}>} refusal */
function showRefusal({ seq, code: cause, message }) {
  if (refuseCheck(seq, message)) return;
  if (cause === "bad-token") {
    // The room may still be there, to be joined afresh.
    unpair(message);
    turnTo(new Card());
    greet();
  } else if (token && !isLive) patch(banner, message);
  else if (page instanceof CodeCard || page instanceof NameCard) page.refuse(message);
  else if (!visit) {
    farewell = message;
    askForCode();
  } else if (!(page instanceof Table && page.refuse(seq, cause === "stale", message))) toast(message);
}

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "hello":
      hello = message;
      setHostLanguage(message.language);
      // The host has been updated under an open page.
      if (message.protocol !== PROTOCOL && page) location.reload();
      else greet();
      break;
    case "found":
      askForName(message);
      break;
    case "welcome":
      ({ token, device } = message);
      farewell = "";
      setCode(message.room);
      remember("room", code);
      remember(`token.${code}`, token);
      break;
    case "room":
      showRoom(message);
      break;
    case "scene":
      showScene(message);
      break;
    case "checked":
      showChecked(message);
      break;
    case "notice":
      toast(message.message);
      break;
    case "ack":
      if (message.seq === changeSeq && page instanceof NameCard) showLobby();
      break;
    case "refused":
      showRefusal(message);
      break;
    case "bye":
      if (message.code === "replaced") stepAside(message.message);
      else if (["left", "removed", "closed"].includes(message.code)) {
        unpair(message.code === "left" ? "" : message.message);
        setCode("");
        askForCode();
        connection.open();
      }
      break;
  }
}

// The focus ring is for keys, and the typing cursor is not for fingers.
addEventListener("keydown", ({ target }) => target instanceof HTMLInputElement || (document.body.className = "keyed"), true);
addEventListener("pointerdown", ({ pointerType }) => (document.body.className = pointerType === "touch" ? "touched" : ""), true);

loadCatalogue().then(() => {
  document.body.append(banner, createLiveRegion());
  if (matchMedia("(pointer: coarse)").matches) document.body.className = "touched";
  connection.open();
});
