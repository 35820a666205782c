// What the player is told where the browser will not promise to keep the games. No browser here is an
// iPhone's or offers to install, so those answers are stand-ins.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { click, control, drop, hears, sees, slide, texts } from "./browser.js";
import { test } from "./test.js";
import { FIXTURES, becomes, prepare, reload } from "./visit.js";

function pretend({ isPersistent = false, isIphone = false, isInstalled = false }) {
  const define = (name, value) => Object.defineProperty(navigator, name, { value });
  define("storage", { persist: async () => isPersistent, persisted: async () => false });
  if (isIphone) (define("standalone", isInstalled), define("maxTouchPoints", 5));
  const { matchMedia } = window;
  window.matchMedia = (query) => (query.includes("standalone") ? { matches: isInstalled } : matchMedia(query));
}

async function playAndLeave(t, browser, rounds = 30) {
  const { site, open } = await prepare(t);
  site.inject(pretend, browser);
  const page = await open("?seed=1&size=8");
  await slide(page, "LDRU".repeat(rounds));
  await click(page, "Pause");
  await click(page, "Menu");
  return page;
}

async function isLeftInPeace(page) {
  await sees(page, "Continue");
  await sleep(1500);
  assert.ok((await texts(page, "#mirror button")).some((name) => name.startsWith("Continue")));
}

test("on an iPhone the player is told once, and shown the way to the Home Screen", async (t) => {
  const page = await playAndLeave(t, { isIphone: true });
  await sees(page, "after a week without a visit");
  await sees(page, "Add to Home Screen");
  await control(page, "Back up everything");
  await click(page, "Done");
  await sees(page, "Continue");
  await reload(page);
  await isLeftInPeace(page);
});

test("the game on the Home Screen offers to open the backup", async (t) => {
  const { site, open } = await prepare(t);
  site.inject(pretend, { isIphone: true, isInstalled: true });
  const page = await open();
  await control(page, "Open a backup");
  await click(page, "Start afresh");
  await drop(page, "backup.json", await readFile(FIXTURES + "backup-1.json", "utf8"));
  await hears(page, "The backup is restored");
});

test("where the browser offers to install it, one press asks for that", async (t) => {
  const page = await playAndLeave(t, {});
  await sees(page, "A backup keeps them safe");
  await page.evaluate(() => {
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.wasAsked = true) }));
  });
  await click(page, "Install");
  await becomes(() => page.evaluate(() => window.wasAsked), true);
});

test("nothing is said of a few moves, or where the browser keeps them", async (t) => {
  await isLeftInPeace(await playAndLeave(t, {}, 2));
  await isLeftInPeace(await playAndLeave(t, { isPersistent: true }));
});
