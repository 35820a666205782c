// Measures the built page in headless Chromium. docs/performance.md has the method and the figures.
// Usage: node tests/web/benchmark.js PAGE_FOLDER GAME_FILE...

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { agree, click, drop, hears, kept, newProfile, sees, shown, slide } from "./browser.js";
import { Site } from "./site.js";

/** @typedef {import("playwright-core").Page} Page */

const STARTS = 5;
const WINDOW = { viewport: { width: 480, height: 700 }, locale: "en-GB" };

const [folder, ...games] = process.argv.slice(2);
const site = await new Site(folder, true).start();

const median = (/** @type {number[]} */ values) => values.sort((one, other) => one - other)[values.length >> 1];
const megabytes = (/** @type {{bytes: number}[]} */ files) =>
  (files.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6).toFixed(2);

/** @param {Page} page */
async function timeStart(page) {
  await page.goto(site.url);
  await shown(page);
  return page.evaluate(() => performance.getEntriesByName("first picture")[0].startTime);
}

async function measureSize() {
  // With neither the weights nor the offline copy, the log has what the first picture needs.
  const online = await newProfile({ ...WINDOW, serviceWorkers: "block" });
  await timeStart(await online.newPage());
  await online.close();
  console.log(
    `Page, gzipped, before the first picture: ${megabytes(site.log.filter(({ file }) => !file.endsWith(".bin")))} MB`,
  );
  site.log = [];
  const profile = await newProfile(WINDOW);
  const page = await profile.newPage();
  await timeStart(page);
  await kept(page);
  console.log(`Page, gzipped, with the weights and the offline copy: ${megabytes(site.log)} MB`);
  await profile.close();
}

/** @param {number} megabits A second. 0 is no limit. */
async function measureStarts(megabits) {
  const [firsts, seconds] = /** @type {number[][]} */ ([[], []]);
  for (let round = 0; round < STARTS; round++) {
    const profile = await newProfile(WINDOW);
    const page = await profile.newPage();
    const network = await profile.newCDPSession(page);
    await network.send("Network.enable");
    const speed = { downloadThroughput: megabits ? (megabits * 1e6) / 8 : -1, uploadThroughput: -1 };
    await network.send("Network.emulateNetworkConditions", { offline: false, latency: megabits ? 40 : 0, ...speed });
    firsts.push(await timeStart(page));
    if (!megabits) {
      await kept(page);
      await page.close();
      await profile.setOffline(true);
      seconds.push(await timeStart(await profile.newPage()));
    }
    await profile.close();
  }
  console.log(
    `Page, first start, ${megabits ? `at ${megabits} Mbit/s` : "on loopback"}: ${median(firsts).toFixed(0)} ms`,
  );
  if (!megabits) console.log(`Page, second start, offline: ${median(seconds).toFixed(0)} ms`);
}

/** Times each timer's task, with the promises that it settles: that is where the game's jobs run. */
function watchTasks() {
  const longest = { slice: 0, any: 0 };
  const { setTimeout } = window;
  /** @type {(run: () => void, delay: number) => unknown} */
  const timed = (run, delay) =>
    setTimeout(() => {
      const start = performance.now();
      run();
      let turns = 8;
      const finish = () =>
        turns-- ? queueMicrotask(finish) : (longest.slice = Math.max(longest.slice, performance.now() - start));
      finish();
    }, delay);
  new PerformanceObserver((tasks) => {
    longest.any = Math.max(longest.any, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  Object.assign(window, { setTimeout: timed, longest });
}

/**
 * Plays the game's last move, which starts its review and its search for puzzles if it ends the game.
 * Then it opens the review.
 * @param {string} file
 */
async function measureCoach(file) {
  const profile = await newProfile(WINDOW);
  const page = await profile.newPage();
  await page.addInitScript(watchTasks);
  await timeStart(page);
  await kept(page);
  const [, start, moves, last] = (await readFile(file, "utf8")).match(/^(.*moves = ")(\w+)(\w)"/s) ?? [];
  await drop(page, "game.2048", `${start}${moves}"\n`);
  await agree(page, "Open this game?");
  await page.getByRole("table").waitFor();
  await page.keyboard.press("t");
  await hears(page, "Hint:");
  await page.waitForTimeout(2000);

  await page.evaluate("longest.slice = longest.any = 0");
  await slide(page, last);
  await page.waitForTimeout(6000);
  if (await page.getByRole("button", { name: "Review" }).count()) {
    await click(page, "Review");
  } else {
    for (const button of ["Pause", "Menu", "History", /^Replay/]) await click(page, button);
  }
  await sees(page, /began to go wrong|last move lost|turning point/);
  /** @type {{slice: number, any: number}} */
  const { slice, any } = await page.evaluate("longest");
  const task = any ? `${any} ms` : "under 50 ms";
  console.log(
    `Page, ${basename(file)}, ${moves.length + 1} moves: longest step of the coach ${slice.toFixed(0)} ms, longest task ${task}`,
  );
  await profile.close();
}

await measureSize();
await measureStarts(0);
await measureStarts(10);
for (const file of games) await measureCoach(file);
site.stop();
