// The board being drawn: a sheet of places, each with a character of a mask.

import { Stored } from "../../../client.js";
import { renamed } from "./lists.js";

/** @import { BoardSpec, Layout } from "../../../client.js" */
/** @typedef {NonNullable<Layout["markings"]>} Markings */

/**
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} grid
 * @property {number} columns
 * @property {number} rows
 * @property {number} layers
 * @property {Record<string, string | undefined>} marks By `keyOf`. A place without one has no cell.
 * @property {string} [wrap]
 * @property {string} [names] The naming scheme.
 * @property {object} [terrain] The legend of the file that it came from.
 * @property {Markings["terrains"]} [paints] How those kinds are drawn.
 * @property {import("./lists.js").Lists} [lists] That file's starts, regions and edges, by `keyOf`.
 * @property {BoardSpec["starts"]} [starts] Starts by cell names, in a draft that 1.0 stored.
 */

export const NOTHING = "_";
/** As the table lays a board out. */
const PITCH = 100;
const HEX_ROW = (PITCH * Math.sqrt(3)) / 2;

/** `spec` is the last draft that the table found to be a board. */
export const saved = new Stored("editor", /** @type {{ draft?: Draft, spec?: BoardSpec }} */ ({}));

export const drawnBoard = () => saved.get().spec;

/** @type {(layer: number, row: number, column: number) => string} */
const keyOf = (layer, row, column) => `${layer} ${row} ${column}`;

/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, i) => i);

/**
 * Every place on the sheet, from the bottom left. On a hex grid, odd rows stand half a cell right.
 * @param {Draft} draft
 * @returns {(Layout["cells"][number] & { key: string })[]}
 */
export function placesOf({ grid, columns, rows, layers }) {
  return upTo(layers).flatMap((layer) =>
    upTo(rows).flatMap((y) =>
      upTo(columns).map((column) => ({
        key: keyOf(layer, y, column),
        name: `${layers > 1 ? `layer ${layer + 1}, ` : ""}row ${y + 1}, column ${column + 1}`,
        x: grid === "hex" ? 2 * column + (y % 2) : column,
        y,
        layer,
        at:
          grid === "hex"
            ? [PITCH * (column + (y % 2) / 2), HEX_ROW * (rows - 1 - y)]
            : [PITCH * column, PITCH * (rows - 1 - y)],
        hole: false,
        start: null,
      })),
    ),
  );
}

/** @type {(draft: Draft, cells: Layout["cells"]) => Layout} */
export function layoutOf({ grid, layers }, cells) {
  const [width, height] = [0, 1].map((axis) => Math.max(...cells.map(({ at }) => at[axis])));
  const shape = grid === "hex" ? "hex" : "square";
  return { name: null, grid: null, layers, shape, width, height, cells, edges: [] };
}

/**
 * The keys of the places that have a cell or a hole, in the order of the board's indices.
 * @param {Draft} draft
 */
export const keysOf = (draft) =>
  placesOf(draft).flatMap(({ key }) => ((draft.marks[key] ?? NOTHING) === NOTHING ? [] : key));

/**
 * A draft's lists, in the names that its cells have on this board.
 * @param {Draft} draft
 * @param {Layout} board
 */
export function listsOf(draft, { cells }) {
  const names = keysOf(draft).map(
    (key, i) => /** @type {[string, string]} */ ([key, cells[i].name]),
  );
  return renamed(
    draft.lists ?? {},
    new Map(names.filter((_, i) => !cells[i].hole)),
    new Map(names),
  );
}

/**
 * All but the lists, which need the names that the table gives this board's cells.
 * @param {Draft} draft
 * @returns {BoardSpec}
 */
export function specOf({ name, grid, columns, rows, layers, marks, starts, wrap, names, terrain }) {
  /** @type {(layer: number, row: number) => string} */
  const line = (layer, row) =>
    (grid === "hex" && row % 2 ? " " : "") +
    upTo(columns)
      .map((column) => marks[keyOf(layer, row, column)] ?? NOTHING)
      .join(" ");
  const masks = upTo(layers).map((layer) =>
    upTo(rows)
      .reverse()
      .map((row) => `${line(layer, row)}\n`)
      .join(""),
  );
  return {
    name: name.trim() || undefined,
    grid,
    ...(layers > 1 ? { layers: masks } : { mask: masks[0] }),
    starts,
    wrap: wrap || undefined,
    names,
    terrain,
  };
}

/**
 * @param {Layout} board It has a grid.
 * @param {BoardSpec} [spec]
 * @returns {Draft}
 */
export function draftOf({ name, grid, cells, markings }, spec = {}) {
  const isHex = grid === "hex";
  const bottom = Math.min(...cells.map(({ y }) => y));
  const unshifted = cells.map(({ x, y }) => (isHex ? x - ((y - bottom) % 2) : x));
  const left = Math.min(...unshifted);
  const columns = unshifted.map((x) => (x - left) / (isHex ? 2 : 1));
  const keys = cells.map(({ y, layer }, i) => keyOf(layer, y - bottom, columns[i]));
  const paints = markings?.terrains ?? [];
  const letters = new Map(paints.flatMap(({ mark, cells }) => cells.map((cell) => [cell, mark])));
  const marks = cells.map(({ hole, start }, i) => [
    keys[i],
    hole ? "#" : String(start ?? letters.get(i) ?? "."),
  ]);
  const byName = new Map(cells.map((cell, i) => [cell.name, keys[i]]));
  return {
    name: name ?? "",
    grid: grid ?? "square",
    columns: 1 + Math.max(...columns),
    rows: 1 + Math.max(...cells.map(({ y }) => y - bottom)),
    layers: 1 + Math.max(...cells.map(({ layer }) => layer)),
    marks: Object.fromEntries(marks),
    wrap: spec.wrap,
    names: spec.names,
    terrain: spec.terrain,
    paints: paints.map((paint) => ({ ...paint, cells: [] })),
    lists: renamed(spec, byName, byName),
  };
}
