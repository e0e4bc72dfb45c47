// Moves as a list of buttons. A long list has a field that narrows it.

import { fill, h } from "../ui/dom.js";

/** @import { Move } from "../net/types.js" */

const MOST_WITHOUT_FIELD = 40;
const MOST_SHOWN = 300;

export class MoveList {
  #field = h("input", {
    type: "search",
    placeholder: "Find a move",
    "aria-label": "Find a move",
    oninput: () => this.#fill(),
  });
  #buttons;
  #onPick;
  /** @type {Move[]} */
  #moves = [];
  /** @type {Move | undefined} */
  #hinted;

  /**
   * @param {string} name What a screen reader calls the list.
   * @param {(move: Move) => unknown} onPick
   */
  constructor(name, onPick) {
    this.#onPick = onPick;
    this.#buttons = h("div", { class: "buttons", role: "group", "aria-label": name });
    this.element = h("div", { class: "move-list" }, this.#field, this.#buttons);
  }

  /**
   * @param {Move[]} moves
   * @param {Move} [hinted]
   */
  draw(moves, hinted) {
    if (moves !== this.#moves) this.#field.value = "";
    this.#moves = moves;
    this.#hinted = hinted;
    this.#field.hidden = moves.length <= MOST_WITHOUT_FIELD;
    this.#fill();
  }

  #fill() {
    const words = this.#field.value.toLowerCase().split(/\s+/);
    const isHinted = (/** @type {Move} */ move) => move.text === this.#hinted?.text;
    const found = this.#moves.filter(({ text }) =>
      words.every((word) => text.toLowerCase().includes(word)),
    );
    const shown = found.filter((move, i) => i < MOST_SHOWN || isHinted(move));
    const buttons = shown.map((move, i) =>
      h(
        "button",
        {
          class: isHinted(move) ? "button hinted" : "button",
          // By place, so that the focus stays in the list from turn to turn.
          "data-key": `move-${i}`,
          "aria-description": isHinted(move) ? "hint" : undefined,
          onclick: () => this.#onPick(move),
        },
        move.text,
      ),
    );
    const more = found.length - shown.length;
    fill(this.#buttons, buttons, more > 0 && h("small", {}, `${more} more: type to find one`));
    this.#buttons.querySelector(".hinted")?.scrollIntoView({ block: "nearest" });
  }
}
