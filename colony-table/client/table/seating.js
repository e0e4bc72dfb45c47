// What a room's seats are called, from this player's side.

import { lookOf } from "../board/looks.js";
import { botName, halves } from "../ui/words.js";

/** @import { GameInfo, Room } from "../net/types.js" */

/**
 * The room with its bots under the names that the page shows.
 * @type {(room: Room, game: GameInfo) => Room}
 */
export function withBotNames(room, game) {
  /** @param {Room["seats"][number]} seat */
  const rename = (seat) =>
    seat.kind === "bot" ? { ...seat, name: botName(game, seat.name) } : seat;
  return { ...room, seats: room.seats.map(rename), ended_with: room.ended_with?.map(rename) };
}

/**
 * The room as its game ended, whoever sits there now. A seat that was only lent is its owner's.
 * @type {(room: Room) => Room}
 */
export function asEnded(room) {
  const seats = (room.ended_with ?? room.seats).map((seat) =>
    seat.owner != null && !seat.resigned
      ? { ...seat, kind: /** @type {const} */ ("person"), name: seat.owner }
      : seat,
  );
  return { ...room, seats };
}

/**
 * The room with those who have left a finished game still in their seats, until someone takes them.
 * @type {(room: Room) => Room}
 */
export function withLeavers(room) {
  const seats = room.seats.map((seat, i) =>
    seat.kind === "open" ? (room.ended_with?.[i] ?? seat) : seat,
  );
  return { ...room, seats };
}

/**
 * The seats that this player moves for.
 * @param {Room} room
 */
export const ownSeats = (room) =>
  room.seats.flatMap(({ yours, kind }, i) => (yours && kind === "person" ? [i + 1] : []));

/**
 * What stands under a seat's name.
 * @type {(room: Room, seat: number) => string[]}
 */
export function seatNotes(room, seat) {
  const { kind, online, owner, yours, resigned, points } = room.seats[seat - 1];
  const notes = [];
  if (kind === "person" && !online) notes.push("away");
  if (owner != null)
    notes.push(resigned ? `${yours ? "you" : owner} resigned` : `for ${yours ? "you" : owner}`);
  if (room.games > 1) notes.push(`${halves(points)} in the match`);
  return notes;
}

/**
 * Whether anyone else is at the table or expected.
 * @param {Room} room
 */
export function hasCompany(room) {
  const others = room.seats.some(
    ({ kind, owner, yours }) => (kind !== "bot" || owner != null) && !yours,
  );
  return others || room.spectators > (room.seats.some(({ yours }) => yours) ? 0 : 1);
}

/**
 * Several seats on one device go by their colours.
 * @param {Room} room
 * @param {number} seat
 */
export function seatName(room, seat) {
  const { kind, name, yours } = room.seats[seat - 1];
  if (kind === "open") return "Open seat";
  if (kind === "bot" || !yours) return name;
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

/**
 * A name that fits "… wins" and "…'s turn", as "You" does not.
 * @type {(room: Room, seat: number) => string}
 */
export function thirdPersonName(room, seat) {
  const name = uniqueName(room, seat);
  return name === "You" ? lookOf(seat).name : name;
}

/** @type {(names: string[], seat: number) => string} */
export function toldApart(names, seat) {
  const name = names[seat - 1];
  const hasNamesake = names.indexOf(name) !== names.lastIndexOf(name);
  return hasNamesake ? `${name} (${lookOf(seat).name})` : name;
}
