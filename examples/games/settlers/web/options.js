// The legal moves that the table has listed, sorted for the page's controls.

/** @import { Move } from "../../client.js" */
/** @import { Place } from "./types.js" */

/** @type {(move: any) => Place | undefined} Where a move, or an event's action, puts a piece. */
export function placeOf({ type, edge, corner, hex }) {
  const index = edge ?? corner ?? hex;
  return index === undefined ? undefined : { kind: type, index };
}

export class Options {
  #moves;

  /** @param {Move[]} moves */
  constructor(moves) {
    this.#moves = moves.map(({ data }) => data);
    this.isEmpty = moves.length === 0;
  }

  /** @type {(type: string) => any[]} */
  all(type) {
    return this.#moves.filter((move) => move.type === type);
  }

  /** @param {string} type */
  has(type) {
    return this.all(type).length > 0;
  }

  /** @param {Place} place The robber may have a move for each of several victims. */
  at({ kind, index }) {
    return this.all(kind).filter((move) => placeOf(move)?.index === index);
  }

  /** @type {(only?: string) => Place[]} */
  places(only) {
    const places = (only ? this.all(only) : this.#moves).flatMap((move) => placeOf(move) ?? []);
    return [...new Map(places.map((place) => [`${place.kind} ${place.index}`, place])).values()];
  }
}
