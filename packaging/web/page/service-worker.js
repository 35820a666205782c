// Keeps one whole version of the page for use offline. A new version is stored beside it, and takes
// over only once every tab of the old one is closed. packaging/web/build.sh fills in the two values.

const FILES = ["@FILES@"];
const INDEX_HASH = "sha256-@INDEX_HASH@";
const UNVERSIONED = ["manifest.json", "icon.svg", "icon-192.png", "icon-512.png"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another folder of the same site may hold another version.
const prefix = `twenty48 ${worker.registration.scope} `;
const version = prefix + INDEX_HASH;

async function install() {
  const cache = await caches.open(version);
  // The hash refuses the page of another version, should the server change meanwhile.
  await cache.addAll([new Request("index.html", { cache: "no-cache", integrity: INDEX_HASH }), ...UNVERSIONED]);
  for (const file of FILES) {
    // Its name tells its content, so what an update leaves alone is not downloaded again.
    const kept = await caches.match(file);
    await (kept ? cache.put(file, kept) : cache.add(file));
  }
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== version);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const file = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  return (await caches.match(file, { cacheName: version, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
