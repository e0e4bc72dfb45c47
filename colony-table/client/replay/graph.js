// Who was ahead after each move, by the bot's judgement.

import { lookOf } from "../board/looks.js";
import { fill, svg } from "../ui/dom.js";

/** @import { Appraisal, Score } from "../net/types.js" */

const [WIDTH, HEIGHT] = [300, 100];
const MIDDLE = HEIGHT / 2;
/** Estimates stay inside this share of the height, so that a forced win stands out. */
const ESTIMATES = 0.85;

/**
 * From -1 to 1.
 * @type {(score: Score, largest: number) => number}
 */
function lead({ estimate, win_in }, largest) {
  if (estimate === undefined) return win_in === undefined ? -1 : 1;
  // Each bot has its own units. The root keeps small early leads visible beside late ones.
  return ESTIMATES * Math.sign(estimate) * Math.sqrt(Math.abs(estimate) / largest);
}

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
        "aria-label": `Analysis: above the line, ${lookOf(1).name} is ahead`,
        onpointerdown: point,
        onpointermove: point,
      },
      this.#plot,
      svg("path", { class: "axis", d: `M0 ${MIDDLE}H${WIDTH}` }),
      this.#cursor,
    );
  }

  /** @param {Appraisal[]} points By frame. */
  draw(points) {
    const largest = Math.max(1, ...points.map(({ first }) => Math.abs(first?.estimate ?? 0)));
    const known = points.flatMap(({ first }, i) =>
      first ? [{ x: (WIDTH * i) / this.#last, y: MIDDLE * (1 - lead(first, largest)) }] : [],
    );
    if (known.length === 0) return;
    const line = known.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L");
    const area = `M${known[0].x} ${MIDDLE}L${line}V${MIDDLE}z`;
    const half = (/** @type {number} */ seat, /** @type {number} */ y) =>
      svg(
        "svg",
        { y, width: WIDTH, height: MIDDLE, viewBox: `0 ${y} ${WIDTH} ${MIDDLE}` },
        svg("path", { d: area, fill: lookOf(seat).colour, opacity: 0.6 }),
      );
    fill(this.#plot, half(1, 0), half(2, MIDDLE), svg("path", { class: "curve", d: `M${line}` }));
  }

  /** @param {number} frame */
  point(frame) {
    this.#cursor.setAttribute("d", `M${(WIDTH * frame) / this.#last} 0V${HEIGHT}`);
  }
}
