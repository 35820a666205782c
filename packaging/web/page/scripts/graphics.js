// Keeps the canvas within what the device can draw, and starts afresh when the graphics fail.

import { element, showTrouble } from "./cover.js";

const TRIES = 3;
const TRY_INTERVAL_MS = 700;
/** Graphics that have lasted this long are working. */
const STEADY_MS = 30_000;
const FAILURES_KEY = "twenty48/graphics failures";
/** Sizes are rounded on their way from the page to the canvas. */
const SPARE_PIXELS = 16;

let hasFailed = false;

/** The longest side that a picture can have, or 0 without WebGL2. */
export async function largestSide() {
  // A browser refuses for a moment while it restarts its graphics.
  for (let tries = 0; tries < TRIES; tries++) {
    if (tries > 0) await new Promise((later) => setTimeout(later, TRY_INTERVAL_MS));
    const trial = document.createElement("canvas").getContext("webgl2");
    if (!trial || trial.isContextLost()) continue;
    const sides = [trial.MAX_TEXTURE_SIZE, trial.MAX_RENDERBUFFER_SIZE].map((limit) => trial.getParameter(limit));
    trial.getExtension("WEBGL_lose_context")?.loseContext();
    return Math.min(...sides);
  }
  return 0;
}

/**
 * Where the screen has more pixels than that, the game gets a smaller window, which is stretched.
 * @param {number} side
 */
export function keepWithin(side) {
  const fit = () => {
    const pixels = Math.max(innerWidth, innerHeight) * devicePixelRatio;
    element("main").style.setProperty("--stretch", String(Math.max(1, pixels / (side - SPARE_PIXELS))));
  };
  const followRatio = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
  };
  addEventListener("resize", fit);
  followRatio();
}

/**
 * Counts failures across reloads. Where it cannot, the first is taken for one too many.
 * @param {(count: number) => number} change
 */
function countFailures(change) {
  try {
    const count = change(Number(sessionStorage.getItem(FAILURES_KEY)));
    sessionStorage.setItem(FAILURES_KEY, String(count));
    return count;
  } catch {
    return Infinity;
  }
}

export function forgetFailuresIfSteady() {
  setTimeout(() => hasFailed || countFailures(() => 0), STEADY_MS);
}

/**
 * A reload gets new graphics, and returns to the game on screen.
 * @param {unknown} cause
 */
export function recover(cause) {
  if (hasFailed) return;
  hasFailed = true;
  console.warn(cause);
  // A phone takes the graphics from a page in the background, and would do so again.
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else if (countFailures((count) => count + 1) < TRIES) location.reload();
  else showTrouble("graphics", cause);
}

/** Once they have, any other error of the game's follows from that. */
export const haveFailed = () => hasFailed;
