// Number tokens and harbour signs. They turn to the eye, so that they can be read from any side.

import { h } from "../../../client.js";
import { paintArt } from "../art.js";

/** @import { Harbour, Hex } from "../types.js" */
/** @import { Painter } from "./painter.js" */
/**
 * @typedef {object} Sign
 * @property {number} x
 * @property {number} y
 * @property {number} z
 * @property {number} forward How far it leans out towards the eye, clear of the scenery.
 * @property {string} key Signs with one key look the same.
 * @property {(pen: CanvasRenderingContext2D) => void} paint
 */

/** A sign is painted within this many units of the origin. */
const HALF = 56;
const RADIUS = 0.37;
/** The pips of the numbers that are printed in red. */
const BEST_PIPS = 5;
const FACES = { plain: "#fff6df", rolled: "#ffe45c", robbed: "#9d99a6" };

/** @type {Map<string, HTMLCanvasElement>} Drawing text at a new size in each frame is slow. */
const sprites = new Map();

/** @type {(pen: CanvasRenderingContext2D, x: number, y: number, radius: number, colour: string) => void} */
function dot(pen, x, y, radius, colour) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** @type {(pen: CanvasRenderingContext2D, text: string, y: number, size: number, colour: string) => void} */
function write(pen, text, y, size, colour) {
  pen.font = `800 ${size}px Inter, system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillStyle = colour;
  pen.fillText(text, 0, y, 72);
}

/** @type {(hex: Hex, state: keyof typeof FACES) => Sign} */
export function numberSign({ centre: [x, y], number, pips }, state) {
  const ink = pips === BEST_PIPS ? "#c9271e" : "#33291c";
  /** @param {CanvasRenderingContext2D} pen */
  function paint(pen) {
    dot(pen, 1, 7, 49, "#0003");
    dot(pen, 0, 4, 47, state === "robbed" ? "#5b5766" : "#bfa066");
    dot(pen, 0, -3, 47, FACES[state]);
    write(pen, String(number), 11, 56, ink);
    for (let i = 0; i < pips; i++) dot(pen, 11 * (i - (pips - 1) / 2), 25, 4.2, ink);
  }
  return { x, y, z: 0.08, forward: 0.09, key: `${number} ${state}`, paint };
}

/** @type {(harbour: Harbour, at: number[]) => Sign} */
export function harbourSign({ resource, rate }, [x, y]) {
  /** @param {CanvasRenderingContext2D} pen */
  function paint(pen) {
    dot(pen, 0, 4, 51, "#6f4622");
    dot(pen, 0, -2, 51, "#d9ab6c");
    dot(pen, 0, -2, 45, "#173846");
    write(pen, `${rate}:1`, resource ? 35 : 12, resource ? 30 : 40, "#fff6df");
    if (!resource) return;
    pen.translate(-26, -43);
    pen.scale(1.62, 1.62);
    paintArt(pen, resource);
  }
  return { x, y, z: 0, forward: 0, key: `${resource} ${rate}`, paint };
}

/** @type {(painter: Painter, sign: Sign) => void} */
export function drawSign({ pen, camera, size }, { x, y, z, forward, key, paint }) {
  const { yaw, pitch } = camera.pose;
  const [column, row, scale] = camera.project(
    x + forward * Math.sin(yaw),
    y - forward * Math.cos(yaw),
    z,
  );
  // On a small screen a sign grows, to stay legible.
  const half = Math.max(RADIUS * scale, Math.min(14, 0.5 * scale));
  const side = Math.round(1.3 ** Math.ceil(Math.log(2 * half * size.density) / Math.log(1.3)));
  let sprite = sprites.get(`${key} ${side}`);
  if (!sprite) {
    sprite = h("canvas", { width: side, height: side });
    const own = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
    own.setTransform(side / 2 / HALF, 0, 0, side / 2 / HALF, side / 2, side / 2);
    paint(own);
    sprites.set(`${key} ${side}`, sprite);
  }
  const tall = half * (0.62 + 0.38 * Math.sin(pitch));
  pen.drawImage(sprite, column - half, row - tall, 2 * half, 2 * tall);
}
