import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
const PROGRAM = resolve(import.meta.dirname, "../../../..", TARGET, "debug/connect4-server");

/** The real server, with a folder of its own. It can be killed, and started again on its port. */
export class Server {
  address = "";
  /** All that it has printed. */
  log = "";
  readonly #data = mkdtempSync(join(tmpdir(), "connect4-"));
  #process: ChildProcess | undefined;

  async start() {
    if (!existsSync(PROGRAM)) throw new Error("Build the server first: npm run build:server");
    const port = this.address ? new URL(this.address).port : "0";
    const child = (this.#process = spawn(PROGRAM, ["--port", port, "--data", this.#data]));
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (it) => (this.log += it));
    this.address = /http\S+/.exec(String(await once(child.stdout, "data")))![0];
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
    this.#process = undefined;
  }

  async remove() {
    await this.kill();
    rmSync(this.#data, { recursive: true });
  }
}
