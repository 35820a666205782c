// Fetches the files of one language.

import { download, namesOf } from "./files.js";

/** @type {Map<string, Promise<Uint8Array[]>>} */
const early = new Map();

/**
 * Gives its messages, and then its fonts.
 * @param {string} tag
 */
export function fetchLanguage(tag) {
  const begun = early.get(tag);
  early.clear();
  const names = namesOf("language").filter((name) => name.startsWith(`${tag}.`));
  // In the order of their names, the messages come first.
  return begun ?? Promise.all(names.sort().map((name) => download(name, true)));
}

/** Begins with the language that the game will most likely ask for. */
export function fetchLikelyLanguage() {
  const tag = document.documentElement.lang;
  const files = fetchLanguage(tag);
  files.catch(() => early.clear());
  early.set(tag, files);
}
