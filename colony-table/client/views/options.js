// Looks up the legal moves that the table listed, by the gestures that make them.

/** @import { Frame, Gesture, Layout, Move } from "../net/types.js" */
/** @import { Step } from "../board/pieces.js" */

/**
 * @param {Gesture | null | undefined} gesture
 * @returns {Step}
 */
export const stepOf = (gesture) => gesture?.shift ?? { to: gesture?.place };

export class Options {
  #layout;
  #scene;
  /** @type {Map<number, Move>} By cell. */
  places = new Map();
  /** @type {Map<number, Map<number, Move>>} By piece, then by target. */
  shifts = new Map();
  /** @type {Map<number, Move>} By index into the palette. */
  paints = new Map();

  /**
   * @param {Layout} layout
   * @param {Pick<Frame, "scene" | "moves">} frame
   */
  constructor(layout, { scene, moves = [] }) {
    this.#layout = layout;
    this.#scene = scene;
    for (const move of moves) {
      for (const { place, shift, paint } of move.gestures ?? []) {
        if (place !== undefined) this.places.set(place, move);
        if (paint !== undefined) this.paints.set(paint, move);
        if (shift)
          this.shifts.set(
            shift.from,
            (this.shifts.get(shift.from) ?? new Map()).set(shift.to, move),
          );
      }
    }
  }

  /**
   * Where a piece lands if one points at a cell.
   * @param {number} cell
   */
  landing(cell) {
    if (this.places.has(cell)) return cell;
    if (!this.#scene.gravity) return undefined;
    const { cells } = this.#layout;
    const { x, layer } = cells[cell];
    return [...this.places.keys()].find((to) => cells[to].x === x && cells[to].layer === layer);
  }

  /**
   * The move that pointing at a cell makes.
   * @param {number} cell
   * @param {number} [selected] The piece in hand.
   */
  at(cell, selected) {
    if (selected !== undefined) return this.shifts.get(selected)?.get(cell);
    const landing = this.landing(cell);
    if (landing !== undefined) return this.places.get(landing);
    const { paint } = this.#scene.spots[cell];
    return paint == null ? undefined : this.paints.get(paint);
  }

  /**
   * A piece's targets: those that can also be reached by placing, and the rest.
   * @param {number} [selected]
   */
  reach(selected) {
    const targets = selected === undefined ? [] : [...(this.shifts.get(selected) ?? [])];
    const near = targets.filter(([to, move]) => this.places.get(to) === move).map(([to]) => to);
    return { near, far: targets.map(([to]) => to).filter((to) => !near.includes(to)) };
  }

  /**
   * The move that a digit key makes: a colour, or under gravity a column.
   * @param {number} number From 1.
   */
  numbered(number) {
    if (!this.#scene.gravity) return this.paints.get(number - 1);
    return [...this.places.values()].find((move) => move.text === String(number));
  }
}
