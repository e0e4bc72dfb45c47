// A hex of each terrain: its tile, what lies on it and what stands on it.

import { between } from "./coast.js";
import { hull, Mason, oblong, ring, scatter, shadowOf, toned } from "./solids.js";

/** @import { Hex, Terrain } from "../types.js" */
/** @import { Patch, Prop, Stand } from "./solids.js" */
/** @typedef {() => number} Random */
/** @typedef {(mason: Mason, random: Random) => Mason} Model */

export const TILE_TOP = 0.05;
/** Nothing grows here, from a hex's centre, so that the robber has room. */
export const CLEARING = [-0.5, -0.17];

/** @type {Record<Terrain, string>} */
const GROUND = {
  forest: "#4a9c4f",
  hills: "#d9814c",
  pasture: "#9bd35e",
  fields: "#f3c846",
  mountains: "#a3abbb",
  desert: "#e9c98b",
};

/** @type {Model} */
function pine(mason, random) {
  const green = ["#1f7d49", "#17693f", "#2b8a45"][Math.floor(random() * 3)];
  return mason.cone(5, 0.15, 0.03, 0.32, green).cone(5, 0.11, 0.19, 0.46, toned(green, 1.25));
}

/** @type {Model} */
function peak(mason, random) {
  const foot = ring(6, 0.29, 0).map((point) => point.map((part) => part * (0.85 + 0.3 * random())));
  const top = [0.08 * random() - 0.04, 0.08 * random() - 0.04, 0.58];
  const snowLine = foot.map((point) => between(point, top, 0.56 + 0.16 * random()));
  return mason.loft(foot, snowLine, "#6f7994", null).loft(snowLine, [top], "#ffffff");
}

/** @type {Model} */
const crag = (mason) => mason.loft(ring(5, 0.14, 0), ring(5, 0.07, 0.12, 0.3), "#8690a6");

/** @type {Model} */
const mesa = (mason) =>
  mason
    .loft(ring(6, 0.26, 0), ring(6, 0.2, 0.13), "#c35b32", "#e58e55")
    .loft(ring(5, 0.15, 0.13), ring(5, 0.1, 0.26), "#c9633a", "#f0a46b");

/** @type {Model} */
const bricks = (mason) =>
  mason.box(0.22, 0.14, 0, 0.06, "#b4432a").box(0.11, 0.13, 0.06, 0.12, "#cf5535");

/** @type {Model} */
const sheep = (mason) =>
  mason
    .ball([-0.035, 0, 0.07], 0.068, "#ffffff")
    .ball([0.03, 0, 0.075], 0.068, "#ffffff")
    .ball([0.105, 0, 0.11], 0.036, "#4a4350");

/** @type {Model} */
const oak = (mason) =>
  mason.box(0.04, 0.04, 0, 0.14, "#80552f", null).ball([0, 0, 0.24], 0.135, "#5cb544");

/** @type {Model} */
const rick = (mason) =>
  mason
    .loft(ring(6, 0.085, 0), ring(6, 0.095, 0.08), "#c4861c", null)
    .cone(6, 0.105, 0.08, 0.2, "#ffe894");

/** @type {Model} */
const granary = (mason) =>
  mason
    .loft(ring(6, 0.1, 0), ring(6, 0.075, 0.27), "#fff3dc", null)
    .cone(6, 0.105, 0.27, 0.4, "#a8683a");

/** @type {Model} */
const cactus = (mason) =>
  mason
    .loft(ring(4, 0.04, 0), ring(4, 0.04, 0.3), "#4f9f58")
    .loft(oblong(0.1, 0.04, 0.1), oblong(0.2, 0.04, 0.15), "#4f9f58")
    .ball([-0.085, 0, 0.19], 0.034, "#4f9f58")
    .ball([0.085, 0, 0.2], 0.034, "#4f9f58");

/** @type {Model} */
const dune = (mason) => mason.loft(ring(6, 0.28, 0), [[0.07, 0, 0.13]], "#f0d195");

/**
 * What stands on each terrain. The bearings, in degrees, leave out the clearing, and keep what is
 * tall behind the number as the island is first seen.
 * @type {Record<Terrain, [model: Model, bearing: number, reach: number, size: number][]>}
 */
