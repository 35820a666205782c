import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { click, hears, hint, kept, sees, slide, storedMoves, texts, tiles, until } from "./browser.js";
import { test } from "./test.js";
import { AFTER_LURD, PAGE, becomes, prepare, reloadsBy } from "./visit.js";

const isNext = (page) => page.evaluate(() => document.querySelector("#build").textContent.includes("files/next/"));

/** A copy of the page with its scripts under other names, as a new build's would be. */
async function nextVersion(t) {
  const folder = await mkdtemp(join(tmpdir(), "twenty48-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(PAGE, folder, { recursive: true });
  const index = await readFile(join(folder, "index.html"), "utf8");
  const [[, scripts], [, version]] = [index.match(/(files\/\w+)\/loader\.js/), index.match(/"version":"(\w+)"/)];
  await rename(join(folder, scripts), join(folder, "files/next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    const text = await readFile(file, "utf8");
    await writeFile(file, text.replaceAll(scripts, "files/next").replaceAll(version, "version-two"));
  }
  return folder;
}

/** Has the browser look for a new version, and gives the state in which that ends. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state ?? "redundant";
  });

test("after one visit it says that it works offline, and does, with its links and its coach", async (t) => {
  const { site, open } = await prepare(t);
  const first = await open("index.html");
  await click(first, "Ready offline");
  await sees(first, /autoplay downloads up to 6\sMB/);
  await first.close();
  site.isDown = true;

  for (const address of ["index.html?seed=7&size=3", "?seed=42"]) {
    const page = await open(address);
    await slide(page, "LURD");
    await hint(page);
    await hears(page, "Hint:");
    await page.close();
  }
});

test("an installed page fetches the engine too", async (t) => {
  const { site, open } = await prepare(t);
  const page = await open();
  await click(page, "Ready offline");
  // A stand-in: only a person can install it.
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await sees(page, "The game and its coach work here");
  assert.ok(site.log.some(({ file }) => file.endsWith("engine.bin")));
});

test("a new version shows itself, and one press takes it and keeps the game on screen", async (t) => {
  const { site, open } = await prepare(t);
  const other = await open();
  await kept(other);
  const page = await open("?seed=42");
  await slide(page, "LU");
  site.folder = await nextVersion(t);
  site.log = [];
  // A browser merges a look for a new version with one that is under way.
  await until("the offer to update", async () => {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await sleep(1000);
    return (await texts(other, "#mirror button")).includes("Update");
  });
  assert.ok(!site.log.some(({ file }) => /\.(wasm|bin)$/.test(file)), "what is unchanged was downloaded again");
  site.isDown = true;

  await page.bringToFront();
  await slide(page, "RD");
  await click(page, "Pause");
  assert.equal(await isNext(page), false);
  await reloadsBy(page, () => click(page, "Update to the new version"));
  await becomes(() => tiles(page), AFTER_LURD);
  assert.equal(await isNext(page), true);

  await other.bringToFront();
  await reloadsBy(other, () => click(other, "Update"));
  assert.deepEqual([await isNext(other), await storedMoves(other)], [true, ["LURD"]]);
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
});

test("an update that nobody takes comes when the last tab has closed", async (t) => {
  const { site, open } = await prepare(t);
  const old = await open();
  await kept(old);
  site.folder = await nextVersion(t);
  assert.equal(await update(old), "installed");
  await old.close();

  site.isDown = true;
  await becomes(async () => {
    // The browser takes a moment to notice that the last tab has gone.
    await sleep(1000);
    const page = await open();
    const found = await isNext(page);
    await page.close();
    return found;
  }, true);
});

test("an update that is missing a file leaves the old version working", async (t) => {
  const { site, open } = await prepare(t);
  const old = await open();
  await kept(old);
  site.folder = await nextVersion(t);
  site.alter = (file, body) => (file.endsWith("next/cover.js") ? null : body);
  assert.equal(await update(old), "redundant");
  await old.close();
  assert.equal(await isNext(await open()), false);
});

test("a language that works offline still does after an update that changes it", async (t) => {
  const { site, open } = await prepare(t);
  site.inject(() => Object.defineProperty(navigator, "languages", { value: ["de"] }));
  const page = await open();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const folder = await nextVersion(t);
  const [german] = (await readFile(join(folder, "index.html"), "utf8")).match(/files\/\w+-de\.ftl/);
  await rename(join(folder, german), join(folder, "files/0-de.ftl"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replace(german, "files/0-de.ftl"));
  }
  site.folder = folder;
  assert.equal(await update(page), "installed");
  const stored = (file) => page.evaluate(async (file) => Boolean(await caches.match(file)), file);
  assert.ok(await stored("files/0-de.ftl"));
  assert.equal(site.log.filter(({ file }) => file.endsWith(".ftl")).length, 2);
});
