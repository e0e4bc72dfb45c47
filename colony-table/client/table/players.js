// The seats above the board: who, how many, and whose turn.

import { lookOf, token } from "../board/looks.js";
import { fill, h, set } from "../ui/dom.js";
import { listed } from "../ui/words.js";

/** @import { Frame } from "../net/types.js" */

/** @typedef {{ name: string, notes?: string[] }} Player */

/** @type {(frame: Frame, seat: number, player: Player, tag: "li" | "div") => HTMLElement} */
export function playerCard({ scene, acting, outcome }, seat, { name, notes = [] }, tag) {
  const { score, team_score, team = [], notes: more = [] } = scene.panels[seat - 1] ?? {};
  const isLit = outcome ? outcome.verdicts[seat - 1] === "win" : acting.includes(seat);
  const mates = team.filter((mate) => mate !== seat).map((mate) => lookOf(mate).name);
  const note = [
    team_score != null && `team ${team_score}`,
    mates.length > 0 && `with ${listed(mates)}`,
    ...notes,
    ...more,
  ]
    .filter(Boolean)
    .join(" · ");
  return h(
    tag,
    { class: "player", "--seat": lookOf(seat).bright, "aria-current": isLit },
    token(seat),
    h("div", {}, h("b", { title: name }, name), note && h("small", { title: note }, note)),
    score != null && h("span", { class: "score" }, score),
  );
}

export class Players {
  #list = h("ul", { "aria-label": "Players" });
  #shares = h("div", { class: "shares", "aria-hidden": true });
  element = h("div", { class: "players" }, this.#list, this.#shares);

  /**
   * @param {Frame} frame
   * @param {Player[]} players
   */
  draw(frame, players) {
    const { scene } = frame;
    const cards = players.map((player, i) => playerCard(frame, i + 1, player, "li"));
    fill(this.#list, cards);
    set(this.element, { "data-seats": players.length, "data-crowded": players.length > 6 });

    // The bars stay the same elements, so that their widths glide.
    if (this.#shares.children.length !== players.length)
      fill(
        this.#shares,
        players.map(() => h("i")),
      );
    this.#shares.querySelectorAll("i").forEach((bar, i) => {
      set(bar, { "--seat": lookOf(i + 1).bright, "--share": scene.panels[i]?.score ?? 0 });
    });
    this.#shares.hidden =
      !scene.panels.some((panel) => panel.score != null) ||
      scene.panels.some((panel) => (panel.score ?? 0) < 0);
  }
}
