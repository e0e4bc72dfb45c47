// The piles of a scene, laid round whatever else it shows.

import { playerCard } from "../table/players.js";
import { fill, h, set } from "../ui/dom.js";
import { animate } from "../ui/motion.js";
import { Controls } from "./controls.js";
import { pileElement } from "./piles.js";
import { directionOf, sidesOf } from "./places.js";

/** @import { Pile, Step } from "../net/types.js" */
/** @import { Leaf } from "../ui/dom.js" */
/** @import { Moment } from "../views/index.js" */
/** @import { Picks } from "../views/picks.js" */

const FLIGHT_MS = 260;
/** With more seats, the cards of a trick would cover each other, so they lie in a row. */
const MOST_IN_A_RING = 6;

export class CardTable {
  /** Whether any pile is a seat's, so that the seats are shown round the table. */
  hasSeats = false;
  #nameOf;
  #sides = {
    top: h("div", { class: "places top" }),
    left: h("div", { class: "places left" }),
    right: h("div", { class: "places right" }),
    bottom: h("div", { class: "places bottom" }),
  };
  #common = h("div", { class: "common" });
  #controls;
  /** @type {Picks | undefined} */
  #picks;
  /** The seat at the bottom. It stays while a shield is down. */
  #viewer = 0;

  /**
   * @param {Leaf[]} centre What the piles lie round.
   * @param {(seat: number) => string} nameOf
   * @param {(step: Step) => void} onPick
   */
  constructor(centre, nameOf, onPick) {
    const { top, left, right, bottom } = this.#sides;
    this.#nameOf = nameOf;
    this.middle = h("div", { class: "centre" }, centre, this.#common);
    this.element = h("div", { class: "card-table" }, top, left, this.middle, right, bottom);
    this.#controls = new Controls(this.element, onPick);
  }

  /**
   * Resolves when the cards have come to rest.
   * @param {Moment} moment
   * @param {Picks} picks
   */
  show(moment, picks) {
    const { frame, view, players = [], news } = moment;
    const piles = frame.scene.piles ?? [];
    const before = news.length ? this.#positions() : undefined;
    const hadFocus = !!document.activeElement?.closest("[data-pile]");
    this.#picks = picks;
    this.#viewer = view?.viewer ?? view?.shield ?? (this.#viewer || 1);
    this.hasSeats = piles.some(({ seat }) => seat != null);
    set(this.element, {
      "data-cards": piles.length > 0,
      "data-crowded": this.hasSeats && players.length > MOST_IN_A_RING,
    });

    const place = (/** @type {number} */ seat) => {
      const own = piles.filter((pile) => pile.seat === seat);
      const elements = own.map((pile) => pileElement(pile, this.#nameOf));
      return h(
        "div",
        { class: "place", "data-place": seat },
        h("div", { class: "plate" }),
        elements,
      );
    };
    const sides = { ...sidesOf(players.length || 1, this.#viewer), bottom: [this.#viewer] };
    for (const side of /** @type {const} */ (["top", "left", "right", "bottom"]))
      fill(this.#sides[side], this.hasSeats && sides[side].map(place));
    const common = piles.filter(({ seat }) => seat == null);
    fill(
      this.#common,
      common.map((pile) => this.#commonPile(pile, players.length)),
    );
    this.drawSeats(moment);
    this.refresh([]);
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus();
    return before && this.#fly(before);
  }

  /** @param {Moment} moment */
  drawSeats({ frame, players = [] }) {
    for (const [i, player] of players.entries()) {
      const plate = this.#plateOf(i + 1);
      if (plate) fill(plate, playerCard(frame, i + 1, player, "div"));
    }
  }

  /** @param {Step[]} hinted */
  refresh(hinted) {
    if (this.#picks) this.#controls.refresh(this.#picks, hinted);
  }

  focus() {
    this.#controls.focus();
  }

  /** @param {number | string | undefined} seat */
  #plateOf(seat) {
    return this.element.querySelector(`[data-place="${seat}"] .plate`);
  }

  /**
   * In a trick, each card lies before the seat that played it.
   * @type {(pile: Pile, seats: number) => HTMLElement}
   */
  #commonPile(pile, seats) {
    const element = pileElement(pile, this.#nameOf);
    const players = new Set(pile.cards.flatMap(({ seat }) => seat ?? []));
    const isTrick = pile.form === "row" && players.size > 0 && players.size === pile.cards.length;
    if (!isTrick || !this.hasSeats || seats > MOST_IN_A_RING) return element;
    for (const card of element.querySelectorAll("button")) {
      const { x, y } = directionOf(Number(card.dataset.from), seats, this.#viewer);
      set(card, { "--x": x.toFixed(3), "--y": y.toFixed(3) });
    }
    return set(element, { "data-ring": seats });
  }

  #cards() {
    return [...this.element.querySelectorAll("button")].filter(({ dataset }) => dataset.card);
  }

  #positions() {
    return new Map(this.#cards().map((card) => [card.dataset.card, card.getBoundingClientRect()]));
  }

  /**
   * Moves each card from where it lay, or from the seat that played it.
   * @param {Map<string | undefined, DOMRect>} before
   */
  #fly(before) {
    const flights = this.#cards().map((card) => {
      const { card: id, from: seat } = card.dataset;
      const from = before.get(id) ?? this.#plateOf(seat)?.getBoundingClientRect();
      const to = card.getBoundingClientRect();
      if (!from) return animate(card, [{ opacity: 0 }, {}], { duration: FLIGHT_MS });
      const x = from.x + from.width / 2 - (to.x + to.width / 2);
      const y = from.y + from.height / 2 - (to.y + to.height / 2);
      const frames = [{ transform: `translate(${x}px, ${y}px)` }, { transform: "none" }];
      return Math.hypot(x, y) > 1 && animate(card, frames, { duration: FLIGHT_MS });
    });
    return Promise.all(flights);
  }
}
