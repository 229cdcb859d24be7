// SPDX-License-Identifier: GPL-3.0-or-later
// The page during a game. It draws the server's scenes and sends gestures; it knows no rule.

import { Board } from "./board.js";
import { drawDefinitions } from "./definition.js";
import { Dock } from "./dock.js";
import { button, classes, div, h, patch } from "./dom.js";
import { Echo, UNSENT, isOnTurn } from "./echo.js";
import { Fingers } from "./fingers.js";
import { icon } from "./icons.js";
import { phraseDirections } from "./invitation.js";
import { attachKeys } from "./keys.js";
import { menuButton, menuItem } from "./menu.js";
import { FLIP, STAGGER } from "./motion.js";
import { say } from "./notices.js";
import { drawCard, drawEntry, drawFullEntry } from "./players.js";
import { PromptSheet } from "./prompt.js";
import { Rack } from "./rack.js";
import { drawRanking, drawReview } from "./result.js";
import { closeSheet, openSheet, refreshSheet } from "./sheet.js";
import { callToTurn, play } from "./sound.js";
import { _, format } from "./text.js";
import { has } from "./tile.js";
import { drawUnseen } from "./unseen.js";

/** @import {Cue, Gesture, Place, Scene, SceneMessage, Visit} from "./protocol.js" */

/** In pixels: on smaller squares, laying a tile with a finger zooms in. */
const SMALLEST_PITCH = { besideTv: 34, alone: 24 };
const CLOCK_MS = 10000;

/** The cells of the move in the making. @param {Scene} scene */
const listMove = (scene) =>
  scene.path?.cells ?? scene.cells.flatMap((tile, cell) => (has(tile, "pending") ? [cell] : []));

/** What is spoken, less what the eye has already: tiles, scores and the turn. @param {SceneMessage} message @param {Scene} before */
function phraseNews({ scene, cues }, before) {
  const moves = scene.log.slice(before.log.length);
  const told = cues.filter(({ kind, remark }) => !["added", "removed", "defined"].includes(kind) && (remark || moves.length === 0));

  return [...told, ...moves].flatMap(({ sentence }) => sentence ?? []).join(" ");
}

