// Plays the page as a screen reader finds it, in either browser.

import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {Pick<import("playwright-core").Page, "evaluate" | "keyboard" | "mouse">} Page */
/** @typedef {string | RegExp} Words A string may be any part of a text, but is the whole of a name. */

const KEYS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" };
const CONTROLS = "#mirror [tabindex]";

/** The browser's own process has died, so waiting is of no use. */
export class Crash extends Error {}

/**
 * Tries until `read` gives something. It may throw meanwhile, as it does while a page loads.
 * @template T
 * @param {string} wanted
 * @param {() => Promise<T | undefined | false>} read
 */
export async function until(wanted, read, seconds = 40) {
  /** @type {unknown} */
  let cause;
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(50)) {
    // WebKit's driver never answers a question that it has put to a page as that page went.
    const unanswered = sleep(5000, undefined, { ref: false });
    const found = await Promise.race([read().catch((error) => void (cause = error)), unanswered]);
    if (found) return found;
    if (cause instanceof Crash) throw cause;
  }
  throw new Error(`Waited in vain for ${wanted}`, { cause });
}

/** @param {Page} page */
export const shown = (page) =>
  until("the first picture", () => page.evaluate(() => document.querySelector("#cover")?.hasAttribute("hidden")), 120);

/**
 * The name, the middle and the attributes of each element that matches.
 * @param {Page} page
 * @param {string} selector
 */
export const elements = (page, selector) =>
  page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
        const name = attributes["aria-label"] ?? element.textContent;
        return { name, x: x + width / 2, y: y + height / 2, width, attributes };
      }),
    selector,
  );

/**
 * @param {Page} page
 * @param {string} selector
 */
export const texts = async (page, selector) => (await elements(page, selector)).map(({ name }) => name);

/**
 * Waits until an element has these words.
 * @param {Page} page
 * @param {string} selector
 * @param {Words} words
 */
export const has = (page, selector, words) =>
  until(`“${words}”`, async () =>
    (await texts(page, selector)).some((text) => (typeof words === "string" ? text.includes(words) : words.test(text))),
  );

/**
 * Waits for a control.
 * @param {Page} page
 * @param {Words} name
 */
export const control = (page, name) =>
  until(`the control “${name}”`, async () =>
    (await elements(page, CONTROLS)).find((it) => (typeof name === "string" ? it.name === name : name.test(it.name))),
  );

/**
 * Presses a control as a screen reader does, without a pointer.
 * @param {Page} page
 * @param {Words} name
 */
export async function activate(page, name) {
  const found = await control(page, name);
  // By its name, since another control may have appeared in front of it by now.
  await page.evaluate(
    ({ selector, name }) => {
      const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
      const control = controls.find((it) => (it.ariaLabel ?? it.textContent) === name);
      if (!control) throw new Error(`“${name}” has gone`);
      control.click();
    },
    { selector: CONTROLS, name: found.name },
  );
}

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
 * @param {Words} words
 */
export const sees = (page, words) => has(page, "#mirror *", words);

/**
 * The middle of a control, once it has been there long enough for a click to count.
 * @param {Page} page
 * @param {Words} name
 */
export async function middleOf(page, name) {
  await control(page, name);
  await sleep(600);
  const { x, y } = await control(page, name);
  return /** @type {const} */ ([x, y]);
}

/**
 * Clicks with the mouse.
 * @param {Page} page
 * @param {Words} name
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
 * Waits until a review is open and finished. The screen at the end of a game has its first sentence too.
 * @param {Page} page
 */
export async function reviewed(page) {
  await has(page, "[type=range]", "");
  await sees(page, /began to go wrong|last move lost|[Bb]ad luck|wore down|found no turning point|marked below/);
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
  const cells = await texts(page, "[role=cell]");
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
 * @param {Words} words
 */
export const hears = (page, words) => has(page, "#speech", words);

/**
 * Waits until the page is stored for use offline.
 * @param {Page} page
 */
export const kept = (page) =>
  until("the offline copy", () => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), 120);
