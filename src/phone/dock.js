// SPDX-License-Identifier: GPL-3.0-or-later
// Under the thumb: the fuse, a line of news, the rack, the buttons and the move box.

import { button, classes, div, h, patch } from "./dom.js";
import { Fuse } from "./fuse.js";
import { confirmLobby } from "./host.js";
import { drawOpenRack } from "./players.js";
import { actionButton } from "./sheet.js";
import { _, format } from "./text.js";

/** @import {Table} from "./table.js" */

export class Dock {
  fuse = new Fuse();
  #line = h("p", "news");
  #hand = div("hand");
  #buttons = div("actions");
  #answer = h("p", "answer");
  #entry = h("input", "", {
    "aria-label": _("Move"),
    placeholder: _("Type a move"),
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    maxlength: 100,
  });
  // Translators: a button that sends the move that was typed.
  #box = h("form", "move-box", {}, this.#entry, h("button", "", {}, _("Send")), this.#answer);
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.element = div("dock", this.fuse.element, this.#line, table.rack.element, this.#hand, this.#buttons, this.#box);
    this.#line.onclick = () => table.openLog();
    // Safari gives a button no focus, and the box would close before the tap ends.
    this.#box.onmousedown = (event) => event.target === this.#entry || event.preventDefault();
    this.#box.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      table.board.focus();
    };
    this.#box.onsubmit = (event) => {
      const text = this.#entry.value.trim();

      event.preventDefault();
      if (text && table.act({ input: "command", text })) this.#entry.value = "";
    };
  }

  openMoveBox(text = "") {
    this.#entry.value = text;
    this.#entry.focus();
  }

  /** @param {string} news the latest sentence, until the player's next gesture */
  show(news) {
    const { scene, isSeated } = this.#table;
    const { turn, seat, players, finished } = scene;
    const word = scene.traced && !finished && turn !== undefined && players[turn].rack;
    const standby = !isSeated && this.#table.visit.me.kind !== "main" ? _("You are watching this game.") : "";
    const line = (scene.noteIsRefusal ? scene.note : news || scene.note) ?? standby;
    const shown = isSeated || finished ? scene.actions.filter((action) => !action.tuckedAway) : [];
    const [major, minor] = [false, true].map((isMinor) => shown.filter((action) => Boolean(action.minor) === isMinor));
    /** @param {string} id */
    const choose = (id) => this.#table.choose(id);

    this.#line.className = classes("news", scene.noteIsRefusal && "error");
    patch(this.#line, h("span", "", {}, line));
    patch(this.#answer, line);
    this.#table.rack.show(scene.covered || seat === undefined ? undefined : scene.rack);
    patch(this.#hand,
      word && drawOpenRack(word),
      scene.covered && turn !== undefined && button(
        // Translators: a button that uncovers this player's rack.
        format(_("%s Is Ready"), players[turn].name), () => choose("ready"), "ready suggested", { "data-key": "ready" }),
      isSeated && scene.rack && seat === undefined && !scene.covered && div("idle"));

    // The rows stay as they are, so that the board does not jump as buttons come and go.
    if (scene.traced) major.unshift(...minor.splice(0));
    if (isSeated && !finished && major.length === 0) major.push({ id: "pass", label: _("Pass"), disabled: true });
    patch(this.#buttons,
      div("buttons", ...major.map((action) => actionButton(action, choose)), ...(scene.over ? this.#drawOnward() : [])),
      div("buttons minor", ...minor.map((action) => actionButton(action, choose, "flat"))));
  }

  #drawOnward() {
    const { me, send } = this.#table.visit;

    if (!me.host) return [h("p", "waiting", {}, _("Waiting for the host"))];
    return [
      button(_("New Game"), () => confirmLobby(this.#table.visit), "", { "data-key": "lobby" }),
      button(_("Rematch"), () => send("rematch"), "suggested", { "data-key": "rematch" }),
    ];
  }
}
