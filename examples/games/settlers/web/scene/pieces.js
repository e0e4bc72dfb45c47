// Roads, settlements, cities and the robber.

import { lookOf } from "../../../client.js";
import { between } from "./coast.js";
import { hull, Mason, oblong, ring, shadowOf, toned } from "./solids.js";
import { CLEARING, TILE_TOP } from "./terrain.js";

/** @import { Layout, Place } from "../types.js" */
/** @import { Prop } from "./solids.js" */
/** @typedef {{ props: Prop[], shadow: number[][] }} Piece */

const CLOAK = "#4b4468";
/** Doors look south and a little west, into the sun. */
const FACING = -1.95;
const BUILDING_SIZE = 0.92;

/** @type {(layout: Layout, place: Place) => number[]} The middle of a place. */
export function pointOf(layout, { kind, index }) {
  if (kind === "robber") return layout.hexes.find(({ hex }) => hex === index)?.centre ?? [0, 0];
  if (kind !== "road") return layout.corners[index];
  const [a, b] = layout.edges[index];
  return between(layout.corners[a], layout.corners[b], 0.5);
}

/** @type {(masons: Mason[], outline: string) => Piece} */
function finished(masons, outline) {
  const props = masons.map(({ prop }) => prop);
  for (const part of props.flatMap(({ parts }) => parts))
    if ("faces" in part) part.outline = outline;
  return { props, shadow: hull(props.flatMap((prop) => shadowOf(prop, 0))) };
}

/** @type {(centre: number[]) => Piece} The robber of the hex that has this centre. */
export function robberAt([x, y]) {
  const figure = new Mason({ x: x + CLEARING[0], y: y + CLEARING[1], z: TILE_TOP, size: 0.92 })
    .loft(ring(8, 0.21, 0), ring(8, 0.19, 0.06), CLOAK)
    .loft(ring(8, 0.17, 0.06), ring(8, 0.085, 0.44), CLOAK)
    .loft(ring(8, 0.125, 0.4), ring(8, 0.11, 0.46), "#d8433c")
    .ball([0, 0, 0.56], 0.125, "#e8c9a4")
    .loft(ring(8, 0.19, 0.62), ring(8, 0.09, 0.66), CLOAK)
    .cone(8, 0.1, 0.65, 0.8, CLOAK);
  return finished([figure], "#16121f");
}

/** @type {(layout: Layout, place: Place, seat: number) => Piece} */
export function pieceAt(layout, place, seat) {
  const [x, y] = pointOf(layout, place);
  if (place.kind === "robber") return robberAt([x, y]);
  const { colour, light, dark } = lookOf(seat);
  const outline = toned(dark, 0.4);
  if (place.kind === "road") {
    const [endX, endY] = layout.corners[layout.edges[place.index][0]];
    const road = new Mason({ x, y, turn: Math.atan2(endY - y, endX - x) });
    return finished([road.loft(oblong(0.64, 0.135, 0), oblong(0.61, 0.11, 0.1), colour)], outline);
  }
  /** @param {number} offset Sideways, for one who faces the door. */
  const wing = (offset) =>
    new Mason({
      x: x - offset * Math.sin(FACING),
      y: y + offset * Math.cos(FACING),
      turn: FACING,
      size: BUILDING_SIZE,
    });
  /** @type {(mason: Mason) => Mason} */
  const house = (mason) =>
    mason
      .box(0.3, 0.28, 0, 0.25, light, null)
      .opening(0.15, 0.1, 0, 0.16, outline)
      .opening(-0.15, 0.09, 0.08, 0.17, outline)
      .roof(0.31, 0.34, 0.24, 0.44, colour);
  if (place.kind === "settlement") return finished([house(wing(0))], outline);
  const tower = wing(-0.125)
    .box(0.3, 0.27, 0, 0.44, light, null)
    .opening(0.15, 0.08, 0.22, 0.35, outline)
    .opening(-0.15, 0.08, 0.22, 0.35, outline)
    .loft(oblong(0.34, 0.32, 0.43), [[0, 0, 0.72]], colour);
  return finished([house(wing(0.125)), tower], outline);
}
