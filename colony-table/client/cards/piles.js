// Cards, and the hands, stacks and rows that they lie in.

import { hex } from "../board/colours.js";
import { lookOf } from "../board/looks.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/words.js";

/** @import { Card, Pile } from "../net/types.js" */

/** @type {Record<string, string | undefined>} */
const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };
/** More cards than this, face down, look no different. */
const MOST_BACKS = { hand: 13, stack: 3, row: Infinity };

/** @param {Card} card */
export function cardName({ rank = "", suit = "" }) {
  return SUITS[suit] ? `${rank} of ${SUITS[suit]}` : `${rank} ${suit}`.trim();
}

/**
 * A card that is face up is a button, which does nothing until it is given a use.
 * @type {(card: Card, nameOf?: (seat: number) => string) => HTMLElement}
 */
function cardElement(card, nameOf) {
  if (card.id == null) return h("span", { class: "playing-card back" });
  // The selector asks for the suit's outline, where a font also has it as an emoji.
  const suit = card.suit && (SUITS[card.suit] ? `${card.suit}\ufe0e` : card.suit);
  const by = card.seat != null && nameOf ? `, from ${nameOf(card.seat)}` : "";
  return h(
    nameOf ? "button" : "span",
    {
      class: "playing-card",
      "data-card": card.id,
      "data-key": `card-${card.id}`,
      "data-from": card.seat,
      "data-marked": card.marked,
      "data-long": [...(card.rank ?? "")].length > 2 || [...(card.suit ?? "")].length > 2,
      "aria-label": cardName(card) + by + (card.marked ? ", marked" : ""),
      "--suit": card.rgb && hex(card.rgb),
      "--seat": card.seat != null && lookOf(card.seat).colour,
    },
    h("span", { class: "index" }, h("b", {}, card.rank), h("span", {}, suit)),
    h("span", { class: "pip" }, suit || card.rank),
  );
}

/**
 * @param {Pile} pile
 * @param {(seat: number) => string} [nameOf] Without it, the pile is only a picture.
 */
export function pileElement({ name, form, seat, cards }, nameOf) {
  const isHidden = cards.every(({ id }) => id == null);
  const few = isHidden || form === "stack" ? cards.slice(-MOST_BACKS[form]) : cards;
  const shown = form === "stack" ? few.map((card, i) => (i === few.length - 1 ? card : {})) : few;
  const owner = seat != null && nameOf ? `${nameOf(seat)}: ` : "";
  const label = `${owner}${name}, ${counted(cards.length, "card")}`;
  const needsCount = cards.length > 0 && (form === "stack" || (form === "hand" && isHidden));
  return h(
    "div",
    {
      class: `pile ${form}-pile`,
      role: "group",
      "aria-label": label,
      "data-pile": name,
      "data-hidden": isHidden,
      "--count": Math.max(1, shown.length),
      "--half": Math.max(1, Math.ceil(shown.length / 2)),
      "data-many": shown.length > 8,
    },
    h(
      "div",
      { class: "cards-in" },
      shown.map((card) => cardElement(card, nameOf)),
      needsCount && h("span", { class: "tally", "aria-hidden": true }, cards.length),
    ),
    form !== "hand" && h("small", { "aria-hidden": true }, name),
  );
}

/**
 * A small picture of a scene of cards: its largest pile that is face up, fanned.
 * @param {Pile[]} piles
 */
export function fan(piles) {
  const faces = piles.map(({ cards }) => cards.filter(({ id }) => id != null));
  const [most] = faces.toSorted((a, b) => b.length - a.length);
  const length = Math.min(5, most.length || 5);
  const cards = Array.from({ length }, (_, i) => {
    const element = cardElement(most[Math.floor((i * most.length) / length)] ?? {});
    element.style.setProperty("--turn", `${13 * (i - (length - 1) / 2)}deg`);
    return element;
  });
  return h("div", { class: "fan", "aria-hidden": true }, cards);
}
