// The player's own things: the hand, the price list and the buttons of a turn.

import { button, capitalised, h, ownSeats } from "../../../client.js";
import { art, goods } from "../art.js";
import { pileText, RESOURCES } from "../piles.js";
import { CARDS } from "../words.js";

/** @import { Card, Hand, Player, Price, Resource } from "../types.js" */
/** @import { Situation } from "./situation.js" */

/** @type {(kind: Resource, count: number) => HTMLElement} */
export function resourceCard(kind, count) {
  const label = `${count} ${kind}`;
  const attributes = { role: "img", "aria-label": label, title: label, "data-none": count === 0 };
  return h(
    "span",
    { class: "resource", "data-resource": kind, ...attributes },
    art(kind),
    h("b", {}, count),
  );
}

/** @type {(situation: Situation, me: Player, price: Price) => HTMLElement} */
function purchase({ detail, options, intent, intend, propose }, me, { item, cost, pieces }) {
  const built = { road: me.roads, settlement: me.settlements, city: me.cities };
  const left = item === "card" ? detail.deck_count : (pieces ?? 0) - built[item].length;
  const isChosen = intent.building === item;
  return h(
    "button",
    {
      class: "purchase",
      "aria-label": item === "card" ? "Buy a card" : `Build a ${item}`,
      "aria-pressed": item === "card" ? undefined : isChosen,
      "data-key": item,
      title: `${pileText(cost)} · ${left} left`,
      disabled: !options.has(item === "card" ? "buy_card" : item),
      onclick: () =>
        item === "card"
          ? propose({ type: "buy_card" })
          : intend(isChosen ? {} : { building: item }),
    },
    art(item),
    h("small", {}, left),
    h("b", {}, capitalised(item)),
    goods(cost),
  );
}

/** @type {(situation: Situation, hand: Hand) => HTMLElement[]} */
export function cardButtons({ options, intend }, { cards, new_cards }) {
  const held = /** @type {Card[]} */ (Object.keys(CARDS)).filter((card) => cards[card]);
  return held.map((card) => {
    const { name, does } = CARDS[card];
    const isNew = card !== "victory" && new_cards[card] === cards[card];
    return h(
      "button",
      {
        class: "development",
        "data-card": card,
        "data-key": card,
        title: isNew ? `${does}. It can be played from your next turn.` : does,
        disabled: !options.has(card),
        onclick: () => card !== "victory" && intend({ sheet: card }),
      },
      art(card),
      h("span", {}, name),
      (cards[card] ?? 0) > 1 && h("b", {}, `×${cards[card]}`),
      isNew && h("small", {}, "new"),
    );
  });
}

/** @type {(situation: Situation, me: Player, hand: Hand) => HTMLElement[]} */
export function dock(situation, me, hand) {
  const { layout, detail, room, options, intend, propose, request } = situation;
  const mustRoll = options.has("roll");
  const step = mustRoll ? "roll" : "end_turn";
  const canCover = room && ownSeats(room).length > 1 && detail.phase.type !== "over";
  return [
    h(
      "div",
      { class: "hand", role: "group", "aria-label": "Your resources" },
      RESOURCES.map((kind) => resourceCard(kind, hand.resources[kind] ?? 0)),
    ),
    h(
      "div",
      { class: "shop" },
      layout.prices.map((price) => purchase(situation, me, price)),
    ),
    h(
      "div",
      { class: "steps" },
      button("Trade", () => intend({ sheet: "trade" }), {
        disabled: !options.has("bank_trade") && !options.has("offer"),
      }),
      canCover && button("Cover your hand", () => request("cover"), { icon: "eye", kind: "bare" }),
      button(mustRoll ? "Roll" : "End turn", () => propose({ type: step }), {
        kind: mustRoll || !options.places().length ? "primary step" : "step",
        "data-key": "step",
        title: mustRoll ? "Roll (R)" : "End turn (E)",
        disabled: !options.has(step),
      }),
    ),
  ];
}