export class Table {
  board = new Board(() => this.#drawHeader());
  rack = new Rack();
  #header = h("header", "bar");
  #players = div("players");
  #log = h("ol", "recent", { "aria-label": _("Moves") });
  #logPlace = div("log", this.#log);
  #review = div("review");
  #directions = div("latecomers dim");
  #story = div("story", this.#players, this.#review, this.#directions);
  #definitions = div("definitions");
  #hidesDefinitions = false;
  /** The seq of the last gesture before definitions were closed. */
  #closedAt = 0;
  #curtain = h("p", "curtain");
  #news = "";
  #receivedAt = 0;
  #calledFor = "";
  /** While tiles are arranged by taps: the slot picked up, or -1. @type {number | undefined} */
  #arranging;
  #message;
  #echo;

  /** @param {Visit} visit @param {SceneMessage} message */
  constructor(visit, message) {
    this.visit = visit;
    this.#message = message;
    this.#echo = new Echo(message.scene);
    /** What is on show: the server's scene and the gestures on their way to it. */
    this.scene = message.scene;
    this.dock = new Dock(this);
    this.element = h("main", "table", {}, this.#header, this.#story,
      div("stage", this.board.element, this.#curtain), this.#logPlace, this.dock.element, this.#definitions);
    this.#definitions.onclick = () => this.hideDefinitions();
    this.prompt = new PromptSheet(this);
    this.fingers = new Fingers(this);
    this.clock = setInterval(() => this.#drawHeader(), CLOCK_MS);
    attachKeys(this);
    new ResizeObserver(() => this.#drawLog()).observe(this.#logPlace);
  }

  get backlog() {
    return this.#echo.unanswered.length;
  }

  get isSeated() {
    return this.visit.room.seats.some(({ device }) => device === this.visit.me.id);
  }

  focus() {
    if (this.visit.me.kind !== "main") this.board.focus();
  }

  close() {
    clearInterval(this.clock);
    this.dock.fuse.show(undefined);
    this.prompt.close();
  }

  /** Whether it could be sent. @param {Gesture} gesture */
  act(gesture) {
    const { revision } = this.#message;
    const seq = this.visit.send("input", { revision, ...gesture });
    const before = listMove(this.scene);

    if (!seq) return false;
    this.#echo.unanswered.push({ seq, revision, gesture });
    if (gesture.input !== "cursor") this.#news = "";
    this.#hidesDefinitions = true;
    this.draw();

    const { viewport } = this.board;
    const laid = listMove(this.scene).find((cell) => !before.includes(cell));
    const smallest = this.visit.me.kind === "own-screen" ? SMALLEST_PITCH.alone : SMALLEST_PITCH.besideTv;

    if (gesture.input === "cursor") viewport.show(this.scene.cursor);
    else if (laid !== undefined && !this.scene.traced) {
      const isTouched = document.body.classList.contains("touched");

      if (isTouched && viewport.zoom === 1 && viewport.pitch < smallest) viewport.toggle(laid);
      else viewport.show(laid);
    }
    return true;
  }

  /** Chooses an action or an answer, if the scene offers it. @param {string} id */
  choose(id) {
    const { actions, prompt, missedWords = [] } = this.scene;
    const offered = prompt ? [...(prompt.answers ?? []), ...(prompt.letters ?? [])] : [...actions, ...missedWords];
    const isSent = this.#echo.unanswered.some(({ gesture }) => gesture.input === "action" && gesture.text === id);

    if (!isSent && offered.some((action) => action.id === id && !action.disabled)) this.act({ input: "action", text: id });
  }

  /** @param {string} word or "" for the one at the cursor, or else the last played */
  define(word) {
    closeSheet();
    this.act({ input: "command", text: `/define ${word}` });
  }

  /** Also those that have been asked for and are yet to come. */
  hideDefinitions() {
    this.#closedAt = Math.max(0, ...this.#echo.unanswered.map(({ seq }) => seq).filter((seq) => seq !== UNSENT));
    this.#hidesDefinitions = true;
    this.draw();
  }

  /** @param {Place} place */
  press(place) {
    const slot = this.#arranging;

    this.#arranging = undefined;
    if (slot === undefined || place.zone === "board") this.act({ input: "press", place });
    else if (slot < 0) this.#arrange(place.index, _("Now choose its new place"));
    else this.act({ input: "drop", from: { zone: "rack", index: slot }, place });
  }

  /** @param {number} slot @param {string} advice */
  #arrange(slot, advice) {
    this.#arranging = slot;
    this.tell(advice);
  }

  /** Says it, and shows it until the next gesture. @param {string} sentence */
  tell(sentence) {
    say(sentence);
    this.#news = sentence;
    this.draw();
  }

  /** The connection has gone, and with it the gestures on their way. */
  withdraw() {
    this.#echo.unanswered = [];
    this.#closedAt = 0;
    this.draw();
  }

  /** Whether `seq` was a gesture. @param {number | undefined} seq @param {boolean} isStale @param {string} reason */
  refuse(seq, isStale, reason) {
    const { unanswered } = this.#echo;
    const sent = unanswered.find((other) => other.seq === seq);

    if (!sent) return false;
    const { input, from, place } = sent.gesture;

    // Looking round the board and arranging the rack still hold when someone else has just moved.
    if (isStale && (input === "cursor" || (from?.zone === "rack" && place?.zone === "rack"))) sent.seq = UNSENT;
    else unanswered.splice(unanswered.indexOf(sent), 1);
    this.#resend();
    if (isStale && place) this.draw();
    else this.tell(reason);
    return true;
  }

  #resend() {
    const { revision } = this.#message;

    for (const sent of this.#echo.unanswered) {
      if (sent.seq !== UNSENT || sent.revision === revision) continue;
      Object.assign(sent, { revision, seq: this.visit.send("input", { revision, ...sent.gesture }) });
    }
  }

  /** @param {SceneMessage} message */
  receive(message) {
    const { scene, cues, fuse } = message;
    const before = this.#message.scene;
    const { room, me } = this.visit;
    const isMine = scene.turn !== undefined && !scene.finished && room.seats[scene.turn]?.device === me.id;
    const turn = isMine ? `${scene.turn} ${scene.log.length}` : "";
    const sentences = cues.flatMap((cue) => (cue.kind !== "defined" && cue.sentence) || []);
    const reading = message.ack > this.#closedAt && cues.filter(({ kind }) => kind === "defined").pop();
    const hasMoved = message.revision !== this.#message.revision;
    const wasTyped = this.#echo.unanswered.some(({ gesture }) => !gesture.place && gesture.input !== "action");

    this.#message = message;
    this.#receivedAt = performance.now();
    this.#echo.confirm(scene, message.ack);
    this.#resend();
    if (reading) this.#hidesDefinitions = false;
    if (sentences.length > 0 || hasMoved || scene.note !== before.note) this.#news = phraseNews(message, before);
    this.dock.fuse.show(scene.finished ? undefined : fuse);
    this.draw(hasMoved);

    if (hasMoved && !this.fingers.isDown) this.board.viewport.show(scene.cursor, 1);
    else if (wasTyped) this.board.viewport.show(this.scene.cursor);
    for (const sentence of sentences) say(sentence);
    if (reading && reading.sentence) say(reading.sentence);
    if (sentences.length === 0 && scene.note && scene.note !== before.note && isMine) say(scene.note);
    for (const cue of cues) this.#perform(cue, before, isMine);
    if (turn && turn !== this.#calledFor) callToTurn();
    this.#calledFor = turn;
  }

  /** Phones round a TV leave the table's sounds to it. @param {Cue} cue @param {Scene} before @param {boolean} isMine */
  #perform(cue, before, isMine) {
    const { kind, amount } = cue;

    this.board.perform(cue, before);
    if (kind === "refused") play("knock");
    else if (kind === "bumped") play("bump");
    else if (kind === "fuse-tick" && isMine) play("fuse");
    else if (!this.#hearsTable) return;
    else if (kind === "claimed" || kind === "scored") play("chime");
    else if (kind === "scored-all-tiles") play("bigChime");
    else if (kind === "locked") play("lock", 0, amount * STAGGER + FLIP);
    else if (kind === "fuse-tick") play("fuse");
    else if (kind === "finished") play("fanfare");
  }

  get #hearsTable() {
    return !["phone", "shared"].includes(this.visit.me.kind);
  }

  /** Ticks come from what is on show, not from cues, which would be late for the finger. */
  draw(hasMoved = false) {
    const before = listMove(this.scene);
    const hadFocus = this.element.contains(document.activeElement);
    const scene = (this.scene = this.#echo.scene);
    const move = listMove(scene);
    const added = move.find((cell) => !before.includes(cell));
    const isTv = this.visit.me.kind === "main";

    this.element.className = classes("table", this.visit.me.host && "hosting", scene.traced && "traced", scene.finished ? "finished" : this.isSeated && "seated",
      !scene.traced && !scene.finished && (scene.players.some(({ rack }) => rack) ? "open-racks" : scene.players.length > 2 && "crowded"));
    // A result may be longer than the screen.
    if (scene.finished) this.#story.tabIndex = 0;
    else this.#story.removeAttribute("tabindex");
    this.#drawHeader();
    patch(this.#players, ...(scene.finished ? drawRanking(scene) : scene.players.map((player, seat) => drawCard(scene, seat))));
    patch(this.#review, ...(scene.finished ? drawReview(scene, isTv ? undefined : (id) => this.choose(id)) : []));
    patch(this.#directions, isTv && !scene.finished && phraseDirections(this.visit.room));
    patch(this.#curtain, !scene.prompt?.answers?.length && scene.prompt?.title);
    this.board.show(scene);
    this.dock.show(this.#news);
    this.#drawLog();
    this.#drawDefinitions();
    this.fingers.follow();
    this.prompt.follow();
    refreshSheet();
    if (hadFocus && !document.activeElement?.closest("main, dialog")) this.focus();

    if (added !== undefined) this.board.press(added);
    if (hasMoved || !(isOnTurn(scene) || this.#hearsTable)) return;
    if (added !== undefined) play("tick", scene.traced ? move.length - 1 : 0);
    else if (move.length < before.length) play("untick");
  }

  #drawHeader() {
    const { headline, status, finished } = this.scene;
    const { elapsed, running } = this.#message;
    const { viewport } = this.board;
    const seconds = elapsed + (running ? (performance.now() - this.#receivedAt) / 1000 : 0);
    const time = format(_("%d min"), Math.floor(seconds / 60));
    const isZoomed = viewport.zoom > 1;

    if (this.element.isConnected) document.title = `${headline} – WordGrid`;
    patch(this.#header,
      div("titles", h("h1", "", {}, headline), h("p", "", {}, [status, !(finished && status) && time].filter(Boolean).join(" · "))),
      viewport.canZoom && !this.scene.traced && button(icon(isZoomed ? "zoomOut" : "zoomIn"), () => viewport.toggle(this.scene.cursor),
        "flat round zoom", { "data-key": "zoom", "aria-label": isZoomed ? _("Zoom Out") : _("Zoom In") }),
      menuButton(() => this.visit, () => this.#listMenuItems()));
  }

  #drawDefinitions() {
    const shown = !this.#hidesDefinitions && this.scene.definitions;

    this.element.classList.toggle("defining", Boolean(shown));
    patch(this.#definitions, ...(shown ? [
      ...drawDefinitions(shown),
      button(icon("close"), () => this.focus(), "flat round", { "aria-label": _("Close Definition") }),
    ] : []));
  }

  /** As many of the latest moves as fit whole. */
  #drawLog() {
    const room = this.#logPlace.clientHeight;
    const em = parseFloat(getComputedStyle(this.#log).fontSize);
    const entries = this.scene.log.slice(-Math.ceil(room / em / 1.6) || -1).map((entry) => drawEntry(entry, (word) => this.define(word)));
    const { meaning } = this.scene;

    patch(this.#log, ...entries, entries.length === 0 && h("li", "dim", {}, _("No moves yet")),
      meaning && this.visit.me.kind === "main" && h("li", "meaning", { "data-key": "meaning" }, ...drawDefinitions([meaning])));
    while (this.#log.firstChild && this.#log.offsetHeight > room) this.#log.firstChild.remove();
    this.#logPlace.classList.toggle("roomy", room > 2.2 * em);
  }

  openLog() {
    openSheet(_("Moves"), () => [
      h("p", "answer", {}, this.#news || this.scene.note),
      h("ol", "history", { tabindex: 0, "aria-label": _("Moves") },
        ...this.scene.log.map((entry) => drawFullEntry(entry, (word) => this.define(word))).reverse()),
    ]);
  }

  openUnseen() {
    if (this.scene.unseen) openSheet(_("Unseen Tiles"), () => drawUnseen(this.scene.unseen));
  }

  #listMenuItems() {
    const { actions, rack, seat, unseen } = this.scene;

    return [
      menuItem(_("Moves"), () => this.openLog()),
      unseen && menuItem(_("Unseen Tiles"), () => this.openUnseen()),
      this.visit.me.kind !== "main" && menuItem(_("Type a Move"), () => this.dock.openMoveBox()),
      rack && seat !== undefined && menuItem(_("Move a Rack Tile"), () => this.#arrange(-1, _("Choose the tile to move"))),
      ...actions
        .filter(({ id, tuckedAway, disabled }) => tuckedAway && !disabled && id !== "ready")
        .map(({ id, label }) => menuItem(label, () => this.choose(id))),
    ];
  }
}
