// What packaging/web/build.sh tells the page and its service worker.

/** When a file is downloaded: before the first picture, after it for use offline, or when asked for. */
export type Need = "start" | "offline" | "asked";

export interface Build {
  /** It changes whenever any file does. */
  version: string;
  /** By their plain names. A `url` has a hash of the content in it. */
  files: Record<string, { url: string; bytes: number; integrity: string; need: Need }>;
}
