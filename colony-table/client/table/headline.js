// How a game or a match ended, in words from the reader's side.

import { halves, listed } from "../ui/words.js";
import { asEnded, ownSeats, uniqueName } from "./seating.js";

/** @import { Outcome, Room } from "../net/types.js" */

/** @type {(names: string[], verb: string) => string} Such as "You win" and "Ada wins". */
const doing = (names, verb) =>
  `${listed(names)} ${verb}${names.length > 1 || names[0] === "You" ? "" : "s"}`;

/**
 * @param {Pick<Outcome, "verdicts" | "reason">} outcome
 * @param {(seat: number) => string} nameOf
 * @param {number[]} [own] The reader's seats.
 */
export function headline({ verdicts, reason }, nameOf, own = []) {
  /** @param {string} wanted */
  const namesOf = (wanted) =>
    verdicts
      .flatMap((verdict, i) => (verdict === wanted ? [i + 1] : []))
      .sort((a, b) => Number(own.includes(b)) - Number(own.includes(a)))
      .map(nameOf);
  const [winners, drawers, losers] = ["win", "draw", "loss"].map(namesOf);
  if (winners.length) return doing(winners, "win");
  if (losers.length === 0) return "A draw";
  if (reason === "resignation" || drawers.length === 0) return doing(losers, "lose");
  const hasLost = own.length === 1 && verdicts[own[0] - 1] === "loss";
  return `${hasLost ? "You lose: " : ""}${doing(drawers, "tie")}`;
}

/**
 * Whoever has resigned has lost, whatever a bot then made of their seat.
 * @type {(room: Room, outcome: Outcome) => { words: string, verdict: "win" | "draw" | "loss" }}
 */
export function resultAt(room, outcome) {
  const ended = asEnded(room);
  const own = ownSeats(ended);
  const words = headline(outcome, (seat) => uniqueName(ended, seat), own);
  if (own.length === 0 && ended.seats.some(({ yours }) => yours))
    return { words: `You resigned. ${words}`, verdict: "loss" };
  const verdicts = own.map((seat) => outcome.verdicts[seat - 1]);
  const hasLost = own.length > 0 && !verdicts.includes("draw");
  return { words, verdict: verdicts.includes("win") ? "win" : hasLost ? "loss" : "draw" };
}

/** @param {Room} room */
export function matchLine(room) {
  if (room.game_number < room.games)
    return `Game ${room.game_number + 1} of ${room.games} starts shortly`;
  // The points are the owner's, also of a seat that was resigned.
  const seats = (room.ended_with ?? room.seats).map((seat) => ({ ...seat, resigned: false }));
  const ended = asEnded({ ...room, ended_with: seats });
  const points = seats.map((seat) => seat.points);
  const leaders = points.flatMap((own, i) =>
    own === Math.max(...points) ? [uniqueName(ended, i + 1)] : [],
  );
  const score = points
    .toSorted((a, b) => b - a)
    .map(halves)
    .join("–");
  if (leaders.length === points.length) return `The match is drawn ${score}`;
  return `${doing(leaders, "win")} the match ${score}`;
}
