// Piles of resources.

/** @import { Pile, Resource } from "./types.js" */

/** @type {Resource[]} */
export const RESOURCES = ["wood", "brick", "wool", "grain", "ore"];

/** @param {Pile} pile */
export const total = (pile) => RESOURCES.reduce((sum, kind) => sum + (pile[kind] ?? 0), 0);

/** @param {Pile} pile */
export const kindsIn = (pile) => RESOURCES.filter((kind) => pile[kind]);

/** @type {(pile: Pile) => Resource[]} A resource for each card. */
export const spread = (pile) => RESOURCES.flatMap((kind) => Array(pile[kind] ?? 0).fill(kind));

/** @param {Pile} pile */
export const pileText = (pile) =>
  kindsIn(pile)
    .map((kind) => `${pile[kind]} ${kind}`)
    .join(", ");
