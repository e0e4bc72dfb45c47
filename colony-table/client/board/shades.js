// The light and dark cells of a chequered board, and the numbers that stand on cells.

import { svg } from "../ui/dom.js";
import { INK, LIGHT } from "./colours.js";

/** @import { Scene } from "../net/types.js" */
/** @import { Geometry } from "./geometry.js" */

const SHADES = { light: "#dce4dc", dark: "#6b97a3" };

/** @param {Scene} scene */
export const isChequered = ({ spots }) => spots.some(({ shaded }) => shaded);

/** @type {(geometry: Geometry, scene: Scene) => SVGElement[]} */
export function shades(geometry, scene) {
  if (!isChequered(scene)) return [];
  const { points, layout } = geometry;
  return [false, true].map((isShaded) => {
    const own = points.filter(
      (_, cell) => !layout.cells[cell].hole && !!scene.spots[cell].shaded === isShaded,
    );
    const d = own.map((point) => geometry.outline(1, point)).join("");
    return svg("path", { d, fill: isShaded ? SHADES.dark : SHADES.light });
  });
}

/** @type {(geometry: Geometry, scene: Scene) => SVGElement[]} A tile shows its own number. */
export function numbers({ points }, scene) {
  return scene.spots.flatMap(({ number, owner, kind, paint }, cell) => {
    if (number == null || paint != null) return [];
    const isBesidePiece = owner != null || kind != null;
    const [offset, radius] = isBesidePiece ? [27, 19] : [0, 27];
    const [x, y] = [points[cell].x + offset, points[cell].y + offset];
    const font = { "font-size": 1.2 * radius, "font-weight": 700, "text-anchor": "middle" };
    return [
      svg("circle", { cx: x, cy: y, r: radius, fill: LIGHT }),
      svg("text", { x, y: y + 0.43 * radius, fill: INK, ...font }, number),
    ];
  });
}

/**
 * The letters and numbers along two edges of a chequered grid of squares, whose cells are named `a1` on.
 * @type {(geometry: Geometry, scene: Scene) => SVGElement[]}
 */
export function coordinates({ layout, points, headings }, scene) {
  if (layout.shape !== "square" || headings.length || !isChequered(scene)) return [];
  const left = Math.min(...points.map(({ x }) => x));
  const bottom = Math.max(...points.map(({ y }) => y));
  return points.flatMap(({ x, y }, cell) => {
    const [, column, row] = /^([a-z]+)(\d+)$/.exec(layout.cells[cell].name) ?? [];
    if (!column) return [];
    const font = { "font-size": 17, "font-weight": 700, fill: INK, opacity: 0.65 };
    return [
      ...(x === left ? [svg("text", { x: x - 46, y: y - 32, ...font }, row)] : []),
      ...(y === bottom
        ? [svg("text", { x: x + 46, y: y + 45, "text-anchor": "end", ...font }, column)]
        : []),
    ];
  });
}
