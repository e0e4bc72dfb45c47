// The seats above the board: who, how many, and whose turn.

import { lookOf, token } from "../board/looks.js";
import { fill, h, set } from "../ui/dom.js";

/** @import { Frame } from "../net/types.js" */

/**
 * A panel's note with colours for numbers: "with Gold" for "with seat 3", "red" for "1 (red)".
 * @param {string} note
 */
const withColours = (note) =>
  note
    .replace(/\bseat ([1-6])\b/g, (_, seat) => lookOf(Number(seat)).name)
    .replace(/^\d+ \((\w+)\)$/, "$1");

export class Players {
  #list = h("ul", { "aria-label": "Players" });
  #shares = h("div", { class: "shares", "aria-hidden": true });
  element = h("div", { class: "players" }, this.#list, this.#shares);

  /**
   * @param {Frame} frame
   * @param {{ name: string, notes?: string[] }[]} players
   */
  draw({ scene, acting, outcome }, players) {
    const cards = players.map(({ name, notes = [] }, i) => {
      const { score, notes: more } = scene.panels[i] ?? { notes: [] };
      const isLit = outcome ? outcome.verdicts[i] === "win" : acting.includes(i + 1);
      const note = [...notes, ...more.map(withColours)].join(" · ");
      return h(
        "li",
        { class: "player", "--seat": lookOf(i + 1).colour, "aria-current": isLit },
        token(i + 1),
        h("div", {}, h("b", {}, name), note && h("small", { title: note }, note)),
        score != null && h("span", { class: "score" }, score),
      );
    });
    fill(this.#list, cards);
    set(this.element, { "data-seats": players.length });

    // The bars stay the same elements, so that their widths glide.
    if (this.#shares.children.length !== players.length)
      fill(
        this.#shares,
        players.map(() => h("i")),
      );
    this.#shares.querySelectorAll("i").forEach((bar, i) => {
      set(bar, { "--seat": lookOf(i + 1).colour, "--share": scene.panels[i]?.score ?? 0 });
    });
    this.#shares.hidden = !scene.panels.some((panel) => panel.score != null);
  }
}
