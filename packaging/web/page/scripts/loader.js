// Downloads the game and starts it. Everything after that is in src/app/platform/web.

import { keepAwake } from "./awake.js";
import { element, showProgress, showTrouble, uncover } from "./cover.js";
import { addressOf, bytesOf, download, namesOf, sizeOf, store, stream } from "./files.js";
import { forgetFailuresIfSteady, haveFailed, keepWithin, largestSide, recover } from "./graphics.js";
import * as installation from "./installation.js";
import { fetchLanguage, fetchLikelyLanguage } from "./languages.js";
import { canSharePictures, saveText, sendPicture, shareText } from "./sending.js";

const names = ["game_bg.wasm", ...namesOf("start").filter((name) => /\.[ot]tf$/.test(name))];

/** @param {AbortSignal} signal */
async function downloadGame(signal) {
  const total = names.reduce((sum, name) => sum + sizeOf(name), 0);
  let done = 0;
  const count = (/** @type {number} */ bytes) => showProgress((done += bytes) / total);
  const script = import(addressOf("game.js"));
  const parts = names.map((name) => stream(name, count, signal));
  // It is compiled while it comes. If the download fails, that is the cause to tell.
  const compiled = Promise.all([script, parts[0]]).then(([game, wasm]) =>
    game.default({ module_or_path: wasm.response }),
  );
  compiled.catch(() => {});
  // All are awaited from the start, since any one may fail while another has yet to begin.
  const [game, ...contents] = await Promise.all([script, ...parts.map(async (part) => (await part).content)]);
  return { game, compiled, contents };
}

/** @param {unknown} cause */
function crashed(cause) {
  if (!haveFailed()) showTrouble("crash", cause);
}

/** @param {Blob[]} contents */
async function shown(contents) {
  uncover();
  performance.mark("first picture");
  forgetFailuresIfSteady();
  // Taken out of the list, so that they do not stay in memory.
  await Promise.all(contents.splice(0).map((content, index) => store(names[index], content)));
  installation.keepOffline();
}

/** In percent of the usual 16 pixels. */
function textSize() {
  const probe = document.body.appendChild(document.createElement("p"));
  probe.style.fontSize = "medium";
  const pixels = parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return Math.round((100 * pixels) / 16);
}

async function load() {
  if (typeof WebAssembly === "undefined") return showTrouble("old");
  // Opening the graphics takes a while, which the download need not wait for.
  const stop = new AbortController();
  const downloading = downloadGame(stop.signal).catch((error) => {
    if (!stop.signal.aborted) showTrouble("download", error);
  });
  fetchLikelyLanguage();
  const side = await largestSide();
  if (!side) return (stop.abort(), showTrouble("no-graphics"));
  keepWithin(side);

  const downloaded = await downloading;
  if (!downloaded) return;
  const { game, compiled, contents } = downloaded;
  await compiled;
  for (const failure of ["webglcontextlost", "webglcontextcreationerror"]) {
    element("#game").addEventListener(failure, recover);
  }
  // After a trap the game's memory is in no known state, and it would only seem to hang.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crashed(error));
  game.start({
    fonts: await Promise.all(contents.slice(1).map(bytesOf)),
    download,
    fetchLanguage,
    installation,
    keepAwake,
    shareText,
    saveText,
    canSharePictures,
    sendPicture,
    textSize,
    shown: () => shown(contents),
    crashed,
    graphicsFailed: recover,
  });
}

load().catch(crashed);
