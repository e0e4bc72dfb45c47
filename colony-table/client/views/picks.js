// Turns picks of cells, cards, piles, colours and choices into one of the moves that the table listed.

/** @import { Gesture, Move, Step } from "../net/types.js" */

/**
 * A step as text, such as `cell 3` or `card Q♠`, so that steps can be compared.
 * @typedef {string} Key
 */

/** @type {(step: Step) => Key} */
export const keyOf = (step) => Object.entries(step)[0].join(" ");

/** @type {(gesture: Gesture | null | undefined) => Step[]} */
export function stepsOf(gesture) {
  if (!gesture) return [];
  if ("place" in gesture) return [{ cell: gesture.place }];
  if ("shift" in gesture) return [{ cell: gesture.shift.from }, { cell: gesture.shift.to }];
  if ("paint" in gesture) return [{ paint: gesture.paint }];
  return "steps" in gesture ? gesture.steps : gesture.any_order;
}

/** @param {Step[]} steps */
export const cellsOf = (steps) => steps.flatMap((step) => ("cell" in step ? [step.cell] : []));

/** @typedef {{ move: Move, steps: Step[], isOrdered: boolean }} Route One way to make a move. */

export class Picks {
  /** @type {Route[]} */
  #routes;
  /** @type {Step[]} */
  picked = [];
  /** @type {Map<Key, { step: Step, moves: Move[] }>} What can be picked now, and what it leads to. */
  next = new Map();
  /** @type {Move[]} The moves whose every step has been picked. */
  complete = [];
  /** Whether the picks are a set, which the player confirms. */
  isSet = false;

  /** @param {Move[]} moves */
  constructor(moves) {
    this.#routes = moves.flatMap((move) =>
      move.gestures.map((own) => ({ move, steps: stepsOf(own), isOrdered: !("any_order" in own) })),
    );
    this.clear();
  }

  clear() {
    this.#settle([]);
  }

  /** @param {Step} step */
  has(step) {
    return this.picked.some((own) => keyOf(own) === keyOf(step));
  }

  /**
   * Whether picking it does anything.
   * @param {Step} step
   */
  isLive(step) {
    return this.next.has(keyOf(step)) || this.has(step) || this.#startsAnother(step);
  }

  /**
   * Goes on with this step, takes it back if it was picked, or else starts again from it.
   * @param {Step} step
   * @returns {Move | undefined} The move to make, if nothing is left to choose.
   */
  pick(step) {
    const place = this.picked.findIndex((own) => keyOf(own) === keyOf(step));
    if (this.next.has(keyOf(step))) {
      this.#settle([...this.picked, step]);
      const isDecided = this.complete.length === 1 && this.next.size === 0 && !this.isSet;
      return isDecided ? this.complete[0] : undefined;
    }
    if (place >= 0) this.#settle(this.picked.toSpliced(place, this.isSet ? 1 : Infinity));
    else if (this.#startsAnother(step)) this.#settle([step]);
    else if (!this.isSet) this.clear();
    return undefined;
  }

  /**
   * A move of one step is not started while another is under way, since a slip would then make it.
   * @param {Step} step
   */
  #startsAnother(step) {
    if (this.picked.length === 0 || this.isSet) return false;
    return this.#routes.some(({ steps }) => steps.length > 1 && keyOf(steps[0]) === keyOf(step));
  }

  /** @param {Step[]} picked */
  #settle(picked) {
    const complete = new Set();
    const keys = picked.map(keyOf);
    this.picked = picked;
    this.next = new Map();
    this.isSet = false;
    for (const route of this.#routes) {
      const left = stepsLeft(route, keys);
      if (!left) continue;
      this.isSet ||= !route.isOrdered && picked.length > 0;
      if (left.length === 0) complete.add(route.move);
      for (const step of route.isOrdered ? left.slice(0, 1) : left) {
        const way = this.next.get(keyOf(step)) ?? { step, moves: [] };
        way.moves.push(route.move);
        this.next.set(keyOf(step), way);
      }
    }
    this.complete = [...complete];
  }
}

/** @type {(route: Route, picked: Key[]) => Step[] | undefined} Nothing, if the picks leave the route. */
function stepsLeft({ steps, isOrdered }, picked) {
  const left = [...steps];
  for (const key of picked) {
    const place = left.findIndex((step) => keyOf(step) === key);
    if (place < 0 || (isOrdered && place > 0)) return undefined;
    left.splice(place, 1);
  }
  return left;
}
