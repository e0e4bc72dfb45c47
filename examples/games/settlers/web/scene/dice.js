// Two dice that tumble, on a small canvas of their own.

import { h, set } from "../../../client.js";
import { hull } from "./solids.js";
import { penOf } from "./still.js";
import { easedOut, tween } from "./tween.js";

const [WIDTH, HEIGHT, DENSITY] = [150, 130, 2];
const HALF_SIDE = 20;
const TILT = -0.44;
const ROLL_MS = 700;
/** The pips of each face, on a grid of three by three. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const LOOKS = [
  { hue: 42, saturation: 80, lightness: 94, pip: "#33291c", x: 43, turn: 0.42 },
  { hue: 4, saturation: 72, lightness: 56, pip: "#fff6df", x: 106, turn: -0.3 },
];

/** @type {(vector: number[], axis: number, angle: number) => number[]} */
function turned(vector, axis, angle) {
  const [u, v, cos, sin] = [(axis + 1) % 3, (axis + 2) % 3, Math.cos(angle), Math.sin(angle)];
  return vector
    .with(u, vector[u] * cos - vector[v] * sin)
    .with(v, vector[u] * sin + vector[v] * cos);
}

/** @type {(pen: CanvasRenderingContext2D, look: typeof LOOKS[0], top: number, left: number) => void} */
function drawDie(pen, { hue, saturation, lightness, pip, x, turn }, top, left) {
  const tone = (/** @type {number} */ light) =>
    `hsl(${hue} ${saturation * light}% ${lightness * light}%)`;
  const axes = [0, 1, 2].map((axis) => {
    const tumbled = turned(turned([0, 0, 0].with(axis, 1), 0, 9 * left), 1, 17 * turn * left);
    return turned(turned(tumbled, 2, turn + 3 * left), 0, TILT);
  });
  const hop = 52 * left ** 0.7 * Math.abs(Math.cos(3.5 * Math.PI * left ** 0.6));
  const [column, row] = [x - 14 * left, HEIGHT - 42 - hop];
  pen.setTransform(DENSITY, 0, 0, DENSITY, 0, 0);
  pen.beginPath();
  pen.ellipse(column + 4, HEIGHT - 27, 29 - hop / 5, 17 - hop / 8, 0, 0, 2 * Math.PI);
  pen.fillStyle = "#04182655";
  pen.fill();

  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
    [0, 1].map((part) =>
      axes.reduce((sum, axis, i) => sum + axis[part] * (bits & (1 << i) ? 1 : -1), 0),
    ),
  );
  // A smaller cube, stroked with round joins, is a cube with rounded edges.
  pen.beginPath();
  for (const [a, b] of hull(corners))
    pen.lineTo(column + 0.8 * HALF_SIDE * a, row - 0.8 * HALF_SIDE * b);
  pen.closePath();
  pen.fillStyle = pen.strokeStyle = tone(0.8);
  pen.lineJoin = "round";
  pen.lineWidth = 0.52 * HALF_SIDE;
  pen.fill();
  pen.stroke();

  // Opposite faces add up to 7.
  const values = [...[1, 2, 3].filter((value) => value !== top && value !== 7 - top), top];
  axes.forEach((axis, i) => {
    const side = Math.sign(axis[2]);
    const [normal, u, v] = [axis.map((part) => part * side), axes[(i + 1) % 3], axes[(i + 2) % 3]];
    const size = HALF_SIDE * DENSITY;
    const [centreX, centreY] = [
      column * DENSITY + size * normal[0],
      row * DENSITY - size * normal[1],
    ];
    pen.setTransform(size * u[0], -size * u[1], size * v[0], -size * v[1], centreX, centreY);
    pen.beginPath();
    pen.roundRect(-0.88, -0.88, 1.76, 1.76, 0.28);
    pen.fillStyle = tone(0.8 + 0.14 * normal[2] + 0.17 * normal[1] - 0.08 * normal[0]);
    pen.fill();
    // Fainter at the sides, so that the top is what is read.
    pen.fillStyle = pip + Math.round(90 + 165 * Math.min(1, 1.5 * normal[2] ** 3)).toString(16);
    for (const spot of PIPS[(side > 0 ? values[i] : 7 - values[i]) - 1]) {
      pen.beginPath();
      pen.arc(0.48 * ((spot % 3) - 1), 0.48 * (Math.floor(spot / 3) - 1), 0.175, 0, 2 * Math.PI);
      pen.fill();
    }
  });
}

export class Dice {
  element = h("canvas", {
    class: "dice",
    role: "img",
    width: WIDTH * DENSITY,
    height: HEIGHT * DENSITY,
  });
  #faces = [0, 0];

  /** @param {number[] | undefined} faces The last roll, if there has been one. */
  show(faces) {
    this.element.hidden = !faces;
    if (!faces || String(faces) === String(this.#faces)) return;
    this.#faces = faces;
    set(this.element, { "aria-label": `Dice: ${faces[0]} and ${faces[1]}` });
    this.#draw(0);
  }

  roll() {
    return tween(ROLL_MS, (share) => this.#draw(1 - (easedOut(share) + share) / 2));
  }

  /** @param {number} left How much of the tumble is still to come. */
  #draw(left) {
    const pen = penOf(this.element, true);
    pen.resetTransform();
    pen.clearRect(0, 0, this.element.width, this.element.height);
    LOOKS.forEach((look, i) => drawDie(pen, look, this.#faces[i], left));
  }
}
