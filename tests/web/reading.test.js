// What a screen reader finds, and what it can do.

import assert from "node:assert/strict";
import {
  activate,
  control,
  elements,
  has,
  middleOf,
  reviewed,
  sees,
  slide,
  storedMoves,
  texts,
  tiles,
} from "./browser.js";
import { test } from "./test.js";
import { AFTER_LURD, becomes, visit } from "./visit.js";

/** Moves a slider by its own steps. */
const nudge = (page, steps) =>
  page.evaluate((steps) => {
    const slider = document.querySelector("[type=range]");
    slider.stepUp(steps);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }, steps);

const valueOf = async (page, name) => (await control(page, name)).attributes["aria-valuetext"];

test("its own presses start a game and slide", async (t) => {
  const page = await visit(t);
  // Of two opposite moves, at least one changes a new board.
  for (const name of ["Play", "Slide left", "Slide right"]) await activate(page, name);
  await becomes(async () => (await storedMoves(page)).length, 1);
});

test("it keeps its place through moves and a dialog", async (t) => {
  const page = await visit(t, "?seed=42");
  await page.evaluate(() => void (window.known = [...document.querySelectorAll("#mirror :is(button, [role=cell])")]));
  await slide(page, "LURD");
  await page.keyboard.press("Escape");
  await sees(page, "Resume");
  assert.deepEqual(await tiles(page), []);
  await page.keyboard.press("Escape");
  await becomes(() => tiles(page), AFTER_LURD);
  assert.equal(await page.evaluate(() => window.known.filter((element) => element.isConnected).length), 16 + 8);
});

test("a finger that explores finds each cell and each button where it is drawn", async (t) => {
  const page = await visit(t, "?seed=42");
  const all = await elements(page, "#mirror :is(button, [role=cell])");
  const found = await page.evaluate((all) => all.map(({ x, y }) => document.elementFromPoint(x, y).textContent), all);
  assert.equal(all.length, 16 + 8);
  assert.deepEqual(
    found,
    all.map(({ name }) => name),
  );
});

test("it moves the volume, flips a switch and chooses a theme", async (t) => {
  const page = await visit(t);
  await activate(page, "Settings");
  assert.equal(await valueOf(page, "Volume"), "60%");
  for (const [steps, volume] of [
    [1, "70%"],
    [-1, "60%"],
    [-5, "50%"],
  ]) {
    await nudge(page, steps);
    await becomes(() => valueOf(page, "Volume"), volume);
  }
  await activate(page, /^Undo and hints/);
  await becomes(
    () => texts(page, "[role=switch][aria-checked=false]"),
    ["Undo and hints", "Clock and tile times", "Direction buttons"],
  );
  await activate(page, "Dark");
  await becomes(() => texts(page, "[role=radiogroup] [role=radio][aria-checked=true]"), ["Dark"]);
});

test("it moves through a replay, and between History's tabs", async (t) => {
  const page = await visit(t, "?seed=5&size=3");
  await slide(page, "LDLDRDLDRU".repeat(20));
  // A press that shared a frame with the last keys could come first, and they would then step the replay.
  await middleOf(page, "Review");
  await activate(page, "Review");
  await reviewed(page);
  const value = async () => Number((await elements(page, "[type=range]"))[0].attributes.value);
  const before = await value();
  await nudge(page, -1);
  await becomes(async () => (await value()) < before, true);
  await activate(page, "Back");
  await sees(page, "Play again");
  await page.keyboard.press("Escape");
  await activate(page, "History");
  await activate(page, /^Best/);
  await has(page, "[role=tablist] [role=tab][aria-selected=true]", /^Best/);
});

test("it sets up a position in the editor, and plays it", async (t) => {
  const page = await visit(t);
  for (const name of ["Editor", "Empty, row 2, column 1", "64", "8"]) await activate(page, name);
  await control(page, "8, row 2, column 2");
  await activate(page, "Play");
  await becomes(() => tiles(page), [0, 0, 0, 0, 64, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
});

test("the clock runs without an input, and is not spoken", async (t) => {
  const page = await visit(t, "?seed=42");
  await slide(page, "LURD");
  await becomes(() => tiles(page), AFTER_LURD);
  for (const name of ["Pause", "Settings", /^Clock/, "Back", "Resume"]) await activate(page, name);
  const seconds = async () => (await texts(page, "#mirror p")).find((text) => /^\d:\d\d$/.test(text));
  const seen = new Set();
  await becomes(async () => seen.add(await seconds()).size, 5);
  assert.doesNotMatch((await texts(page, "#speech")).join(), /\d:\d\d/);
});
