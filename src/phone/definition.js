// SPDX-License-Identifier: GPL-3.0-or-later
// Words with their senses and sources.

import { div, h } from "./dom.js";

/** @import {Definition} from "./protocol.js" */

/** Words with the same source name it once. @param {Definition[]} definitions */
export const drawDefinitions = (definitions) => definitions.map(({ word, senses, footnote }, index) =>
  div("definition", h("b", "", {}, word),
    ...senses.map(({ label, gloss }) => h("p", "", {}, h("i", "", {}, label), " ", gloss)),
    senses.length === 0
      ? h("p", "", {}, footnote)
      : footnote && footnote !== definitions[index + 1]?.footnote && h("small", "", {}, footnote)));
