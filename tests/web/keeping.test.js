import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { click, hears, sees, slide, storedMoves, tiles } from "./browser.js";
import { AFTER_LURD, FIXTURES, becomes, prepare, reload, visit } from "./visit.js";

async function resume(page) {
  await sees(page, "Continue");
  await page.keyboard.press("Enter");
  await page.getByRole("table").waitFor();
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
  await resume(page);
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
  const button = (page, name) => page.getByRole("button", { name });
  const names = [/^Undo and hints/, /^Ask before/];
  for (const page of tabs) await button(page, "Settings").dispatchEvent("click");
  for (const [index, page] of tabs.entries()) {
    await button(page, names[index]).dispatchEvent("click");
    for (const tab of tabs) await becomes(() => button(tab, names[index]).getAttribute("aria-pressed"), "false");
  }
  const stored = await tabs[0].evaluate(() => JSON.parse(localStorage["twenty48/settings.json"]));
  assert.deepEqual([stored.undo_and_hints, stored.ask_before_help], [false, false]);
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
  await sees(page, /storage is full|Not being saved/);
  // The time in the file can get up to four letters shorter, and so make room for as many moves.
  assert.match((await storedMoves(page)).join(), /^L\w{0,4}$/);
  assert.equal(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);

  await page.evaluate(() => localStorage.removeItem("another"));
  await becomes(() => storedMoves(page), ["LURDLURD"]);
  await hears(page, "Saving works again");
});

test("forbidden storage says so, play goes on, and a backup has the game", async (t) => {
  const { context, open } = await prepare(t);
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  });
  const page = await open("?seed=42");
  await hears(page, "forbids this site to store");
  await slide(page, "LURD");
  await becomes(() => tiles(page), AFTER_LURD);
  assert.match(await readFile(await backUp(page), "utf8"), /moves = \\"LURD\\"/);
});

async function backUp(page) {
  await page.keyboard.press("Escape");
  await click(page, "Share and files");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Back up everything")]);
  return download.path();
}

async function openFile(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Control+o")]);
  await chooser.setFiles(file);
}

test("a backup moves to another browser, and merges without loss or doubles", async (t) => {
  const old = await visit(t, "?seed=42");
  await slide(old, "LURD");
  const backup = await backUp(old);

  const page = await visit(t, "?seed=42");
  // Playwright catches dialogs only while it has a listener, and on a busy page a key can overtake a new one.
  page.on("filechooser", () => {});
  await slide(page, "UL");
  await openFile(page, backup);
  await hears(page, "It added one game");
  await openFile(page, backup);
  await hears(page, "All its games were here already");
  assert.deepEqual(await storedMoves(page), ["LURD", "UL"]);

  await openFile(page, FIXTURES + "backup-1.json");
  await hears(page, "It added one game");
  assert.equal((await storedMoves(page)).length, 3);
});

test("the browser is asked to keep the storage, once there is a game and a break in it", async (t) => {
  const { context, open } = await prepare(t);
  await context.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked;
  });
  const page = await open("?seed=42");
  await slide(page, "LURD");
  await becomes(() => tiles(page), AFTER_LURD);
  assert.equal(await page.evaluate(() => window.asked), 0);
  await page.keyboard.press("Escape");
  await becomes(() => page.evaluate(() => window.asked), 1);
});

test("what the first version stored in a browser still opens", async (t) => {
  const { context, open } = await prepare(t);
  const stored = JSON.parse(await readFile(FIXTURES + "browser-1.json", "utf8"));
  await context.addInitScript((stored) => location.host && Object.assign(localStorage, stored), stored);
  const page = await open();
  await resume(page);
  assert.deepEqual(await tiles(page), AFTER_LURD);
  await page.keyboard.press("n");
  await becomes(
    async () => (await page.locator("#mirror p").allTextContents()).slice(0, 4),
    ["Score", "0", "Best", "8"],
  );
});
