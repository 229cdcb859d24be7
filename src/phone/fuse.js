// SPDX-License-Identifier: GPL-3.0-or-later
// The turn clock. The server decides when it has burnt out; this only shows it burning.

import { div, h, patch, setLabel, span } from "./dom.js";
import { icon } from "./icons.js";
import { mayMove } from "./motion.js";
import { format, ngettext } from "./text.js";

/** @import {Fuse as FuseData} from "./protocol.js" */

const GLOWS_FROM_SECONDS = 5;

export class Fuse {
  #number = span("seconds");
  #rope = div("rope", icon("star", "spark"));
  element = h("div", "fuse", { role: "timer" }, this.#number, div("ash", this.#rope));
  #timer = 0;

  /** @param {FuseData | undefined} fuse */
  show(fuse) {
    clearTimeout(this.#timer);
    this.element.hidden = !fuse;
    if (!fuse) return;
    const end = performance.now() + fuse.left;
    const burn = () => {
      const left = fuse.burning ? Math.max(end - performance.now(), 0) : fuse.left;
      const seconds = Math.ceil(left / 1000);
      const label = format(ngettext("Fuse, %d second left", "Fuse, %d seconds left", seconds), seconds);

      setLabel(this.element, label);
      patch(this.#number, `${seconds}`);
      this.element.classList.toggle("glows", seconds <= GLOWS_FROM_SECONDS);
      this.#rope.style.width = `${(100 * (mayMove() ? left : seconds * 1000)) / fuse.length}%`;
      if (fuse.burning && left > 0) this.#timer = setTimeout(burn, 100);
    };

    burn();
  }
}
