// Convex solids with flat faces, lit once when they are made.

/** @typedef {{ corners: number[], normal: number[], colour: string }} Face */
/** @typedef {{ points: number[][], faces: Face[], outline?: string }} Solid */
/** @typedef {{ at: number[], radius: number, colour: string, light: string }} Ball */
/** @typedef {{ points: number[][], colour: string }} Patch A polygon, seen from both sides. */
/**
 * Something that stands on the ground. The eye is always above, so its parts go from the lowest up.
 * @typedef {{ x: number, y: number, parts: (Solid | Ball | Patch)[] }} Prop
 */
/** @typedef {{ x: number, y: number, z?: number, turn?: number, size?: number }} Stand */

const SUN = [-0.6, -0.3, 0.742];
/** Shade is a little blue, and sunlight a little yellow. */
const AMBIENT = [0.72, 0.74, 0.82];
const SUNLIGHT = [0.4, 0.37, 0.26];

/** @type {(colour: string, factors: number[]) => string} */
function scaled(colour, factors) {
  const channels = factors.map((factor, i) => {
    const value = parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16) * factor;
    return Math.min(255, Math.round(value)).toString(16).padStart(2, "0");
  });
  return `#${channels.join("")}`;
}

/** @type {(colour: string, factor: number) => string} */
export const toned = (colour, factor) => scaled(colour, [factor, factor, factor]);

/** @type {(colour: string, sun: number) => string} */
const lit = (colour, sun) =>
  scaled(
    colour,
    AMBIENT.map((ambient, i) => ambient + SUNLIGHT[i] * Math.max(0.25 * sun, sun)),
  );

/** @type {(points: number[][], corners: number[], colour: string) => Face} */
function face(points, corners, colour) {
  const sum = [0, 0, 0];
  corners.forEach((corner, i) => {
    const [a, b] = [points[corner], points[corners[(i + 1) % corners.length]]];
    for (const axis of [0, 1, 2]) {
      const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
      sum[axis] += (a[u] - b[u]) * (a[v] + b[v]);
    }
  });
  const normal = sum.map((part) => part / (Math.hypot(...sum) || 1));
  const sun = normal[0] * SUN[0] + normal[1] * SUN[1] + normal[2] * SUN[2];
  return { corners, normal, colour: lit(colour, sun) };
}

/**
 * The solid between two anticlockwise rings of as many points, or between a ring and an apex.
 * @param {number[][]} lower
 * @param {number[][]} upper
 * @param {string} colour
 * @param {string | null} [lid] The colour of the top; `null` if something else covers it.
 * @returns {Solid}
 */
export function loft(lower, upper, colour, lid = colour) {
  const [points, count] = [[...lower, ...upper], lower.length];
  const faces = lower.map((_, i) => {
    const next = (i + 1) % count;
    const corners = upper.length > 1 ? [i, next, count + next, count + i] : [count, i, next];
    return face(points, corners, colour);
  });
  if (lid && upper.length > 1)
    faces.push(
      face(
        points,
        upper.map((_, i) => count + i),
        lid,
      ),
    );
  return { points, faces };
}

/** @type {(sides: number, radius: number, z: number, start?: number) => number[][]} */
export const ring = (sides, radius, z, start = 0) =>
  Array.from({ length: sides }, (_, i) => {
    const angle = start + (2 * Math.PI * i) / sides;
    return [radius * Math.cos(angle), radius * Math.sin(angle), z];
  });

/** @type {(length: number, width: number, z: number) => number[][]} */
export const oblong = (length, width, z) => [
  [-length / 2, -width / 2, z],
  [length / 2, -width / 2, z],
  [length / 2, width / 2, z],
  [-length / 2, width / 2, z],
];

/** Makes the parts of a prop from measures about its own foot. */
export class Mason {
  /** @type {Prop} */
  prop;
  #stand;

  /** @param {Stand} stand */
  constructor({ x, y, z = 0, turn = 0, size = 1 }) {
    this.#stand = { x, y, z, size, cos: size * Math.cos(turn), sin: size * Math.sin(turn) };
    this.prop = { x, y, parts: [] };
  }

