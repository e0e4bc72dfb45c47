// The room's code and link, and who sits where.

import { token } from "../board/looks.js";
import { button, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { botName, counted } from "../ui/words.js";
import { seatName } from "./seating.js";

/** @import { Client } from "../net/client.js" */
/** @import { GameInfo, Room } from "../net/types.js" */

/** @param {Room} room */
export function invitation({ code }) {
  const address = new URL(`#${code}`, location.href);
  /** @type {HTMLInputElement} */
  const input = h("input", {
    readonly: true,
    value: address.href,
    "aria-label": "Link to this room",
    onfocus: () => input.select(),
  });

  async function copy() {
    input.select();
    // Over plain HTTP on a local network, a page has only the older way to copy.
    const isCopied = await navigator.clipboard?.writeText(address.href).then(
      () => true,
      () => false,
    );
    toast(isCopied || document.execCommand("copy") ? "Link copied" : "Copy the selected link");
  }

  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(address.hostname);
  return [
    h(
      "p",
      { class: "code", "aria-label": `Room code ${[...code].join(" ")}` },
      [...code].map((letter) => h("span", {}, letter)),
    ),
    h("div", { class: "row tight" }, input, button("Copy link", copy, { icon: "link" })),
    isLocal &&
      h(
        "small",
        {},
        "This link works on this computer. For other devices, run ",
        h("code", {}, "colony serve --lan"),
        " and share the address it prints.",
      ),
  ];
}

/**
 * Whom this player may give a seat to. The table has the last word.
 * @param {Room} room
 * @param {Room["seats"][number]} seat
 * @param {GameInfo} game
 * @param {boolean} isShared
 * @returns {[string, string][]}
 */
function successors(room, { kind, yours, online }, game, isShared) {
  const isHeld = room.phase === "playing" && kind === "person";
  const mayChange = yours || (room.host && !(isHeld && online));
  /** @type {[string, string][]} */
  const found = [];
  if (!isHeld && !yours && (mayChange || kind !== "person")) found.push(["me", "Sit here"]);
  if (!mayChange) return found;
  if (!isHeld && kind !== "open" && isShared) found.push(["open", "Open to anyone"]);
  for (const { name } of game.bots) found.push([name, botName(name)]);
  return found;
}

/**
 * @param {Client} client
 * @param {GameInfo} game
 * @param {Room} room
 */
export function seatList(client, game, room) {
  const rows = room.seats.map((holder, i) => {
    const seat = i + 1;
    const give = (/** @type {string} */ player) => client.request("seat", { seat, player });
    const options = successors(room, holder, game, client.isShared);
    const name = `Change seat ${seat}`;
    const list = select(
      [["", "Change…"], ...options],
      "",
      (player) => give(player).finally(() => (list.value = "")),
      { "aria-label": name, "data-key": name },
    );
    const isAway = holder.kind === "person" && !holder.online;
    const canOnlySit = options.length === 1;
    return h(
      "li",
      { class: holder.kind },
      token(seat),
      h("b", {}, seatName(room, seat), isAway && h("small", {}, " away")),
      canOnlySit ? button("Sit here", () => give("me")) : options.length > 0 && list,
    );
  });
  return [
    h("ul", { class: "seat-list", "aria-label": "Seats" }, rows),
    room.spectators > 0 && h("small", {}, counted(room.spectators, "spectator")),
  ];
}
