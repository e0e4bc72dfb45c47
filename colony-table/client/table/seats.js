// The room's code and link, and who sits where.

import { app } from "../app.js";
import { token } from "../board/looks.js";
import { button, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { botName, counted } from "../ui/words.js";
import { seatName, seatNotes } from "./seating.js";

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
        h("code", {}, `${app.name} serve --lan`),
        " and share the address it prints.",
      ),
  ];
}

/** @type {(seat: Room["seats"][number]) => string} */
const sitLabel = ({ yours }) => (yours ? "Take my seat back" : "Sit here");

/**
 * Whom the table lets this player give a seat to.
 * @type {(seat: Room["seats"][number], game: GameInfo, isShared: boolean) => [string, string][]}
 */
function successors(seat, game, isShared) {
  /** @type {[string, string][]} */
  const found = [];
  if (seat.may_become.includes("person")) found.push(["me", sitLabel(seat)]);
  if (seat.may_become.includes("open") && isShared) found.push(["open", "Open to anyone"]);
  if (seat.may_become.includes("bot"))
    for (const { name } of game.bots) found.push([name, botName(game, name)]);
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
    const options = successors(holder, game, client.isShared);
    const name = `Change seat ${seat}`;
    const list = select(
      [["", "Change…"], ...options],
      "",
      (player) => give(player).finally(() => (list.value = "")),
      { "aria-label": name, "data-key": name },
    );
    const notes = seatNotes(room, seat).join(" · ");
    const canOnlySit = options.length === 1 && options[0][0] === "me";
    return h(
      "li",
      { class: holder.kind },
      token(seat),
      h("b", {}, seatName(room, seat), notes && h("small", {}, ` ${notes}`)),
      canOnlySit ? button(sitLabel(holder), () => give("me")) : options.length > 0 && list,
    );
  });
  return [
    h("ul", { class: "seat-list", "aria-label": "Seats" }, rows),
    room.spectators > 0 && h("small", {}, counted(room.spectators, "spectator")),
  ];
}
