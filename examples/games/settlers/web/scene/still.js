// A position on a canvas of its own.

import { h } from "../../../client.js";
import { Camera } from "./camera.js";
import { Painter } from "./painter.js";
import { World } from "./world.js";

/** @import { Detail, Layout } from "../types.js" */

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas, alpha = false) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha }));

/** @type {(layout: Layout, detail: Detail, width: number, height: number) => HTMLCanvasElement} */
export function still(layout, detail, width, height) {
  const canvas = h("canvas", { width, height });
  const world = new World(layout);
  const camera = new Camera(world.outline);
  camera.fit({ x: 0.04 * width, y: 0.08 * height, width: 0.92 * width, height: 0.84 * height });
  world.draw(new Painter(penOf(canvas), camera, { width, height, density: 1 }), detail);
  return canvas;
}
