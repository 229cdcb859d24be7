// SPDX-License-Identifier: GPL-3.0-or-later
// What the tests ask of a page. It finds things as a person does, by what they are called.

const TARGETS = "button, input, select, [role=gridcell], [role=img], [role=group], [role=timer], [role=grid]";
const tidy = (text) => text.replace(/\s+/g, " ").trim();
const nameOf = (element) => element.getAttribute("aria-label") ?? tidy((element.labels?.[0] ?? element).innerText);
const getRoot = () => document.querySelector("dialog[open]") ?? document.body;
const listTargets = () => [...getRoot().querySelectorAll(TARGETS)].filter((element) => element.checkVisibility());
const find = (pattern) =>
  listTargets().find((element) => new RegExp(pattern).test(nameOf(element)) && !element.ariaDisabled);

window.probe = {
  find,
  calls: { vibrate: 0, animate: 0, request: 0, createOscillator: 0 },
  names: () => listTargets().map(nameOf),
  focus: () => nameOf(document.activeElement),
  spoken: () => [...document.querySelectorAll("[aria-live] p")].map((line) => line.textContent),
  letters: (selector) => [...document.querySelectorAll(selector)].map((tile) => tile.querySelector(".letter")?.textContent),

  /** The middle of a target, if a finger there would reach it. */
  locate(pattern) {
    const element = find(pattern);

    if (element?.role !== "gridcell") element?.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element?.getBoundingClientRect() ?? { x: -1, y: -1, width: 0, height: 0 };
    const point = [x + width / 2, y + height / 2];

    return element?.contains(document.elementFromPoint(...point)) ? point : null;
  },

  /** Targets for a thumb that are smaller than `side`, or that stick out of the screen. */
  listMisfits: (side) => listTargets()
    .filter((element) => element.matches("button, select") && !element.closest(".move-box"))
    .filter((element) => {
      const { left, right, width, height } = element.getBoundingClientRect();

      return Math.min(width, height) < side || left < 0 || right > innerWidth;
    })
    .map(nameOf),

  async audit() {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await window.axe.run({ runOnly: tags, resultTypes: ["violations"], preload: false });

    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 2).map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  },
};

// Buzzing, motion, the wake lock and sound leave no trace in the page, so their calls are counted.
for (const [kind, name] of [
  [Navigator, "vibrate"],
  [Element, "animate"],
  [window.WakeLock, "request"],
  [BaseAudioContext, "createOscillator"],
]) {
  const original = kind?.prototype[name];

  if (!original) continue;
  kind.prototype[name] = function (...values) {
    window.probe.calls[name]++;
    return original.apply(this, values);
  };
}
