// Draws any scene of cells. It knows no rule: it shows what it is handed.

import { fill, set, svg } from "../ui/dom.js";
import { Geometry } from "./geometry.js";
import { cellNames, ground } from "./ground.js";
import { lookOf } from "./looks.js";
import { areasOf, legend, strokes, terrain } from "./markings.js";
import { drawMarks } from "./marks.js";
import { Pieces } from "./pieces.js";
import { coordinates, numbers, shades } from "./shades.js";
import { Targets } from "./targets.js";
import { Tiles } from "./tiles.js";

/** @import { Scene } from "../net/types.js" */
/** @import { Layout } from "./geometry.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Path } from "./pieces.js" */
/** @import { Pointing } from "./targets.js" */

export class Board {
  #under = svg("g", { "aria-hidden": true });
  #over = svg("g", { "aria-hidden": true });
  #shades = svg("g", { "aria-hidden": true });
  #numbers = svg("g", { "aria-hidden": true });
  #terrain = svg("g", { "aria-hidden": true });
  #strokes = svg("g", { "aria-hidden": true });
  #tiles;
  #hasLegend;
  #pieces;
  #ground;

  /**
   * @param {Layout} layout
   * @param {Scene} scene
   * @param {{ isStacked?: boolean, pointing?: Pointing }} [options] Without `pointing`, a picture.
   */
  constructor(layout, scene, { isStacked = false, pointing } = {}) {
    this.geometry = new Geometry(layout, isStacked, !!scene.flipped);
    this.scene = scene;
    this.targets = pointing && new Targets(this.geometry, pointing);
    this.#tiles = scene.palette.length ? new Tiles(this.geometry) : undefined;
    this.#pieces = new Pieces(this.geometry);
    this.#ground = svg("g");
    this.#hasLegend = !!pointing;
    this.element = svg(
      "svg",
      {
        class: "board",
        "font-family": "Inter, system-ui, sans-serif",
        role: pointing ? "application" : "img",
        "aria-label": pointing ? "Board. Arrow keys move, Enter picks." : "Board",
        "--columns": this.geometry.width / 100,
      },
      this.#ground,
      this.#shades,
      this.#terrain,
      pointing && cellNames(this.geometry),
      this.#under,
      this.#tiles?.element,
      this.#strokes,
      this.#pieces.element,
      this.#numbers,
      this.#over,
      this.targets?.element,
    );
    this.reshape();
    void this.draw(scene);
  }

  /**
   * Resolves when the pieces have come to rest.
   * @param {Scene} scene
   * @param {Path} [motion] The move to animate.
   */
  draw(scene, motion) {
    this.scene = scene;
    fill(this.#shades, shades(this.geometry, scene), coordinates(this.geometry, scene));
    fill(this.#numbers, numbers(this.geometry, scene));
    return Promise.all([this.#tiles?.draw(scene, motion), this.#pieces.draw(scene, motion)]);
  }

  /** Draws the empty board again, after the cells or markings of its layout have changed. */
  reshape() {
    const { geometry } = this;
    const key = this.#hasLegend ? legend(geometry) : { elements: [], bottom: geometry.height };
    fill(this.#ground, ground(geometry, this.scene.gravity));
    fill(this.#terrain, terrain(geometry));
    fill(this.#strokes, strokes(geometry), key.elements);
    set(this.element, { viewBox: `0 0 ${geometry.width} ${key.bottom}` });
  }

  /** @param {Marks} marks */
  mark(marks) {
    const winning = this.scene.spots.flatMap((spot, cell) => (spot.marked ? [cell] : []));
    const { under, over } = drawMarks(this.geometry, { winning, ...marks }, this.scene);
    fill(this.#under, under);
    fill(this.#over, over);
  }

  /**
   * A cell's name and what is on it.
   * @param {number} cell
   */
  describe(cell) {
    const { name, hole, absent } = this.geometry.layout.cells[cell];
    const { owner, kind, paint, number } = this.scene.spots[cell] ?? {};
    const colour = this.scene.palette[paint ?? -1];
    const piece = [owner != null && lookOf(owner).name, this.scene.kinds?.[kind ?? -1]?.name];
    const contents = [
      absent && "no cell",
      hole && "hole",
      piece.filter(Boolean).join(" "),
      colour?.name,
      number?.toString(),
    ].filter(Boolean);
    return [name, contents.join(", ") || "empty", ...areasOf(this.geometry, cell)].join(", ");
  }
}

/**
 * A small picture beside a label that says the same.
 * @param {Layout} layout
 * @param {Scene} scene
 */
export function thumbnail(layout, scene) {
  return set(new Board(layout, scene).element, { "aria-hidden": true });
}
