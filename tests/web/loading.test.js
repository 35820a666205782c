import assert from "node:assert/strict";
import { test } from "node:test";
import { click, hears, hint, sees, shown, slide, tiles } from "./browser.js";
import { AFTER_LURD, becomes, prepare, visit } from "./visit.js";

/** Holds back the files with this ending until the function that it gives is called. */
function hold(site, ending) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.alter = (file, body) => (file.endsWith(ending) ? released.then(() => body) : body);
  return release;
}

const says = (page, words) => page.getByRole("alert").getByText(words).waitFor();

test("until the game is there, the page shows how far it is", async (t) => {
  const { site, context } = await prepare(t);
  const release = hold(site, "icons.ttf");
  const page = await context.newPage();
  await page.goto(site.url, { waitUntil: "commit" });
  await says(page, "Loading… 90%");
  assert.ok(await page.getByRole("progressbar").isVisible());
  assert.ok(!site.log.some(({ file }) => file.endsWith(".bin")));
  release();
  await shown(page);
});

test("only the coach waits for the weights", async (t) => {
  const { site, open } = await prepare(t, { serviceWorkers: "block" });
  const release = hold(site, ".bin");
  const page = await open("?seed=42");
  await slide(page, "LURD");
  await becomes(() => tiles(page), AFTER_LURD);
  await hint(page);
  await sees(page, "The coach is downloading");
  release();
  await hears(page, "Hint:");
});

test("weights that fail to come are told, and fetched again", async (t) => {
  const { site, open } = await prepare(t, { serviceWorkers: "block" });
  site.alter = (file, body) => (file.endsWith(".bin") ? body.subarray(0, 1000) : body);
  const page = await open("?seed=42");
  await hint(page);
  await hears(page, "The coach could not be downloaded");
  site.alter = (_, body) => body;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await hears(page, "Hint:");
});

for (const [name, ending, spoil] of [
  ["a missing script", "loader.js", () => null],
  ["a missing game", ".wasm", () => null],
  ["a game that is cut off", ".wasm", (body) => body.subarray(0, 100_000)],
]) {
  test(`${name} is told, and can be tried again`, async (t) => {
    const { site, context } = await prepare(t);
    site.alter = (file, body) => (file.endsWith(ending) ? spoil(body) : body);
    const page = await context.newPage();
    await page.goto(site.url);
    await says(page, "could not be downloaded");
    site.alter = (_, body) => body;
    await page.getByRole("button", { name: "Try again" }).click();
    await sees(page, "Play");
  });
}

test("without WebGL2 the page says what to do", async (t) => {
  const { site, context } = await prepare(t);
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(site.url);
  await says(page, /needs WebGL2.*Turn on/);
});

test("it speaks the browser's Chinese, and takes its dark mode", async (t) => {
  const page = await visit(t, "", { locale: "zh-CN", colorScheme: "dark" });
  await sees(page, "开始游戏");
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
  const red = async () => parseInt((await page.locator("[name=theme-color]").getAttribute("content")).slice(1, 3), 16);
  assert.ok((await red()) < 64);
  await page.emulateMedia({ colorScheme: "light" });
  await becomes(async () => (await red()) > 192, true);
});

test("a finished game is reviewed, and is in History", async (t) => {
  const page = await visit(t, "?seed=5&size=3");
  await slide(page, "LDLDRDLDRU".repeat(20));
  await click(page, "Review");
  await sees(page, /It began to go wrong at move \d+|last move lost|turning point/);
  await page.keyboard.press("Escape");
  await sees(page, "Play again");
  await page.keyboard.press("Escape");
  await click(page, "History");
  await page.getByRole("button", { name: /^Replay: [\d,]+ points/ }).waitFor();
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
