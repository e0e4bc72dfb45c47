// What has been chosen for a new game, and the request that it makes.

import { extensionOf, ownBoard } from "../extensions.js";
import { Stored } from "../store/stored.js";
import { usualOpponent } from "../table/rooms.js";

/** @import { Choice, GameInfo } from "../net/types.js" */

/**
 * @typedef {object} Plan
 * @property {string} board A preset, `DRAWN`, or nothing in a game that offers no boards.
 * @property {string[]} seats `me`, `open` or a bot.
 * @property {string[]} teams By seat: a letter, or nothing to play alone.
 * @property {Record<string, string>} rules
 * @property {number} timer Seconds a move; 0 for none.
 * @property {number} games
 */

/** Stands for the board that the player has made. No preset can have this name. */
export const DRAWN = "my board";

/** The last plan for each game. */
export const plans = new Stored("plans", /** @type {Record<string, Plan | undefined>} */ ({}));

/**
 * @param {GameInfo} game
 * @param {number} seats
 * @returns {Plan}
 */
export function usualPlan(game, seats) {
  const bots = Array.from({ length: seats - 1 }, () => usualOpponent(game));
  const timer = extensionOf(game.id).timerSeconds ?? 0;
  return {
    board: game.boards[0]?.name ?? "",
    seats: ["me", ...bots],
    teams: [],
    rules: {},
    timer,
    games: 1,
  };
}

/**
 * @param {Plan} plan
 * @param {number} count
 */
export function withSeats({ seats }, count) {
  return Array.from({ length: count }, (_, i) => seats[i] ?? seats.at(-1));
}

/**
 * @param {string} board
 * @returns {Choice["board"]}
 */
export function boardChoice(board) {
  const custom = board === DRAWN && ownBoard();
  return custom ? { custom } : board ? { preset: board } : undefined;
}

/**
 * @param {Plan} plan
 * @returns {Choice}
 */
export function choiceOf({ board, seats, teams, rules }) {
  const set = Object.entries(rules).filter(([, value]) => value.trim());
  const members = (/** @type {string} */ team) =>
    seats.flatMap((_, i) => (teams[i] === team ? [i + 1] : []));
  const sides = [...new Set(teams)]
    .filter(Boolean)
    .map(members)
    .filter((side) => side.length > 1);
  if (sides.length && seats.length > 2)
    set.push(["teams", sides.map((side) => side.join("+")).join("/")]);
  return { board: boardChoice(board), seats: seats.length, rules: set };
}
