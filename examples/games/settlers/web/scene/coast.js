// The sea, the shallows and the shore.

import { loft, scatter } from "./solids.js";

/** @import { Layout } from "../types.js" */

export const SEA_LEVEL = -0.24;
export const DEEP_SEA = "#0f5f86";
const SAND = "#f0dcaa";
const CLIFF = "#d2ab72";
/** @type {[reach: number, colour: string][]} */
const SHALLOWS = [
  [2.3, "#15749a"],
  [1.35, "#2193b1"],
  [0.85, "#3db6c4"],
  [0.53, "#c9f3ee"],
];
const WAVES = 46;

/** @type {(a: number[], b: number[], share: number) => number[]} */
export const between = (a, b, share) => a.map((value, i) => value + (b[i] - value) * share);

/** @type {(loop: number[][], make: (before: number[], at: number[], after: number[]) => number[][]) => number[][]} */
const around = (loop, make) =>
  loop.flatMap((at, i) => make(loop.at(i - 1) ?? at, at, loop[(i + 1) % loop.length]));

/** @param {number[][]} loop */
const rounded = (loop) =>
  around(loop, (before, at, after) => [between(at, before, 0.25), between(at, after, 0.25)]);

/** @param {number[][]} loop */
const relaxed = (loop) =>
  around(loop, (before, at, after) => [between(at, between(before, after, 0.5), 0.4)]);

/** @type {(loop: number[][], reach: () => number, z: number) => number[][]} */
const seaward = (loop, reach, z) =>
  around(loop, (before, [x, y], after) => {
    const [dx, dy] = [after[0] - before[0], after[1] - before[1]];
    const step = reach() / Math.hypot(dx, dy);
    return [[x + dy * step, y - dx * step, z]];
  });

/** @param {Layout} layout */
export function coastOf(layout) {
  const random = scatter(layout.corners.length);
  const loops = layout.coasts.map((coast) => coast.map((corner) => layout.corners[corner]));
  const waters = SHALLOWS.map(([reach, colour]) => ({
    colour,
    loops: loops.map((loop) => {
      // Further out, the water forgets the coast's bays.
      for (let i = 0; i < Math.floor(reach * 1.3); i++) loop = relaxed(loop);
      const wobbly = () => reach * (0.96 + 0.12 * random());
      const line = rounded(seaward(loop, wobbly, SEA_LEVEL));
      return reach < 1 ? rounded(line) : line;
    }),
  }));
  const tops = loops.map((loop) => rounded(seaward(loop, () => 0.27, 0)));
  const cliffs = tops.map((top) => {
    const foot = seaward(top, () => 0.09 + 0.08 * random(), SEA_LEVEL);
    return loft(foot, top, CLIFF, null);
  });

  const far = Math.max(...layout.corners.map(([x, y]) => Math.hypot(x, y)));
  const waves = Array.from({ length: WAVES }, (_, i) => {
    const [angle, reach] = [i * 2.4, far * (1.3 + 0.75 * random())];
    const [x, y] = [reach * Math.cos(angle), reach * Math.sin(angle)];
    const crest = [0, 0.06, 0.085, 0.06, 0, 0.025, 0.04, 0.025];
    const size = 0.11 + 0.07 * random();
    return crest.map((rise, step) => [x + size * Math.min(step, 8 - step), y + rise, SEA_LEVEL]);
  });
  return { waters, waves, cliffs, land: { loops: tops, colour: SAND } };
}
