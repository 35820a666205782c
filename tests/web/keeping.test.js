import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { activate, control, hears, sees, slide, storedMoves, texts, tiles } from "./browser.js";
import { test } from "./test.js";
import { AFTER_LURD, FIXTURES, becomes, prepare, reload, visit } from "./visit.js";

async function resume(page) {
  await sees(page, "Continue");
  await page.keyboard.press("Enter");
  await sees(page, "Slide left");
}

test("a move is stored by the time that it shows, and survives a reload and a closed tab", async (t) => {
  const { open } = await prepare(t);
  let page = await open("?seed=42");
  await page.evaluate(() => {
    const stored = () =>
      Object.values(localStorage)
        .join()
        .match(/^moves = "(.*)"/m)[1];
    window.atEachBoard = new Set();
    const board = document.querySelector("[role=table]");
    new MutationObserver(() => window.atEachBoard.add(stored())).observe(board, { childList: true, subtree: true });
  });
  await slide(page, "L");
  await becomes(() => page.evaluate(() => [...window.atEachBoard]), ["L"]);

  await reload(page);
  await slide(page, "URD");
  await becomes(() => tiles(page), AFTER_LURD);
  await page.close();
  page = await open();
  await resume(page);
  assert.deepEqual(await tiles(page), AFTER_LURD);
  assert.deepEqual(await storedMoves(page), ["LURD"]);
});

test("a tab catches up with the game that another plays on", async (t) => {
  const { open } = await prepare(t);
  const first = await open("?seed=42");
  await slide(first, "LU");
  await becomes(() => storedMoves(first), ["LU"]);
  const second = await open();
  await resume(second);
  await slide(second, "RD");
  await becomes(() => tiles(first), AFTER_LURD);
  await first.bringToFront();
  await slide(first, "L");
  await becomes(() => storedMoves(second), ["LURDL"]);
});

test("each of two tabs changes a setting, and both are kept", async (t) => {
  const { open } = await prepare(t);
  const tabs = [await open(), await open()];
  const names = [/^Undo and hints/, /^Ask before/];
  for (const page of tabs) await activate(page, "Settings");
  for (const [index, page] of tabs.entries()) {
    await activate(page, names[index]);
    for (const tab of tabs)
      await becomes(async () => (await control(tab, names[index])).attributes["aria-checked"], "false");
  }
  const stored = await tabs[0].evaluate(() => JSON.parse(localStorage["twenty48/settings.json"]));
  assert.deepEqual([stored.undo_and_hints, stored.ask_before_help], [false, false]);
});

test("a game that one tab plays or deletes comes and goes in another's History", async (t) => {
  const { open } = await prepare(t);
  const watching = await open();
  await activate(watching, "History");
  const playing = await open("?seed=42");
  await slide(playing, "LURD");
  await control(watching, /^Replay: 8 points/);
  for (const name of ["Pause", "Menu", "History", /^Delete/]) await activate(playing, name);
  await control(playing, /^Keep/);
  await activate(playing, "Delete");
  await sees(watching, "Every game that you play is kept here");
});

test("full storage says so, play goes on, and nothing is lost once there is room", async (t) => {
  const page = await visit(t, "?seed=42");
  await slide(page, "L");
  await becomes(() => storedMoves(page), ["L"]);
  await page.evaluate(() => {
    // The game would delete this cache to make room.
    localStorage.removeItem("twenty48/index.json");
    let filler = "";
    for (let more = 1 << 23; more >= 1; more >>= 1) {
      try {
        localStorage.another = filler + "x".repeat(more);
        filler = localStorage.another;
      } catch {
        // Half as much may fit.
      }
    }
  });
  await slide(page, "URDLURD");
  await becomes(() => tiles(page), [0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 16, 0, 0, 4, 2]);
  await sees(page, "Not being saved");
  await sees(page, "closing the page would lose your latest moves");
  // The time in the file can get up to four letters shorter, and so make room for as many moves.
  assert.match((await storedMoves(page)).join(), /^L\w{0,4}$/);
  assert.equal(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);

  await page.evaluate(() => localStorage.removeItem("another"));
  await becomes(() => storedMoves(page), ["LURDLURD"]);
  await hears(page, "Saving works again");
});

test("the browser is asked to keep the storage, once there is a game and a break in it", async (t) => {
  const { site, open } = await prepare(t);
  site.inject(() => {
    window.asked = 0;
    Object.defineProperty(navigator, "storage", { value: { persist: async () => ++window.asked } });
  });
  const page = await open("?seed=42");
  await slide(page, "LURD");
  await becomes(() => tiles(page), AFTER_LURD);
  assert.equal(await page.evaluate(() => window.asked), 0);
  await page.keyboard.press("Escape");
  await becomes(() => page.evaluate(() => window.asked), 1);
});

test("what the first version stored in a browser still opens", async (t) => {
  const { site, open } = await prepare(t);
  const stored = JSON.parse(await readFile(FIXTURES + "browser-1.json", "utf8"));
  site.inject((stored) => Object.assign(localStorage, stored), stored);
  const page = await open();
  await resume(page);
  assert.deepEqual(await tiles(page), AFTER_LURD);
  await page.keyboard.press("n");
  await becomes(async () => (await texts(page, "#mirror p")).slice(1, 4), ["Score: 0", "Best", "8"]);
});
