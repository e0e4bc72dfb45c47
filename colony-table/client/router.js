// Shows the screen that the address's hash names. Screens are loaded when first needed.

import { link } from "./ui/controls.js";
import { fill, h } from "./ui/dom.js";
import { messageOf } from "./ui/notices.js";

/** @import { Client } from "./net/client.js" */

/**
 * @typedef {object} Visit
 * @property {Client} client
 * @property {string[]} path What the route's pattern captured.
 * @property {AbortSignal} signal Aborted when the player leaves the screen.
 */
/** @typedef {{ screen: (visit: Visit) => Promise<HTMLElement> }} ScreenModule */

/** @type {[pattern: RegExp, title: string, load: () => Promise<ScreenModule>][]} */
const ROUTES = [
  [/^\/?$/, "", () => import("./screens/home.js")],
  [/^\/new\/(\w+)(?:\/(\w+))?$/, "New game", () => import("./setup/screen.js")],
  [/^\/history$/, "History", () => import("./screens/history.js")],
  [/^\/replay\/([\w-]+)$/, "Replay", () => import("./replay/screen.js")],
  [/^\/learn$/, "Learn", () => import("./learn/screen.js")],
  [/^\/editor$/, "Board editor", () => import("./editor/screen.js")],
  [/^\/?([a-z]{4})$/i, "Table", () => import("./table/screen.js")],
];

/** @param {string} hash */
export function go(hash) {
  location.hash = hash;
}

/** @param {unknown} cause */
export function deadEnd(cause) {
  if (cause instanceof TypeError || cause instanceof ReferenceError) console.error(cause);
  return h(
    "div",
    { class: "page narrow centred" },
    h("h1", {}, "Nothing to play here"),
    h("p", { class: "soft", role: "alert" }, messageOf(cause)),
    link("Front page", "#/", { kind: "primary" }),
  );
}

/** @type {(client: Client, signal: AbortSignal) => Promise<HTMLElement>} */
async function screenForAddress(client, signal) {
  for (const [pattern, title, load] of ROUTES) {
    const found = pattern.exec(location.hash.slice(1));
    if (!found) continue;
    document.title = title ? `${title} · Colony` : "Colony";
    const { screen } = await load();
    signal.throwIfAborted();
    return screen({ client, path: found.slice(1), signal });
  }
  throw new Error("there is no page at this address");
}

/**
 * @param {HTMLElement} outlet
 * @param {Client} client
 */
export function startRouter(outlet, client) {
  let leaving = new AbortController();

  async function show() {
    leaving.abort();
    leaving = new AbortController();
    const { signal } = leaving;
    for (const open of document.querySelectorAll("dialog")) open.close();
    const element = await screenForAddress(client, signal).catch(deadEnd);
    if (signal.aborted) return;
    fill(outlet, element);
    scrollTo(0, 0);
    outlet.focus({ preventScroll: true });
  }

  addEventListener("hashchange", show);
  void show();
}
