// SPDX-License-Identifier: GPL-3.0-or-later
// The app's gettext catalogue. xgettext knows these names, and printf's %s, %d and %1$s.

/** @type {Record<string, string | string[]>} */
let messages = {};
let plurals = new Intl.PluralRules("en");
/** That of the text that the host sends, if it is not the page's. */
let foreignLanguage = "";
/** What the page has said in its own language, while there is a foreign one. */
const ownTexts = new Set();

/** Without the catalogue the page is in English. */
export async function loadCatalogue() {
  try {
    const catalogue = await (await fetch("text.json")).json();

    plurals = new Intl.PluralRules(catalogue.language.replace("_", "-"));
    messages = catalogue.messages;
    document.documentElement.lang = plurals.resolvedOptions().locale;
  } catch {
    messages = {};
  }
}

/** @param {string} language */
export function setHostLanguage(language) {
  foreignLanguage = language === document.documentElement.lang ? "" : language;
}

/** Has a screen reader say `text` in the right voice. @param {Element} element @param {string} text */
export function markLanguage(element, text) {
  if (foreignLanguage) element.setAttribute("lang", ownTexts.has(text) ? document.documentElement.lang : foreignLanguage);
}

/** @param {string} text */
function own(text) {
  if (foreignLanguage) ownTexts.add(text);
  return text;
}

/** @param {string} key @param {string} fallback */
function find(key, fallback) {
  const found = messages[key];

  return own(typeof found === "string" ? found : fallback);
}

/** @param {string} text */
export const _ = (text) => find(text, text);

/** @param {string} context @param {string} text */
export const C_ = (context, text) => find(`${context}\u0004${text}`, text);

/** @param {string} one @param {string} many @param {number} count */
export function ngettext(one, many, count) {
  const forms = messages[one];
  const known = /** @type {string[]} */ (plurals.resolvedOptions().pluralCategories);
  const order = ["zero", "one", "two", "few", "many", "other"].filter((c) => known.includes(c));

  if (!Array.isArray(forms)) return own(count === 1 ? one : many);
  return own(forms[Math.min(order.indexOf(plurals.select(count)), forms.length - 1)]);
}

/** @param {string} pattern @param {...(string | number)} values */
export function format(pattern, ...values) {
  let next = 0;

  return own(pattern.replace(/%(?:(\d)\$)?[sd]/g, (all, place) => `${values[place ? place - 1 : next++]}`));
}
