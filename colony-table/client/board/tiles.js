// Coloured tiles, and the territories that spread over them.

import { fill, svg } from "../ui/dom.js";
import { animate, SPRING } from "../ui/motion.js";
import { hex, INK, LIGHT } from "./colours.js";
import { translate } from "./geometry.js";
import { lookOf, tileMark } from "./looks.js";

/** @import { Scene } from "../net/types.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Path } from "./pieces.js" */

/** More tiles than this change at once without motion, which would stutter. */
const MOST_ANIMATED = 150;

/**
 * Whether a spot's owner has the tile itself, and not a piece on it.
 * @type {(spot: Scene["spots"][number]) => boolean}
 */
export const isTerritory = ({ paint, kind }) => paint != null && kind == null;

export class Tiles {
  #geometry;
  /** @type {{ holder: SVGGElement, paint?: number | null, owner?: number | null, number?: number | null }[]} */
  #shown;
  #borders = svg("g", { fill: "none", "stroke-linecap": "round" });

  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.#geometry = geometry;
    this.#shown = geometry.points.map((at) => ({ holder: svg("g", { transform: translate(at) }) }));
    const holders = this.#shown.map(({ holder }) => holder);
    this.element = svg("g", { "aria-hidden": true }, holders, this.#borders);
  }

  /**
   * @param {Scene} scene
   * @param {Path} [motion] Without it, nothing moves.
   */
  draw(scene, motion) {
    /** @type {Element[]} */
    const gained = [];
    for (const [cell, { owner, paint, number }] of scene.spots.entries()) {
      const old = this.#shown[cell];
      if (old.paint === paint && old.owner === owner && old.number === number) continue;
      const tile = paint != null && this.#tile(scene, paint, owner, number);
      fill(old.holder, tile);
      if (tile && owner != null && old.owner !== owner) gained.push(tile);
      this.#shown[cell] = { holder: old.holder, paint, owner, number };
    }
    const owners = scene.spots.map((spot) => (isTerritory(spot) ? spot.owner : undefined));
    const seats = new Set(owners.flatMap((owner) => owner ?? []));
    fill(
      this.#borders,
      [...seats].sort((a, b) => a - b).map((seat) => this.#border(owners, seat)),
    );
    if (!motion || gained.length > MOST_ANIMATED) return Promise.resolve([]);
    const frames = [{ transform: "scale(0.3) rotate(-45deg)" }, { transform: "none" }];
    const pop = (/** @type {Element} */ tile, /** @type {number} */ i) =>
      animate(tile, frames, { duration: 300, delay: (200 * i) / gained.length, easing: SPRING });
    return Promise.all(gained.map(pop));
  }

  /** @type {(scene: Scene, paint: number, owner?: number | null, number?: number | null) => SVGGElement} */
  #tile({ palette }, paint, owner, number) {
    const colour = hex(palette[paint].rgb);
    if (owner != null) {
      const land = svg("path", { d: this.#geometry.outline(1.02), fill: colour });
      const disc = svg("circle", { r: 23, fill: INK, opacity: 0.85 });
      const { mark, colour: own } = lookOf(owner);
      return svg("g", {}, land, disc, svg("path", { d: mark, fill: own, transform: "scale(0.9)" }));
    }
    const soft = { stroke: colour, "stroke-width": 20, "stroke-linejoin": "round" };
    const face = svg("path", { d: this.#geometry.outline(0.7), fill: colour, ...soft });
    if (number != null) {
      const font = { "font-size": 30, "font-weight": 700, "text-anchor": "middle", fill: INK };
      const disc = svg("circle", { r: 24, fill: LIGHT });
      return svg("g", {}, face, disc, svg("text", { y: 11, ...font }, number));
    }
    // Neutral tiles stand back, so that the territories stand out.
    return svg(
      "g",
      {},
      face,
      svg("path", { d: this.#geometry.outline(0.95), fill: INK, opacity: 0.22 }),
      tileMark(palette, paint),
    );
  }

  /** @type {(owners: (number | null | undefined)[], seat: number) => SVGPathElement[]} */
  #border(owners, seat) {
    const d = this.#geometry.border(
      owners.flatMap((owner, cell) => (owner === seat ? [cell] : [])),
    );
    return [
      svg("path", { d, stroke: INK, "stroke-width": 22 }),
      svg("path", { d, stroke: lookOf(seat).light, "stroke-width": 9 }),
    ];
  }
}
