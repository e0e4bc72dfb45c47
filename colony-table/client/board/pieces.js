// Round pieces: how they arrive, flip and leave.

import { svg } from "../ui/dom.js";
import { animate, SPRING } from "../ui/motion.js";
import { distance, PITCH, translate } from "./geometry.js";
import { shading } from "./looks.js";

/** @import { Scene } from "../net/types.js" */
/** @import { Geometry, Point } from "./geometry.js" */
/** @typedef {{ from?: number, to?: number }} Step The cells of the move that led to a scene. */

const ARRIVE_MS = 280;
const FLIP_MS = 150;
const FLIP_STAGGER_MS = 45;

export class Pieces {
  #shading = shading();
  #geometry;
  /** @type {Map<number, { seat: number, holder: SVGGElement, piece: SVGGElement }>} */
  #shown = new Map();
  element = svg("g", { "aria-hidden": true }, this.#shading.defs);

  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.#geometry = geometry;
  }

  /**
   * @param {Scene} scene
   * @param {Step} [step] Without it, nothing moves.
   */
  draw(scene, step) {
    const motions = [];
    let flips = 0;
    for (const [cell, { owner }] of scene.spots.entries()) {
      const old = this.#shown.get(cell);
      if ((old?.seat ?? null) === (owner ?? null)) continue;
      this.#shown.delete(cell);
      if (owner == null || !step) old?.holder.remove();
      if (owner == null) continue;

      const piece = this.#shading.piece(owner);
      const holder = svg("g", { transform: translate(this.#geometry.points[cell]) }, piece);
      this.#shown.set(cell, { seat: owner, holder, piece });
      this.element.append(holder);
      if (step && old) motions.push(flip(old, piece, ARRIVE_MS - 60 + flips++ * FLIP_STAGGER_MS));
      else if (step) motions.push(this.#arrive(piece, cell, scene, step));
    }
    return Promise.all(motions);
  }

  /** @type {(piece: Element, cell: number, scene: Scene, step: Step) => Promise<unknown>} */
  #arrive(piece, cell, scene, { from, to }) {
    const { points } = this.#geometry;
    const here = points[cell];
    if (cell === to && scene.gravity) return fall(piece, here.y);
    if (cell !== to || from === undefined) {
      const frames = [{ transform: "scale(0.2)", opacity: 0 }, { transform: "none" }];
      return animate(piece, frames, { duration: ARRIVE_MS, easing: SPRING });
    }
    const offset = { x: points[from].x - here.x, y: points[from].y - here.y };
    return scene.spots[from].owner == null ? leap(piece, offset) : bud(piece, offset);
  }
}

/** @type {(piece: Element, from: Point) => Promise<unknown>} */
function bud(piece, { x, y }) {
  const frames = [{ transform: `translate(${x}px, ${y}px) scale(0.55)` }, { transform: "none" }];
  return animate(piece, frames, { duration: ARRIVE_MS + 60, easing: SPRING });
}

/** @type {(piece: Element, from: Point) => Promise<unknown>} */
function leap(piece, from) {
  const lift = Math.min(distance(from, { x: 0, y: 0 }) / 5, PITCH / 2);
  const frames = [
    { transform: `translate(${from.x}px, ${from.y}px) scale(1)` },
    { transform: `translate(${from.x / 2}px, ${from.y / 2 - lift}px) scale(1.35)` },
    { transform: "translate(0, 0) scale(1)" },
  ];
  return animate(piece, frames, { duration: ARRIVE_MS, easing: "ease-in-out" });
}

/** @type {(piece: Element, depth: number) => Promise<unknown>} */
function fall(piece, depth) {
  const frames = [
    { transform: `translateY(${PITCH / 2 - depth}px)`, easing: "ease-in" },
    { transform: "none", offset: 0.7, easing: "ease-out" },
    { transform: "translateY(-14px)", offset: 0.85, easing: "ease-in" },
    { transform: "none" },
  ];
  return animate(piece, frames, { duration: 180 + 11 * Math.sqrt(depth), easing: "linear" });
}

/** @type {(old: { holder: Element, piece: Element }, piece: Element, delay: number) => Promise<unknown>} */
function flip(old, piece, delay) {
  const [flat, edgeOn] = [{ transform: "scale(1, 1)" }, { transform: "scale(0, 1.15)" }];
  const away = { delay, duration: FLIP_MS, easing: "ease-in", fill: /** @type {const} */ ("both") };
  void animate(old.piece, [flat, edgeOn], away).then(() => old.holder.remove());
  return animate(piece, [edgeOn, flat], { delay: delay + FLIP_MS, duration: FLIP_MS });
}
