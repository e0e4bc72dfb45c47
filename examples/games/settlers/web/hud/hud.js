// Lays out all that floats above the island.

import { button, fill, h, lookOf, ownSeats, set } from "../../../client.js";
import { art } from "../art.js";
import { pileText, RESOURCES } from "../piles.js";
import { cardButtons, dock } from "./dock.js";
import { seatCard } from "./seats.js";
import { Sheets } from "./sheets.js";
import { statusOf } from "./status.js";

/** @import { Child } from "../../../client.js" */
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
  /** @type {Map<HTMLElement, string>} */
  #facts = new Map();

  /**
   * @param {Island} island
   * @param {HTMLElement} dice
   * @param {HTMLElement} [clock]
   */
  constructor(island, dice, clock) {
    fill(this.#status, clock, h("p", {}, this.#headline, this.#aside));
    const lens = h(
      "div",
      { class: "lens", role: "group", "aria-label": "Camera", "data-repeats": true },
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
    this.#drawSeats(situation);

    const status = statusOf(situation);
    if (this.#headline.textContent !== status) fill(this.#headline, status);
    const pause = /** @type {keyof typeof PAUSES | undefined} */ (view?.timer?.paused);
    fill(this.#aside, pause ? PAUSES[pause] : latest);
    const colour = lookOf(me && !options.isEmpty ? me.seat : detail.turn).colour;
    set(this.#status, { hidden: !status, "data-mine": !options.isEmpty, "--seat": colour });

    const stock = () => RESOURCES.map((kind) => h("span", {}, art(kind), detail.bank[kind] ?? 0));
    const label = `The bank holds ${pileText(detail.bank) || "no resources"} and ${detail.deck_count} cards`;
    this.#refill(this.#bank, label, () => [
      h("small", {}, "Bank"),
      ...stock(),
      h("span", {}, art("card"), detail.deck_count),
    ]);
    set(this.#bank, { "aria-label": label, title: label });

    const isShared = !!room && ownSeats(room).length > 1;
    const own = [me, frame.moves, detail.deck_count, situation.intent, isShared];
    this.#refill(this.#cards, own, () => me?.hand && cardButtons(situation, me.hand));
    this.#refill(this.#dock, own, () =>
      me?.hand ? dock(situation, me, me.hand) : h("p", { class: "soft" }, "The hands are covered"),
    );
    set(this.#dock, {
      hidden: !(me || isShared) || !!frame.outcome,
      "--seat": me && lookOf(me.seat).colour,
    });
    this.#sheets.draw(situation);
  }

  /** @param {HTMLElement | undefined} control What builds at the place that a finger has tapped. */
  offer(control) {
    fill(this.#confirm, control);
  }

  /** @param {Situation} situation */
  #drawSeats(situation) {
    const { frame, detail, room } = situation;
    if (this.#seats.children.length === 0)
      fill(
        this.#seats,
        detail.players.map(() => h("li")),
      );
    set(this.#seats, { "data-seats": detail.players.length });
    this.#seats.querySelectorAll("li").forEach((card, i) => {
      const [player, seat] = [detail.players[i], i + 1];
      set(card, {
        "data-seat": seat,
        "--seat": lookOf(seat).colour,
        "aria-current": frame.outcome ? frame.outcome.verdicts[i] === "win" : detail.turn === seat,
        "data-acting": frame.acting.includes(seat),
      });
      const facts = [player, room?.seats, detail.longest_road, detail.largest_army, frame.outcome];
      this.#refill(card, facts, () => seatCard(situation, player));
    });
  }

  /**
   * Leaves a part alone while its facts are the same, so that a tooltip or a half-made click lasts.
   * @type {(part: HTMLElement, facts: unknown, content: () => Child) => void}
   */
  #refill(part, facts, content) {
    const key = JSON.stringify(facts);
    if (this.#facts.get(part) !== key) fill(part, content());
    this.#facts.set(part, key);
  }
}
