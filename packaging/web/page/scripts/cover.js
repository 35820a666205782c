// The screen that covers the game while it loads, and says why if it cannot run.

/** @param {string} selector */
export const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const bar = /** @type {HTMLProgressElement} */ (element("progress"));
/** @type {import("../build.js").Languages} */
const languages = JSON.parse(element("#languages").textContent ?? "");
const words = () => languages[document.documentElement.lang];

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  // Another file has failed, and that message stays.
  if (bar.hidden) return;
  // In tenths, since a screen reader speaks every change, and drawing each one slows the download.
  const tenths = Math.floor(10 * share);
  if (bar.position === tenths / 10) return;
  const percent = (tenths / 10).toLocaleString(document.documentElement.lang, {
    style: "percent",
    numberingSystem: "latn",
  });
  element("#status").textContent = `${words().loading} ${percent}`;
  bar.value = tenths / 10;
}

/**
 * @param {import("../build.js").Trouble} trouble
 * @param {unknown} [cause]
 */
export function showTrouble(trouble, cause) {
  console.error(cause ?? trouble);
  element("#status").textContent = words()[trouble];
  element("#retry").textContent = words().retry;
  bar.hidden = element("main").hidden = true;
  element("#cover").hidden = element("#again").hidden = false;
}

export function uncover() {
  if (bar.hidden) return;
  element("#cover").hidden = true;
  if (document.activeElement === document.body) element("#game").focus();
}
