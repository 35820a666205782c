// What packaging/web/build.sh tells the page and its service worker.

/**
 * When a file is downloaded: before the first picture, after it for use offline, when asked for, or
 * when its language is chosen.
 */
export type Need = "start" | "offline" | "asked" | "language";

/** Why the game cannot run. */
export type Trouble = "old" | "no-graphics" | "graphics" | "download" | "crash";

/** By their tags: each language's direction, and its messages `cover-…`. */
export type Languages = Record<string, Record<Trouble | "loading" | "retry" | "direction", string>>;

export interface Build {
  /** It changes whenever any file does. */
  version: string;
  /** By their plain names. A `url` has a hash of the content in it. */
  files: Record<string, { url: string; bytes: number; integrity: string; need: Need }>;
}
