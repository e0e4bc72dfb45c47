// The line that says whose turn it is and what to do.

import { counted, listed } from "../ui/words.js";
import { stepsOf } from "../views/picks.js";
import { ownSeats, uniqueName } from "./seating.js";

/** @import { Frame } from "../net/types.js" */
/** @import { State } from "./session.js" */

/** @param {Frame} frame */
function instruction({ moves, scene }) {
  const gestures = moves.flatMap((move) => move.gestures);
  const routes = gestures.map(stepsOf).filter((steps) => steps.length > 0);
  const set = gestures.find((gesture) => "any_order" in gesture)?.any_order;
  if (moves.every((move) => move.pass)) return "No move is possible";
  if (scene.notes.length) return scene.notes.join(" · ");
  if (set?.length) return `Pick ${counted(set.length, "card" in set[0] ? "card" : "cell")}`;
  if (routes.some(([first, second]) => "cell" in first && second && "cell" in second))
    return "Pick a piece, then where it goes";
  if (routes.some(([first]) => "paint" in first)) return "Pick a colour";
  return routes.some(([first]) => "card" in first) ? "Pick a card" : "";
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
  const names =
    frame.acting.length > 2
      ? `${frame.acting.length} players`
      : listed(frame.acting.map((seat) => uniqueName(room, seat)));
  const first = room.seats[frame.acting[0] - 1];
  const given = room.seats.find(({ yours }) => yours);
  const role = !given
    ? "You are watching"
    : given.resigned
      ? "You resigned, and a bot plays on"
      : "A bot plays for you";
  const detail = own.length ? "" : role;
  if (first?.kind === "bot")
    return [`${names} ${frame.acting.length > 1 ? "are" : "is"} thinking…`, detail];
  return [`Waiting for ${names}`, first?.online === false ? "Not connected just now" : detail];
}
