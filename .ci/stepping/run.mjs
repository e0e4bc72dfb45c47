// Runs the module whose path is the argument.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

let now = 0;
const host = { milliseconds: () => now++ };
const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]), { host });
const { alpha_beta_steps, mcts_steps, timed_steps } = instance.exports;

assert.equal(alpha_beta_steps(100_000), 100);
assert.equal(mcts_steps(1_000), 1);
// Later steps end early where simulations have grown dearer.
assert.ok([5, 6, 7].includes(mcts_steps(5_000)));
assert.ok(timed_steps(100) > 1);
assert.ok(now > 100 && now < 110, `the search ended after ${now} ms of 100`);
console.log("stepped searches and the host's clock work on wasm32");
