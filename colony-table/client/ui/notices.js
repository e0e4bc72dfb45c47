// Passing messages, and dialogs.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { capitalised, named } from "./words.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = { note: 2600, error: 7000 };

/**
 * Shows a message for a moment. Screen readers speak it.
 * @param {string} text
 * @param {"note" | "error"} [kind]
 */
export function toast(text, kind = "note") {
  const toasts = document.getElementById("toasts");
  for (const shown of [...(toasts?.children ?? [])]) if (shown.textContent === text) shown.remove();
  const element = h("p", { class: `toast ${kind}` }, text);
  toasts?.append(element);
  setTimeout(() => element.remove(), TOAST_MS[kind]);
}

/** @type {((seat: number) => string) | undefined} */
let nameOf;

/**
 * Has refusals call seats by these names, for as long as a screen lasts.
 * @type {(names: (seat: number) => string, signal: AbortSignal) => void}
 */
export function nameSeatsInMessages(names, signal) {
  nameOf = names;
  signal.addEventListener("abort", () => (nameOf = undefined));
}

/** @param {unknown} error */
export function messageOf(error) {
  if (!(error instanceof Error)) return capitalised(String(error));
  const parts = "parts" in error && Array.isArray(error.parts) ? error.parts : undefined;
  return nameOf ? named({ text: error.message, parts }, nameOf) : capitalised(error.message);
}

/** @param {unknown} error */
export function complain(error) {
  toast(messageOf(error), "error");
}

/**
 * Tells screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  const region = document.getElementById("announcer");
  region?.append(h("p", {}, text));
  if (region && region.children.length > 8) region.firstElementChild?.remove();
}

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {...Child} content
 */
export function dialog(title, ...content) {
  const close = button("Close", () => element.close(), { icon: "close", kind: "bare quiet" });
  /** @type {HTMLDialogElement} */
  const element = h(
    "dialog",
    { "aria-label": title, onclose: () => element.remove() },
    h("header", { class: "row spread" }, h("h2", {}, title), close),
    ...content,
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} title
 * @param {string} text
 * @param {string} verb The label of the button that agrees.
 * @param {AbortSignal} [signal] Aborted when the question no longer stands.
 * @returns {Promise<boolean>}
 */
export function confirmed(title, text, verb, signal) {
  const cancel = button("Cancel", () => element.close());
  const agree = button(verb, () => element.close("yes"), { kind: "primary" });
  const element = dialog(title, h("p", {}, text), h("div", { class: "row end" }, cancel, agree));
  cancel.focus();
  signal?.addEventListener("abort", () => element.close());
  return new Promise((resolve) => {
    element.addEventListener("close", () => resolve(element.returnValue === "yes"));
  });
}
