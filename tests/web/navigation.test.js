// The browser's Back, a reload, and a screen that stays on.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { agree, click, control, sees, shown, slide, storedMoves, tiles, until } from "./browser.js";
import { test } from "./test.js";
import { AFTER_LURD, becomes, prepare, reload, visit } from "./visit.js";

const go = (page, steps) => page.evaluate((steps) => history.go(steps), steps);

/** Opens the game in a tab that has shown another page before. */
async function arrive(t, address) {
  const { site, context } = await prepare(t);
  const page = await context.newPage();
  for (const file of ["icon.svg", address]) await page.goto(site.url + file);
  await shown(page);
  return page;
}

async function leavesByBack(page) {
  await control(page, "Practice");
  await becomes(() => page.evaluate(() => history.state), 0);
  await go(page, -1);
  await until("the page before", () => page.evaluate(() => location.pathname.endsWith("icon.svg")));
}

test("Back goes through the screens, and leaves only from the menu", async (t) => {
  const page = await arrive(t, "?seed=42");
  await slide(page, "LURD");
  await click(page, "Pause");
  await click(page, "Settings");
  for (const words of ["Volume", "Resume", "Slide left"]) {
    await sees(page, words);
    await go(page, -1);
  }
  await leavesByBack(page);
});

test("the game's own Back, Forward and a link leave no stale entries", async (t) => {
  const page = await arrive(t, "?seed=42");
  await slide(page, "LURD");
  for (const name of ["Pause", "Settings", "Back", "Menu"]) await click(page, name);
  await sees(page, "Continue");
  await becomes(() => page.evaluate(() => history.state), 0);
  await go(page, 2);
  await sleep(1000);
  await page.evaluate(() => (location.hash = "tw48wrong"));
  await sleep(1000);
  await leavesByBack(page);
});

test("a reload returns to the game on screen, and Back still leads to the menu", async (t) => {
  const page = await arrive(t, "?seed=42");
  await slide(page, "LURD");
  await click(page, "Pause");
  await sees(page, "Resume");
  await reload(page);
  await becomes(() => tiles(page), AFTER_LURD);
  await becomes(() => page.evaluate(() => history.state), 1);
  await go(page, -1);
  await sees(page, "Continue");
  await reload(page);
  await leavesByBack(page);
});

test("a link comes before the game that was on screen", async (t) => {
  const { site, open } = await prepare(t);
  const page = await open("?seed=42");
  await slide(page, "LURD");
  await becomes(() => storedMoves(page), ["LURD"]);
  await page.goto(site.url + "?size=5");
  await shown(page);
  await sleep(1000);
  assert.equal((await tiles(page)).length, 25);
});

test("a reload returns to a review, and Back closes its question before it", async (t) => {
  const page = await visit(t, "?seed=9&size=3");
  await slide(page, "LDLDRDLDRU".repeat(20));
  await click(page, "Review");
  await sees(page, /^Move \d+ of/);
  await reload(page);
  await click(page, "Find a better move");
  await sees(page, /^Before move/);
  await go(page, -1);
  await sleep(1000);
  await sees(page, /^Before move/);
  await go(page, -1);
  await sees(page, "Play again");
});

test("the screen stays on during autoplay and a replay, and at no other time", async (t) => {
  const { site, open } = await prepare(t);
  // A stand-in: there is no screen here to go dark.
  site.inject(() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: async () => window.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const page = await open("?seed=42&size=5");
  const holds = (count) => becomes(() => page.evaluate(() => window.locks), count);
  await slide(page, "LURD".repeat(4));
  await click(page, "Pause");
  await holds(0);
  await click(page, "Autoplay");
  await agree(page, "Play with help?");
  await holds(1);
  await page.keyboard.press("Escape");
  await holds(0);
  for (const name of ["Menu", "History", /^Replay/, "Play"]) await click(page, name);
  await holds(1);
  await holds(0);
});
