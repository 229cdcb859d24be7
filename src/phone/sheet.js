// SPDX-License-Identifier: GPL-3.0-or-later
// Dialogs: the menu, questions and lists. The browser keeps the focus inside and gives it back.

import { button, classes, div, h, patch, setLabel } from "./dom.js";
import { icon } from "./icons.js";
import { createLiveRegion } from "./notices.js";
import { _ } from "./text.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Action} from "./protocol.js"
 */

export class Sheet {
  #body = div("contents");
  element = h("dialog", "sheet", {}, this.#body, createLiveRegion());

  /** @param {string} title @param {Child[]} children */
  show(title, ...children) {
    setLabel(this.element, title);
    patch(this.#body, ...children);
    if (!this.element.isConnected) document.body.append(this.element);
    if (!this.element.open) this.element.showModal();
  }

  close() {
    if (this.element.open) this.element.close();
    this.element.remove();
  }
}

const sheet = new Sheet();
/** @type {(() => void) | undefined} */
let redraw;

sheet.element.onclose = () => sheet.element.open || closeSheet();
sheet.element.addEventListener("click", ({ target }) => target === sheet.element && closeSheet());

export function closeSheet() {
  redraw = undefined;
  sheet.close();
}

/** Brings the open sheet up to date. */
export const refreshSheet = () => redraw?.();

/** @param {string} title @param {() => Child[]} draw is called again at each change */
export function openSheet(title, draw) {
  const close = () => button(icon("close"), closeSheet, "flat round", { "aria-label": _("Close") });

  closeSheet();
  redraw = () => sheet.show(title, div("bar", h("h2", "", {}, title), close()), ...draw());
  redraw();
}

/** It keeps the focus when it is disabled. @param {Action} action @param {(id: string) => void} choose */
export function actionButton({ id, label, disabled, suggested, destructive }, choose, look = "") {
  return button(label, () => disabled || choose(id), classes(look, suggested && "suggested", destructive && "destructive"),
    { "data-key": id, "aria-disabled": disabled && "true" });
}

/** @param {string} title @param {string | undefined} body @param {Child[]} answers @param {Child} [extra] */
export const drawQuestion = (title, body, answers, extra) =>
  div("question", h("h2", "", {}, title), body && h("p", "", { id: "question" }, body), extra, div("buttons", ...answers));

/** @param {string} title @param {string} body @param {string} label @param {() => unknown} then */
export function confirmFirst(title, body, label, then) {
  const agree = () => {
    closeSheet();
    then();
  };

  closeSheet();
  sheet.show(title, drawQuestion(title, body, [
    button(_("Cancel"), closeSheet, "", { "aria-describedby": "question" }),
    button(label, agree, "destructive"),
  ]));
}
