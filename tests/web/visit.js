// What every test file shares: for each test, a fresh profile and server. `TWENTY48_BROWSER` chooses the engine.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { shown, until } from "./browser.js";
import { launch } from "./chromium.js";
import { Site } from "./site.js";
import * as webkit from "./webkit.js";

export const PAGE = process.env.TWENTY48_PAGE;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const FIXTURES = new URL("../fixtures/", import.meta.url).pathname;

/** One Chromium for each pixel ratio. A canvas gets its pixels from the real one, not from an emulated one. */
const browsers = new Map();
after(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

async function chromiumProfile(site, { deviceScaleFactor = 1, ...options }) {
  if (!browsers.has(deviceScaleFactor)) {
    browsers.set(deviceScaleFactor, await launch(`--force-device-scale-factor=${deviceScaleFactor}`));
  }
  const usual = { viewport: { width: 480, height: 700 }, locale: "en-GB", deviceScaleFactor };
  const context = await browsers.get(deviceScaleFactor).newContext({ ...usual, ...options });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(site.url).origin) site.reports.push(request.url());
  });
  return context;
}

function reportErrors() {
  addEventListener("error", (event) => navigator.sendBeacon("report", event.message));
  addEventListener("unhandledrejection", (event) => navigator.sendBeacon("report", String(event.reason)));
  // A panic ends in a trap, which does not say why. The page writes the reason to the console.
  const { error } = console;
  console.error = (...parts) => {
    if (String(parts[0]).startsWith("panicked at")) navigator.sendBeacon("report", parts[0]);
    error(...parts);
  };
}

/** Many Android phones can draw no more than 4096. */
function limitGraphics(side) {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return [this.MAX_TEXTURE_SIZE, this.MAX_RENDERBUFFER_SIZE].includes(name) ? side : getParameter.call(this, name);
  };
}

/** The test fails if a page throws, or in Chromium if it asks another host for anything. */
export async function prepare(test, { largestSide = 4096, ...options } = {}) {
  const site = await new Site(PAGE).start();
  site.inject(reportErrors);
  site.inject(limitGraphics, largestSide);
  const isWebKit = process.env.TWENTY48_BROWSER === "webkit";
  const context = await (isWebKit ? webkit.newProfile() : chromiumProfile(site, options));
  test.after(async () => {
    await context.close();
    site.stop();
    if (isWebKit) webkit.noteTraps(site.reports);
    assert.deepEqual(site.reports, []);
  });

  /** It does not wait for the game. */
  async function begin(address = "") {
    const page = await context.newPage();
    await page.goto(site.url + address, { waitUntil: "commit" });
    return page;
  }
  async function open(address) {
    const page = await begin(address);
    await shown(page);
    return page;
  }
  return { site, context, begin, open };
}

export async function visit(test, address, options) {
  return (await prepare(test, options)).open(address);
}

export async function reload(page) {
  await page.reload();
  await shown(page);
}

/** Waits until `act` has made the page load again. */
export async function reloadsBy(page, act) {
  await page.evaluate(() => (window.isOld = true));
  await act();
  await until("a reload", () => page.evaluate(() => !window.isOld));
  await shown(page);
}

/** Tries until `read` gives the value, and fails with the last difference. */
export async function becomes(read, wanted) {
  for (let tries = 600; ; tries--) {
    const found = await read();
    try {
      return assert.deepEqual(found, wanted);
    } catch (difference) {
      if (tries === 0) throw difference;
    }
    await sleep(50);
  }
}

/** Seed 42 after LURD, from docs/files.md. */
export const AFTER_LURD = [0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 4, 4];
