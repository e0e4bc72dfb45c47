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
 * A file's bytes in base64, as a request takes them. The table turns them into text.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
