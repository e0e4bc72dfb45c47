// Every legal move, in a list beside the game.

import { fill, h } from "../ui/dom.js";
import { MoveList } from "../views/moves.js";

/** @import { Move } from "../net/types.js" */

export class LegalMoves {
  #summary = h("summary");
  #list;
  /** @type {Move[]} */
  #moves = [];
  #isWaiting = false;

  /** @param {(move: string) => Promise<boolean>} propose */
  constructor(propose) {
    this.#list = new MoveList("Legal moves", async ({ text }) => {
      if (this.#isWaiting) return;
      this.#isWaiting = true;
      if (!(await propose(text))) this.#isWaiting = false;
    });
    const attributes = { class: "card legal", ontoggle: () => this.#fill() };
    /** @type {HTMLDetailsElement} */
    this.element = h("details", attributes, this.#summary, this.#list.element);
  }

  /** @type {(moves: Move[], isOffered: boolean) => void} */
  draw(moves, isOffered) {
    this.element.hidden = !isOffered;
    if (moves === this.#moves) return;
    this.#moves = moves;
    this.#isWaiting = false;
    fill(this.#summary, "Legal moves ", h("small", {}, moves.length));
    this.#fill();
  }

  #fill() {
    this.#list.draw(this.element.open ? this.#moves : []);
  }
}