const SCENERY = {
  forest: [
    [pine, 148, 0.56, 0.85],
    [pine, 120, 0.36, 1.05],
    [pine, 92, 0.56, 0.85],
    [pine, 62, 0.34, 1.1],
    [pine, 32, 0.58, 0.85],
    [pine, 4, 0.48, 1],
    [pine, -28, 0.64, 0.85],
    [pine, -58, 0.62, 0.7],
    [pine, -138, 0.64, 0.75],
  ],
  mountains: [
    [peak, 142, 0.44, 0.8],
    [peak, 85, 0.33, 1.02],
    [peak, 22, 0.47, 0.86],
    [crag, -35, 0.62, 1.1],
    [crag, -135, 0.64, 0.85],
  ],
  hills: [
    [mesa, 118, 0.42, 1.1],
    [mesa, 35, 0.5, 0.95],
    [bricks, -30, 0.6, 1],
    [bricks, -138, 0.62, 0.9],
  ],
  pasture: [
    [oak, 30, 0.58, 0.95],
    [sheep, 138, 0.52, 1.1],
    [sheep, 85, 0.48, 1.15],
    [sheep, -25, 0.58, 1.15],
    [sheep, -140, 0.62, 1.05],
  ],
  fields: [
    [granary, 32, 0.56, 1.05],
    [rick, 90, 0.48, 1.05],
    [rick, -28, 0.62, 1],
    [rick, 140, 0.52, 1],
  ],
  desert: [
    [dune, 100, 0.48, 1.1],
    [dune, -60, 0.45, 1],
    [cactus, 20, 0.5, 1.1],
    [cactus, 170, 0.1, 0.9],
  ],
};

/** What is worth a shadow. */
const TALL = [pine, peak, mesa, oak, granary, cactus];

/** @type {(tile: Mason, terrain: Terrain, random: Random) => Patch[]} Furrows, or patches of sun. */
function markings(tile, terrain, random) {
  const top = ring(6, 0.86, TILE_TOP, Math.PI / 6);
  const side = Math.floor(random() * 6);
  const corner = (/** @type {number} */ step) => top[(side + step) % 6];
  if (terrain !== "fields") {
    return [0, 3].map((step) => ({
      points: tile.place([[0, 0, TILE_TOP], corner(step), corner(step + 1)]),
      colour: toned(GROUND[terrain], 1.035 + 0.005 * step),
    }));
  }
  /** @type {(share: number, end: number[][]) => number[]} */
  const along = (share, [a, b, c]) =>
    share < 0.5 ? between(a, b, 2 * share) : between(b, c, 2 * share - 1);
  const [near, far] = [[0, 1, 2].map(corner), [5, 4, 3].map(corner)];
  return [0.04, 0.2, 0.36, 0.56, 0.72, 0.88].map((share) => {
    const [from, to] = [share, share + 0.08];
    const points = [along(from, near), along(to, near), along(to, far), along(from, far)];
    return { points: tile.place(points), colour: "#dea72c" };
  });
}

/** @type {(centre: number[], point: number[]) => number[]} The point, drawn in onto the tile. */
function within(centre, point) {
  const [east, north] = [0, 1].map((axis) => Math.abs(point[axis] - centre[axis]));
  const reach = Math.max(east, east / 2 + (north * Math.sqrt(3)) / 2);
  return between(centre, point, Math.min(1, 0.76 / reach));
}

/** @param {Hex} hex */
export function tileOf({ hex, number, centre: [x, y], terrain }) {
  const random = scatter(hex);
  const colour = GROUND[terrain];
  const [foot, top] = [ring(6, 0.92, 0, Math.PI / 6), ring(6, 0.88, TILE_TOP, Math.PI / 6)];
  const tile = new Mason({ x, y }).patch(foot, toned(colour, 0.72)).patch(top, colour);
  tile.prop.parts.push(...markings(tile, terrain, random));
  /** @type {Prop[]} */
  const props = SCENERY[terrain].map(([model, bearing, reach, size]) => {
    const angle = ((bearing + 12 * random() - 6) * Math.PI) / 180;
    /** @type {Stand} */
    const stand = {
      x: x + reach * Math.cos(angle),
      y: y + reach * Math.sin(angle),
      z: TILE_TOP,
      turn: 2 * Math.PI * random(),
      size: size * (0.92 + 0.16 * random()),
    };
    return model(new Mason(stand), random).prop;
  });
  // Shadows that keep to the tile can be opaque, which fills faster.
  for (const prop of props.filter((_, i) => TALL.includes(SCENERY[terrain][i][0]))) {
    const points = hull(shadowOf(prop, TILE_TOP).map((point) => within([x, y, TILE_TOP], point)));
    tile.prop.parts.push({ points, colour: toned(colour, 0.8) });
  }
  return { hex, number, ground: tile.prop, top: tile.place(top), props };
}
