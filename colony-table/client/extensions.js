// What games add to the page: the default export of `index.js` in a game's folder.
// docs/extensions.md describes it.

import { app } from "./app.js";
import { h } from "./ui/dom.js";

/** @import { BoardSpec, Choice } from "./net/types.js" */
/** @import { ScreenModule } from "./router.js" */
/** @import { IconName } from "./ui/icons.js" */
/** @import { ViewModule } from "./views/index.js" */

/**
 * @typedef {object} Screen
 * @property {string} path It is shown at `#/PATH`.
 * @property {string} title
 * @property {() => Promise<ScreenModule>} load
 * @property {{ label: string, icon: IconName }} [link] Its place in the bar at the top.
 * @property {string} [invitation] The words of a link to it beside the game on the front page.
 */

/**
 * @typedef {object} Extension
 * @property {() => Promise<ViewModule>} [view] Draws the game in place of its scene.
 * @property {Screen[]} [screens] A tutorial, an editor or anything else.
 * @property {string[]} [styles] Style sheets in the folder, loaded before the view or a screen.
 * @property {{ choice?: Choice, moves?: string[] }} [showcase] The position on the front page.
 * @property {[plain: string, stressed: string]} [slogan] The front page's heading.
 * @property {string} [logo] An image in the folder. The first such game's stands for the application.
 * @property {number} [timerSeconds] The move timer that a new game's form starts with.
 * @property {() => BoardSpec | undefined} [ownBoard] A board that the player has made.
 */

/** @type {Map<string, Extension>} By game. */
export const extensions = new Map();

/** @type {(game: string, file: string) => string} */
export const addressOf = (game, file) => new URL(`games/${game}/${file}`, import.meta.url).href;

/** A game whose module does not load is still played, from its scene. */
export async function loadExtensions() {
  const games = Object.keys(app.games).filter((game) => app.games[game]?.includes("index.js"));
  const loads = await Promise.allSettled(games.map((game) => import(addressOf(game, "index.js"))));
  for (const [i, load] of loads.entries()) {
    if (load.status === "fulfilled") extensions.set(games[i], load.value.default ?? {});
    else console.error(`games/${games[i]}/index.js did not load:`, load.reason);
  }
}

/** @param {string} game */
export const extensionOf = (game) => extensions.get(game) ?? {};

export const ownScreens = () =>
  [...extensions].flatMap(([game, { screens = [] }]) => screens.map((own) => ({ ...own, game })));

export const ownBoard = () => [...extensions.values()].map((own) => own.ownBoard?.()).find(Boolean);

/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/** @param {string} game */
export function loadStyles(game) {
  const loads = (extensionOf(game).styles ?? []).map((file) => {
    const href = addressOf(game, file);
    const load =
      styleSheets.get(href) ??
      new Promise((done) => {
        document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
      });
    styleSheets.set(href, load);
    return load;
  });
  return Promise.all(loads);
}
