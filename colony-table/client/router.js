// Shows the screen that the address's hash names. Screens are loaded when first needed.

import { app } from "./app.js";
import { useSeatStyles } from "./board/looks.js";
import { loadStyles, ownScreens } from "./extensions.js";
import { link } from "./ui/controls.js";
import { fill, h } from "./ui/dom.js";
import { messageOf } from "./ui/notices.js";

/** @import { Client } from "./net/client.js" */

/**
 * @typedef {object} Visit
 * @property {Client} client
 * @property {string[]} path The parts of the address that follow the screen's own.
 * @property {AbortSignal} signal Aborted when the player leaves the screen.
 */
/** @typedef {{ screen: (visit: Visit) => Promise<HTMLElement> }} ScreenModule */

/** @type {[pattern: RegExp, title: string, load: () => Promise<ScreenModule>][]} */
const ROUTES = [
  [/^\/?$/, "", () => import("./screens/home.js")],
  [/^\/new\/([^/]+)(?:\/(\w+))?$/, "New game", () => import("./setup/screen.js")],
  [/^\/history$/, "History", () => import("./screens/history.js")],
  [/^\/replay\/([\w-]+)$/, "Replay", () => import("./replay/screen.js")],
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

/**
 * A game's own screen comes first, since a path of four letters would also be a room's code.
 * @type {(client: Client, address: string) => { title: string, path: string[], load: () => Promise<ScreenModule> }}
 */
function routeTo(client, address) {
  const [, first, ...path] = address.split("/");
  const own = ownScreens().find((screen) => screen.path === first);
  if (own) {
    const load = async () => {
      const [game, module] = await Promise.all([
        client.game(own.game),
        own.load(),
        loadStyles(own.game),
      ]);
      useSeatStyles(game.seat_styles);
      return module;
    };
    return { title: own.title, path, load };
  }
  for (const [pattern, title, load] of ROUTES) {
    const found = pattern.exec(address);
    if (found) return { title, path: found.slice(1), load };
  }
  throw new Error("there is no page at this address");
}

/** @type {(client: Client, signal: AbortSignal) => Promise<HTMLElement>} */
async function screenForAddress(client, signal) {
  document.title = app.title;
  const { title, path, load } = routeTo(client, decodeURI(location.hash.slice(1)));
  if (title) document.title = `${title} · ${app.title}`;
  const { screen } = await load();
  signal.throwIfAborted();
  return screen({ client, path, signal });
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
