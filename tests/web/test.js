// Node's `test`, tried again if WebKit broke down during it. docs/browser.md says why. No other failure is retried.

import { test as testOnce } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { breakdowns } from "./webkit.js";

const TRIES = 4;

export function test(name, body) {
  testOnce(name, async (t) => {
    for (let tries = 1; ; tries++) {
      const before = breakdowns.length;
      try {
        return await body(t);
      } catch (failure) {
        // The driver fails a moment before the browser reports its crash.
        await sleep(1000);
        if (breakdowns.length === before || tries === TRIES) throw failure;
        t.diagnostic(`Tried again, since WebKit broke down:\n${breakdowns.at(-1)}`);
      }
    }
  });
}
