// A row of the five resources, from which to make up a pile.

import { fill, h, play } from "../../../client.js";
import { RESOURCES } from "../piles.js";
import { resourceCard } from "./dock.js";

/** @import { Pile, Resource } from "../types.js" */
/**
 * @typedef {object} Terms
 * @property {(kind: Resource, pile: Pile) => boolean} canAdd
 * @property {(kind: Resource) => string} note What stands under each card.
 * @property {() => void} changed
 */

export class Picker {
  /** @type {Pile} */
  pile = {};
  #verb;
  #terms;

  /**
   * @param {string} verb What is done with the pile, such as "Give".
   * @param {Terms} terms
   */
  constructor(verb, terms) {
    this.#verb = verb;
    this.#terms = terms;
    this.element = h("div", {
      class: "picker",
      role: "group",
      "aria-label": verb,
      "data-repeats": true,
    });
    this.draw();
  }

  draw() {
    const columns = RESOURCES.map((kind) => {
      const count = this.pile[kind] ?? 0;
      /** @type {(label: string, step: number, disabled: boolean, face: Node | string) => HTMLElement} */
      const stepper = (label, step, disabled, face) =>
        h(
          "button",
          {
            class: step > 0 ? "more" : "less",
            "aria-label": label,
            "data-key": label,
            disabled,
            onclick: () => this.#put(kind, count + step),
          },
          face,
        );
      return h(
        "div",
        {},
        stepper(
          `${this.#verb} ${kind}`,
          1,
          !this.#terms.canAdd(kind, this.pile),
          resourceCard(kind, count),
        ),
        stepper(`${this.#verb} less ${kind}`, -1, count === 0, "−"),
        h("small", {}, this.#terms.note(kind)),
      );
    });
    fill(this.element, columns);
  }

  /** @type {(kind: Resource, count: number) => void} */
  #put(kind, count) {
    if (count) this.pile[kind] = count;
    else delete this.pile[kind];
    play("select");
    this.draw();
    this.#terms.changed();
  }
}
