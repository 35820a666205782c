// Starts Chromium, through Playwright.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** @param {string[]} flags */
function launchOptions(...flags) {
  return {
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--disable-quic", ...flags],
  };
}

/** @param {string[]} flags */
export const launch = (...flags) => chromium.launch(launchOptions(...flags));

/**
 * A new, ordinary profile. The private ones of `launch` install nothing, and cache no large file.
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export const newProfile = (options = {}) => chromium.launchPersistentContext("", { ...launchOptions(), ...options });
