// Node's `test`, tried again if WebKit broke down during it. docs/browser.md says why. No other failure is retried.

import { test as testOnce } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { breakdowns } from "./webkit.js";

const TRIES = 4;

/** Runs the body and then its `after` steps, so that a failure in those belongs to this try too. */
async function tryOnce(body) {
  const steps = [];
  try {
    await body({ after: (step) => steps.push(step) });
  } catch (failure) {
    // The driver fails a moment before the browser reports its crash.
    await sleep(1000);
    throw failure;
  } finally {
    await Promise.all(steps.map((step) => step()));
  }
}

export function test(name, body) {
  testOnce(name, async (t) => {
    for (let tries = 1; ; tries++) {
      const before = breakdowns.length;
      try {
        return await tryOnce(body);
      } catch (failure) {
        if (breakdowns.length === before || tries === TRIES) throw failure;
        t.diagnostic(`Tried again, since WebKit broke down:\n${breakdowns.at(-1)}`);
      }
    }
  });
}
