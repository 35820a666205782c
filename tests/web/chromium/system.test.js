// What needs the system's language, clock, clipboard, downloads or installer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readFile } from "node:fs/promises";
import { agree, click, hears, sees, shown, slide, storedMoves, tiles } from "../browser.js";
import { newProfile } from "../chromium.js";
import { AFTER_LURD, FIXTURES, becomes, prepare, visit } from "../visit.js";

const MESSAGE = await readFile(FIXTURES + "shared-1.txt", "utf8");
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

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

test("it speaks the browser's Chinese, and takes its dark mode", async (t) => {
  const page = await visit(t, "", { locale: "zh-CN", colorScheme: "dark" });
  await sees(page, "开始游戏");
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
  const red = async () => parseInt((await page.locator("[name=theme-color]").getAttribute("content")).slice(1, 3), 16);
  assert.ok((await red()) < 64);
  await page.emulateMedia({ colorScheme: "light" });
  await becomes(async () => (await red()) > 192, true);
});

test("at midnight the menu offers the next daily, without an input", async (t) => {
  const { context, open } = await prepare(t, { timezoneId: "Asia/Kolkata" });
  await context.clock.setFixedTime("2027-03-14T23:59:58+05:30");
  const page = await open();
  await sees(page, /^Daily.*14/);
  await page.waitForTimeout(2000);
  await context.clock.setFixedTime("2027-03-15T00:00:00+05:30");
  await sees(page, /^Daily.*15/);
});

test("Share copies the message, Export downloads the file, and a paste opens one", async (t) => {
  const page = await visit(t, "?seed=42", CLIPBOARD);
  await slide(page, "LURD");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+s")]);
  assert.equal(download.suggestedFilename(), "game-8.2048");
  assert.match(await readFile(await download.path(), "utf8"), /^moves = "LURD"$/m);

  await page.keyboard.press("Escape");
  await click(page, "Share and files");
  await click(page, "Share with a friend");
  await click(page, "Share the game");
  const copied = async () => (await page.evaluate(() => navigator.clipboard.readText())).trim();
  const address = process.env.TWENTY48_ADDRESS || page.url();
  await becomes(copied, MESSAGE.trim().replace("tw48", `${address}#tw48`));

  await page.evaluate(() => navigator.clipboard.writeText("2 4 8 / 0 0 0 / 0 0 16"));
  await page.keyboard.press("Control+v");
  await agree(page, "Open this game?");
  await becomes(() => tiles(page), [2, 4, 8, 0, 0, 0, 0, 0, 16]);
});

test("the picture of a result can be copied and saved", async (t) => {
  const page = await visit(t, "?seed=5&size=3", CLIPBOARD);
  await slide(page, "LDLDRDLDRU".repeat(20));
  await click(page, "Share");
  await click(page, "Copy picture");
  await hears(page, "The picture is on the clipboard");
  const size = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const { width, height } = await createImageBitmap(await item.getType("image/png"));
    return [width, height];
  });
  assert.deepEqual(size, [1080, 1350]);

  await click(page, "Share");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save picture")]);
  assert.match(download.suggestedFilename(), /^2048-\d+\.png$/);
  assert.equal((await readFile(await download.path())).subarray(1, 4).toString(), "PNG");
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

test("Chromium would install it", async (t) => {
  const { site } = await prepare(t);
  const context = await newProfile();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(site.url);
  await shown(page);
  const browser = await context.newCDPSession(page);
  assert.deepEqual(await browser.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});
