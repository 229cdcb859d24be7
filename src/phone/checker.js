// SPDX-License-Identifier: GPL-3.0-or-later
// The word checker. The server knows the lists, and whether the game allows it.

import { drawDefinitions } from "./definition.js";
import { button, classes, div, h, span } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./notices.js";
import { openSheet, refreshSheet } from "./sheet.js";
import { _ } from "./text.js";

/** @import {Checked, Send} from "./protocol.js" */

/** The check that waits for its answer. */
let askedSeq = 0;
/** @type {(() => void) | undefined} */
let askAgain;
/** @type {Checked | undefined} */
let found;
/** @type {Checked["twoLetterWords"]} */
let groups;
let objection = "";

/** @param {Checked} checked */
function drawFound({ definition, lists = [], summary }) {
  return definition && div("found", ...drawDefinitions([definition]),
    h("div", "verdicts", { "aria-hidden": "true" },
      ...lists.map(({ name, holds }) => span(classes(holds && "holds"), icon(holds ? "check" : "close"), h("bdi", "", {}, name)))),
    h("p", "", {}, summary));
}

/** @param {(word: string) => void} check */
function drawForm(check) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    const entry = event.target.querySelector("input");

    event.preventDefault();
    if (entry?.value.trim()) check(entry.value);
    entry?.select();
  };

  return h("form", "", { onsubmit },
    h("input", "", {
      "aria-label": _("Word to check"),
      placeholder: _("Type a word"),
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "search",
      maxlength: 60,
    }),
    // Translators: a button that looks up the word that was typed.
    h("button", "suggested", {}, _("Check")));
}

/** @param {Send} send */
export function openChecker(send) {
  /** @param {string} word */
  const check = (word) => {
    askAgain = () => check(word);
    return (askedSeq = send("check", { word }));
  };

  found = groups = undefined;
  objection = check("") ? "" : _("Reconnecting…");
  openSheet(_("Word Checker"), () => [objection ? h("p", "", { role: "alert" }, objection) : groups && div("checker",
    drawForm(check),
    h("div", "", { "data-key": "found" }, found && drawFound(found)),
    groups.length > 0 && h("h3", "", {}, _("Two-Letter Words")),
    ...groups.flatMap(({ title, words }) => [
      h("p", "dim", {}, title),
      h("ul", "pool", { "aria-label": title }, ...words.map((word) => h("li", "", {}, button(word, () => check(word))))),
    ]))]);
}

/** A check that was asked offline, or whose answer was lost with the connection. */
export function resumeCheck() {
  askAgain?.();
}

/** @param {Checked} message */
export function showChecked(message) {
  if (message.seq !== askedSeq) return;
  askedSeq = 0;
  askAgain = undefined;
  objection = "";
  if (message.twoLetterWords) groups = message.twoLetterWords;
  else found = message;
  refreshSheet();
  if (!message.definition) return;
  const { senses, footnote } = message.definition;

  document.querySelector(".checker form")?.scrollIntoView({ block: "nearest" });
  say([message.summary, ...senses.map(({ label, gloss }) => `${label}: ${gloss}.`), senses.length === 0 ? footnote : ""].join(" "));
}

/** Whether `seq` was a check. @param {number | undefined} seq @param {string} reason */
export function refuseCheck(seq, reason) {
  if (seq !== askedSeq) return false;
  askedSeq = 0;
  askAgain = undefined;
  objection = reason;
  refreshSheet();
  return true;
}
