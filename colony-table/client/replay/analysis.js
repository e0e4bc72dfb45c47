// The table's review of a record: each side's chances, the best moves and the mistakes.

import { token } from "../board/looks.js";
import { button, card } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { counted, listed } from "../ui/words.js";
import { Graph } from "./graph.js";

/** @import { Judged, Move, Replies } from "../net/types.js" */
/** @import { Visit } from "../router.js" */

/** @type {(judged: Judged, name: string) => string} Of the move that is about to be made. */
function verdict({ move, best, best_score: { win_in, loss_in }, mistake }, name) {
  const forecast =
    win_in !== undefined
      ? `${name} can win within ${counted(win_in, "move")}. `
      : loss_in !== undefined
        ? `${name} loses within ${counted(loss_in, "move")}. `
        : "";
  const played = move === best ? "" : `. ${name} played ${move}${mistake ? ", a mistake" : ""}`;
  return `${forecast}Best: ${best}${played}.`;
}

export class Analysis {
  /** @type {Map<number, Move>} By the frame that it is made from. */
  bestMoves = new Map();
  /** @type {Replies["review"] | undefined} */
  #review;
  #graph;
  #chances = h("ul", { class: "chances", "aria-label": "Chances" });
  #words = h("p", { class: "soft verdict" });
  #mistakes = h("div", { class: "mistakes", role: "group", "aria-label": "Mistakes" });
  #frames;
  #nameOf;
  #seek;

  /**
   * @param {Pick<Visit, "client" | "signal">} visit
   * @param {{ source: object, frames: number, nameOf: (seat: number) => string }} record
   * @param {{ seek: (frame: number) => void, refresh: () => void }} player
   */
  constructor({ client, signal }, { source, frames, nameOf }, { seek, refresh }) {
    this.#graph = new Graph(frames, seek);
    this.#frames = frames;
    this.#nameOf = nameOf;
    this.#seek = seek;
    const body = h("div", { class: "stack" });
    const run = async () => {
      fill(body, this.#graph.element, this.#chances, this.#words, this.#mistakes);
      refresh();
      try {
        while (this.#review?.so_far.left !== 0 && !signal.aborted) {
          this.#take(await client.request("review", { source, so_far: this.#review?.so_far }));
          refresh();
        }
      } catch (error) {
        body.append(start);
        throw error;
      }
    };
    const start = button("Analyse this game", run, { icon: "chart" });
    this.element = card("Analysis", fill(body, start));
  }

  /** @param {number} frame */
  point(frame) {
    this.#graph.point(frame);
    const { left = this.#frames - 1, moves = [] } = this.#review?.so_far ?? {};
    const sides = frame >= left ? (this.#review?.sides ?? []) : [];
    const shares = sides.map(({ seats, chances }) =>
      h(
        "li",
        { title: listed(seats.map(this.#nameOf)) },
        seats.map((seat) => token(seat)),
        `${Math.round(chances[frame])}%`,
      ),
    );
    fill(this.#chances, shares);
    const next = moves.find(({ ply }) => ply === frame + 1);
    const progress = `Analysing, from the end… ${counted(left, "move")} to go`;
    fill(this.#words, next ? verdict(next, this.#nameOf(next.seat)) : frame < left && progress);
  }

  /** @param {Replies["review"]} review */
  #take(review) {
    const { left, moves } = review.so_far;
    this.#review = review;
    for (const [ply, move] of review.best_moves) this.bestMoves.set(ply - 1, move);
    this.#graph.draw(review);
    const mistakes = moves.filter(({ mistake }) => mistake);
    const rows = mistakes.map(({ ply, seat, move, best, loss }) =>
      h(
        "button",
        { "data-key": `mistake-${ply}`, onclick: () => this.#seek(ply - 1) },
        h("small", {}, ply),
        token(seat),
        h("span", { class: "fills" }, h("span", {}, `${move} (best: ${best})`)),
        h("small", {}, `−${Math.round(loss)}%`),
      ),
    );
    const count = mistakes.length ? counted(mistakes.length, "mistake") : "No mistakes";
    fill(this.#mistakes, h("b", { role: "status" }, left ? `${count} so far` : count), rows);
  }
}
