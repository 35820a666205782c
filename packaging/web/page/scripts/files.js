// Fetches the page's files, and stores each where the service worker will find it, so that none is
// downloaded twice.

import { element } from "./cover.js";

/** @type {import("../build.js").Build} */
const { version, files } = JSON.parse(element("#build").textContent ?? "");
const cacheName = `twenty48 ${new URL(".", document.baseURI)} ${version}`;

/** @type {Map<string, Promise<Uint8Array>>} */
const underWay = new Map();
/** It has an event of a file's name whenever that file has come. */
const arrivals = new EventTarget();

/** @param {string} name */
export const addressOf = (name) => new URL(files[name].url, document.baseURI).href;

/** @param {string} name */
export const sizeOf = (name) => files[name].bytes;

/** @param {import("../build.js").Need} need */
export const namesOf = (need) => Object.keys(files).filter((name) => files[name].need === need);

/**
 * @param {string} name
 * @param {() => void} hear
 */
export const whenFetched = (name, hear) => arrivals.addEventListener(name, hear, { once: true });

/**
 * Gives nothing where the browser has no cache, or refuses it. The game then plays only online.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function withCache(use) {
  try {
    return await use(await caches.open(cacheName));
  } catch {
    return undefined;
  }
}

/** @param {string} name */
const stored = (name) => withCache((cache) => cache.match(addressOf(name)));

/** @param {string} name */
export const isStored = async (name) => Boolean(await stored(name));

/**
 * @param {string} name
 * @param {Blob} content
 */
export async function store(name, content) {
  if (!(await isStored(name))) await withCache((cache) => cache.put(addressOf(name), new Response(content)));
}

/**
 * Gives the response at once, and beside it the whole content once that has come.
 * @param {string} name
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} [signal]
 */
export async function stream(name, count, signal) {
  const response = await fetch(addressOf(name), { signal });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const read = async (/** @type {Response} */ { body, headers }) => {
    /** @type {BlobPart[]} */
    const chunks = [];
    await body?.pipeTo(new WritableStream({ write: (chunk) => (chunks.push(chunk), count(chunk.length)) }));
    const content = new Blob(chunks, { type: headers.get("Content-Type") ?? "" });
    // A download may be cut off, or be a hotel's login page.
    if (content.size !== sizeOf(name)) throw new Error(`${name}: ${content.size} bytes`);
    return content;
  };
  return { response, content: read(response.clone()) };
}

/** @param {Blob | Response} content */
export const bytesOf = async (content) => new Uint8Array(await content.arrayBuffer());

/** @param {string} name */
async function fetchAndStore(name) {
  const response = await fetch(addressOf(name), { integrity: files[name].integrity });
  const content = await response.blob();
  await store(name, content);
  arrivals.dispatchEvent(new Event(name));
  return bytesOf(content);
}

/**
 * A large file that the player has not asked for is not downloaded. It is waited for until they do.
 * @param {string} name
 * @param {boolean} isAsked
 * @returns {Promise<Uint8Array>}
 */
export async function download(name, isAsked) {
  const kept = await stored(name);
  if (kept) return bytesOf(kept);
  if (!isAsked && files[name].need === "asked") {
    await new Promise((go) => whenFetched(name, () => go(null)));
    return download(name, true);
  }
  const bytes = underWay.get(name) ?? fetchAndStore(name).finally(() => underWay.delete(name));
  underWay.set(name, bytes);
  return bytes;
}
