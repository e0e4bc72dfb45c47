// An application's `serve` of the test's own, on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

const web = resolve(import.meta.dirname, "../..");
export const TARGET = resolve(web, "../..", process.env.CARGO_TARGET_DIR ?? "target");

/** The `colony` command: `$COLONY`, or what `cargo build` made. */
export const COLONY = process.env.COLONY ?? join(TARGET, "debug/colony");

/** Another application, which `cargo build` puts beside that command. */
export const binary = (name) => join(dirname(COLONY), name);

/** Lays out the client and the games' folders as they are served. */
async function sources(folder) {
  const [client, games] = [join(folder, "client"), join(web, "../games")];
  await cp(join(web, "../../colony-table/client"), client, { recursive: true });
  for (const game of await readdir(games))
    await cp(join(games, game, "web"), join(client, "games", game), { recursive: true });
  return client;
}

export class Server {
  #child;
  #port = 0;

  /** For `useTable`: the server of another application. */
  static of(name) {
    return { start: () => Server.start(binary(name)) };
  }

  static async start(command = COLONY) {
    const server = new Server();
    server.command = command;
    server.folder = await mkdtemp(join(tmpdir(), "colony-web-"));
    await server.run();
    return server;
  }

  /** Starts it, or starts it again on the same port and data. */
  async run() {
    const flags = ["--port", String(this.#port), "--data", join(this.folder, "data")];
    // The client is the one in the binary, unless it is being worked on.
    if (process.env.COLONY_STATIC) flags.push("--static", await sources(this.folder));
    this.#child = spawn(this.command, ["serve", ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(this.#child, "spawn");
    for await (const line of createInterface({ input: this.#child.stdout })) {
      const address = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(line);
      if (!address) continue;
      [this.url, this.#port] = address;
      return;
    }
    throw new Error(`${this.command} serve ended without giving its address`);
  }

  async kill() {
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }

  async close() {
    await this.kill();
    await rm(this.folder, { recursive: true });
  }
}
