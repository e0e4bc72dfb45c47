// How seats, their pieces and tiles look.

import { svg } from "../ui/dom.js";
import { hex, INK, isDark, LIGHT, mixed } from "./colours.js";
import { SEAT_MARKS, TILE_MARKS } from "./shapes.js";

/** @import { Paint, PieceKind, SeatStyle } from "../net/types.js" */

const WHITE = [255, 255, 255];
const SHADOW = [12, 4, 40];

/** @param {SeatStyle} style */
function lookFrom({ name, rgb, shape }) {
  const isDeep = isDark(rgb);
  return {
    name,
    isDeep,
    colour: hex(rgb),
    light: hex(mixed(rgb, WHITE, isDeep ? 0.3 : 0.55)),
    dark: hex(mixed(rgb, SHADOW, 0.36)),
    /** For words and lines on the page, which is dark. */
    bright: hex(mixed(rgb, WHITE, isDeep ? 0.55 : 0)),
    /** For marks on the seat's own colour. */
    ink: isDeep ? LIGHT : INK,
    /** Path data, which is empty for a plain piece. */
    mark: SEAT_MARKS[shape] ?? "",
  };
}

/** @type {ReturnType<typeof lookFrom>[]} */
let looks = [];

/**
 * Says whose game is drawn from now on. A screen shows one game at a time.
 * @param {SeatStyle[]} styles By seat.
 */
export function useSeatStyles(styles) {
  looks = styles.map(lookFrom);
}

/** @param {number} seat From 1. */
export const lookOf = (seat) => looks[(seat - 1) % looks.length];

export const hasDeepSeat = () => looks.some(({ isDeep }) => isDeep);

/**
 * What tells a colour apart without colour: a shape, or the game's own character once the shapes
 * run out.
 * @param {Paint[]} palette
 * @param {number} index
 */
export function tileMark(palette, index) {
  const ink = { fill: INK, opacity: 0.6 };
  if (index < TILE_MARKS.length) return svg("path", { d: TILE_MARKS[index], ...ink });
  const font = { "font-size": 44, "font-weight": 700, "text-anchor": "middle" };
  return svg("text", { y: 15, ...font, ...ink }, palette[index].mark);
}

/** @type {(seat: number | null | undefined, kind: PieceKind) => SVGGElement} */
function figure(seat, { path, glyph, letter }) {
  const { colour = "#c9d6da", isDeep = false } = seat == null ? {} : lookOf(seat);
  const paint = {
    fill: colour,
    stroke: isDeep ? "#f4efe2" : INK,
    "stroke-width": isDeep ? 3.5 : 6,
    "stroke-linejoin": "round",
    "paint-order": "stroke",
  };
  const font = {
    y: 30,
    "font-size": 86,
    "font-weight": glyph ? 400 : 800,
    "text-anchor": "middle",
  };
  // The selector after the glyph asks for its outline, where a font also has it as an emoji.
  const shape = path
    ? svg("path", { d: path, transform: "scale(0.92) translate(-50 -50)", ...paint })
    : svg("text", { ...font, ...paint }, glyph ? `${glyph}\ufe0e` : letter);
  return svg("g", { class: "piece" }, shape);
}

/** @type {(seat: number, fill: string) => SVGGElement} */
function disc(seat, fill) {
  const { mark, ink, isDeep, bright } = lookOf(seat);
  const rim = isDeep ? { stroke: bright, "stroke-width": 2, "stroke-opacity": 0.6 } : {};
  return svg(
    "g",
    { class: "piece" },
    svg("circle", { r: 38, cy: 5, fill: "#000", opacity: 0.35 }),
    svg("circle", { r: 38, fill, ...rim }),
    svg("path", {
      d: "M-27-13A30 30 0 01-6-29",
      fill: "none",
      stroke: "#fff",
      opacity: isDeep ? 0.3 : 0.55,
      "stroke-width": 4,
      "stroke-linecap": "round",
    }),
    svg("path", { d: mark, fill: ink, opacity: 0.55, transform: "scale(0.9)" }),
  );
}

let drawings = 0;

/** Makes pieces for one drawing. Each has its own gradients, so that it can stand alone. */
export function pieceMaker() {
  const prefix = `shade${drawings++}-`;
  const defs = svg("defs");
  const shaded = new Set();

  /** @type {(seat: number | null | undefined, kind?: PieceKind) => SVGGElement} */
  function piece(seat, kind) {
    if (kind) return figure(seat, kind);
    if (seat == null) return svg("g");
    if (!shaded.has(seat)) defs.append(gradient(prefix + seat, seat));
    shaded.add(seat);
    return disc(seat, `url(#${prefix}${seat})`);
  }
  return { defs, piece };
}

/** @type {(id: string, seat: number) => SVGElement} */
function gradient(id, seat) {
  const { light, colour, dark } = lookOf(seat);
  return svg(
    "radialGradient",
    { id, cx: 0.38, cy: 0.28, r: 0.8 },
    svg("stop", { offset: 0, "stop-color": light }),
    svg("stop", { offset: 0.45, "stop-color": colour }),
    svg("stop", { offset: 1, "stop-color": dark }),
  );
}

/**
 * A seat's piece, to stand beside its name.
 * @param {number} seat
 * @param {PieceKind} [kind]
 */
export function token(seat, kind) {
  const { defs, piece } = pieceMaker();
  const viewBox = kind ? "-48 -48 96 96" : "-42 -40 84 84";
  const label = kind ? { "aria-hidden": true } : { role: "img", "aria-label": lookOf(seat).name };
  return svg("svg", { class: "token", viewBox, ...label }, defs, piece(seat, kind));
}
