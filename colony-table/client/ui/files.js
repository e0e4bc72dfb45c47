// Files to and from the player's device.

import { h } from "./dom.js";

const REVOKE_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob | string} content
 */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}

/**
 * Lets the player pick a file. `undefined` if they pick none.
 * @param {string} accept
 * @returns {Promise<File | undefined>}
 */
export function pickFile(accept) {
  return new Promise((resolve) => {
    const done = () => resolve(input.files?.[0]);
    /** @type {HTMLInputElement} */
    const input = h("input", { type: "file", accept, onchange: done, oncancel: done });
    input.click();
  });
}

/**
 * A file's text: UTF-8, or the UTF-16 that Windows saves with a byte-order mark.
 * @param {File} file
 */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
