// A game view draws one game and turns pointing into moves. The table, the player for records and
// the tutorial all show games through one.

import { thumbnail } from "../board/board.js";
import { fan } from "../cards/piles.js";
import { extensionOf, loadStyles } from "../extensions.js";
import { h } from "../ui/dom.js";

/** @import { Entry, Frame, Move, Position, Replies, Room, Stage, View } from "../net/types.js" */
/** @import { Player } from "../table/players.js" */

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
 * @property {Player[]} [players] By seat.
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
 * @property {boolean} [drawsSeats] It shows who has each seat, so the table leaves that out.
 * @property {boolean} [drawsPlayers] It also shows the timer, whose turn it is and the privacy shield.
 */

/**
 * A game's own line of the log for an entry; none for one that is not worth a line.
 * @typedef {(entry: Entry, nameOf: (seat: number) => string) => HTMLElement | undefined} Describe
 */

/** @typedef {(position: Position) => Element} Sketch A small picture of a position. */
/** @typedef {{ createView: (host: Host) => GameView, sketch?: Sketch }} ViewModule */

/**
 * A game's own view, or else the one that draws its scene.
 * @param {string} game
 * @returns {Promise<ViewModule>}
 */
export async function loadView(game) {
  const load = extensionOf(game).view ?? (() => import("./scene.js"));
  const [module] = await Promise.all([load(), loadStyles(game)]);
  return module;
}

/** @type {Sketch} */
function sketchScene({ stage, frame: { scene } }) {
  if (stage.board) return thumbnail(stage.board, scene);
  if (scene.piles?.length) return fan(scene.piles);
  return h("pre", { class: "text-sketch", "aria-hidden": true }, scene.text);
}

/**
 * @param {string} game
 * @returns {Promise<Sketch>}
 */
export async function loadSketch(game) {
  const own = extensionOf(game).view && (await loadView(game));
  return own?.sketch ?? sketchScene;
}
