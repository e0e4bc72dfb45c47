// Where a board's cells are drawn. Neighbours on a grid are `PITCH` apart.

/** @import { BoardDrawing } from "../net/types.js" */
/**
 * A board as the table sends it. An editor's also has places where a cell could be.
 * @typedef {Omit<BoardDrawing, "cells"> & {
 *   cells: (BoardDrawing["cells"][number] & { absent?: boolean })[]
 * }} Layout
 */
/** @typedef {{ x: number, y: number }} Point */

export const PITCH = 100;
const MARGIN = 84;
const LABEL_HEIGHT = 56;

/** @type {(corners: number, radius: number, turn: number) => Point[]} */
const regular = (corners, radius, turn) =>
  Array.from({ length: corners }, (_, i) => {
    const angle = turn + (2 * Math.PI * i) / corners;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });

const OUTLINES = {
  hex: regular(6, PITCH / Math.sqrt(3), Math.PI / 6),
  square: regular(4, PITCH / Math.sqrt(2), Math.PI / 4),
  disc: regular(20, PITCH / 2, 0),
};

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} point */
export const translate = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

export class Geometry {
  /**
   * @param {Layout} layout
   * @param {boolean} isStacked Whether layers stand above each other, or side by side.
   * @param {boolean} isFlipped Whether the board is turned round.
   */
  constructor(layout, isStacked, isFlipped) {
    const layers = 1 + Math.max(...layout.cells.map((cell) => cell.layer));
    const heading = layers > 1 ? LABEL_HEIGHT : 0;
    const width = layout.width + 2 * MARGIN;
    const height = layout.height + 2 * MARGIN + heading;
    const origins = Array.from({ length: layers }, (_, layer) =>
      isStacked ? { x: 0, y: (layers - 1 - layer) * height } : { x: layer * width, y: 0 },
    );

    this.layout = layout;
    this.isFlipped = isFlipped;
    this.corners = OUTLINES[layout.shape];
    this.width = isStacked ? width : width * layers;
    this.height = isStacked ? height * layers : height;
    /** Where each layer's name goes, if there are several. */
    this.headings = heading ? origins.map(({ x, y }) => ({ x: x + width / 2, y: y + 46 })) : [];
    this.points = layout.cells.map(({ at: [x, y], layer }) => ({
      x: origins[layer].x + MARGIN + (isFlipped ? layout.width - x : x),
      y: origins[layer].y + MARGIN + heading + (isFlipped ? layout.height - y : y),
    }));
  }

  /**
   * A cell's outline as path data.
   * @param {number} scale
   * @param {Point} [centre]
   */
  outline(scale, centre = { x: 0, y: 0 }) {
    const corners = this.corners.map(
      ({ x, y }) => `${(centre.x + x * scale).toFixed(1)} ${(centre.y + y * scale).toFixed(1)}`,
    );
    return `M${corners.join("L")}z`;
  }

  /**
   * The border round a set of cells, as path data.
   * @param {number[]} cells
   */
  border(cells) {
    /** @type {Map<string, string>} */
    const sides = new Map();
    for (const { x, y } of cells.map((cell) => this.points[cell])) {
      const corners = this.corners.map((at) => `${Math.round(x + at.x)} ${Math.round(y + at.y)}`);
      corners.forEach((from, i) => {
        const to = corners[(i + 1) % corners.length];
        // A side that two of the cells share is walked once in each direction.
        if (!sides.delete(`${to},${from}`)) sides.set(`${from},${to}`, `M${from}L${to}`);
      });
    }
    return [...sides.values()].join("");
  }

  /**
   * The nearest of `cells` in a direction from `from`, keeping to its row or column where it can.
   * @param {number} from
   * @param {Point} direction
   * @param {number[]} cells
   */
  towards(from, direction, cells) {
    let [best, least] = [from, Infinity];
    for (const cell of cells) {
      const dx = this.points[cell].x - this.points[from].x;
      const dy = this.points[cell].y - this.points[from].y;
      const ahead = dx * direction.x + dy * direction.y;
      const aside = dx * direction.y - dy * direction.x;
      // The slight lean makes up and down undo each other on a hex grid.
      const cost = ahead + 2 * Math.abs(aside) + aside / 100;
      if (ahead > 1 && cost < least) [best, least] = [cell, cost];
    }
    return best;
  }
}
