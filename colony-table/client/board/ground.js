// The empty board.

import { svg } from "../ui/dom.js";
import { translate } from "./geometry.js";
import { hasDeepSeat } from "./looks.js";

/** @import { Geometry } from "./geometry.js" */

const COLOURS = {
  rim: "#27505f",
  plate: "#0b1e27",
  cell: "#1b3a48",
  /** Under pieces that are too dark for the usual cells. */
  felt: "#2b7f68",
  hole: "#050e13",
  text: "#93b2bd",
};

/** @type {(d: string, colour: string, width: number) => SVGPathElement} */
const rounded = (d, colour, width) =>
  svg("path", {
    d,
    fill: colour,
    stroke: colour,
    "stroke-width": width,
    "stroke-linejoin": "round",
  });

/** @type {(layer: number, layers: number) => string} */
export const layerName = (layer, layers) =>
  layers === 2 ? ["Lower layer", "Upper layer"][layer] : `Layer ${layer + 1}`;

/**
 * Each cell's name, as the list of moves writes it. A setting shows them.
 * @param {Geometry} geometry
 */
export function cellNames({ layout, points }) {
  const names = layout.cells.map(
    ({ name, hole }, cell) => !hole && svg("text", { ...points[cell], dy: 9 }, name),
  );
  return svg("g", { class: "names", "aria-hidden": true }, names);
}

/**
 * @param {Geometry} geometry
 * @param {boolean} hasSockets Whether cells are round, as in a frame that pieces fall down.
 */
export function ground(geometry, hasSockets) {
  const { layout, points, headings } = geometry;
  const isGrid = layout.shape !== "disc";
  const open = points.filter((_, cell) => !layout.cells[cell].hole && !layout.cells[cell].absent);
  const absent = points.filter((_, cell) => layout.cells[cell].absent);
  const present = points.filter((_, cell) => !layout.cells[cell].absent);
  const holes = points.filter((_, cell) => layout.cells[cell].hole);
  const plate = present.map((point) => geometry.outline(1, point)).join("");
  const edges = layout.edges.map(
    ([a, b]) => `M${points[a].x} ${points[a].y}L${points[b].x} ${points[b].y}`,
  );
  const face = hasDeepSeat() ? COLOURS.felt : COLOURS.cell;
  const socket = hasDeepSeat() ? COLOURS.felt : COLOURS.plate;
  const cells = hasSockets
    ? open.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 41, fill: socket }))
    : rounded(open.map((point) => geometry.outline(0.8, point)).join(""), face, 13);
  const font = { fill: COLOURS.text, "font-size": 28, "font-weight": 600, "text-anchor": "middle" };
  return svg(
    "g",
    { "aria-hidden": true },
    svg("path", {
      d: absent.map((point) => geometry.outline(0.86, point)).join(""),
      fill: "none",
      stroke: COLOURS.rim,
      "stroke-width": 2.5,
      "stroke-dasharray": "6 8",
    }),
    rounded(edges.join(""), COLOURS.rim, 14),
    rounded(plate, COLOURS.rim, isGrid ? 36 : 12),
    rounded(plate, hasSockets ? COLOURS.cell : COLOURS.plate, isGrid ? 29 : 5),
    cells,
    rounded(holes.map((point) => geometry.outline(0.55, point)).join(""), COLOURS.hole, 20),
    headings.map((point, layer) =>
      svg("text", { transform: translate(point), ...font }, layerName(layer, headings.length)),
    ),
  );
}
