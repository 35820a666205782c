// A plain web server for the built page, on this machine, with the faults that tests ask of it.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
// The page has to work from any folder.
const FOLDER = "/some/folder/";

export class Site {
  /** Each request's file and the bytes sent for it. @type {{file: string, bytes: number}[]} */
  log = [];
  /** May change a file on its way, hold it back, or lose it. @type {(file: string, body: Buffer) => Promise<Buffer | null> | Buffer | null} */
  alter = (_file, body) => body;
  isDown = false;
  /** What pages have reported with a POST. @type {string[]} */
  reports = [];
  /** @type {string[]} */
  #scripts = [];
  url = "";
  /** @type {Map<string, Buffer>} */
  #zipped = new Map();
  #server = createServer((request, response) => void this.#answer(request, response));

  /**
   * @param {string} folder
   * @param {boolean} gzips
   */
  constructor(folder, gzips = false) {
    this.folder = folder;
    this.gzips = gzips;
  }

  async start() {
    await new Promise((listening) => this.#server.listen(0, "127.0.0.1", () => listening(null)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${FOLDER}`;
    return this;
  }

  /**
   * Has a function run in the page before any of the page's own scripts.
   * @template T
   * @param {(argument: T) => unknown} run
   * @param {T} [argument]
   */
  inject(run, argument) {
    this.#scripts.push(`<script>(${run})(${JSON.stringify(argument)?.replaceAll("<", "\\u003c") ?? ""})</script>`);
  }

  stop() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(request, response) {
    if (this.isDown) return request.socket.destroy();
    const path = normalize(new URL(request.url ?? "", this.url).pathname);
    if (request.method === "POST") return (this.reports.push(await text(request)), response.end());
    // As Cloudflare Pages does.
    if (path.endsWith("/index.html")) return response.writeHead(308, { Location: FOLDER }).end();
    const file = path.slice(FOLDER.length) || "index.html";
    const stored = path.startsWith(FOLDER) ? await readFile(join(this.folder, file)).catch(() => null) : null;
    let body = stored && (await this.alter(file, stored));
    if (!body) return response.writeHead(404).end();
    if (file === "index.html")
      body = Buffer.from(String(body).replace("<title>", () => this.#scripts.join("") + "<title>"));
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    if (this.gzips) {
      // As GitHub Pages does.
      body = this.#zipped.get(file) ?? gzipSync(body);
      this.#zipped.set(file, body);
      response.setHeader("Content-Encoding", "gzip").setHeader("Cache-Control", "max-age=600");
    }
    this.log.push({ file, bytes: body.length });
    return response.end(body);
  }
}
