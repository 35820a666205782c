// What every test file shares: one browser, and for each test a fresh profile and server.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launch, shown } from "./browser.js";
import { Site } from "./site.js";

export const PAGE = process.env.TWENTY48_PAGE;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const FIXTURES = new URL("../fixtures/", import.meta.url).pathname;

const browser = await launch();
after(() => browser.close());

/** The test fails if a page throws, or asks another host for anything. */
export async function prepare(test, options = {}) {
  const site = await new Site(PAGE).start();
  const context = await browser.newContext({ viewport: { width: 480, height: 700 }, locale: "en-GB", ...options });
  context.setDefaultTimeout(30_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(site.url).origin) faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    site.stop();
    assert.deepEqual(faults, []);
  });

  async function open(address = "") {
    const page = await context.newPage();
    await page.goto(site.url + address);
    await shown(page);
    return page;
  }
  return { site, context, open };
}

export async function visit(test, address, options) {
  return (await prepare(test, options)).open(address);
}

export async function reload(page) {
  await page.reload();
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
    await new Promise((later) => setTimeout(later, 50));
  }
}

/** Seed 42 after LURD, from docs/files.md. */
export const AFTER_LURD = [0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 4, 4];
