// Values kept in the browser. If its storage is full or blocked, they last until the page closes.

import { app } from "../app.js";
import { toast } from "../ui/notices.js";

let hasWarned = false;

/** Says, once, that nothing is being saved. */
export function warnOfStorage() {
  if (hasWarned) return;
  hasWarned = true;
  toast(
    "The browser's storage is full or blocked. You can play on, but it won't be saved.",
    "error",
  );
}

/** @template {object} T */
export class Stored {
  #key;
  #initial;
  /** @type {T | undefined} The value that the storage refused. */
  #unsaved;

  /**
   * @param {string} name
   * @param {T} initial Also gives whatever a stored value lacks.
   */
  constructor(name, initial) {
    this.#key = `${app.name}.${name}`;
    this.#initial = initial;
  }

  /**
   * Reads afresh, since another tab may have written.
   * @returns {T}
   */
  get() {
    if (this.#unsaved) return this.#unsaved;
    try {
      return { ...this.#initial, ...JSON.parse(localStorage.getItem(this.#key) ?? "{}") };
    } catch {
      return { ...this.#initial };
    }
  }

  /** @param {Partial<T>} changes */
  update(changes) {
    const value = { ...this.get(), ...changes };
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = value;
      warnOfStorage();
    }
  }
}
