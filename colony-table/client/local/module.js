// Calls the WebAssembly module, whose side of this is `src/abi.rs`.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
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
 * @returns {Promise<(call: object | string) => any>}
 */
export async function instantiate(compiled) {
  const instance = await WebAssembly.instantiate(compiled, { host: { now: Date.now } });
  const wasm = /** @type {Exports} */ (instance.exports);
  /** @type {(address: number, length: number) => Uint8Array} */
  const bytesAt = (address, length) => new Uint8Array(wasm.memory.buffer, address >>> 0, length);
  const reply = () => new TextDecoder().decode(bytesAt(wasm.reply(), wasm.reply_length()));

  return (call) => {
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
