// Each side's chances through a game, as bands that add up to the whole height.

import { lookOf } from "../board/looks.js";
import { fill, svg } from "../ui/dom.js";

/** @import { Replies } from "../net/types.js" */

const [WIDTH, HEIGHT] = [300, 100];

export class Graph {
  #plot = svg("g");
  #cursor = svg("path", { class: "cursor" });
  #last;

  /**
   * @param {number} frames
   * @param {(frame: number) => void} seek
   */
  constructor(frames, seek) {
    this.#last = Math.max(1, frames - 1);
    const point = (/** @type {PointerEvent} */ event) => {
      const { left, width } = this.element.getBoundingClientRect();
      if (event.buttons === 1) seek(Math.round((this.#last * (event.clientX - left)) / width));
    };
    /** @type {SVGSVGElement} */
    this.element = svg(
      "svg",
      {
        class: "graph",
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": "Each side’s chances after each move",
        onpointerdown: point,
        onpointermove: point,
      },
      this.#plot,
      svg("path", { class: "axis", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
      this.#cursor,
    );
  }

  /** @param {Replies["review"]} review Only the frames from `left` on have been judged. */
  draw({ so_far: { left, moves }, sides }) {
    /** @type {number[]} The top of the bands so far, by frame. */
    let tops = [];
    const bands = sides.map(({ seats, chances }) => {
      tops = chances.slice(left).map((own, i) => (tops[i] ?? HEIGHT) - (own * HEIGHT) / 100);
      const line = tops.map((y, i) => `${this.#xOf(left + i)} ${y.toFixed(1)}`).join("L");
      const area = `M${this.#xOf(left)} ${HEIGHT}L${line}V${HEIGHT}z`;
      const { colour, dark, isDeep } = lookOf(seats[0]);
      return svg(
        "g",
        {},
        svg("path", { d: area, fill: isDeep ? colour : dark }),
        svg("path", { class: "curve", d: `M${line}` }),
      );
    });
    const marks = moves.filter(({ mistake }) => mistake).map(({ ply }) => `M${this.#xOf(ply)} 0v9`);
    // The highest band is drawn first, and each lower one covers its foot.
    fill(this.#plot, bands.reverse(), svg("path", { class: "errors", d: marks.join("") }));
  }

  /** @param {number} frame */
  point(frame) {
    this.#cursor.setAttribute("d", `M${this.#xOf(frame)} 0V${HEIGHT}`);
  }

  /** @param {number} frame */
  #xOf(frame) {
    return ((WIDTH * frame) / this.#last).toFixed(1);
  }
}
