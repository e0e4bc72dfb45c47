// Opening rooms, and remembering which ones this browser has been in.

import { go } from "../router.js";
import { settings } from "../store/settings.js";
import { Stored } from "../store/stored.js";

/** @import { Client } from "../net/client.js" */

const REMEMBERED = 50;

const visits = new Stored("visits", {
  rooms: /** @type {{ code: string, watch: boolean }[]} */ ([]),
});

/** @param {string} code */
export const visitTo = (code) => visits.get().rooms.find((room) => room.code === code);

/**
 * @param {string} code
 * @param {boolean} watch Whether to come back as a spectator.
 */
export function remember(code, watch) {
  if (visitTo(code)?.watch === watch) return;
  const others = visits.get().rooms.filter((room) => room.code !== code);
  visits.update({ rooms: [{ code, watch }, ...others].slice(0, REMEMBERED) });
}

/**
 * The level last chosen on the front page, or else the game's weakest.
 * @param {import("../net/types.js").GameInfo} game
 */
export function usualOpponent({ bots, levels }) {
  const { opponent } = settings.get();
  return levels.includes(opponent) ? opponent : (levels[0] ?? bots[0].name);
}

/**
 * The code in what someone typed or pasted: its letters however spaced, or a room's link.
 * @param {string} text
 */
export function codeIn(text) {
  const letters = text
    .slice(text.lastIndexOf("#") + 1)
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "");
  return /^[a-z]{4}$/i.test(letters) ? letters.toUpperCase() : undefined;
}

let isOpening = false;

/**
 * Makes a room and goes there.
 * @param {Client} client
 * @param {{ game: string, seats: string[] } & Record<string, unknown>} request
 */
export async function openRoom(client, request) {
  if (isOpening) return;
  isOpening = true;
  try {
    const pace_ms = settings.get().paceMs;
    const code = (await client.request("create", { pace_ms, ...request })).code ?? "";
    remember(code, !request.seats.includes("me"));
    go(code);
  } finally {
    isOpening = false;
  }
}
