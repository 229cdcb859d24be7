// SPDX-License-Identifier: GPL-3.0-or-later
// Motion trails the state and never holds up input. Times are in milliseconds.

const QUICK = 160;
export const FLIP = 260;
export const STAGGER = 70;

export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {Element | null | undefined} element
 * @param {PropertyIndexedKeyframes} frames @param {KeyframeAnimationOptions} timing
 */
export function animate(element, frames, timing = {}) {
  return mayMove() ? element?.animate(frames, { duration: QUICK, easing: "ease-out", ...timing }) : undefined;
}

/** @param {Element | null | undefined} element */
export const pressIn = (element) => animate(element, { transform: ["scale(0.8)", "none"] });

/** @param {Element | null | undefined} element */
export const shake = (element) =>
  animate(element, { transform: [0, -7, 6, -4, 2, 0].map((x) => `translateX(${x}px)`) }, { duration: 300 });

/** @param {Element | null | undefined} element @param {DOMRect} from */
export function glide(element, from) {
  if (!element) return;
  const to = element.getBoundingClientRect();
  const [x, y] = [from.left + from.right - to.left - to.right, from.top + from.bottom - to.top - to.bottom];

  animate(element, { transform: [`translate(${x / 2}px, ${y / 2}px) scale(${from.width / to.width})`, "none"] });
}

/** Turns `old` over to show `face`. @param {Element | null} face @param {Element} old @param {number} delay */
export function flip(face, old, delay) {
  if (!face || !mayMove()) return;
  const duration = FLIP / 2;

  face.after(old);
  animate(face, { transform: ["scaleX(0)", "none"] }, { duration, delay: delay + duration, fill: "backwards" });
  animate(old, { transform: ["none", "scaleX(0)"] }, { duration, delay, easing: "ease-in", fill: "forwards" })
    ?.addEventListener("finish", () => old.remove());
}
