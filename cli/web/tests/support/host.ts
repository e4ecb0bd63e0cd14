import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

if (!existsSync(`${DIST}/sw.js`)) throw new Error("Build the site first: npm run build");

const FOLDER = /^\/(some|another)\/folder(?=\/)/;

/** Serves dist/ as a plain static host would: from a folder, and with no special headers. */
export class Host {
  /** The files that were asked for, as paths within the site. */
  readonly requests: string[] = [];
  readonly #files: ReturnType<typeof sirv>;
  readonly #rules = new Map<RegExp, (response: ServerResponse) => void>();
  readonly #server = createServer((request, response) => {
    if (!FOLDER.test(request.url!)) return void response.writeHead(404).end();
    const path = (request.url = request.url!.replace(FOLDER, ""));
    this.requests.push(path);
    const rule = [...this.#rules].find(([pattern]) => pattern.test(path));
    if (rule) rule[1](response);
    else this.#files(request, response);
  });

  constructor(folder: string) {
    this.#files = sirv(folder, { dev: true });
  }

  get address() {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/some/folder/`;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Answers for the files that match, until the returned function is called. */
  answer(pattern: RegExp, respond: (response: ServerResponse) => void) {
    this.#rules.set(pattern, respond);
    return () => void this.#rules.delete(pattern);
  }

  refuse(pattern: RegExp) {
    return this.answer(pattern, (response) => response.writeHead(503).end());
  }
}
