// What the table sends of Settlers, as docs/settlers.md describes it.

/** @typedef {"wood" | "brick" | "wool" | "grain" | "ore"} Resource */
/** @typedef {"knight" | "victory" | "road_building" | "plenty" | "monopoly"} Card */
/** @typedef {"forest" | "hills" | "pasture" | "fields" | "mountains" | "desert"} Terrain */
/** @typedef {Partial<Record<Resource, number>>} Pile */
/** @typedef {Partial<Record<Card, number>>} Cards */

/**
 * @typedef {object} Hex
 * @property {number} hex
 * @property {string} name
 * @property {number[]} centre
 * @property {number[]} corners
 * @property {Terrain} terrain
 * @property {Resource | null} resource
 * @property {number | null} number
 * @property {number} pips
 */
/** @typedef {{ corners: number[], anchor: number[], resource: Resource | null, rate: number }} Harbour */
/** @typedef {{ item: "road" | "settlement" | "city" | "card", cost: Pile, pieces: number | null }} Price */
/**
 * @typedef {object} Layout
 * @property {Hex[]} hexes
 * @property {number[][]} corners
 * @property {number[][]} edges
 * @property {number[][]} coasts
 * @property {Harbour[]} harbours
 * @property {Price[]} prices
 * @property {number} points_to_win
 */

/** @typedef {{ resources: Pile, cards: Cards, new_cards: Cards }} Hand */
/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {number} points
 * @property {number[]} roads
 * @property {number[]} settlements
 * @property {number[]} cities
 * @property {number} road_length
 * @property {Pile} rates
 * @property {Cards} played
 * @property {number} resource_count
 * @property {number} card_count
 * @property {number} must_discard
 * @property {Hand} [hand]
 */
/** @typedef {{ type: "offer", give: Pile, get: Pile, waiting: number[], accepted: number[] }} Offer */
/**
 * @typedef {Offer | { type: "free_roads", left: number } | {
 *   type: "place_settlement" | "place_road" | "roll" | "build" | "discard" | "robber" | "over"
 * }} Phase
 */
/**
 * @typedef {object} Detail
 * @property {number | null} viewer
 * @property {Phase} phase
 * @property {number} turn
 * @property {number[] | null} dice
 * @property {number} offers_left
 * @property {number} robber
 * @property {number | null} longest_road
 * @property {number | null} largest_army
 * @property {Pile} bank
 * @property {number} deck_count
 * @property {Player[]} players
 */

/**
 * @typedef {object} Happening
 * @property {number} seat
 * @property {{ type: string } & Record<string, any>} action
 * @property {{ seat: number, gained: Pile, lost: Pile }[]} [changes]
 * @property {Resource[]} [shortages]
 * @property {{ type: "longest_road" | "largest_army", holder: number | null }} [award]
 */

/**
 * Somewhere on the island that a piece stands or may go.
 * @typedef {object} Place
 * @property {"road" | "settlement" | "city" | "robber"} kind
 * @property {number} index Of an edge, a corner or a hex.
 */

export {};
