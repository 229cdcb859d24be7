// SPDX-License-Identifier: GPL-3.0-or-later
// The way in: the room code, then a name and a kind of screen.

import { button, div, h, patch } from "./dom.js";
import { drawTitles } from "./rows.js";
import { recall, remember } from "./storage.js";
import { _, format } from "./text.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Device, Hello, Kind, Send} from "./protocol.js"
 */

const MOST_NAMES = 4;
// In pixels: a screen this large is not a phone.
const TABLET_SIDE = 600;

/** @returns {{kind: Kind, title: string, about: string}[]} */
export const listKinds = () => [
  { kind: "phone", title: _("Player phone"), about: _("Your rack here, the board on the big screen") },
  { kind: "own-screen", title: _("Own screen"), about: _("The whole game here, with no big screen") },
  { kind: "shared", title: _("Shared phone"), about: _("Several players pass this one around") },
  { kind: "main", title: _("Main screen"), about: _("The board for everyone, on a TV") },
  { kind: "spectator", title: _("Spectator"), about: _("Watch without playing") },
];

/** A card in the middle of an empty page. */
export class Card {
  element = h("main", "join", { tabindex: -1 });
  error = "";

  /** @param {string} title @param {() => unknown} onSubmit @param {Child[]} children */
  show(title, onSubmit, ...children) {
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.refuse("");
      onSubmit();
    };

    document.title = title === "WordGrid" ? title : `${title} – WordGrid`;
    patch(this.element, h("form", "", { onsubmit },
      div("masthead", h("img", "", { src: "icon.svg", alt: "" }), h("h1", "", {}, title)), ...children));
  }

  drawError() {
    return h("p", "error", { role: "alert", id: "error", "data-key": "error" }, this.error);
  }

  /** @param {string} sentence */
  refuse(sentence) {
    const line = this.element.querySelector("#error");

    this.error = sentence;
    if (!line) return;
    patch(line, sentence);
    if (sentence) line.scrollIntoView({ block: "nearest" });
  }

  focus() {
    (this.element.querySelector("input") ?? this.element).focus();
  }
}

export class CodeCard extends Card {
  /** @param {Hello} hello @param {Send} send @param {string} code @param {() => void} onCreate */
  constructor(hello, send, code, onCreate) {
    super();
    const entry = h("input", "code-entry", {
      value: code,
      required: true,
      maxlength: 2 * hello.limits.codeLength,
      autocomplete: "off",
      autocapitalize: "characters",
      autocorrect: "off",
      spellcheck: "false",
      "aria-describedby": "error",
    });

    this.show("WordGrid", () => send("find", { room: entry.value }),
      h("label", "", {}, _("Room code"), entry),
      this.drawError(),
      h("button", "suggested", {}, _("Continue")),
      hello.canCreate && button(_("Make a Room"), onCreate));
  }
}

export class NameCard extends Card {
  /**
   * @param {Hello} hello
   * @param {{title: string, verb: string, about?: string, me?: Device, kind?: Kind}} purpose
   * @param {(kind: Kind, names: string[]) => unknown} onDone @param {() => void} onBack
   */
  constructor(hello, purpose, onDone, onBack) {
    super();
    this.hello = hello;
    this.purpose = purpose;
    this.onDone = onDone;
    this.onBack = onBack;
    this.names = purpose.me?.names ?? [recall("name") ?? ""];
    this.kind = purpose.me?.kind ?? purpose.kind ?? (Math.min(screen.width, screen.height) < TABLET_SIDE ? "phone" : "own-screen");
    this.draw();
  }

  #submit() {
    const entries = /** @type {NodeListOf<HTMLInputElement>} */ (this.element.querySelectorAll(".names input"));
    const names = [...entries].map(({ value }) => value.trim()).filter(Boolean);

    if (names.length > 0) remember("name", names[0]);
    this.onDone(this.kind, names);
  }

  draw() {
    const { kind, purpose } = this;
    const count = kind === "shared" ? MOST_NAMES : Number(kind !== "main");
    const entries = Array.from({ length: count }, (none, index) =>
      h("label", "", {}, count > 1 ? format(_("Player %d"), index + 1) : _("Your name"),
        h("input", "", {
          value: this.names[index],
          required: index === 0 && kind !== "spectator",
          maxlength: this.hello.limits.nameLength,
          autocomplete: index === 0 ? "nickname" : "off",
          spellcheck: "false",
          enterkeyhint: "go",
          "aria-describedby": "error",
        })));
    const kinds = listKinds().map((choice) => {
      const onchange = () => {
        this.kind = choice.kind;
        this.draw();
      };

      return h("label", "row", {}, h("input", "", { type: "radio", name: "kind", checked: choice.kind === kind, onchange }),
        drawTitles(choice.title, choice.about));
    });

    this.show(purpose.title, () => this.#submit(),
      purpose.about && h("p", "dim", {}, purpose.about),
      div("names", ...entries),
      this.drawError(),
      h("div", "rows", { role: "radiogroup", "aria-label": _("Kind of screen") }, ...kinds),
      div("buttons start", button(_("Back"), this.onBack), h("button", "suggested", {}, purpose.verb)));
  }
}
