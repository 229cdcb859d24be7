// SPDX-License-Identifier: GPL-3.0-or-later
// A scene's question: the blank's letter, a confirmation, the pause.

import { div } from "./dom.js";
import { Sheet, actionButton, closeSheet, drawQuestion } from "./sheet.js";

/** @import {Table} from "./table.js" */

export class PromptSheet extends Sheet {
  #table;

  /** @param {Table} table */
  constructor(table) {
    super();
    this.#table = table;
    // Only the game closes it, though a browser may insist.
    this.element.onclose = () => this.element.isConnected && this.follow();
    this.element.oncancel = (event) => {
      event.preventDefault();
      table.choose("cancel");
    };
    this.element.onkeydown = (event) => {
      const letter = table.scene.prompt?.letters?.find(({ label }) => label === event.key.toUpperCase());

      if (event.ctrlKey && event.key.toLowerCase() === "p") table.choose("resume");
      else if (letter && !event.ctrlKey && !event.metaKey) table.choose(letter.id);
      else if (!event.repeat || event.key !== "Enter") return;
      event.preventDefault();
    };
  }

  follow() {
    const { title = "", body, answers = [], letters = [] } = this.#table.scene.prompt ?? {};
    /** @param {string} id */
    const choose = (id) => this.#table.choose(id);
    const buttons = answers.map((answer) => actionButton(answer, choose));

    if (answers.length === 0) return this.close();
    if (!this.element.open) closeSheet();
    if (body) buttons[0].setAttribute("aria-describedby", "question");
    this.show(title, drawQuestion(title, body, buttons,
      letters.length > 0 && div("letters", ...letters.map((letter) => actionButton(letter, choose)))));
  }
}
