// Whose turn it is, and what to do.

import { capitalised, listed } from "../../../client.js";
import { shortName } from "./log.js";

/** @import { Situation } from "./situation.js" */

/** @type {Record<string, string | undefined>} What others are doing, by phase. */
const DOINGS = {
  place_settlement: "placing a settlement",
  place_road: "placing a road",
  discard: "discarding",
  robber: "moving the robber",
  free_roads: "building free roads",
  offer: "weighing an offer",
};

/** @param {Situation} situation */
function task({ detail: { phase, turn }, me, options, intent }) {
  switch (phase.type) {
    case "place_settlement":
      return `Place your ${me?.settlements.length ? "second" : "first"} settlement`;
    case "place_road":
      return "Place a road beside it";
    case "roll":
      return "Roll the dice";
    case "discard":
      return "Discard to the robber";
    case "robber":
      return "Move the robber";
    case "free_roads":
      return phase.left > 1 ? `Place ${phase.left} free roads` : "Place a free road";
    case "offer":
      return turn === me?.seat ? "Pick a partner" : "Answer the offer";
    default:
      if (intent.building) return `Pick a place for the ${intent.building}`;
      return options.places().length || options.has("buy_card")
        ? "Build, trade or end your turn"
        : "Trade or end your turn";
  }
}

/** @param {Situation} situation */
export function statusOf(situation) {
  const { frame, detail, me, options, nameOf } = situation;
  if (me && !options.isEmpty) {
    const name = nameOf(me.seat);
    return name === "You" ? task(situation) : `${name}: ${task(situation)}`;
  }
  const names = frame.acting.map((seat) => shortName(nameOf(seat), seat));
  if (names.length === 0) return "";
  const doing = DOINGS[detail.phase.type];
  if (!doing) return `${capitalised(names[0])}’s turn`;
  return `${names.length > 2 ? `${names.length} players` : listed(names)} ${names.length > 1 ? "are" : "is"} ${doing}`;
}
