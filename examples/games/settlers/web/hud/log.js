// An event as a line with pictures.

import { h, lookOf, named } from "../../../client.js";
import { art, goods } from "../art.js";
import { total } from "../piles.js";
import { CARDS, hexWords } from "../words.js";

/** @import { Entry, Leaf } from "../../../client.js" */
/** @import { Card, Happening, Layout } from "../types.js" */
/** @typedef {(seat: number) => HTMLElement} Who */

const AWARDS = { longest_road: "the longest road", largest_army: "the largest army" };

/** @param {Card} card */
const cardWords = (card) => [art(card), ` ${CARDS[card].name}`];

/** @type {(layout: Layout, event: Happening, who: Who) => Leaf[] | undefined} */
function deed(layout, { seat, action, changes = [] }, who) {
  const { gained = {}, lost = {} } = changes.find((change) => change.seat === seat) ?? {};
  switch (action.type) {
    case "dice":
      return [
        "rolls ",
        h(
          "b",
          { class: "roll", title: action.faces.join(" + ") },
          action.faces[0] + action.faces[1],
        ),
      ];
    case "road":
    case "settlement":
    case "city":
      return [`builds a ${action.type} `, art(action.type)];
    case "draw":
      return action.card ? ["buys ", ...cardWords(action.card)] : ["buys a card ", art("card")];
    case "knight":
    case "road_building":
      return ["plays ", ...cardWords(action.type)];
    case "plenty":
      return ["plays ", ...cardWords("plenty"), " and takes ", goods(gained)];
    case "monopoly":
      return [
        "plays ",
        ...cardWords("monopoly"),
        " and takes ",
        total(gained) ? goods(gained) : `no ${action.resource}`,
      ];
    case "discard":
      return ["discards ", goods(action.resources)];
    case "robber":
      return [
        "moves the robber to ",
        ...layout.hexes
          .filter(({ hex }) => hex === action.hex)
          .map((hex) => hexWords(hex).replace(" ", "\u00a0")),
      ];
    case "theft":
      return [
        "takes ",
        action.resource ? goods(gained) : "a resource",
        " from ",
        who(action.victim),
      ];
    case "bank_trade":
      return ["gives the bank ", goods(lost), " for ", goods(gained)];
    case "offer":
      return ["offers ", goods(action.give), " for ", goods(action.get)];
    case "confirm":
      return ["gives ", who(action.partner), " ", goods(lost), " for ", goods(gained)];
    case "accept":
      return ["accepts the offer"];
    case "decline":
      return ["declines the offer"];
    case "cancel":
      return ["withdraws the offer"];
    default:
      return undefined;
  }
}

/**
 * Taking the dice and ending a turn get no line: what follows says enough.
 * @type {(layout: Layout, entry: Entry, nameOf: (seat: number) => string) => HTMLElement | undefined}
 */
export function describe(layout, entry, nameOf) {
  /** @type {Happening | undefined} */
  const event = entry.data;
  if (!event) return h("span", { class: "deed" }, named(entry, nameOf));
  /** @type {Who} */
  const who = (seat) => h("bdi", { "--seat": lookOf(seat).colour }, shortName(nameOf(seat), seat));
  const words = deed(layout, event, who);
  if (!words) return undefined;
  const { seat, action, changes = [], shortages = [], award } = event;
  const paid = ["dice", "settlement"].includes(action.type)
    ? changes.filter(({ gained }) => total(gained))
    : [];
  const results = [
    ...paid.map((change) => [who(change.seat), " gets ", goods(change.gained)]),
    ...shortages.map((resource) => [`The bank is short of ${resource}`]),
    ...(award ? [[award.holder ? who(award.holder) : "Nobody", ` has ${AWARDS[award.type]}`]] : []),
  ];
  return h(
    "span",
    { class: "deed", "data-deed": action.type, "--seat": lookOf(seat).colour },
    h("span", {}, who(seat), " ", words),
    results.map((result) => h("span", { class: "outcome" }, result)),
  );
}

/** @type {(name: string, seat: number) => string} Of namesakes, the colour alone says enough. */
export function shortName(name, seat) {
  const colour = lookOf(seat).name;
  return name.endsWith(` (${colour})`) ? colour : name;
}
