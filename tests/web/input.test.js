import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { agree, hears, sees, slide, storedMoves, tiles } from "./browser.js";
import { test } from "./test.js";
import { AFTER_LURD, becomes, prepare, visit } from "./visit.js";

test("keys play the game that the rules give, and a screen reader hears it", async (t) => {
  const page = await visit(t, "?seed=42");
  await slide(page, "LURD");
  await becomes(() => tiles(page), AFTER_LURD);
  await hears(page, "Moved down");
  await page.keyboard.press("Control+z");
  await agree(page, "Play with help?");
  await becomes(() => storedMoves(page), ["LUR"]);
});

test("a drag with the mouse slides", async (t) => {
  const page = await visit(t, "?seed=42");
  for (const [x, y] of [
    [-1, 0],
    [0, -1],
    [1, 0],
    [0, 1],
  ]) {
    await page.mouse.move(240, 380);
    await page.mouse.down();
    await page.mouse.move(240 + 90 * x, 380 + 90 * y);
    await page.mouse.up();
  }
  await becomes(() => tiles(page), AFTER_LURD);
});

test("the browser keeps its own keys", async (t) => {
  const page = await visit(t, "?seed=42");
  const isTaken = (key, more) =>
    page.evaluate((press) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", press)), {
      key,
      bubbles: true,
      cancelable: true,
      ...more,
    });
  for (const key of ["F5", "F11", "F12", "Tab"]) assert.equal(await isTaken(key), false, key);
  for (const key of ["l", "r", "t", "w", "+", "-"]) assert.equal(await isTaken(key, { ctrlKey: true }), false, key);
  assert.equal(await isTaken("ArrowLeft", { altKey: true }), false);
  assert.equal(await isTaken("ArrowUp"), true);
  await becomes(() => storedMoves(page), ["U"]);
});

test("Tab goes through the buttons, and Enter presses the one that it reached", async (t) => {
  const page = await visit(t);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await becomes(focused, "Play");
  for (const next of [/^Board and mode/, /^Daily/, /^Calendar/, /^Practice/, /^History/]) {
    await page.keyboard.press("Tab");
    // The frames that follow must leave the focus where it is.
    await sleep(700);
    assert.match(await focused(), next);
  }
  await page.keyboard.press("Enter");
  await sees(page, "Every game that you play is kept here");
});

test("a gamepad plays, and is polled only while it is there", async (t) => {
  const { site, open } = await prepare(t);
  // A stand-in: a headless browser has no pads.
  site.inject(() => {
    Object.assign(window, { pads: [], polls: 0 });
    navigator.getGamepads = () => (window.polls++, window.pads);
  });
  const page = await open("?seed=42");
  await page.evaluate(async () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = { index: 0, id: "Pad (STANDARD GAMEPAD Vendor: 045e Product: 028e)", buttons, axes: [0, 0] };
    window.pads = [pad];
    dispatchEvent(new Event("gamepadconnected"));
    const polled = async () => {
      for (const until = window.polls + 15; window.polls < until;) await new Promise((later) => setTimeout(later, 8));
    };
    for (const index of [14, 12, 15]) {
      for (const pressed of [true, false]) {
        buttons[index].pressed = pressed;
        await polled();
      }
    }
    pad.axes = [0, 1];
    await polled();
    window.pads = [];
  });
  await becomes(() => tiles(page), AFTER_LURD);
  await becomes(
    () =>
      page.evaluate(
        async () => -window.polls + (await new Promise((later) => setTimeout(() => later(window.polls), 300))),
      ),
    0,
  );
});

test("a move sounds, and then nothing is drawn or played at rest", async (t) => {
  const { site, open } = await prepare(t);
  site.inject(() => {
    Object.assign(window, { frames_asked: 0, sounds: [] });
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = (draw) => (window.frames_asked++, requestAnimationFrame(draw));
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds.push(this);
      start.call(this);
    };
  });
  const page = await open("?seed=42");
  await slide(page, "LURD");
  await becomes(() => page.evaluate(() => window.sounds[0]?.context.state), "suspended");
  assert.ok(
    await page.evaluate(() =>
      window.sounds.some((sound) => sound.buffer.getChannelData(0).some((sample) => sample > 0.01)),
    ),
  );
  const framesInTwoSeconds = async () => {
    const before = window.frames_asked;
    await new Promise((later) => setTimeout(later, 2000));
    return window.frames_asked - before;
  };
  await becomes(() => page.evaluate(framesInTwoSeconds), 0);
});

test("sound is ready before the first move, and runs only after it", async (t) => {
  const { site, open } = await prepare(t);
  site.inject(() => {
    window.outputs = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.outputs.push(this);
      }
    };
  });
  const page = await open("?seed=42");
  const states = () => page.evaluate(() => window.outputs.map((output) => output.state));
  await becomes(states, ["suspended"]);
  const before = await page.evaluate(() => window.outputs[0].currentTime);
  await slide(page, "L");
  await becomes(() => page.evaluate((time) => window.outputs[0].currentTime > time + 0.5, before), true);
  await becomes(states, ["suspended"]);
});
