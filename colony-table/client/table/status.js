// The line that says whose turn it is and what to do.

import { listed } from "../ui/words.js";
import { ownSeats, uniqueName } from "./seating.js";

/** @import { Frame } from "../net/types.js" */
/** @import { State } from "./session.js" */

/** @param {Frame} frame */
function instruction({ moves = [], scene }) {
  const gestures = moves.flatMap((move) => move.gestures ?? []);
  if (moves.every((move) => move.pass)) return "No move is possible";
  if (gestures.some((gesture) => gesture.shift)) return "Pick a piece, then where it goes";
  if (gestures.some((gesture) => gesture.paint !== undefined)) return "Pick a colour";
  return scene.notes[0] ?? "";
}

/**
 * @param {State} state
 * @returns {[headline: string, detail: string]}
 */
export function statusOf({ room, view: { frame, viewer } }) {
  const own = ownSeats(room);
  if (frame.moves?.length && viewer != null) {
    return [
      own.length > 1 ? `${uniqueName(room, viewer)} to move` : "Your turn",
      instruction(frame),
    ];
  }
  const names = listed(frame.acting.map((seat) => uniqueName(room, seat)));
  const first = room.seats[frame.acting[0] - 1];
  const detail = own.length ? "" : "You are watching";
  if (first?.kind === "bot") return [`${names} is thinking…`, detail];
  return [`Waiting for ${names}`, first?.online === false ? "Not connected just now" : detail];
}
