// Starts WebKit, through WebDriver. Its tabs have the few methods of Playwright's that the tests use.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Crash } from "./browser.js";

/** WebDriver's codes for keys that type no letter. @type {Record<string, string>} */
const KEYS = {
  Tab: "\uE004",
  Enter: "\uE006",
  Control: "\uE009",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** @typedef {(path: string, body?: object, method?: string) => Promise<any>} Send */

/** Each time that the browser crashed, or its driver lost track of a page that was loading. @type {string[]} */
export const breakdowns = [];

/**
 * A fault in WebKit's own WebAssembly code can also come out as a trap. A trap after a reported panic is ours.
 * The same tests run in Chromium, where no trap is excused.
 * @param {string[]} errors
 */
export function noteTraps(errors) {
  if (errors.some((error) => error.startsWith("panicked at"))) return;
  breakdowns.push(...errors.filter((error) => /^RuntimeError: (Out of bounds memory access|Unreachable)/.test(error)));
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** A new browser with nothing stored. It needs a display. */
export async function newProfile() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: ["ignore", "ignore", "pipe"], detached: true });
  let printed = "";
  const hasCrashed = () => printed.includes("WebProcess CRASHED");
  createInterface(driver.stderr).on("line", (line) => {
    if (hasCrashed() || !line) return;
    printed += `${line}\n`;
    if (hasCrashed()) breakdowns.push(printed);
  });
  let root = `http://127.0.0.1:${port}`;
  /** @type {Send} */
  async function send(path, body = {}, method = "POST") {
    if (hasCrashed()) throw new Crash(printed);
    const request = { method, body: method === "POST" ? JSON.stringify(body) : null };
    const response = await fetch(root + path, { ...request, signal: AbortSignal.timeout(60_000) }).catch((cause) => {
      if (["/url", "/refresh"].includes(path)) breakdowns.push(`The driver did not answer ${path}`);
      throw new Error(`No answer to ${path} ${request.body}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  while (!(await send("/status", {}, "GET").catch(() => null))) await sleep(50);
  const alwaysMatch = { pageLoadStrategy: "eager", timeouts: { script: 120_000 } };
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch } });
  root += `/session/${sessionId}`;
  // This window stays empty, since the session would end with its last one.
  const home = await send("/window", {}, "GET");

  let current = home;
  /** @type {(handle: string) => Send} */
  const sendTo = (handle) => async (path, body, method) => {
    if (current !== handle) await send("/window", { handle: (current = handle) });
    return send(path, body, method);
  };
  return {
    async newPage() {
      const { handle } = await sendTo(home)("/window/new", { type: "window" });
      await sendTo(handle)("/window/rect", { x: 0, y: 0, width: 480, height: 740 });
      return tab(sendTo(handle));
    },
    /** Ends the driver's process group, which has the browser in it. */
    async close() {
      if (driver.pid) process.kill(-driver.pid, "SIGKILL");
      await once(driver, "exit");
      driver.stderr.destroy();
    },
  };
}

/** @param {Send} send */
function tab(send) {
  /** @type {(type: string, actions: object[]) => Promise<void>} */
  const act = (type, actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  /** @type {(x: number, y: number) => object} */
  const moveTo = (x, y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  return {
    goto: (/** @type {string} */ url) => send("/url", { url }),
    reload: () => send("/refresh"),
    close: () => send("/window", {}, "DELETE"),
    bringToFront: () => send("/execute/sync", { script: "focus()", args: [] }),
    screenshot: async () => Buffer.from(await send("/screenshot", {}, "GET"), "base64"),
    /** @type {(run: Function, argument?: unknown) => Promise<any>} */
    evaluate: (run, argument = null) =>
      send("/execute/sync", { script: `return (${run})(arguments[0])`, args: [argument] }),
    keyboard: {
      /** @param {string} chord Such as "Control+z". */
      press(chord) {
        const keys = chord.split("+").map((name) => KEYS[name] ?? name);
        const all = (/** @type {string} */ type) => keys.map((value) => ({ type, value }));
        return act("key", [...all("keyDown"), ...all("keyUp").reverse()]);
      },
    },
    mouse: {
      /** @type {(x: number, y: number) => Promise<void>} */
      click: (x, y) => act("pointer", [moveTo(x, y), down, up]),
      /** @type {(x: number, y: number) => Promise<void>} */
      move: (x, y) => act("pointer", [moveTo(x, y)]),
      down: () => act("pointer", [down]),
      up: () => act("pointer", [up]),
    },
  };
}
