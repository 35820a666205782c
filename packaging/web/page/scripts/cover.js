// The screen that covers the game while it loads, and says why if it cannot run.

const WORDS = {
  en: {
    loading: "Loading…",
    retry: "Try again",
    old: "This browser cannot run the game, which needs WebAssembly. Update it, or use another.",
    noGraphics:
      "The game needs WebGL2, which this browser has turned off or lacks. Turn on its graphics acceleration, update it, or use another.",
    graphics: "The browser’s graphics keep failing. What was saved is safe. Close some tabs or apps, and try again.",
    download: "The game could not be downloaded. Check your connection, and try again.",
    crash: "The game has stopped after an error. What was saved is safe. Try again, or update your browser.",
  },
  zh: {
    loading: "正在加载…",
    retry: "重试",
    old: "此浏览器不支持游戏所需的 WebAssembly，请更新或更换浏览器。",
    noGraphics: "游戏需要 WebGL2，但此浏览器未开启或不支持。请开启图形加速，或更新、更换浏览器。",
    graphics: "浏览器的图形功能反复出错，已保存的内容不受影响。请关闭一些标签页或应用后重试。",
    download: "游戏下载失败，请检查网络后重试。",
    crash: "游戏因出错而停止，已保存的内容不受影响。请重试或更新浏览器。",
  },
};

/** @typedef {Exclude<keyof typeof WORDS.en, "loading" | "retry">} Trouble */

const words = navigator.language.startsWith("zh") ? WORDS.zh : WORDS.en;

/** @param {string} selector */
export const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const bar = /** @type {HTMLProgressElement} */ (element("progress"));
element("#status").textContent = words.loading;
element("#retry").textContent = words.retry;

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  // Another file has failed, and that message stays.
  if (bar.hidden) return;
  // In tenths, since a screen reader speaks every change, and drawing each one slows the download.
  const tenths = Math.floor(10 * share);
  const text = `${words.loading} ${10 * tenths}%`;
  if (element("#status").textContent === text) return;
  element("#status").textContent = text;
  bar.value = tenths / 10;
}

/**
 * @param {Trouble} trouble
 * @param {unknown} [cause]
 */
export function showTrouble(trouble, cause) {
  console.error(cause ?? trouble);
  element("#status").textContent = words[trouble];
  bar.hidden = element("main").hidden = true;
  element("#cover").hidden = element("#again").hidden = false;
}

export function uncover() {
  if (bar.hidden) return;
  element("#cover").hidden = true;
  if (document.activeElement === document.body) element("#game").focus();
}
