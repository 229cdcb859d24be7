// SPDX-License-Identifier: GPL-3.0-or-later
// What the browser remembers. Where it refuses to, the page works until it is reloaded.

/** A tab's own value comes first, so that two tabs can be two screens. @param {string} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(`wordgrid.${key}`) ?? localStorage.getItem(`wordgrid.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    for (const store of [sessionStorage, localStorage]) store.setItem(`wordgrid.${key}`, value);
  } catch {
    // Storage is full or switched off.
  }
}

/** Leaves alone another tab's value. @param {string} key */
export function forget(key) {
  const value = recall(key);

  if (value === null) return;
  for (const store of [sessionStorage, localStorage]) {
    if (store.getItem(`wordgrid.${key}`) === value) store.removeItem(`wordgrid.${key}`);
  }
}
