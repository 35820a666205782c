// Downloads the game, shows how far that is, and says so if it cannot start.
// Everything after that is in src/app/platform/web.

const WORDS = {
  en: {
    loading: "Loading…",
    retry: "Try again",
    old: "This browser cannot run the game, which needs WebAssembly. Update it, or use another.",
    graphics:
      "The game needs WebGL2, which this browser has turned off or lacks. Turn on its graphics acceleration, update it, or use another.",
    download: "The game could not be downloaded. Check your connection, and try again.",
    crash: "The game has stopped after an error. What was saved is safe. Try again, or update your browser.",
  },
  zh: {
    loading: "正在加载…",
    retry: "重试",
    old: "此浏览器不支持游戏所需的 WebAssembly，请更新或更换浏览器。",
    graphics: "游戏需要 WebGL2，但此浏览器未开启或不支持。请开启图形加速，或更新、更换浏览器。",
    download: "游戏下载失败，请检查网络后重试。",
    crash: "游戏因出错而停止，已保存的内容不受影响。请重试或更新浏览器。",
  },
};
// A context that is lost this soon would only be lost again after a reload.
const EARLY_MS = 10_000;

const words = navigator.language.startsWith("zh") ? WORDS.zh : WORDS.en;
const element = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const bar = /** @type {HTMLProgressElement} */ (element("progress"));
/** @type {Record<string, {url: string, bytes: number}>} */
const files = JSON.parse(element("#files").textContent ?? "");
const address = (/** @type {string} */ name) => new URL(files[name].url, document.baseURI).href;

/**
 * @param {keyof typeof words} why
 * @param {unknown} [cause]
 */
function fail(why, cause) {
  console.error(cause ?? why);
  element("#status").textContent = words[why];
  bar.hidden = element("main").hidden = true;
  element("#cover").hidden = element("#again").hidden = false;
}

/** @param {string} name */
async function request(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/**
 * Gives the response, and a promise that holds once all of it has come.
 * @param {string} name
 */
async function requestWithProgress(name) {
  const response = await request(name);
  let bytes = 0;
  const write = (/** @type {Uint8Array} */ chunk) => {
    bytes += chunk.length;
    // Another file has failed, and that message stays.
    if (bar.hidden) return;
    bar.value += chunk.length;
    element("#status").textContent = `${words.loading} ${Math.floor(10 * bar.position) * 10}%`;
  };
  const close = () => {
    if (bytes !== files[name].bytes) throw new Error(`${name}: ${bytes} bytes`);
  };
  return { response, whole: response.clone().body?.pipeTo(new WritableStream({ write, close })) };
}

const bytesOf = async (/** @type {Response} */ response) => new Uint8Array(await response.arrayBuffer());

function shown() {
  element("#cover").hidden = true;
  if (document.activeElement === document.body) element("#game").focus();
  performance.mark("first picture");
  // Without it the game still plays, but not offline.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

function reloadWhenSeen() {
  if (performance.now() < EARLY_MS) fail("graphics");
  else if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}

async function load() {
  element("#status").textContent = words.loading;
  element("#retry").textContent = words.retry;
  if (typeof WebAssembly === "undefined") return fail("old");
  const trial = document.createElement("canvas").getContext("webgl2");
  if (!trial) return fail("graphics");
  trial.getExtension("WEBGL_lose_context")?.loseContext();

  const names = ["game_bg.wasm", ...Object.keys(files).filter((name) => /\.[ot]tf$/.test(name))];
  bar.max = names.reduce((sum, name) => sum + files[name].bytes, 0);
  /** @type {keyof typeof words} */
  let trouble = "download";
  try {
    const [game, module, ...fonts] = await Promise.all([import(address("game.js")), ...names.map(requestWithProgress)]);
    // It is compiled while it comes. If the download fails, that is the cause to tell.
    const compiled = game.default({ module_or_path: module.response });
    compiled.catch(() => {});
    await Promise.all([module, ...fonts].map((file) => file.whole));
    trouble = "crash";
    await compiled;
    element("#game").addEventListener("webglcontextlost", reloadWhenSeen);
    game.start({
      fonts: await Promise.all(fonts.map((font) => bytesOf(font.response))),
      download: (/** @type {string} */ name) => request(name).then(bytesOf),
      shown,
      crashed: (/** @type {string} */ cause) => fail("crash", cause),
    });
  } catch (error) {
    fail(trouble, error);
  }
}

await load();
