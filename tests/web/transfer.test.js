import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { agree, click, drop, hears, sees, slide, storedMoves, tiles } from "./browser.js";
import { AFTER_LURD, FIXTURES, becomes, prepare, reload, visit } from "./visit.js";

const MESSAGE = await readFile(FIXTURES + "shared-1.txt", "utf8");
const CODE = MESSAGE.match(/tw48\w+/)[0];
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("a link starts its game once, and a reload does not start it again", async (t) => {
  const page = await visit(t, "?seed=42&size=5&fours=0");
  assert.equal((await tiles(page)).length, 25);
  await slide(page, "UL");
  await becomes(() => storedMoves(page), ["UL"]);
  await reload(page);
  await sees(page, "Continue");
  assert.equal(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".2048")).length), 1);
});

test("a shared link opens that game, also in a tab that is open", async (t) => {
  const page = await visit(t, "#" + CODE);
  await sees(page, "Can you beat 8?");
  await click(page, "Play the same game");
  await click(page, "Got it");
  await page.getByRole("table").waitFor();
  await page.evaluate((code) => (location.hash = code), CODE);
  await sees(page, "Their game");
});

test("a wrong link says what is wrong with it", async (t) => {
  const { open } = await prepare(t);
  const page = await open("?size=11");
  await hears(page, "each side from 2 to 10");
  await page.evaluate((code) => (location.hash = code), CODE.slice(0, -3));
  await hears(page, "cut off or changed");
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
  // A build with an address puts that before the code.
  const copied = async () => (await page.evaluate(() => navigator.clipboard.readText())).replace(/\S*#/, "").trim();
  await becomes(copied, MESSAGE.trim());

  await page.evaluate(() => navigator.clipboard.writeText("2 4 8 / 0 0 0 / 0 0 16"));
  await page.keyboard.press("Control+v");
  await agree(page, "Open this game?");
  await becomes(() => tiles(page), [2, 4, 8, 0, 0, 0, 0, 0, 16]);
});

test("a dropped file opens, and a bad one is refused by name", async (t) => {
  const page = await visit(t);
  await drop(page, "<b>bad.2048", 'seed = 42\nmoves = "LX"');
  await hears(page, /<b>bad.2048.*Move 2/);
  await drop(page, "good.2048", 'seed = 42\nmoves = "LURD"');
  await agree(page, "Open this game?");
  await becomes(() => tiles(page), AFTER_LURD);
});
