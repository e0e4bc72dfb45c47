// Animation that respects the wish for less of it.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const SPRING = "cubic-bezier(0.3, 1.4, 0.5, 1)";

export function prefersStillness() {
  return reduced.matches;
}

/**
 * Plays an animation that ends in the element's own style. Resolves when it is over, or at once
 * if motion is unwanted.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 * @returns {Promise<unknown>}
 */
export function animate(element, frames, timing) {
  if (prefersStillness()) return Promise.resolve();
  const animation = element.animate(frames, { fill: "backwards", easing: "ease-out", ...timing });
  return animation.finished.catch(() => "cancelled");
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
