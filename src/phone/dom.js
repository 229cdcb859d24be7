// SPDX-License-Identifier: GPL-3.0-or-later
// Builds and updates elements. A string becomes a text node, so a name can never become markup.

import { markLanguage } from "./text.js";

/**
 * @typedef {Node | string | false | undefined} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Props
 */

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "onsubmit"]);

/** @param {Child[]} children */
const toNodes = (children) =>
  children.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));

/** @param {Element} element @param {unknown[]} parts of which the first text counts */
function markFirstText(element, parts) {
  const text = parts.find((part) => part && typeof part === "string");

  if (text) markLanguage(element, `${text}`);
}

/** @param {Element} element @param {string} label */
export function setLabel(element, label) {
  if (label === element.getAttribute("aria-label")) return;
  element.setAttribute("aria-label", label);
  markLanguage(element, label);
}

/**
 * @template {Element} T
 * @param {T} element @param {string} classes @param {Props} props @param {Child[]} children
 */
function fill(element, classes, props, children) {
  if (classes) element.setAttribute("class", classes);
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== undefined && value !== false) element.setAttribute(name, `${value}`);
  }
  markFirstText(element, [props["aria-label"], ...children]);
  element.append(...toNodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Props} props @param {Child[]} children
 */
export const h = (tag, classes = "", props = {}, ...children) =>
  fill(document.createElement(tag), classes, props, children);

/** @param {string} tag @param {Props} props @param {Child[]} children */
export const svg = (tag, classes = "", props = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, props, children);

/** @param {string} classes @param {Child[]} children */
export const div = (classes, ...children) => h("div", classes, {}, ...children);

/** @param {string} classes @param {Child[]} children */
export const span = (classes, ...children) => h("span", classes, {}, ...children);

/** @param {(string | false | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {Child} content @param {() => unknown} onclick @param {Props} props */
export const button = (content, onclick, look = "", props = {}) =>
  h("button", look, { type: "button", onclick, ...props }, content);

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/** @param {Element} old @param {Element} fresh */
function update(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The Content-Security-Policy refuses a style that is set as an attribute.
    if (name === "style" && old instanceof HTMLElement) old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
  }
  if (old instanceof HTMLInputElement) old.checked = fresh.hasAttribute("checked");
  if (old instanceof HTMLOptionElement) old.selected = fresh.hasAttribute("selected");
  patch(old, ...fresh.childNodes);
}

/**
 * Makes `parent` hold the like of `children`, changing what is there in place, so that the focus
 * and a screen reader's position survive. Elements with different `data-key`s are never the same.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, ...children) {
  const nodes = toNodes(children);
  const keys = nodes.map(keyOf);

  markFirstText(parent, children);
  for (const old of [...parent.childNodes]) {
    if (keyOf(old) !== null && !keys.includes(keyOf(old))) old.remove();
  }
  nodes.forEach((fresh, index) => {
    const old = parent.childNodes[index];

    if (old?.nodeName !== fresh.nodeName || keyOf(old) !== keys[index]) {
      parent.insertBefore(fresh, old ?? null);
    } else if (old instanceof Element && fresh instanceof Element) update(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
}

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
