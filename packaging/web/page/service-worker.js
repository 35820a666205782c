// Keeps one whole version of the page for use offline. A new version is stored beside it, and takes
// over when the player says so, or once every tab of the old one is closed.

/** packaging/web/build.sh fills it in. @type {import("./build.js").Build} */
const { version, files } = JSON.parse("@BUILD@");
const UNVERSIONED = ["manifest.json", "icon.svg", "icon-192.png"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another folder of the same site may hold another version.
const prefix = `twenty48 ${worker.registration.scope} `;
const cacheName = prefix + version;

/** @param {Cache} cache */
async function storePage(cache) {
  const response = await fetch("./", { cache: "no-cache" });
  const text = await response.text();
  // Not a hash of the whole, since some hosts add a script of their own.
  if (!response.ok || !text.includes(version)) throw new Error("The server has another version");
  // A new response, because a browser refuses to show one that the host has redirected.
  await cache.put("./", new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** The plain names of the files that any version has stored. */
async function namesInUse() {
  const own = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const requests = await Promise.all(own.map(async (name) => (await caches.open(name)).keys()));
  return new Set(requests.flat().map(({ url }) => url.replace(/.*\/[0-9a-f]+-/, "")));
}

async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all([storePage(cache), cache.addAll(UNVERSIONED)]);
  const inUse = await namesInUse();
  for (const [name, { url, integrity, need }] of Object.entries(files)) {
    if (await cache.match(url)) continue;
    // Its name tells its content, so what an update leaves alone is not downloaded again.
    const kept = await caches.match(url);
    if (kept) await cache.put(url, kept);
    // A language that works offline still does after an update.
    else if (need === "language" ? inUse.has(`${name.split(".")[0]}.ftl`) : need !== "asked")
      await cache.add(new Request(url, { integrity }));
  }
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const file = request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  return (await caches.match(file, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
