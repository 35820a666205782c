import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cp, mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { hears, hint, kept, newProfile, sees, shown, slide, storedMoves, tiles } from "./browser.js";
import { AFTER_LURD, PAGE, becomes, prepare, reload } from "./visit.js";

const isNext = (page) => page.evaluate(() => "isNext" in window);

/** A copy of the page with another script, as a new build would be. */
async function nextVersion(t) {
  const folder = await mkdtemp(join(tmpdir(), "twenty48-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(PAGE, folder, { recursive: true });
  const read = (file) => readFile(join(folder, file), "utf8");
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const loader = (await readdir(join(folder, "files"))).find((name) => name.endsWith("loader.js"));
  await writeFile(join(folder, "files/next.js"), "window.isNext = true;\n" + (await read("files/" + loader)));
  await rm(join(folder, "files", loader));
  const old = await read("index.html");
  const index = old.replaceAll(loader, "next.js");
  await writeFile(join(folder, "index.html"), index);
  const worker = (await read("service-worker.js")).replace(loader, "next.js").replace(hash(old), hash(index));
  await writeFile(join(folder, "service-worker.js"), worker);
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

test("after one visit it works offline, with its links and its coach", async (t) => {
  const { site, context, open } = await prepare(t);
  const first = await open();
  await kept(first);
  await first.close();
  site.isDown = true;
  await context.setOffline(true);

  const page = await open("?seed=42");
  await slide(page, "LURD");
  await becomes(() => tiles(page), AFTER_LURD);
  await hint(page);
  await hears(page, "Hint:");
});

test("an update waits until the game is closed, and then comes whole", async (t) => {
  const { site, open } = await prepare(t);
  const old = await open("?seed=42");
  await kept(old);
  site.folder = await nextVersion(t);
  site.log = [];
  await slide(old, "LU");
  assert.equal(await update(old), "installed");
  assert.ok(!site.log.some(({ file }) => /\.(wasm|bin)$/.test(file)), "what is unchanged was downloaded again");
  await slide(old, "RD");
  await becomes(() => storedMoves(old), ["LURD"]);
  await reload(old);
  assert.equal(await isNext(old), false);
  await old.close();

  site.isDown = true;
  await becomes(async () => {
    // The browser takes a moment to notice that the last tab has gone.
    await new Promise((later) => setTimeout(later, 1000));
    const page = await open();
    await sees(page, "Continue");
    const found = [await isNext(page), await page.evaluate(async () => (await caches.keys()).length)];
    await page.close();
    return found;
  }, [true, 1]);
});

test("an update that is missing a file leaves the old version working", async (t) => {
  const { site, open } = await prepare(t);
  const old = await open();
  await kept(old);
  site.folder = await nextVersion(t);
  site.alter = (file, body) => (file.endsWith("next.js") ? null : body);
  assert.equal(await update(old), "redundant");
  await old.close();
  assert.equal(await isNext(await open()), false);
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
