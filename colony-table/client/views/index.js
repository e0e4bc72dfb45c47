// A game view draws one game and turns pointing into moves. The table, the player for records and
// the tutorial all show games through one.

import { thumbnail } from "../board/board.js";

/** @import { Entry, Frame, GameInfo, Move, Position, Replies, Room, Stage, View } from "../net/types.js" */

/**
 * What a view is given.
 * @typedef {object} Host
 * @property {Stage} stage
 * @property {AbortSignal} signal Aborted when the view is thrown away.
 * @property {(seat: number) => string} nameOf
 * @property {HTMLElement} [clock] The table's timer, for a view that `drawsPlayers` to place.
 * @property {(move: string | object, seat?: number) => Promise<boolean>} propose Sends a move's
 *   `text` or `data`. If it is refused, the player is told why and the answer is `false`.
 * @property {<Type extends keyof Replies>(type: Type, fields?: object) => Promise<Replies[Type]>} request
 */

/**
 * One moment of a game.
 * @typedef {object} Moment
 * @property {Frame} frame
 * @property {Entry[]} log Everything so far.
 * @property {Entry[]} news The entries to animate and sound; none after a jump in time.
 * @property {Room} [room] At a table, as opposed to in a replay.
 * @property {View} [view]
 */

/**
 * @typedef {object} GameView
 * @property {HTMLElement} element Fills the play area.
 * @property {(moment: Moment) => Promise<unknown> | void} show The next moment waits for the
 *   promise. The same frame comes again, without news, when only the room has changed.
 * @property {(move: Move | undefined) => string | void} [hint] Points out a move, until the next
 *   frame. It may answer with words to follow "Try".
 * @property {Describe} [describe]
 * @property {() => Promise<Blob>} [picture] The position as a PNG.
 * @property {boolean} [drawsPlayers] It shows the seats, the timer and whose turn it is by itself,
 *   so the table leaves those out.
 */

/**
 * A game's own line of the log for an entry; none for one that is not worth a line.
 * @typedef {(entry: Entry, nameOf: (seat: number) => string) => HTMLElement | undefined} Describe
 */

/** @typedef {(position: Position) => Element} Sketch A small picture of a position. */
/** @typedef {{ createView: (host: Host) => GameView, sketch?: Sketch }} ViewModule */

/**
 * The games with a view of their own. Any other is drawn from its scene.
 * @type {Record<string, (() => Promise<ViewModule>) | undefined>}
 */
const OWN_VIEWS = { settlers: () => import("../settlers/view.js") };

/**
 * A scene has no hand of cards, so a game with secrets needs a view of its own.
 * @param {GameInfo} game
 */
export const canShow = (game) => !game.secrets || game.id in OWN_VIEWS;

/**
 * @param {string} game
 * @returns {Promise<ViewModule>}
 */
export const loadView = (game) => OWN_VIEWS[game]?.() ?? import("./cells.js");

/**
 * @param {string} game
 * @returns {Promise<Sketch>}
 */
export async function loadSketch(game) {
  const own = await OWN_VIEWS[game]?.();
  return own?.sketch ?? (({ stage, frame }) => thumbnail(stage.board, frame.scene));
}
