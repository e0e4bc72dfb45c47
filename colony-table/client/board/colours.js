// Tones of a colour.

/** @typedef {number[]} Rgb Red, green and blue, from 0 to 255. */

export const INK = "#08161d";
export const LIGHT = "#fff7e0";

/** @param {Rgb} rgb */
export const hex = (rgb) =>
  `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;

/** @type {(rgb: Rgb, other: Rgb, share: number) => Rgb} */
export const mixed = (rgb, other, share) => rgb.map((part, i) => part + (other[i] - part) * share);

/**
 * Whether light marks show better on it than dark ones.
 * @param {Rgb} rgb
 */
export const isDark = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue < 105;
