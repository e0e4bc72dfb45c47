// Draws any scene of cells. It knows no rule: it shows what it is handed.

import { fill, set, svg } from "../ui/dom.js";
import { Geometry } from "./geometry.js";
import { cellNames, ground } from "./ground.js";
import { lookOf } from "./looks.js";
import { drawMarks } from "./marks.js";
import { Pieces } from "./pieces.js";
import { Targets } from "./targets.js";
import { Tiles } from "./tiles.js";

/** @import { Layout, Scene } from "../net/types.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Step } from "./pieces.js" */
/** @import { Pointing } from "./targets.js" */

export class Board {
  #under = svg("g", { "aria-hidden": true });
  #over = svg("g", { "aria-hidden": true });
  #contents;
  #ground;

  /**
   * @param {Layout} layout
   * @param {Scene} scene
   * @param {{ isStacked?: boolean, pointing?: Pointing }} [options] Without `pointing`, a picture.
   */
  constructor(layout, scene, { isStacked = false, pointing } = {}) {
    this.geometry = new Geometry(layout, isStacked);
    this.scene = scene;
    this.targets = pointing && new Targets(this.geometry, pointing);
    this.#contents = scene.palette.length ? new Tiles(this.geometry) : new Pieces(this.geometry);
    this.#ground = svg("g", {}, ground(this.geometry, scene.gravity));
    this.element = svg(
      "svg",
      {
        class: "board",
        viewBox: `0 0 ${this.geometry.width} ${this.geometry.height}`,
        "font-family": "Inter, system-ui, sans-serif",
        role: pointing ? "application" : "img",
        "aria-label": pointing ? "Board. Arrow keys move, Enter picks." : "Board",
        "--columns": this.geometry.width / 100,
      },
      this.#ground,
      pointing && cellNames(this.geometry),
      this.#under,
      this.#contents.element,
      this.#over,
      this.targets?.element,
    );
    void this.draw(scene);
  }

  /**
   * Resolves when the pieces have come to rest.
   * @param {Scene} scene
   * @param {Step} [step] The move to animate.
   */
  draw(scene, step) {
    this.scene = scene;
    return this.#contents.draw(scene, step);
  }

  /** Draws the empty board again, after cells of its layout have been opened or closed. */
  reshape() {
    fill(this.#ground, ground(this.geometry, this.scene.gravity));
  }

  /** @param {Marks} marks */
  mark(marks) {
    const winning = this.scene.spots.flatMap((spot, cell) => (spot.marked ? [cell] : []));
    const { under, over } = drawMarks(this.geometry, { winning, ...marks }, this.scene.gravity);
    fill(this.#under, under);
    fill(this.#over, over);
  }

  /**
   * A cell's name and what is on it.
   * @param {number} cell
   */
  describe(cell) {
    const { name, hole, absent } = this.geometry.layout.cells[cell];
    const { owner, paint } = this.scene.spots[cell];
    const colour = paint != null && this.scene.palette[paint].name;
    const contents = [
      absent && "no cell",
      hole && "hole",
      owner != null && lookOf(owner).name,
      colour,
    ].filter(Boolean);
    return `${name}, ${contents.join(", ") || "empty"}`;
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
