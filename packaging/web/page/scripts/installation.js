// The page as an app: its offline copy, its updates, installing it, and whether its data is kept.
// The game shows this state, in src/app/screens/dialogs/installation.rs.

import { download, isStored, namesOf, whenFetched } from "./files.js";

const UPDATE_INTERVAL_MS = 60 * 60 * 1000;

const isInstalled = matchMedia("(display-mode: standalone)").matches;
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

const state = {
  isOffline: false,
  hasEveryFile: false,
  hasUpdate: false,
  canInstall: false,
  isInstalled,
  /** Only an iPhone or an iPad has both. What is on its Home Screen has a storage of its own. */
  hasHomeScreen: "standalone" in navigator && navigator.maxTouchPoints > 0,
  /** Unknown until the browser has answered. @type {boolean | undefined} */
  isPersistent: undefined,
};
/** @type {(now: typeof state) => void} */
let hear = () => {};
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} */
let offer;

/** @param {Partial<typeof state>} news */
const report = (news) => hear(Object.assign(state, news));

/** @param {typeof hear} listener */
export function watch(listener) {
  hear = listener;
  report({});
}

addEventListener("beforeinstallprompt", (event) => {
  // The game offers it when there is a reason to, and not over the board.
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
  report({ canInstall: true });
});
addEventListener("appinstalled", () => {
  report({ canInstall: false });
  void persist();
  void fetchAll("asked");
});

export function install() {
  offer?.prompt().catch(console.warn);
  // An offer can be used once.
  report({ canInstall: false });
}

export async function persist() {
  const answer = await navigator.storage?.persist?.().catch(() => false);
  report({ isPersistent: Boolean(answer) });
}

void navigator.storage?.persisted?.().then((isPersistent) => isPersistent && report({ isPersistent }));

export function update() {
  const next = registration?.waiting;
  // Another tab has let the new version take over already.
  if (!next) return location.reload();
  next.addEventListener("statechange", () => next.state === "activating" || location.reload());
  next.postMessage("take over");
}

/** @param {import("../build.js").Need} need */
async function fetchAll(need) {
  for (const name of namesOf(need)) {
    if (!(await isStored(name))) await download(name, true).catch(console.warn);
  }
}

async function checkFiles() {
  const found = await Promise.all(namesOf("asked").map(isStored));
  report({ hasEveryFile: found.every(Boolean) });
}

/** @param {ServiceWorkerRegistration} found */
function followUpdates(found) {
  const check = () => found.waiting && found.active && report({ hasUpdate: true });
  const follow = () => (found.installing?.addEventListener("statechange", check), check());
  found.addEventListener("updatefound", follow);
  follow();
}

/** @param {ServiceWorkerContainer} workers */
async function storeOrUpdate(workers) {
  await fetchAll("offline");
  // A registration whose first version failed to install is gone.
  if (registration?.active) await registration.update();
  else followUpdates((registration = await workers.register("service-worker.js")));
  if (isInstalled) await fetchAll("asked");
}

/** Call it after the first picture. Without a service worker the game plays, but not offline. */
export function keepOffline() {
  if (!workers) return;
  let hadWorker = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (hadWorker) report({ hasUpdate: true });
    hadWorker = true;
  });
  void workers.ready.then(checkFiles).then(() => report({ isOffline: true }));
  for (const name of namesOf("asked")) whenFetched(name, checkFiles);

  // A browser looks for a new version only when a page loads, and an installed one seldom does.
  const look = () => document.hidden || storeOrUpdate(workers).catch(console.warn);
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  setInterval(look, UPDATE_INTERVAL_MS);
  void look();
}
