// SPDX-License-Identifier: GPL-3.0-or-later
// Keeps the screen on during a game. Browsers offer that only over https and on localhost.

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;
let isWanted = false;

function renew() {
  lock?.then((held) => held?.release());
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request().catch(() => {}) : undefined;
}

// Hiding the page ends the lock.
addEventListener("visibilitychange", renew);

/** @param {boolean} wants */
export function keepAwake(wants) {
  if (wants === isWanted) return;
  isWanted = wants;
  renew();
}
