// A harbour: a pier from each of its corners, and a boat.

import { between, SEA_LEVEL } from "./coast.js";
import { Mason, oblong } from "./solids.js";

/** @import { Harbour, Layout } from "../types.js" */

const TIMBER = "#8a5c30";
/** From the middle of the harbour's edge, in multiples of the way to its anchor. */
const SIGN_REACH = 1.9;
const HULL = [
  [-0.2, -0.08],
  [0.1, -0.095],
  [0.28, 0],
  [0.1, 0.095],
  [-0.2, 0.08],
];

/** @type {(layout: Layout, harbour: Harbour) => { piers: import("./solids.js").Prop[], boat: import("./solids.js").Prop, sign: number[] }} */
export function harbourOf(layout, { corners, anchor }) {
  const [a, b] = corners.map((corner) => layout.corners[corner]);
  const sign = between(between(a, b, 0.5), anchor, SIGN_REACH);
  const piers = [a, b].map((corner) => {
    const [x, y] = between(corner, sign, 0.44);
    const turn = Math.atan2(sign[1] - corner[1], sign[0] - corner[0]);
    return new Mason({ x, y, turn })
      .patch(oblong(0.66, 0.14, -0.04), TIMBER)
      .patch(oblong(0.66, 0.12, 0.02), "#c89458").prop;
  });
  const along = [b[0] - a[0], b[1] - a[1]];
  const turn = Math.atan2(along[1], along[0]) + 0.5;
  const boat = new Mason({
    x: sign[0] + 0.72 * along[0],
    y: sign[1] + 0.72 * along[1],
    z: SEA_LEVEL,
    turn,
  })
    .loft(
      HULL.map(([x, y]) => [0.75 * x, 0.6 * y, 0]),
      HULL.map(([x, y]) => [x, y, 0.1]),
      "#8c5430",
      "#d9ab6c",
    )
    .patch(
      [
        [0.05, 0, 0.13],
        [0.05, 0, 0.56],
        [-0.2, 0.07, 0.15],
      ],
      "#fffaf0",
    )
    .patch(
      [
        [0.07, 0, 0.13],
        [0.06, 0, 0.48],
        [0.27, -0.04, 0.13],
      ],
      "#e3dccb",
    );
  return { piers, boat: boat.prop, sign };
}
