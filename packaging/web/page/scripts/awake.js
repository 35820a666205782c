// Keeps the screen on. A browser that cannot, or that is saving its battery, lets it go dark.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

/** @param {boolean} isNowWanted */
export function keepAwake(isNowWanted) {
  isWanted = isNowWanted;
  void lock?.then((held) => held?.release());
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}

// The browser takes the lock from a page that is out of sight.
document.addEventListener("visibilitychange", () => keepAwake(isWanted));
