// Acts out what has just happened: dice, falling pieces, flying resources and their sounds.

import { animate, h, prefersStillness } from "../../client.js";
import { art } from "./art.js";
import { placeOf } from "./options.js";
import { spread } from "./piles.js";
import { sound } from "./sounds.js";

/** @import { Picture } from "./art.js" */
/** @import { Dice } from "./scene/dice.js" */
/** @import { Island } from "./scene/island.js" */
/** @import { Detail, Happening, Layout } from "./types.js" */

const MOST_IN_FLIGHT = 5;

export class Effects {
  element = h("div", { class: "flights", "aria-hidden": true });
  #layout;
  #island;
  #dice;

  /**
   * @param {Layout} layout
   * @param {Island} island
   * @param {Dice} dice
   */
  constructor(layout, island, dice) {
    this.#layout = layout;
    this.#island = island;
    this.#dice = dice;
  }

  /** @type {(event: Happening, before: Detail, after: Detail) => Promise<void>} */
  async play(event, before, after) {
    const { action, award } = event;
    const place = placeOf(action);
    sound(action.type);
    if (award?.holder) sound("award");
    if (action.type === "dice") await this.#island.during(this.#dice.roll());
    else if (place?.kind === "robber") await this.#island.moveRobber(before.robber, place.index);
    else if (place) await this.#island.drop(place);
    this.#deliver(event, after);
  }

  /** @type {(event: Happening, detail: Detail) => void} */
  #deliver({ seat: actor, action, changes = [] }, { viewer, robber, dice }) {
    if (action.type === "dice" && changes.some(({ seat }) => seat === viewer)) sound("income");
    if (prefersStillness() || document.hidden) return;
    const seatAt = (/** @type {number} */ seat) => this.#find(`[data-seat="${seat}"]`);
    if (action.type === "theft" && !action.resource) {
      return this.#fly("hand", seatAt(action.victim), seatAt(actor), 0);
    }
    for (const { seat, gained } of changes) {
      spread(gained)
        .slice(0, MOST_IN_FLIGHT)
        .forEach((kind, i) => {
          const paying = this.#layout.hexes.find(
            ({ hex, number, resource }) =>
              action.type === "dice" &&
              dice &&
              hex !== robber &&
              resource === kind &&
              number === dice[0] + dice[1],
          );
          const giver = changes.find(({ lost }) => lost[kind]);
          const from = paying
            ? this.#island.locate(paying.centre)
            : giver
              ? seatAt(giver.seat)
              : this.#find(".clearing");
          const to = seat === viewer ? this.#find(`.hand [data-resource="${kind}"]`) : seatAt(seat);
          this.#fly(kind, from, to, 90 * i);
        });
    }
  }

  /** @param {string} selector */
  #find(selector) {
    const box = this.element.parentElement?.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** @type {(picture: Picture, from: number[] | undefined, to: number[] | undefined, delay: number) => void} */
  #fly(picture, from, to, delay) {
    if (!from || !to) return;
    const { left, top } = this.element.getBoundingClientRect();
    const at = (/** @type {number[]} */ [x, y], lift = 0) => `${x - left}px ${y - top - lift}px`;
    const flier = this.element.appendChild(h("i", {}, art(picture)));
    const frames = [
      { translate: at(from), scale: 0 },
      { translate: at(from, 26), scale: 1.2, offset: 0.3, easing: "ease-in-out" },
      { translate: at(to), scale: 0.7 },
    ];
    void animate(flier, frames, { duration: 850, delay, easing: "linear" }).then(() =>
      flier.remove(),
    );
  }
}
