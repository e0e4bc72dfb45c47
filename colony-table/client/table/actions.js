// Hint, undo, restart and resign, by button and by key.

import { button } from "../ui/controls.js";
import { fill, h, isTaken } from "../ui/dom.js";
import { confirmed, toast } from "../ui/notices.js";
import { ownSeats } from "./seating.js";

/** @import { Client } from "../net/client.js" */
/** @import { Move } from "../net/types.js" */
/** @import { State } from "./session.js" */

export class Actions {
  element = h("div", { class: "actions", role: "group", "aria-label": "Game" });
  #client;
  #showHint;
  /** @type {State | undefined} */
  #state;
  /** Aborted when the game that an open question is about has ended or begun again. */
  #thisGame = new AbortController();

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
    const before = this.#state;
    const hasEnded = !!before?.view.frame.outcome !== !!state.view.frame.outcome;
    const isAnother = before?.room.game_number !== state.room.game_number;
    if (hasEnded || isAnother || state.view.frame.ply < (before?.view.frame.ply ?? 0)) {
      this.#thisGame.abort();
      this.#thisGame = new AbortController();
    }
    this.#state = state;
    const { can } = state.view;
    const seats = state.room.seats;
    const isAlone = seats.every(
      ({ kind, owner, yours }) => yours || (kind === "bot" && owner == null),
    );
    const isSeated = ownSeats(state.room).length > 0;
    const lent = seats.findIndex(({ yours, may_become }) => yours && may_become.includes("person"));
    const takeBack = () => this.#client.request("seat", { seat: lent + 1, player: "me" });
    const own = [
      button("Hint", () => this.#hint(), { icon: "hint", disabled: !can.hint }),
      button("Undo", () => this.#client.request("undo"), { icon: "undo", disabled: !can.undo }),
      button("Restart", () => this.#restart(), { icon: "restart", disabled: !can.restart }),
    ];
    const resign = button("Resign", () => this.#resign(), { icon: "flag", disabled: !can.resign });
    fill(
      this.element,
      isAlone && isSeated && own,
      isSeated && resign,
      lent >= 0 && button("Take my seat back", takeBack, { icon: "people", kind: "primary" }),
    );
    this.element.hidden = !this.element.hasChildNodes();
  }

  async #hint() {
    const { at, move } = await this.#client.request("hint");
    if (at !== this.#state?.view.revision) return;
    const words = this.#showHint(move);
    toast(`Try ${words ?? move.text}`);
  }

  async #restart() {
    const isOver = this.#state?.view.frame.outcome;
    const warning = "The game so far is thrown away.";
    if (isOver || (await confirmed("Start again?", warning, "Restart", this.#thisGame.signal))) {
      await this.#client.request("restart");
    }
  }

  async #resign() {
    const seat = this.#state?.view.viewer;
    if (
      await confirmed("Resign?", "The game counts as your loss.", "Resign", this.#thisGame.signal)
    ) {
      await this.#client.request("resign", { seat });
    }
  }
}
