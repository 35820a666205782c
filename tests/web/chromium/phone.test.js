// What needs a finger, or a phone's screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, control, elements, middleOf, sees, slide, storedMoves, tiles } from "../browser.js";
import { AFTER_LURD, PHONE, becomes, prepare, visit } from "../visit.js";

async function fingers(page) {
  const device = await page.context().newCDPSession(page);
  return (type, ...points) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
}

const canvasSize = (page) => page.locator("#game").evaluate(({ width, height }) => [width, height]);

test("it starts and turns at a pixel ratio of 3.5, with every pixel", async (t) => {
  const page = await visit(t, "?seed=42", { ...PHONE, deviceScaleFactor: 3.5 });
  assert.deepEqual(await canvasSize(page), [1365, 2954]);
  await page.setViewportSize({ width: 844, height: 390 });
  await becomes(() => canvasSize(page), [2954, 1365]);
  await slide(page, "LURD");
  await becomes(() => tiles(page), AFTER_LURD);
});

test("a screen with more pixels than the graphics allow is filled, and a finger hits its buttons", async (t) => {
  const page = await visit(t, "?seed=42", { ...PHONE, deviceScaleFactor: 3, largestSide: 2048 });
  assert.ok(Math.max(...(await canvasSize(page))) <= 2048);
  const { width, height } = await page.locator("#game").boundingBox();
  assert.deepEqual([width, height].map(Math.round), [390, 844]);
  await page.touchscreen.tap(...(await middleOf(page, "Pause")));
  await sees(page, "Resume");
});

test("the game keeps clear of a notch, and the canvas runs under it", async (t) => {
  const { site, context } = await prepare(t, PHONE);
  const page = await context.newPage();
  const device = await context.newCDPSession(page);
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 59, bottom: 34 } });
  await page.goto(site.url);
  await click(page, "Settings");
  assert.ok((await control(page, "Back")).y > 59 + 22);
  assert.deepEqual(await page.locator("#game").boundingBox(), { x: 0, y: 0, width: 390, height: 844 });
});

test("a swipe in from the side is the browser's, and one along it is the game's", async (t) => {
  const page = await visit(t, "?seed=42", PHONE);
  const touch = await fingers(page);
  const swipe = async ([x, y], [right, down]) => {
    await touch("touchStart", [x, y]);
    for (const far of [25, 140]) await touch("touchMove", [x + right * far, y + down * far]);
    await touch("touchEnd");
  };
  await swipe([385, 450], [-1, 0]);
  await swipe([8, 450], [0, -1]);
  await becomes(() => storedMoves(page), ["U"]);
});

test("a tap works a control once, and makes no move where a screen reader has its slide buttons", async (t) => {
  const page = await visit(t, "?seed=42", PHONE);
  for (const name of ["Slide left", "Pause", "Settings", /^Undo and hints/]) {
    await page.touchscreen.tap(...(await middleOf(page, name)));
  }
  const { x, y, width } = await control(page, "Volume");
  await page.touchscreen.tap(x + 0.46 * width, y);
  await becomes(async () => (await control(page, "Volume")).attributes.value, "100");
  assert.equal((await control(page, /^Undo and hints/)).attributes["aria-checked"], "false");
  assert.deepEqual(await storedMoves(page), []);
});

test("a double tap, as TalkBack makes one up, works a control once", async (t) => {
  const page = await visit(t, "?seed=42", PHONE);
  await page.getByRole("button", { name: "Slide up" }).evaluate((button) => {
    const madeUp = { bubbles: true, pointerType: "mouse", pressure: 0, width: 1, height: 1 };
    for (const type of ["pointerdown", "pointerup", "click"]) button.dispatchEvent(new PointerEvent(type, madeUp));
  });
  await becomes(() => storedMoves(page), ["U"]);
});

test("the browser's own tree for screen readers has the roles", async (t) => {
  const page = await visit(t, "", PHONE);
  await click(page, "Settings");
  await control(page, "Volume");
  const device = await page.context().newCDPSession(page);
  const { nodes } = await device.send("Accessibility.getFullAXTree");
  const named = (role) => nodes.filter((node) => node.role?.value === role).map((node) => node.name.value);
  assert.deepEqual([named("slider"), named("radiogroup")], [["Volume"], ["Theme"]]);
  assert.equal(named("radio").length, (await elements(page, "[role=radio]")).length);
  assert.equal(named("switch").length, 5);
});

test("no key is lost at 5 ms apart", async (t) => {
  const page = await visit(t, "?seed=1&size=8");
  const device = await page.context().newCDPSession(page);
  const sent = [];
  for (let round = 0; round < 50; round++) {
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"]) {
      // Nothing is waited for, so that a slow frame does not slow the keys.
      for (const type of ["keyDown", "keyUp"])
        sent.push(device.send("Input.dispatchKeyEvent", { type, key, code: key }));
      await new Promise((later) => setTimeout(later, 5));
    }
  }
  await Promise.all(sent);
  await becomes(() => storedMoves(page), ["LDRU".repeat(50)]);
});

test("a finger plays and presses, and never scrolls or zooms", async (t) => {
  const page = await visit(t, "?seed=42", PHONE);
  const touch = await fingers(page);
  for (const [x, y] of [
    [-1, 0],
    [0, -1],
    [1, 0],
    [0, 1],
  ]) {
    await touch("touchStart", [195, 450]);
    for (const far of [30, 80, 160]) await touch("touchMove", [195 + x * far, 450 + y * far]);
    await touch("touchEnd");
  }
  await becomes(() => tiles(page), AFTER_LURD);
  await page.touchscreen.tap(...(await middleOf(page, "Undo")));
  await sees(page, "Play with help?");
  await page.touchscreen.tap(...(await middleOf(page, "Undo")));
  await becomes(() => storedMoves(page), ["LUR"]);

  await touch("touchStart", [180, 450], [210, 450]);
  for (const far of [20, 60, 140]) await touch("touchMove", [180 - far, 450], [210 + far, 450]);
  await touch("touchEnd");
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});
