// Puts shapes of the world onto a canvas, as a camera sees them.

/** @import { Camera } from "./camera.js" */
/** @import { Ball, Face, Prop, Solid } from "./solids.js" */

/** Scratch space, since a frame projects thousands of points. */
const pixels = [[0, 0, 0]];
/** @type {Face[]} */
const facing = [];

/** In square pixels. A face that is seen edge on, or from far away, is left out. */
const LEAST_AREA = 5;

/** @param {number[]} corners */
function areaOf(corners) {
  let twice = 0;
  for (let i = 0, last = pixels[corners[corners.length - 1]]; i < corners.length; i++) {
    const pixel = pixels[corners[i]];
    twice += last[0] * pixel[1] - pixel[0] * last[1];
    last = pixel;
  }
  return Math.abs(twice) / 2;
}

/** @type {(face: Face, next?: Face) => boolean} Whether they are neighbouring sides of a cone, in one colour. */
const continuesFan = ({ corners, colour }, next) =>
  corners.length === 3 && next?.colour === colour && next.corners[1] === corners[2];

export class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {{ width: number, height: number, density: number }} size In CSS pixels.
   */
  constructor(pen, camera, size) {
    this.pen = pen;
    this.camera = camera;
    this.size = size;
    pen.setTransform(size.density, 0, 0, size.density, 0, 0);
    pen.lineJoin = pen.lineCap = "round";
  }

  /** @type {(x: number, y: number, reach: number) => boolean} */
  sees(x, y, reach) {
    const [column, row, scale] = this.camera.project(x, y, 0, pixels[0]);
    const margin = reach * scale;
    const { width, height } = this.size;
    return column > -margin && column < width + margin && row > -margin && row < height + margin;
  }

  /** @type {(loops: number[][][], colour: string) => void} */
  fill(loops, colour) {
    this.pen.beginPath();
    for (const loop of loops) this.#trace(loop);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  /** @type {(line: number[][], colour: string, width: number, isClosed?: boolean) => void} */
  stroke(line, colour, width, isClosed = true) {
    this.pen.beginPath();
    this.#trace(line);
    if (isClosed) this.pen.closePath();
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width * pixels[0][2];
    this.pen.stroke();
  }

  /** @type {(prop: Prop, lift?: number) => void} */
  prop({ parts }, lift = 0) {
    for (const part of parts) {
      if ("faces" in part) this.solid(part, lift);
      else if ("radius" in part) this.#ball(part, lift);
      else this.fill([part.points], part.colour);
    }
  }

  /** @type {(solid: Solid, lift?: number) => void} */
  solid({ points, faces, outline }, lift = 0) {
    const { pen, camera } = this;
    const { eye } = camera;
    for (let i = 0; i < points.length; i++) {
      camera.project(points[i][0], points[i][1], points[i][2] + lift, (pixels[i] ??= [0, 0, 0]));
    }
    facing.length = 0;
    for (const face of faces) {
      const at = points[face.corners[0]];
      const to = face.normal;
      const towards =
        (eye[0] - at[0]) * to[0] + (eye[1] - at[1]) * to[1] + (eye[2] - at[2]) * to[2];
      if (towards > 0) facing.push(face);
    }
    if (outline) this.#rim(points.length, outline);
    // Each fill costs some microseconds however small it is, so there are as few as can be.
    for (let i = 0; i < facing.length; i++) {
      const { corners, colour } = facing[i];
      if (corners.length > 3 && areaOf(corners) * this.size.density < LEAST_AREA) continue;
      pen.beginPath();
      for (const corner of corners) pen.lineTo(pixels[corner][0], pixels[corner][1]);
      while (continuesFan(facing[i], facing[i + 1])) {
        const pixel = pixels[facing[++i].corners[2]];
        pen.lineTo(pixel[0], pixel[1]);
      }
      pen.fillStyle = colour;
      pen.fill();
    }
  }

  /**
   * Draws the solid a little larger. Stroking its edges would take several times as long.
   * @type {(count: number, colour: string) => void}
   */
  #rim(count, colour) {
    const { pen } = this;
    const width = Math.max(1, 0.016 * pixels[0][2]);
    let start = 0;
    for (let i = 1; i < count; i++) if (pixels[i][0] < pixels[start][0]) start = i;
    pen.beginPath();
    // Wraps a string round the points, and pushes each stretch of it outward.
    for (let from = start, steps = 0; steps < count; steps++) {
      const x = pixels[from][0];
      const y = pixels[from][1];
      let to = from;
      let dx = 0;
      let dy = 0;
      for (let i = 0; i < count; i++) {
        const ex = pixels[i][0] - x;
        const ey = pixels[i][1] - y;
        const turn = dx * ey - dy * ex;
        const isFurther = turn < 1e-6 && ex * ex + ey * ey > dx * dx + dy * dy;
        if (turn >= -1e-6 && !isFurther) continue;
        to = i;
        dx = ex;
        dy = ey;
      }
      const push = width / (Math.sqrt(dx * dx + dy * dy) || 1);
      pen.lineTo(x + dy * push, y - dx * push);
      pen.lineTo(x + dx + dy * push, y + dy - dx * push);
      from = to;
      if (pixels[to][0] === pixels[start][0] && pixels[to][1] === pixels[start][1]) break;
    }
    pen.fillStyle = colour;
    pen.fill();
  }

  /** @type {(ball: Ball, lift: number) => void} */
  #ball({ at, radius, colour, light }, lift) {
    const [x, y, scale] = this.camera.project(at[0], at[1], at[2] + lift, pixels[0]);
    const size = radius * scale;
    if (size * this.size.density < 4.5) return this.disc(x, y, size, light);
    this.disc(x, y, size, colour);
    this.disc(x - 0.14 * size, y - 0.2 * size, 0.74 * size, light);
  }

  /** @type {(x: number, y: number, radius: number, colour: string) => void} In pixels. */
  disc(x, y, radius, colour) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  /** @type {(loop: number[][]) => void} */
  #trace(loop) {
    for (let i = 0; i < loop.length; i++) {
      const pixel = this.camera.project(loop[i][0], loop[i][1], loop[i][2], pixels[0]);
      if (i === 0) this.pen.moveTo(pixel[0], pixel[1]);
      else this.pen.lineTo(pixel[0], pixel[1]);
    }
  }
}
