// What the parts around the island are drawn from.

/** @import { Frame, Room, View } from "../../../client.js" */
/** @import { Options } from "../options.js" */
/** @import { Detail, Layout, Place, Player } from "../types.js" */

/**
 * What the player has begun and the table does not know of yet.
 * @typedef {object} Intent
 * @property {string} [building] The only kind of place that is marked.
 * @property {"trade" | "plenty" | "monopoly" | "knight" | "road_building"} [sheet]
 * @property {Place} [robbing] The hex on which a victim is to be chosen.
 */

/**
 * @typedef {object} Situation
 * @property {Layout} layout
 * @property {Frame} frame
 * @property {Detail} detail
 * @property {Player} [me] The seat whose hand is open.
 * @property {Options} options
 * @property {Room} [room]
 * @property {View} [view]
 * @property {Intent} intent
 * @property {(intent: Intent) => void} intend
 * @property {(move: object) => void} propose
 * @property {(type: "cover" | "uncover", fields?: object) => unknown} request
 * @property {(seat: number) => string} nameOf
 */

export {};
