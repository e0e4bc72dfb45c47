// What a board's file adds to its cells: terrain, regions, wrapped sides and special edges.

import { svg } from "../ui/dom.js";
import { hex, INK, LIGHT } from "./colours.js";

/** @import { Geometry } from "./geometry.js" */

const LEGEND = { size: 26, row: 42, margin: 40, letterWidth: 15, swatch: 76 };

/**
 * The terrain, dimmed so that pieces stand out. Its letter tells it apart without colour.
 * @param {Geometry} geometry
 */
export function terrain(geometry) {
  const font = { "font-size": 24, "font-weight": 700, "text-anchor": "middle", fill: LIGHT };
  return (geometry.layout.markings?.terrains ?? []).flatMap(({ rgb, mark, cells }) => {
    const points = cells.map((cell) => geometry.points[cell]);
    const d = points.map((point) => geometry.outline(0.8, point)).join("");
    const soft = { stroke: hex(rgb), "stroke-width": 13, "stroke-linejoin": "round" };
    const letters = mark && mark !== "." ? points : [];
    return [
      svg("path", { d, fill: hex(rgb), ...soft, opacity: 0.6 }),
      ...letters.map(({ x, y }) => svg("text", { x, y: y + 34, ...font, opacity: 0.7 }, mark)),
    ];
  });
}

/**
 * Borders, seams, arrows and weights.
 * @param {Geometry} geometry
 */
export function strokes({ layout, points, isFlipped }) {
  const turn = isFlipped ? -1 : 1;
  /** @type {(cell: number, offset: number[]) => number[]} */
  const place = (cell, [x, y]) => [points[cell].x + turn * x, points[cell].y + turn * y];
  /** @type {Map<string, string>} */
  const paths = new Map();
  for (const { cell, rgb, points: offsets } of layout.markings?.strokes ?? []) {
    const corners = offsets.map((offset) => place(cell, offset).join(" "));
    paths.set(hex(rgb), `${paths.get(hex(rgb)) ?? ""}M${corners.join("L")}`);
  }
  const line = { fill: "none", "stroke-width": 6, "stroke-linecap": "round" };
  const font = { "font-size": 20, "font-weight": 700, "text-anchor": "middle", fill: LIGHT };
  const halo = { stroke: INK, "stroke-width": 7, "paint-order": "stroke" };
  return [
    [...paths].map(([stroke, d]) => svg("path", { d, stroke, ...line })),
    (layout.markings?.weights ?? []).map(({ cell, at, weight }) => {
      const [x, y] = place(cell, at);
      return svg("text", { x, y: y + 7, ...font, ...halo }, weight);
    }),
  ];
}

/**
 * What the colours mean, in rows below the board.
 * @param {Geometry} geometry
 */
export function legend({ layout, width, height }) {
  const { terrains = [], legend: lines = [] } = layout.markings ?? {};
  const entries = [
    ...terrains.map(({ rgb, name }) => ({ rgb, text: name, thickness: 24 })),
    ...lines.map(({ rgb, text }) => ({ rgb, text, thickness: 6 })),
  ];
  let x = LEGEND.margin;
  let y = height + LEGEND.row / 2;
  const elements = entries.map(({ rgb, text, thickness }) => {
    const length = LEGEND.swatch + LEGEND.letterWidth * text.length;
    if (x > LEGEND.margin && x + length > width) [x, y] = [LEGEND.margin, y + LEGEND.row];
    const swatch = { d: `M${x} ${y}h30`, stroke: hex(rgb), "stroke-width": thickness };
    const label = { x: x + 40, y: y + 9, "font-size": LEGEND.size, fill: LIGHT, opacity: 0.8 };
    x += length;
    return [svg("path", swatch), svg("text", label, text)];
  });
  return { elements, bottom: entries.length ? y + LEGEND.row / 2 : height };
}

/**
 * The names of a cell's terrain and regions.
 * @type {(geometry: Geometry, cell: number) => string[]}
 */
export function areasOf({ layout }, cell) {
  const { terrains = [], regions = [] } = layout.markings ?? {};
  return [...terrains, ...regions].flatMap(({ name, cells }) => (cells.includes(cell) ? name : []));
}
