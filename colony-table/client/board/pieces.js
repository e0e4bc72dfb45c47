// Pieces: how they arrive, move, flip and leave.

import { svg } from "../ui/dom.js";
import { animate, SPRING } from "../ui/motion.js";
import { distance, PITCH, translate } from "./geometry.js";
import { pieceMaker } from "./looks.js";
import { isTerritory } from "./tiles.js";

/** @import { Scene } from "../net/types.js" */
/** @import { Geometry, Point } from "./geometry.js" */
/** @typedef {{ from?: number, to?: number }} Path The first and last cell of a move. */
/** @typedef {{ look: string, holder: SVGGElement, piece: SVGGElement }} Shown */

const ARRIVE_MS = 280;
const FLIP_MS = 150;
const FLIP_STAGGER_MS = 45;

export class Pieces {
  #maker = pieceMaker();
  #geometry;
  /** @type {Map<number, Shown>} */
  #shown = new Map();
  element = svg("g", { "aria-hidden": true }, this.#maker.defs);

  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.#geometry = geometry;
  }

  /**
   * @param {Scene} scene
   * @param {Path} [motion] Without it, nothing moves.
   */
  draw(scene, motion) {
    const { gone, come } = this.#replace(scene);
    if (!motion) {
      for (const { holder } of gone.values()) holder.remove();
      return Promise.resolve([]);
    }
    const motions = [];
    let flips = 0;
    for (const [cell, { look, piece }] of come) {
      const old = gone.get(cell);
      // A second piece that moves, such as a castling rook, comes from where its like has left.
      const twin = [...gone].find(([at, own]) => own.look === look && !come.has(at));
      const from = cell === motion.to ? motion.from : scene.kinds?.length ? twin?.[0] : undefined;
      if (old && from === undefined) {
        motions.push(flip(old, piece, ARRIVE_MS - 60 + flips++ * FLIP_STAGGER_MS));
        gone.delete(cell);
      } else motions.push(this.#arrive(piece, scene, from, cell, cell === motion.to));
    }
    for (const [cell, { look, holder, piece }] of gone) {
      const hasMoved =
        cell === motion.from ||
        (!!scene.kinds?.length && [...come.values()].some((own) => own.look === look));
      if (hasMoved) holder.remove();
      else motions.push(fade(piece).then(() => holder.remove()));
    }
    return Promise.all(motions);
  }

  /**
   * Adds the pieces that are new, and gives those with the ones that they outdate, by cell.
   * @param {Scene} scene
   */
  #replace(scene) {
    /** @type {Record<"gone" | "come", Map<number, Shown>>} */
    const changes = { gone: new Map(), come: new Map() };
    for (const [cell, spot] of scene.spots.entries()) {
      const { owner, kind } = spot;
      const hasPiece = (owner != null || kind != null) && !isTerritory(spot);
      const look = hasPiece ? `${owner} ${scene.kinds?.[kind ?? -1]?.name}` : undefined;
      const old = this.#shown.get(cell);
      if (old?.look === look) continue;
      this.#shown.delete(cell);
      if (old) changes.gone.set(cell, old);
      if (!look) continue;
      const piece = this.#maker.piece(owner, scene.kinds?.[kind ?? -1]);
      const holder = svg("g", { transform: translate(this.#geometry.points[cell]) }, piece);
      this.#shown.set(cell, { look, holder, piece });
      changes.come.set(cell, { look, holder, piece });
      this.element.append(holder);
    }
    return changes;
  }

  /** @type {(piece: Element, scene: Scene, from: number | undefined, to: number, isMoved: boolean) => Promise<unknown>} */
  #arrive(piece, scene, from, to, isMoved) {
    const { points } = this.#geometry;
    if (isMoved && scene.gravity) return fall(piece, points[to].y);
    if (from === undefined) {
      const frames = [{ transform: "scale(0.2)", opacity: 0 }, { transform: "none" }];
      return animate(piece, frames, { duration: ARRIVE_MS, easing: SPRING });
    }
    const offset = { x: points[from].x - points[to].x, y: points[from].y - points[to].y };
    if (scene.kinds?.length) return slide(piece, offset);
    return scene.spots[from].owner == null ? leap(piece, offset) : bud(piece, offset);
  }
}

/** @param {Element} piece */
function fade(piece) {
  return animate(piece, [{}, { opacity: 0 }], {
    duration: ARRIVE_MS,
    easing: "ease-in",
    fill: "both",
  });
}

/** @type {(piece: Element, from: Point) => Promise<unknown>} */
function slide(piece, { x, y }) {
  const frames = [{ transform: `translate(${x}px, ${y}px)` }, { transform: "none" }];
  return animate(piece, frames, { duration: ARRIVE_MS, easing: "ease-in-out" });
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
