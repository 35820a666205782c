// Starts Chromium, and plays the page as a screen reader finds it.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const KEYS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" };

/** @param {string[]} flags */
function launchOptions(...flags) {
  return {
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--disable-quic", ...flags],
  };
}

/** @param {string[]} flags */
export const launch = (...flags) => chromium.launch(launchOptions(...flags));

/**
 * A new, ordinary profile. The private ones of `launch` install nothing, and cache no large file.
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export const newProfile = (options = {}) => chromium.launchPersistentContext("", { ...launchOptions(), ...options });

/** @param {Page} page */
export const shown = (page) => page.locator("#cover").waitFor({ state: "hidden", timeout: 120_000 });

/**
 * @param {Page} page
 * @param {string} moves Such as "LURD".
 */
export async function slide(page, moves) {
  for (const letter of moves) await page.keyboard.press(KEYS[/** @type {keyof KEYS} */ (letter)]);
}

/**
 * Waits until the screen has these words.
 * @param {Page} page
 * @param {string | RegExp} words
 */
export const sees = (page, words) => page.locator("#mirror").getByText(words).first().waitFor({ state: "attached" });

/**
 * The middle of a button, once it has been there long enough for a click to count.
 * @param {Page} page
 * @param {string | RegExp} name
 */
export async function middleOf(page, name) {
  const button = page.locator("#mirror").getByRole("button", { name, exact: true }).first();
  await button.waitFor();
  await page.waitForTimeout(600);
  const box = await button.boundingBox();
  if (!box) throw new Error(`${name} has gone`);
  return /** @type {const} */ ([box.x + box.width / 2, box.y + box.height / 2]);
}

/**
 * Clicks the canvas, where that button is drawn.
 * @param {Page} page
 * @param {string | RegExp} name
 */
export const click = async (page, name) => page.mouse.click(...(await middleOf(page, name)));

/**
 * Says yes to a question, whose answer has the focus.
 * @param {Page} page
 * @param {string} question
 */
export async function agree(page, question) {
  await sees(page, question);
  await page.keyboard.press("Enter");
}

/**
 * Asks for the first hint of a game.
 * @param {Page} page
 */
export async function hint(page) {
  await page.keyboard.press("t");
  await agree(page, "Play with help?");
}

/**
 * The moves of every stored game that has some, sorted.
 * @param {Page} page
 */
export function storedMoves(page) {
  return page.evaluate(() => {
    const games = Object.keys(localStorage).filter((key) => key.endsWith(".2048"));
    const moves = games.map((key) => localStorage[key].match(/^moves = "(.*)"/m)[1]);
    return moves.filter(Boolean).sort();
  });
}

/**
 * The tiles in reading order, with 0 for an empty cell.
 * @param {Page} page
 */
export async function tiles(page) {
  const cells = await page.getByRole("cell").allTextContents();
  return cells.map((cell) => parseInt(cell) || 0);
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} text
 */
export function drop(page, name, text) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

/**
 * Waits until a screen reader is told these words.
 * @param {Page} page
 * @param {string | RegExp} words
 */
export const hears = (page, words) => page.locator("#speech").getByText(words).waitFor({ state: "attached" });

/**
 * Waits until the page is stored for use offline.
 * @param {Page} page
 */
export const kept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
