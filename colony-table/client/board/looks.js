// The colours and marks of seats and tiles. Marks are paths within 20 units of the origin.

import { svg } from "../ui/dom.js";

const SEATS = [
  {
    name: "Coral",
    light: "#ffb3a1",
    colour: "#ff6b5e",
    dark: "#b32f45",
    mark: "M0-15a15 15 0 10.01 0zM0-7a7 7 0 11-.01 0z",
  },
  {
    name: "Aqua",
    light: "#b5fbff",
    colour: "#3fd4e6",
    dark: "#14799f",
    mark: "M0-18L15 0 0 18-15 0z",
  },
  { name: "Gold", light: "#fff0b0", colour: "#ffc844", dark: "#b87712", mark: "M0-18L17 12H-17z" },
  {
    name: "Violet",
    light: "#e3d0ff",
    colour: "#ab85ff",
    dark: "#5f3dbd",
    mark: "M-12-12H12V12H-12z",
  },
  {
    name: "Lime",
    light: "#e2ffb8",
    colour: "#8fdc52",
    dark: "#3e8a2b",
    mark: "M-5-16H5V-5H16V5H5V16H-5V5H-16V-5H-5z",
  },
  {
    name: "Pearl",
    light: "#ffffff",
    colour: "#e6e4ee",
    dark: "#8b8aa6",
    mark: "M0-19L5-7 18-6 8 3 11 16 0 9-11 16-8 3-18-6-5-7z",
  },
];

/** A heart, a leaf, a drop, a bolt, a moon, a cross, waves and an hourglass. */
const TILE_MARKS = [
  "M0 17C-30-4-10-24 0-9 10-24 30-4 0 17z",
  "M-15 15C-19-8-4-17 15-15 17 4 8 19-15 15z",
  "M0-19Q13-2 13 5A13 13 0 01-13 5Q-13-2 0-19z",
  "M5-20L-13 4H-2L-5 20 13-4H2z",
  "M2-17A17 17 0 1016 6 14 14 0 012-17z",
  "M-9-16L0-7 9-16 16-9 7 0 16 9 9 16 0 7-9 16-16 9-7 0-16-9z",
  "M-16-12H16V-3H-16zM-16 3H16V12H-16z",
  "M-14-16H14L3 0 14 16H-14L-3 0z",
];

/** @param {number} seat From 1. */
export const lookOf = (seat) => SEATS[seat - 1];

export const INK = "#08161d";
export const LIGHT = "#fff7e0";

/** @param {import("../net/types.js").Paint} paint */
export function colourOf(paint) {
  return `rgb(${paint.rgb.join(" ")})`;
}

/**
 * What tells a colour apart without colour: a shape, or the game's own character once the shapes
 * run out.
 * @param {import("../net/types.js").Paint[]} palette
 * @param {number} index
 */
export function tileMark(palette, index) {
  const ink = { fill: INK, opacity: 0.6 };
  if (index < TILE_MARKS.length) return svg("path", { d: TILE_MARKS[index], ...ink });
  const font = { "font-size": 44, "font-weight": 700, "text-anchor": "middle" };
  return svg("text", { y: 15, ...font, ...ink }, palette[index].mark);
}

let gradients = 0;

/** The shading of each seat's pieces. Every drawing has its own, so that it can stand alone. */
export function shading() {
  const prefix = `shade${gradients++}-`;
  const defs = SEATS.map(({ light, colour, dark }, index) =>
    svg(
      "radialGradient",
      { id: prefix + (index + 1), cx: 0.38, cy: 0.28, r: 0.8 },
      svg("stop", { offset: 0, "stop-color": light }),
      svg("stop", { offset: 0.45, "stop-color": colour }),
      svg("stop", { offset: 1, "stop-color": dark }),
    ),
  );
  /** @param {number} seat */
  const piece = (seat) =>
    svg(
      "g",
      { class: "piece" },
      svg("circle", { r: 38, cy: 5, fill: "#000", opacity: 0.35 }),
      svg("circle", { r: 38, fill: `url(#${prefix}${seat})` }),
      svg("path", {
        d: "M-27-13A30 30 0 01-6-29",
        fill: "none",
        stroke: "#fff",
        opacity: 0.55,
        "stroke-width": 4,
        "stroke-linecap": "round",
      }),
      svg("path", { d: lookOf(seat).mark, fill: INK, opacity: 0.55, transform: "scale(0.9)" }),
    );
  return { defs: svg("defs", {}, defs), piece };
}

/**
 * A seat's piece, to stand beside its name.
 * @param {number} seat
 */
export function token(seat) {
  const { defs, piece } = shading();
  const label = { role: "img", "aria-label": lookOf(seat).name };
  return svg("svg", { class: "token", viewBox: "-42 -40 84 84", ...label }, defs, piece(seat));
}
