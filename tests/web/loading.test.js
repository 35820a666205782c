import assert from "node:assert/strict";
import {
  agree,
  click,
  control,
  has,
  hears,
  hint,
  kept,
  reviewed,
  sees,
  shown,
  slide,
  storedMoves,
  tiles,
} from "./browser.js";
import { test } from "./test.js";
import { AFTER_LURD, becomes, prepare, reloadsBy, visit } from "./visit.js";

/** Holds back the files with this ending until the function that it gives is called. */
function hold(site, ending) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.alter = (file, body) => (file.endsWith(ending) ? released.then(() => body) : body);
  return release;
}

const says = (page, words) => has(page, "#cover:not([hidden]) [role=alert]", words);

test("until the game is there, the page shows how far it is", async (t) => {
  const { site, begin } = await prepare(t);
  const release = hold(site, "icons.ttf");
  const page = await begin();
  await says(page, "Loading… 90%");
  assert.ok(await page.evaluate(() => document.querySelector("progress").offsetWidth));
  assert.ok(!site.log.some(({ file }) => file.endsWith(".bin")));
  release();
  await shown(page);
});

test("only the coach waits for the weights", async (t) => {
  const { site, open } = await prepare(t);
  const release = hold(site, ".bin");
  const page = await open("?seed=42");
  await slide(page, "LURD");
  await becomes(() => tiles(page), AFTER_LURD);
  await hint(page);
  await sees(page, "The coach is downloading");
  release();
  await hears(page, "Hint:");
});

test("the first hint needs the guide alone", async (t) => {
  const { site, open } = await prepare(t);
  site.alter = (file, body) => (/(engine|small|guide-[\w-]+)\.bin$/.test(file) ? null : body);
  const page = await open("?seed=42");
  await hint(page);
  await hears(page, "Hint:");
});

test("the engine is downloaded once, and only when a review or autoplay needs it", async (t) => {
  const { site, open } = await prepare(t);
  const downloads = () => site.log.filter(({ file }) => file.endsWith("engine.bin")).length;
  const page = await open("?seed=42");
  await kept(page);
  await slide(page, "LDLDRDLDRU");
  await becomes(async () => (await storedMoves(page)).length, 1);
  assert.equal(downloads(), 0);
  await slide(page, "LDLDRDLDRU".repeat(39));
  await click(page, "Review");
  await reviewed(page);
  assert.equal(downloads(), 1);

  const next = await open("?seed=1");
  await click(next, "Pause");
  await click(next, "Autoplay");
  await agree(next, "Play with help?");
  await becomes(async () => (await storedMoves(next)).length, 2);
  assert.equal(downloads(), 1);
});

test("weights that fail to come are told, and fetched again", async (t) => {
  const { site, open } = await prepare(t);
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
    const { site, begin } = await prepare(t);
    site.alter = (file, body) => (file.endsWith(ending) ? spoil(body) : body);
    const page = await begin();
    await says(page, "could not be downloaded");
    site.alter = (_, body) => body;
    await page.evaluate(() => document.querySelector("#retry").click());
    await sees(page, "Play");
  });
}

test("a game that is cut off before the other files have begun is told, and nothing is thrown", async (t) => {
  const { site, begin } = await prepare(t);
  hold(site, "icons.ttf");
  const pass = site.alter;
  site.alter = (file, body) => (file.endsWith(".wasm") ? body.subarray(0, 100_000) : pass(file, body));
  await says(await begin(), "could not be downloaded");
});

test("a trap in the game is told, and does not leave it frozen", async (t) => {
  const { site, open } = await prepare(t);
  const page = await open();
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError() })));
  await says(page, "has stopped after an error");
  await becomes(() => site.reports.splice(0).length, 1);
});

test("without WebGL2 the page says what to do", async (t) => {
  const { site, begin } = await prepare(t);
  site.inject(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await begin();
  await says(page, /needs WebGL2.*Turn on/);
});

test("graphics that are refused for a moment are asked for again", async (t) => {
  const { site, open } = await prepare(t);
  site.inject(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = () => ((HTMLCanvasElement.prototype.getContext = getContext), null);
  });
  await sees(await open(), "Play");
});

const loseContext = () =>
  document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();

test("graphics that are lost during the start come back", async (t) => {
  const { site, open } = await prepare(t);
  site.inject(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...request) {
      const context = getContext.apply(this, request);
      if (this.id === "game" && !sessionStorage.wasLost) {
        sessionStorage.wasLost = true;
        context.getExtension("WEBGL_lose_context").loseContext();
      }
      return context;
    };
  });
  const page = await open();
  await sees(page, "Play");
  assert.ok(await page.evaluate(() => sessionStorage.wasLost));
  // Bevy panics when it finds no graphics, and the page has started again because of that.
  site.reports = site.reports.filter((report) => !/unreachable|^panicked at/i.test(report));
});

test("graphics that fail in play come back with the game, until they have failed too often", async (t) => {
  const page = await visit(t, "?seed=42");
  for (const moves of ["LU", "RD"]) {
    await slide(page, moves);
    await becomes(async () => (await storedMoves(page))[0]?.endsWith(moves), true);
    await reloadsBy(page, () => page.evaluate(loseContext));
  }
  await becomes(() => tiles(page), AFTER_LURD);
  await page.evaluate(loseContext);
  await says(page, "graphics keep failing");
});

test("a link has a title and a picture for a chat, and the installed page an icon that can be cut", async (t) => {
  const page = await visit(t);
  const found = await page.evaluate(async () => {
    const size = async (address) => {
      const picture = await createImageBitmap(await (await fetch(address)).blob());
      return `${picture.width}x${picture.height}`;
    };
    const tag = (name) => document.querySelector(`[property="og:${name}"]`).content;
    const { icons } = await (await fetch("manifest.json")).json();
    const icon = icons.find(({ purpose }) => purpose === "maskable");
    return [tag("title"), await size(tag("image").split("/").at(-1)), await size(icon.src)];
  });
  assert.deepEqual(found, ["2048", "1200x630", "512x512"]);
});

test("a review plays out what follows from a mistake", async (t) => {
  const page = await visit(t, "?seed=9&size=3");
  await slide(page, "LDLDRDLDRU".repeat(20));
  await click(page, "Review");
  await reviewed(page);
  for (const name of ["Find a better move", "Show the answer", "Show what follows"]) await click(page, name);
  await control(page, "Play it again");
  await sees(page, /^Move (\d) of \1: /);
});

test("a finished game is reviewed, and is in History", async (t) => {
  const page = await visit(t, "?seed=5&size=3");
  await slide(page, "LDLDRDLDRU".repeat(20));
  await click(page, "Review");
  await reviewed(page);
  await page.keyboard.press("Escape");
  await sees(page, "Play again");
  await page.keyboard.press("Escape");
  await click(page, "History");
  await control(page, /^Replay: [\d,]+ points/);
  await control(page, /^Your progress.*Skill \d+/);
});
