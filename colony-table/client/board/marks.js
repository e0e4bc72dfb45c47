// What is drawn over a position: the last move, the choices, a hint.

import { svg } from "../ui/dom.js";
import { INK, LIGHT } from "./colours.js";
import { translate } from "./geometry.js";
import { lookOf } from "./looks.js";
import { isChequered } from "./shades.js";

/** @import { Scene } from "../net/types.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Path } from "./pieces.js" */

/**
 * @typedef {object} Marks
 * @property {number} [seat] Who chooses.
 * @property {number[]} [movable] Pieces that can be picked up.
 * @property {number[]} [selected]
 * @property {number[]} [near] Where the selected piece can copy itself.
 * @property {number[]} [far] Where it can jump.
 * @property {number[]} [free] Other empty cells that can be picked.
 * @property {number[]} [taken] Cells with a piece, to which the selected one can go.
 * @property {number} [ghost] Where the pointer would put a piece.
 * @property {number[]} [winning]
 * @property {Path} [last]
 * @property {Path} [hint]
 */

const HINT = "#ffd66b";
const LIFTED = "#3fae8c";
const HINT_ON_SHADES = "#1f8bff";

/**
 * @param {Geometry} geometry
 * @param {Marks} marks
 * @param {Scene} scene
 * @returns {{ under: SVGElement[], over: SVGElement[] }} What goes under and over the pieces.
 */
export function drawMarks(geometry, marks, scene) {
  const hasSockets = scene.gravity;
  const { colour: own, bright, light } = lookOf(marks.seat ?? 1);
  // Shades may be light or dark, so marks on them have colours that show on both.
  const isShaded = isChequered(scene);
  const colour = isShaded ? own : bright;
  const trail = isShaded ? HINT : LIGHT;
  const hint = isShaded ? HINT_ON_SHADES : HINT;
  const spot = isShaded ? { shade: INK, opacity: 0.4 } : { shade: bright, opacity: 0.7 };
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
    ...(hasSockets ? { r: 40 } : { d: geometry.outline(isShaded ? 1 : 0.8) }),
    fill: shade,
    stroke: shade,
    "stroke-width": isShaded ? 0 : 13,
    opacity,
  });

  return {
    under: [
      ...on("last", [marks.last?.to], tint(trail, isShaded ? 0.5 : 0.4)),
      ...on("left", [marks.last?.from], tint(trail, isShaded ? 0.35 : 0.13)),
      ...on("reach", marks.near, tint(colour, 0.22)),
      ...on("lifted", isShaded ? marks.selected : [], tint(LIFTED, 0.6)),
      ...on("taken", marks.taken, {
        r: 43,
        stroke: spot.shade,
        "stroke-width": 9,
        opacity: spot.opacity,
      }),
    ],
    over: [
      ...on("movable", marks.movable, { r: 42, stroke: light, "stroke-width": 2.5, opacity: 0.7 }),
      ...on("selected", isShaded ? [] : marks.selected, {
        r: 43,
        stroke: LIGHT,
        "stroke-width": 7,
      }),
      ...on("free", marks.free, { r: 14, fill: spot.shade, opacity: spot.opacity }),
      ...on("near", marks.near, { r: 16, fill: colour }),
      ...on("far", marks.far, {
        r: 17,
        stroke: colour,
        "stroke-width": 5.5,
        "stroke-dasharray": "4 9.35",
      }),
      ...on("ghost", [marks.ghost], { r: 36, fill: colour, opacity: 0.45 }),
      ...on("winning", marks.winning, { r: 43, stroke: LIGHT, "stroke-width": 8 }),
      ...on("hint-from", [marks.hint?.from], { r: 44, stroke: hint, "stroke-width": 7 }),
      ...on("hint", [marks.hint?.to], {
        ...(hasSockets ? { r: 41 } : { d: geometry.outline(0.88) }),
        stroke: hint,
        "stroke-width": 8,
      }),
    ],
  };
}
