// Asks the table's strongest bot about each position of a record.

import { button, card } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/words.js";
import { Graph } from "./graph.js";

/** @import { Appraisal } from "../net/types.js" */
/** @import { Visit } from "../router.js" */

const PAGE = 6;

/** @type {(point: Appraisal, nameOf: (seat: number) => string) => string} */
function verdict({ score, seat, best }, nameOf) {
  if (!score || seat == null) return "";
  const { estimate, win_in, loss_in } = score;
  const standing =
    win_in !== undefined
      ? `wins within ${counted(win_in, "move")}`
      : loss_in !== undefined
        ? `loses within ${counted(loss_in, "move")}`
        : !estimate
          ? "is level"
          : estimate > 0
            ? "is ahead"
            : "is behind";
  return `${nameOf(seat)} ${standing}.${best ? ` Best: ${best.pass ? "pass" : best.text}` : ""}`;
}

export class Analysis {
  /** @type {Appraisal[]} By frame. */
  points = [];
  #graph;
  #words = h("p", { class: "soft verdict" });
  #frames;
  #nameOf;

  /**
   * @param {Pick<Visit, "client" | "signal">} visit
   * @param {{ source: object, frames: number, nameOf: (seat: number) => string }} record
   * @param {{ seek: (frame: number) => void, refresh: () => void }} player
   */
  constructor({ client, signal }, { source, frames, nameOf }, { seek, refresh }) {
    this.#graph = new Graph(frames, seek);
    this.#frames = frames;
    this.#nameOf = nameOf;
    const body = h("div", { class: "stack" });
    const run = async () => {
      fill(body, this.#graph.element, this.#words);
      refresh();
      try {
        while (this.points.length < frames && !signal.aborted) {
          const page = await client.request("analyse", {
            source,
            from: this.points.length,
            count: PAGE,
          });
          if (page.points.length === 0) break;
          this.points.push(...page.points);
          this.#graph.draw(this.points);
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
    const point = this.points[frame];
    const progress = `Analysing… ${this.points.length} of ${this.#frames}`;
    fill(this.#words, point ? verdict(point, this.#nameOf) || "No move to make here." : progress);
  }
}
