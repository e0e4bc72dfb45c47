// What things are called.

import { capitalised, listed } from "../../client.js";
import { pileText } from "./piles.js";

/** @import { Card, Hex, Layout, Place } from "./types.js" */

/** @type {Record<Card, { name: string, does: string }>} */
export const CARDS = {
  knight: { name: "Knight", does: "Move the robber and take a resource" },
  road_building: { name: "Road building", does: "Build two roads for nothing" },
  plenty: { name: "Plenty", does: "Take two resources from the bank" },
  monopoly: { name: "Monopoly", does: "Take all of one resource from the others" },
  victory: { name: "Victory point", does: "A point that the others cannot see" },
};

/** @param {Hex} hex */
export const hexWords = ({ terrain, number }) => (number ? `${terrain} ${number}` : terrain);

/** @type {(layout: Layout, place: Place) => string} Such as "City by forest 6 and hills 9". */
export function placeWords(layout, { kind, index }) {
  if (kind === "robber") {
    return `Robber to ${layout.hexes.filter(({ hex }) => hex === index).map(hexWords)}`;
  }
  const ends = kind === "road" ? layout.edges[index] : [index];
  const touches = (/** @type {{ corners: number[] }} */ { corners }) =>
    ends.every((end) => corners.includes(end));
  const harbours = layout.harbours
    .filter(touches)
    .map(({ resource, rate }) => `a ${rate}:1 ${resource ? `${resource} ` : ""}harbour`);
  return `${capitalised(kind)} by ${listed([...layout.hexes.filter(touches).map(hexWords), ...harbours])}`;
}

/** @type {(move: any) => string} A move that has no place, as words to follow "Try". */
export function advice(move) {
  switch (move.type) {
    case "roll":
      return "rolling the dice";
    case "end_turn":
      return "ending your turn";
    case "buy_card":
      return "buying a card";
    case "plenty":
      return `playing plenty for ${pileText(move.resources)}`;
    case "monopoly":
      return `playing monopoly on ${move.resource}`;
    case "discard":
      return `discarding ${pileText(move.resources)}`;
    case "bank_trade":
      return `giving the bank ${move.give} for ${move.get}`;
    case "offer":
      return `offering ${pileText(move.give)} for ${pileText(move.get)}`;
    case "accept":
    case "confirm":
      return "making the trade";
    case "decline":
    case "cancel":
      return "doing without the trade";
    default:
      return `playing ${move.type.replace("_", " ")}`;
  }
}
