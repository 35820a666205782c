// Measures the built page in headless Chromium. docs/performance.md has the method and the figures.
// Usage: node tests/web/benchmark.js PAGE_FOLDER GAME_FILE...
// TWENTY48_OTHER_PAGE names another build of the page, whose start is timed in turn with this one's.

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { agree, click, drop, hears, hint, kept, reviewed, shown, slide, until } from "./browser.js";
import { newProfile } from "./chromium.js";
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
async function timeStart(page, { url } = site) {
  await page.goto(url);
  // Not `shown`, whose asking would slow the start.
  await page.locator("#cover").waitFor({ state: "hidden", timeout: 120_000 });
  return page.evaluate(() => performance.getEntriesByName("first picture")[0].startTime);
}

async function measureDownloads() {
  const isWeights = (/** @type {{file: string}} */ { file }) => file.endsWith(".bin");
  let profile = await newProfile(WINDOW);
  let page = await profile.newPage();
  // The weights are the first thing to be asked for after the first picture.
  await timeStart(page);
  const firstWeights = await until("the weights", async () => site.log.find(isWeights));
  console.log(
    `Page, gzipped, before the first picture: ${megabytes(site.log.slice(0, site.log.indexOf(firstWeights)))} MB`,
  );
  await kept(page);
  await sleep(5000);
  console.log(`Page, downloaded unasked on a first visit: ${megabytes(site.log)} MB`);
  await profile.close();

  // Without an offline copy, the log has only what the hint has needed.
  profile = await newProfile(WINDOW);
  await profile.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  page = await profile.newPage();
  site.log = [];
  await page.goto(site.url + "?seed=42");
  await shown(page);
  await hint(page);
  await hears(page, "Hint:");
  console.log(`Page, downloaded for the first hint on 4×4: ${megabytes(site.log.filter(isWeights))} MB`);
  await profile.close();
}

/**
 * @param {Site} from
 * @param {number} megabits A second. 0 is no limit, and also times a second start, offline.
 */
async function timeVisit(from, megabits) {
  const profile = await newProfile(WINDOW);
  const page = await profile.newPage();
  const network = await profile.newCDPSession(page);
  await network.send("Network.enable");
  const speed = { downloadThroughput: megabits ? (megabits * 1e6) / 8 : -1, uploadThroughput: -1 };
  await network.send("Network.emulateNetworkConditions", { offline: false, latency: megabits ? 40 : 0, ...speed });
  const times = { first: await timeStart(page, from), second: 0 };
  if (!megabits) {
    await kept(page);
    await page.close();
    await profile.setOffline(true);
    times.second = await timeStart(await profile.newPage(), from);
  }
  await profile.close();
  return times;
}

async function measureStarts() {
  const other = process.env.TWENTY48_OTHER_PAGE && (await new Site(process.env.TWENTY48_OTHER_PAGE, true).start());
  const [near, offline, far, others] = /** @type {number[][]} */ ([[], [], [], []]);
  for (let round = 0; round < STARTS; round++) {
    const { first, second } = await timeVisit(site, 0);
    near.push(first);
    offline.push(second);
    far.push((await timeVisit(site, 10)).first);
    if (other) others.push((await timeVisit(other, 10)).first);
  }
  console.log(`Page, first start, on loopback: ${median(near).toFixed(0)} ms`);
  console.log(`Page, second start, offline: ${median(offline).toFixed(0)} ms`);
  console.log(`Page, first start, at 10 Mbit/s with 40 ms of latency: ${median(far).toFixed(0)} ms`);
  if (!other) return;
  const share = (100 * median(far)) / median(others);
  console.log(`That is ${share.toFixed(0)}% of the other page's ${median(others).toFixed(0)} ms`);
  other.stop();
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
  await reviewed(page);
  /** @type {{slice: number, any: number}} */
  const { slice, any } = await page.evaluate("longest");
  const task = any ? `${any} ms` : "under 50 ms";
  console.log(
    `Page, ${basename(file)}, ${moves.length + 1} moves: longest step of the coach ${slice.toFixed(0)} ms, longest task ${task}`,
  );
  await profile.close();
}

await measureDownloads();
await measureStarts();
for (const file of games) await measureCoach(file);
site.stop();
