// Animation that is drawn by hand.

import { prefersStillness } from "../../../client.js";

/**
 * Calls `step` once a frame with a share that rises to 1; at once if nobody would see the motion.
 * @param {number} ms
 * @param {(share: number) => void} step
 * @returns {Promise<void>}
 */
export function tween(ms, step) {
  if (prefersStillness() || document.hidden) return Promise.resolve(step(1));
  const start = performance.now();
  step(0);
  return new Promise((resolve) => {
    let request = requestAnimationFrame(function next() {
      step(Math.min(1, (performance.now() - start) / ms));
      request = requestAnimationFrame(next);
    });
    // A tab that is hidden meanwhile gets no frames, and must not hold the game up.
    setTimeout(() => {
      cancelAnimationFrame(request);
      resolve(step(1));
    }, ms);
  });
}

/** @param {number} share */
export const easedOut = (share) => 1 - (1 - share) ** 3;

/** @type {(share: number) => number} The height, from 1 to 0, of a fall with one bounce. */
export const falling = (share) =>
  share < 0.65 ? 1 - (share / 0.65) ** 2 : 0.14 * Math.sin((Math.PI * (share - 0.65)) / 0.35);
