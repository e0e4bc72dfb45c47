// Lays out all that floats above the island.

import { lookOf } from "../../board/looks.js";
import { button } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { art } from "../art.js";
import { pileText, RESOURCES } from "../piles.js";
import { cardButtons, dock } from "./dock.js";
import { seatCards } from "./seats.js";
import { Sheets } from "./sheets.js";
import { statusOf } from "./status.js";

/** @import { Island } from "../scene/island.js" */
/** @import { Situation } from "./situation.js" */

const PAUSES = {
  shield: "The timer waits for the hand to be shown",
  offer: "The timer waits for the offer",
};
const CAMERA_HELP = "Drag to turn the island, right-drag to move it, and scroll to zoom.";

export class Hud {
  #seats = h("ul", { class: "seats", "aria-label": "Players" });
  #headline = h("b", { role: "status" });
  #aside = h("span", { class: "latest" });
  #status = h("div", { class: "banner" });
  #bank = h("p", { class: "bank", role: "img" });
  #cards = h("div", { class: "developments", role: "group", "aria-label": "Your cards" });
  #confirm = h("div", { class: "confirm" });
  #dock = h("div", { class: "dock" });
  #sheets = new Sheets();

  /**
   * @param {Island} island
   * @param {HTMLElement} dice
   * @param {HTMLElement} [clock]
   */
  constructor(island, dice, clock) {
    fill(this.#status, clock, h("p", {}, this.#headline, this.#aside));
    const lens = h(
      "div",
      { class: "lens", role: "group", "aria-label": "Camera" },
      button("+", () => island.zoom(1.4), { "aria-label": "Zoom in", title: CAMERA_HELP }),
      button("−", () => island.zoom(1 / 1.4), { "aria-label": "Zoom out", title: CAMERA_HELP }),
      button("Show the whole island", () => island.goHome(), { icon: "restart", kind: "bare" }),
    );
    const floating = [this.#status, this.#bank, lens, dice, this.#cards, this.#confirm];
    const middle = h("div", { class: "middle" }, island.clearing, floating, this.#sheets.element);
    this.parts = [this.#seats, middle, this.#dock];
  }

  /**
   * @param {Situation} situation
   * @param {HTMLElement} [latest] The last line of the log.
   */
  draw(situation, latest) {
    const { frame, detail, me, room, view, options } = situation;
    set(fill(this.#seats, seatCards(situation)), { "data-seats": detail.players.length });

    const status = statusOf(situation);
    if (this.#headline.textContent !== status) fill(this.#headline, status);
    const pause = /** @type {keyof typeof PAUSES | undefined} */ (view?.timer?.paused);
    fill(this.#aside, pause ? PAUSES[pause] : latest);
    const colour = lookOf(me && !options.isEmpty ? me.seat : detail.turn).colour;
    set(this.#status, { hidden: !status, "data-mine": !options.isEmpty, "--seat": colour });

    const stock = RESOURCES.map((kind) => h("span", {}, art(kind), detail.bank[kind] ?? 0));
    const label = `The bank holds ${pileText(detail.bank) || "no resources"} and ${detail.deck_count} cards`;
    fill(this.#bank, h("small", {}, "Bank"), stock, h("span", {}, art("card"), detail.deck_count));
    set(this.#bank, { "aria-label": label, title: label });

    fill(this.#cards, me?.hand && cardButtons(situation, me.hand));
    const covered = h("p", { class: "soft" }, "The hands are covered");
    fill(this.#dock, me?.hand ? dock(situation, me, me.hand) : covered);
    const isSeated = room?.seats.some(({ yours }) => yours);
    set(this.#dock, {
      hidden: !isSeated || !!frame.outcome,
      "--seat": me && lookOf(me.seat).colour,
    });
    this.#sheets.draw(situation);
  }

  /** @param {HTMLElement | undefined} control What builds at the place that a finger has tapped. */
  offer(control) {
    fill(this.#confirm, control);
  }
}
