// What is drawn over a position: the last move, the choices, a hint.

import { svg } from "../ui/dom.js";
import { translate } from "./geometry.js";
import { LIGHT, lookOf } from "./looks.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Step } from "./pieces.js" */

/**
 * @typedef {object} Marks
 * @property {number} [seat] Who chooses.
 * @property {number[]} [movable] Pieces that can be picked up.
 * @property {number} [selected]
 * @property {number[]} [near] Where the selected piece can copy itself.
 * @property {number[]} [far] Where it can jump.
 * @property {number} [ghost] Where the pointer would put a piece.
 * @property {number[]} [winning]
 * @property {Step} [last]
 * @property {Step} [hint]
 */

const HINT = "#ffd66b";

/**
 * @param {Geometry} geometry
 * @param {Marks} marks
 * @param {boolean} hasSockets Whether the cells are round.
 * @returns {{ under: SVGElement[], over: SVGElement[] }} What goes under and over the pieces.
 */
export function drawMarks(geometry, marks, hasSockets) {
  const { colour, light } = lookOf(marks.seat ?? 1);
  /** @type {(kind: string, cells: (number | undefined)[] | undefined, look: import("../ui/dom.js").Attributes) => SVGElement[]} */
  const on = (kind, cells = [], look) =>
    cells.flatMap((cell) => {
      if (cell === undefined) return [];
      const place = { transform: translate(geometry.points[cell]), "data-mark": kind };
      const plain = {
        class: kind,
        fill: "none",
        "stroke-linejoin": "round",
        "stroke-linecap": "round",
      };
      return svg("g", place, svg("d" in look ? "path" : "circle", { ...plain, ...look }));
    });
  /** @type {(shade: string, opacity: number) => import("../ui/dom.js").Attributes} */
  const tint = (shade, opacity) => ({
    ...(hasSockets ? { r: 40 } : { d: geometry.outline(0.8) }),
    fill: shade,
    stroke: shade,
    "stroke-width": 13,
    opacity,
  });

  return {
    under: [
      ...on("last", [marks.last?.to], tint(LIGHT, 0.4)),
      ...on("left", [marks.last?.from], tint(LIGHT, 0.13)),
      ...on("reach", marks.near, tint(colour, 0.22)),
    ],
    over: [
      ...on("movable", marks.movable, { r: 42, stroke: light, "stroke-width": 2.5, opacity: 0.7 }),
      ...on("selected", [marks.selected], { r: 43, stroke: LIGHT, "stroke-width": 7 }),
      ...on("near", marks.near, { r: 16, fill: colour }),
      ...on("far", marks.far, {
        r: 17,
        stroke: colour,
        "stroke-width": 5.5,
        "stroke-dasharray": "4 9.35",
      }),
      ...on("ghost", [marks.ghost], { r: 36, fill: colour, opacity: 0.45 }),
      ...on("winning", marks.winning, { r: 43, stroke: LIGHT, "stroke-width": 8 }),
      ...on("hint-from", [marks.hint?.from], { r: 44, stroke: HINT, "stroke-width": 7 }),
      ...on("hint", [marks.hint?.to], {
        ...(hasSockets ? { r: 41 } : { d: geometry.outline(0.88) }),
        stroke: HINT,
        "stroke-width": 8,
      }),
    ],
  };
}
