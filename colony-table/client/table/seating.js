// What a room's seats are called, from this player's side.

import { lookOf } from "../board/looks.js";
import { botName } from "../ui/words.js";

/** @import { Room } from "../net/types.js" */

/** @param {Room} room */
export const ownSeats = (room) => room.seats.flatMap(({ yours }, i) => (yours ? [i + 1] : []));

/**
 * Whether anyone else is at the table or expected.
 * @param {Room} room
 */
export function hasCompany(room) {
  const others = room.seats.some(({ kind, yours }) => kind !== "bot" && !yours);
  return others || room.spectators > (ownSeats(room).length ? 0 : 1);
}

/**
 * Several seats on one device go by their colours.
 * @param {Room} room
 * @param {number} seat
 */
export function seatName(room, seat) {
  const { kind, name, yours } = room.seats[seat - 1];
  if (kind === "open") return "Open seat";
  if (kind === "bot") return botName(name);
  if (!yours) return name;
  return ownSeats(room).length > 1 ? lookOf(seat).name : "You";
}

/**
 * A name that tells two bots of one level, or two guests, apart.
 * @param {Room} room
 * @param {number} seat
 */
export function uniqueName(room, seat) {
  const names = room.seats.map((_, i) => seatName(room, i + 1));
  return toldApart(names, seat);
}

/** @type {(names: string[], seat: number) => string} */
export function toldApart(names, seat) {
  const name = names[seat - 1];
  const hasNamesake = names.indexOf(name) !== names.lastIndexOf(name);
  return hasNamesake ? `${name} (${lookOf(seat).name})` : name;
}