  /** @type {(points: number[][]) => number[][]} */
  place(points) {
    const { x, y, z, size, cos, sin } = this.#stand;
    return points.map(([a, b, c]) => [x + a * cos - b * sin, y + a * sin + b * cos, z + c * size]);
  }

  /** @type {(lower: number[][], upper: number[][], colour: string, lid?: string | null) => this} */
  loft(lower, upper, colour, lid) {
    this.prop.parts.push(loft(this.place(lower), this.place(upper), colour, lid));
    return this;
  }

  /**
   * A cone with a sunny and a shady side, each of which can be filled in one go.
   * @type {(sides: number, radius: number, foot: number, tip: number, colour: string) => this}
   */
  cone(sides, radius, foot, tip, colour) {
    const cone = loft(this.place(ring(sides, radius, foot)), this.place([[0, 0, tip]]), colour);
    for (const side of cone.faces) side.colour = lit(colour, side.normal[0] < 0 ? 1.15 : 0);
    this.prop.parts.push(cone);
    return this;
  }

  /** @type {(length: number, width: number, foot: number, top: number, colour: string, lid?: string | null) => this} */
  box(length, width, foot, top, colour, lid) {
    return this.loft(oblong(length, width, foot), oblong(length, width, top), colour, lid);
  }

  /** @type {(length: number, width: number, eaves: number, ridge: number, colour: string) => this} */
  roof(length, width, eaves, ridge, colour) {
    return this.loft(oblong(length, width, eaves), oblong(length, 0, ridge), colour, null);
  }

  /** @type {(centre: number[], radius: number, colour: string) => this} */
  ball(centre, radius, colour) {
    const [at] = this.place([centre]);
    const tones = { colour: lit(colour, 0.35), light: lit(colour, 0.85) };
    this.prop.parts.push({ at, radius: radius * this.#stand.size, ...tones });
    return this;
  }

  /**
   * Puts a door or a window in the last part's wall, which is `depth` from the middle along x.
   * @type {(depth: number, width: number, sill: number, lintel: number, colour: string) => this}
   */
  opening(depth, width, sill, lintel, colour) {
    const { points, faces } = /** @type {Solid} */ (this.prop.parts.at(-1));
    const side = (Math.sign(depth) * width) / 2;
    const frame = this.place([
      [depth, -side, sill],
      [depth, side, sill],
      [depth, side, lintel],
      [depth, -side, lintel],
    ]);
    const corners = frame.map((point) => points.push(point) - 1);
    faces.push(face(points, corners, colour));
    return this;
  }

  /** @type {(points: number[][], colour: string) => this} */
  patch(points, colour) {
    this.prop.parts.push({ points: this.place(points), colour });
    return this;
  }
}

/** @type {(points: number[][]) => number[][]} The convex hull, anticlockwise. */
export function hull(points) {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  /** @param {number[][]} run */
  function half(run) {
    /** @type {number[][]} */
    const kept = [];
    for (const point of run) {
      while (kept.length > 1) {
        const [a, b] = kept.slice(-2);
        if ((b[0] - a[0]) * (point[1] - a[1]) > (b[1] - a[1]) * (point[0] - a[0])) break;
        kept.pop();
      }
      kept.push(point);
    }
    return kept.slice(0, -1);
  }
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** @type {(prop: Prop, level: number) => number[][]} Its shadow on level ground. */
export function shadowOf({ parts }, level) {
  const points = parts.flatMap((part) =>
    "points" in part
      ? part.points
      : ring(6, part.radius, 0).map((offset) => offset.map((value, i) => value + part.at[i])),
  );
  const cast = points.map(([x, y, z]) => {
    const reach = (z - level) / SUN[2];
    return [x - SUN[0] * reach, y - SUN[1] * reach, level];
  });
  return hull(cast);
}

/** @type {(seed: number) => () => number} Numbers from 0 to 1, the same on every screen. */
export function scatter(seed) {
  let state = seed * 7919 + 13;
  return () => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9) | 0;
    return (state >>> 8) / 2 ** 24;
  };
}
