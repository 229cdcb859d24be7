// SPDX-License-Identifier: GPL-3.0-or-later
// The app's gettext catalogue. xgettext knows these names, and printf's %s, %d and %1$s.

/** @type {Record<string, string | string[]>} */
let messages = {};
let plurals = new Intl.PluralRules("en");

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

/** @param {string} key @param {string} fallback */
function find(key, fallback) {
  const found = messages[key];

  return typeof found === "string" ? found : fallback;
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

  if (!Array.isArray(forms)) return count === 1 ? one : many;
  return forms[Math.min(order.indexOf(plurals.select(count)), forms.length - 1)];
}

/** @param {string} pattern @param {...(string | number)} values */
export function format(pattern, ...values) {
  let next = 0;

  return pattern.replace(/%(?:(\d)\$)?[sd]/g, (all, place) => `${values[place ? place - 1 : next++]}`);
}
