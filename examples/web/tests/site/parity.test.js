// The WebAssembly module of the built site, against the native command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { instantiate } from "../../../../colony-table/client/local/module.js";
import { SITE } from "../support/host.js";
import { COLONY } from "../support/server.js";

const compiled = await WebAssembly.compile(await readFile(join(SITE, "local/table.wasm")));
const weightsOf = (_, section) => {
  const [name] = WebAssembly.Module.customSections(compiled, section);
  return readFileSync(join(SITE, "local", new TextDecoder().decode(name)));
};
const call = await instantiate(compiled, weightsOf);
const colony = (...words) => execFileSync(COLONY, words, { encoding: "utf8", stdio: "pipe" });

test("bench counts the same nodes", (t) => {
  const [native, started] = [colony("bench").trim(), performance.now()];
  const nodes = call("bench");
  const rate = Math.round((1000 * nodes) / (performance.now() - started));
  t.diagnostic(`native: ${native}; WebAssembly: ${nodes} nodes ${rate} nps`);
  assert.equal(nodes, parseInt(native));
});

const GAMES = [
  ["colony", "level1", "master:nodes=20000"],
  ["colony", "master:elo=500", "level2"],
  ["lines", "level1", "level3"],
  ["expansion", "level2", "master:nodes=5000"],
  ["settlers", "level1", "level2", "level3", "random"],
];

for (const [game, ...players] of GAMES) {
  test(`one seed gives one record of ${game}: ${players.join(" v ")}`, async (t) => {
    const folder = await mkdtemp(join(tmpdir(), "colony-parity-"));
    t.after(() => rm(folder, { recursive: true }));
    const file = join(folder, "game.json");
    const seats = players.flatMap((player) => ["--player", player]);
    colony("play", "--game", game, "--seed", "7", "--record", file, ...seats);
    const native = JSON.parse(await readFile(file, "utf8"));

    const record = JSON.parse(call({ record: { game, seed: native.seed, players } }));
    t.diagnostic(`${record.entries.length} entries`);
    assert.deepEqual({ ...record, meta: native.meta }, native);
  });
}
