// A perspective camera that circles a point on the ground. The world has z upward.

const LOWEST_PITCH = 0.35;
const HIGHEST_PITCH = 1.55;
const ZOOMS = [0.6, 5];
/** In radii of the island. Zooming narrows the lens instead, so no land is ever behind the eye. */
const DISTANCE = 3.4;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {{ yaw: number, pitch: number, zoom: number, x: number, y: number }} Pose */

export class Camera {
  /** @type {Pose} */
  pose = { yaw: 0, pitch: 1, zoom: 1, x: 0, y: 0 };
  /** The pose that shows the whole island. */
  home = this.pose;
  eye = [0, 0, 0];
  #outline;
  #radius;
  #distance;
  #lens = 1;
  #centre = [0, 0];
  #cosYaw = 1;
  #sinYaw = 0;
  #cosPitch = 1;
  #sinPitch = 0;

  /** @param {number[][]} outline The points on the ground that must be in sight at home. */
  constructor(outline) {
    this.#outline = outline;
    this.#radius = Math.max(...outline.map(([x, y]) => Math.hypot(x, y)));
    this.#distance = DISTANCE * this.#radius;
  }

  /** @param {Box} box The part of the picture that the island fills at home. */
  fit({ x, y, width, height }) {
    const own = this.pose === this.home ? undefined : this.pose;
    // A tall box has room for a steeper look, which hides less.
    this.home = { ...this.home, pitch: clamp(0.42 + (0.66 * height) / (width || 1), 0.8, 1.08) };
    [this.#lens, this.#centre] = [1, [0, 0]];
    this.#adopt(this.home);
    const seen = this.#outline.map(([x, y]) => this.project(x, y, 0));
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
      const values = seen.map((point) => point[axis]);
      return [Math.min(...values), Math.max(...values)];
    });
    this.#lens = Math.max(1, Math.min(width / (right - left), height / (bottom - top)));
    this.#centre = [
      x + (width - this.#lens * (left + right)) / 2,
      y + (height - this.#lens * (top + bottom)) / 2,
    ];
    if (own) this.#adopt(own);
  }

  /** @param {Partial<Pose>} changes */
  move(changes) {
    if (changes === this.home) return this.#adopt(this.home);
    const { yaw, pitch, zoom, x, y } = { ...this.pose, ...changes };
    const leash = Math.min(1, this.#radius / Math.hypot(x, y));
    this.#adopt({
      yaw,
      pitch: clamp(pitch, LOWEST_PITCH, HIGHEST_PITCH),
      zoom: clamp(zoom, ZOOMS[0], ZOOMS[1]),
      x: x * leash,
      y: y * leash,
    });
  }

  /** @type {(yaw: number, pitch: number) => void} */
  orbit(yaw, pitch) {
    this.move({ yaw: this.pose.yaw + yaw, pitch: this.pose.pitch + pitch });
  }

  /**
   * Carries the ground under one pixel to another, and zooms about it.
   * @param {number[]} from
   * @param {number[]} to
   */
  carry(from, to, factor = 1) {
    const held = this.#ground(from);
    this.move({ zoom: this.pose.zoom * factor });
    const under = this.#ground(to);
    this.move({ x: this.pose.x + held[0] - under[0], y: this.pose.y + held[1] - under[1] });
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} z
   * @param {number[]} [out]
   * @returns {number[]} The pixel, and how many pixels a unit of length takes there.
   */
  project(x, y, z, out = [0, 0, 0]) {
    const east = x - this.pose.x;
    const north = y - this.pose.y;
    const across = east * this.#cosYaw + north * this.#sinYaw;
    const ahead = north * this.#cosYaw - east * this.#sinYaw;
    const depth = this.#distance + ahead * this.#cosPitch - z * this.#sinPitch;
    const scale = (this.#lens * this.pose.zoom) / depth;
    out[0] = this.#centre[0] + across * scale;
    out[1] = this.#centre[1] - (ahead * this.#sinPitch + z * this.#cosPitch) * scale;
    out[2] = scale;
    return out;
  }

  /** @param {number[]} pixel */
  #ground([column, row]) {
    const focal = this.#lens * this.pose.zoom;
    const up = (this.#centre[1] - row) / focal;
    // A ray that would pass over the horizon meets the sea far out instead.
    const ahead = (up * this.#distance) / Math.max(0.1, this.#sinPitch - up * this.#cosPitch);
    const across = ((column - this.#centre[0]) * (this.#distance + ahead * this.#cosPitch)) / focal;
    return [
      this.pose.x + across * this.#cosYaw - ahead * this.#sinYaw,
      this.pose.y + across * this.#sinYaw + ahead * this.#cosYaw,
    ];
  }

  /** @param {Pose} pose */
  #adopt(pose) {
    this.pose = pose;
    [this.#cosYaw, this.#sinYaw] = [Math.cos(pose.yaw), Math.sin(pose.yaw)];
    [this.#cosPitch, this.#sinPitch] = [Math.cos(pose.pitch), Math.sin(pose.pitch)];
    const back = this.#distance * this.#cosPitch;
    const height = this.#distance * this.#sinPitch;
    this.eye = [pose.x + back * this.#sinYaw, pose.y - back * this.#cosYaw, height];
  }
}
