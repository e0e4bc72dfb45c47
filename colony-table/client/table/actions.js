// Hint, undo, restart and resign, by button and by key.

import { button } from "../ui/controls.js";
import { fill, h, isTaken } from "../ui/dom.js";
import { confirmed, toast } from "../ui/notices.js";

/** @import { Client } from "../net/client.js" */
/** @import { Move } from "../net/types.js" */
/** @import { State } from "./session.js" */

export class Actions {
  element = h("div", { class: "actions", role: "group", "aria-label": "Game" });
  #client;
  #showHint;
  /** @type {State | undefined} */
  #state;

  /**
   * @param {Client} client
   * @param {AbortSignal} signal
   * @param {(move: Move) => string | void} showHint
   */
  constructor(client, signal, showHint) {
    this.#client = client;
    this.#showHint = showHint;
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (isTaken(event) || event.repeat) return;
      const can = this.#state?.view.can;
      if (event.key.toLowerCase() === "h" && can?.hint) void this.#hint();
      if (event.key.toLowerCase() === "u" && can?.undo) void client.request("undo");
    };
    addEventListener("keydown", press, { signal });
  }

  /** @param {State} state */
  draw(state) {
    this.#state = state;
    const { can } = state.view;
    const seats = state.room.seats;
    const isAlone = seats.every(({ kind, yours }) => yours || kind === "bot");
    const isSeated = seats.some(({ yours }) => yours);
    const own = [
      button("Hint", () => this.#hint(), { icon: "hint", disabled: !can.hint }),
      button("Undo", () => this.#client.request("undo"), { icon: "undo", disabled: !can.undo }),
      button("Restart", () => this.#restart(), { icon: "restart", disabled: !can.restart }),
    ];
    const resign = button("Resign", () => this.#resign(), { icon: "flag", disabled: !can.resign });
    fill(this.element, isAlone && isSeated && own, isSeated && resign);
    this.element.hidden = !isSeated;
  }

  async #hint() {
    const { at, move } = await this.#client.request("hint");
    if (at !== this.#state?.view.revision) return;
    const words = this.#showHint(move);
    const paint = this.#state.view.frame.scene.palette[move.gestures?.[0]?.paint ?? -1];
    toast(`Try ${words ?? paint?.name ?? move.text}`);
  }

  async #restart() {
    const isOver = this.#state?.view.frame.outcome;
    if (isOver || (await confirmed("Start again?", "The game so far is thrown away.", "Restart"))) {
      await this.#client.request("restart");
    }
  }

  async #resign() {
    if (await confirmed("Resign?", "The game ends and counts as a loss.", "Resign")) {
      await this.#client.request("resign", { seat: this.#state?.view.viewer });
    }
  }
}
