// Calls the WebAssembly module, whose side of this is `src/wasm/abi.rs`.

import { fetchWeights } from "./weights.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {(count: number, words: number) => number} main
 * @property {() => void} call
 * @property {() => number} reply
 * @property {() => number} reply_length
 */

/** Not streamed, since that needs a media type which some hosts do not send. */
export async function compile() {
  const response = await fetch(new URL("table.wasm", import.meta.url));
  if (!response.ok) throw new Error(`table.wasm cannot be fetched (${response.status})`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Makes an instance, and gives its one function.
 * @param {WebAssembly.Module} compiled
 * @param {typeof fetchWeights} [weightsOf]
 * @returns {Promise<(call: object | string) => any>}
 */
export async function instantiate(compiled, weightsOf = fetchWeights) {
  /** The clock of a search stands still while its weights are fetched. */
  let fetchingMs = 0;

  /** @type {(section: number, sectionLength: number, into: number, length: number) => void} */
  function weights(section, sectionLength, into, length) {
    const start = Date.now();
    const bytes = weightsOf(compiled, new TextDecoder().decode(bytesAt(section, sectionLength)));
    if (bytes.length !== length) throw new Error("a file of weights has the wrong length");
    bytesAt(into, length).set(bytes);
    fetchingMs += Date.now() - start;
  }

  const host = { now: () => Date.now() - fetchingMs, weights };
  const instance = await WebAssembly.instantiate(compiled, { host });
  const wasm = /** @type {Exports} */ (instance.exports);
  /** @type {(address: number, length: number) => Uint8Array} */
  const bytesAt = (address, length) => new Uint8Array(wasm.memory.buffer, address >>> 0, length);
  const reply = () => new TextDecoder().decode(bytesAt(wasm.reply(), wasm.reply_length()));

  // The application's `main` hands its games to the module, and returns.
  wasm.main(0, 0);

  return (call) => {
    fetchingMs = 0;
    const bytes = new TextEncoder().encode(JSON.stringify(call));
    bytesAt(wasm.reserve(bytes.length), bytes.length).set(bytes);
    try {
      wasm.call();
    } catch (trap) {
      throw new Error(reply() || String(trap), { cause: trap });
    }
    const { ok, error } = JSON.parse(reply());
    if (error) throw new Error(error);
    return ok;
  };
}
