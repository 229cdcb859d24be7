// SPDX-License-Identifier: GPL-3.0-or-later
// The tiles in the bag and on the other racks.

import { classes, h, span } from "./dom.js";

/** @import {Unseen} from "./protocol.js" */

/** @param {Unseen} [unseen] */
export const drawUnseen = (unseen) => unseen ? [
  h("p", "", {}, h("b", "", {}, unseen.title), h("br"), unseen.summary),
  h("ul", "pool", { tabindex: 0, "aria-label": unseen.title }, ...unseen.kinds.map(({ text, count, label }) =>
    h("li", classes(count === 0 && "gone"), {},
      h("span", "", { "aria-hidden": "true" }, h("b", "", {}, text), ` ${count}`), span("unseen", label)))),
] : [];
