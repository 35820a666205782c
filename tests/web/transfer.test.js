import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { activate, agree, click, drop, hears, sees, slide, storedMoves, tiles } from "./browser.js";
import { test } from "./test.js";
import { AFTER_LURD, FIXTURES, becomes, prepare, reload, visit } from "./visit.js";

const MESSAGE = await readFile(FIXTURES + "shared-1.txt", "utf8");
const CODE = MESSAGE.match(/tw48\w+/)[0];

test("a link starts its game once, and a reload does not start it again", async (t) => {
  const page = await visit(t, "?seed=42&size=5&fours=0");
  assert.equal((await tiles(page)).length, 25);
  await slide(page, "UL");
  await becomes(() => storedMoves(page), ["UL"]);
  const before = await tiles(page);
  await reload(page);
  await becomes(() => tiles(page), before);
  assert.equal(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".2048")).length), 1);
});

test("a shared link opens that game, also in a tab that is open", async (t) => {
  const page = await visit(t, "#" + CODE);
  await sees(page, "Can you beat 8?");
  await click(page, "Play the same game");
  await sees(page, "Slide left");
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

test("a dropped file opens, and a bad one is refused by name", async (t) => {
  const page = await visit(t);
  await drop(page, "<b>bad.2048", 'seed = 42\nmoves = "LX"');
  await hears(page, /<b>bad.2048.*Move 2/);
  await drop(page, "good.2048", 'seed = 42\nmoves = "LURD"');
  await agree(page, "Open this game?");
  await becomes(() => tiles(page), AFTER_LURD);
});

test("a file picker that never answers blocks nothing", async (t) => {
  const { site, open } = await prepare(t);
  // A stand-in for an iPhone's picker, when it is cancelled.
  site.inject(() => {
    window.opened = 0;
    HTMLInputElement.prototype.click = () => window.opened++;
  });
  const page = await open();
  for (const count of [1, 2]) {
    await click(page, "Open");
    await click(page, "Open a file");
    await becomes(() => page.evaluate(() => window.opened), count);
  }
  await page.evaluate(() => {
    const [chosen, picker] = [new DataTransfer(), document.querySelector("input[type=file]")];
    chosen.items.add(new File(['seed = 42\nmoves = "LURD"'], "good.2048"));
    picker.files = chosen.files;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await agree(page, "Open this game?");
  await becomes(() => tiles(page), AFTER_LURD);
});

test("a daily's par is the one that an installed game gives", async (t) => {
  const { site, open } = await prepare(t);
  site.inject(
    (now) => {
      window.Date = class extends Date {
        static now = () => now;
        constructor(...parts) {
          super(...(parts.length ? parts : [now]));
        }
      };
    },
    new Date(2026, 11, 1, 12).getTime(),
  );
  const page = await open();
  await activate(page, /^Daily/);
  await sees(page, "Slide left");
  await slide(page, "LDLDRDLDRU".repeat(20));
  // src/coach/par.rs expects the same.
  await sees(page, "Par: 11,080");
});
